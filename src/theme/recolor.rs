//! Puts a scheme's colours into a theme, and keeps the theme's light and composition.

use super::{
    Color, Daylight, Light, Pigment, Scheme, Theme,
    dyes::Dyes,
    highlights::Highlights,
    spec::Spec,
    values::Within,
    vat::{Role, Vat, stops},
};

impl Theme {
    /// This theme in the scheme's colours, and under its name. The scheme's background becomes the
    /// backdrop.
    ///
    /// ```
    /// use isomaze::theme::{Scheme, Theme};
    ///
    /// let nord: Scheme = "nord".parse()?;
    /// assert_eq!(Some(Theme::named("neon")?.recolored(&nord).background()), nord.background);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn recolored(&self, scheme: &Scheme) -> Self {
        let dyes = Dyes::new(scheme, self.is_light());
        let (backdrop, was_light, is_lit) =
            (self.background().into(), self.is_light(), self.is_lit());
        let vat = Vat { dyes: &dyes, backdrop, was_light, is_lit };
        let mut spec = self.spec().clone();
        spec.name.clone_from(&scheme.name);
        dye_surfaces(&mut spec, &vat);
        if is_lit {
            dye_light(&mut spec, &dyes);
        }
        dye_surroundings(&mut spec, &vat);
        spec.backdrop.color = scheme.background.unwrap_or(dyes.ground.into());

        // Where the walls are quiet, the route shows the scheme.
        let has_vivid_walls =
            self.spec().walls.colors.iter().any(|&it| vat.vividness(it.into()) > 0.6);
        let is_blend = self.spec().route.colors.len() > 1;
        let family =
            (1..=if is_blend { 3 } else { 1 }).rev().flat_map(|count| dyes.family.windows(count));
        let others = dyes.others.iter().map(std::slice::from_ref);
        let wishes: Vec<_> = match has_vivid_walls {
            true => others.chain(family).map(stops).collect(),
            false => family.chain(others).map(stops).collect(),
        };
        Highlights::new(&spec, &dyes.all, 3.0).paint(&mut spec, &wishes);
        spec.walls.letters = spec.marks.colors[0];
        spec.into()
    }

    /// Its backdrop and its most telling colours, with which to recolour another theme.
    pub(crate) fn scheme(&self) -> Scheme {
        let Spec { name, walls, route, .. } = self.spec();
        let colors = [&walls.colors[..], &route.colors].concat();
        Scheme { name: name.clone(), background: Some(self.background()), colors }
    }
}

fn dye_surfaces(spec: &mut Spec, vat: &Vat) {
    // Where nothing else would show the scheme, the walls do.
    let has_accent = spec.route.shown
        || spec.edges.is_some()
        || spec.floor.shine.is_some()
        || spec.floor.glow.0 > 0.0;
    let tint = if has_accent { 0.08 } else { 0.6 };
    let Spec { walls, edges, floor, land, lamps, light, .. } = spec;
    walls.colors = vat.blend(&walls.colors, Role { rise: 0.1, tint });
    let edges = edges.as_mut().map(|edges| &mut edges.colors);
    let strata = land.as_mut().and_then(|land| land.colors.as_mut());
    for colors in [floor.colors.as_mut(), edges, strata].into_iter().flatten() {
        *colors = vat.blend(colors, Role { rise: 0.0, tint: tint / 2.0 });
    }
    for color in [Some(&mut walls.bridges), floor.plinth_color.as_mut()].into_iter().flatten() {
        *color = vat.single(*color);
    }
    if let Some(lamps) = lamps {
        lamps.colors = stops(&vat.dyes.family[..lamps.colors.len().min(vat.dyes.family.len())]);
    }
    light.shadow = vat.dyes.shadow().into();
}

/// Light of a strong colour would hide the scheme's, so it keeps only a hint of its own. A night
/// that is darker than the scheme's ground grows brighter, or the maze would be a hole in it.
fn dye_light(spec: &mut Spec, dyes: &Dyes) {
    if let Some(sun) = &mut spec.sun {
        let own = Pigment::from(sun.color);
        sun.color = Pigment::new(own.lightness(), own.chroma() * 0.3, own.hue()).into();
    }
    if let Some(sky) = &mut spec.sky {
        let (own, shadow) = (Pigment::from(sky.color), dyes.shadow());
        let chroma = own.chroma().min(shadow.chroma() * if dyes.is_light { 0.7 } else { 1.5 });
        sky.color = Pigment::new(own.lightness(), chroma, shadow.hue()).into();
    }
    let least = (3.5 * Light::from(dyes.ground).luminance()).min(0.95);
    let gain = f64::from(least / Daylight::as_written(spec).in_the_open().luminance().max(0.01));
    let strengths = [
        spec.sun.as_mut().map(|it| &mut it.strength),
        spec.sky.as_mut().map(|it| &mut it.strength),
    ];
    for strength in strengths.into_iter().flatten().filter(|_| gain > 1.0) {
        *strength = Within(((strength.0 * gain).min(100.0) * 100.0).round() / 100.0);
    }
}

/// What spreads to the picture's edge must look like the scheme's ground once it is lit.
fn dye_surroundings(spec: &mut Spec, vat: &Vat) {
    let light = if vat.is_lit { Daylight::as_written(spec).in_the_open() } else { Light([1.0; 3]) };
    let unlit = |shown: Pigment| {
        Color::from(Light::from(shown) * Light(light.0.map(|it| it.max(0.02).recip())))
    };
    let Spec { backdrop, ground, water, picture, .. } = spec;
    for color in [backdrop.glow.as_mut(), backdrop.far.as_mut()].into_iter().flatten() {
        *color = vat.air(*color);
    }
    picture.glow = picture.glow.map(|glow| vat.dyes.like(glow.into()).into());
    let base = vat.dyes.ground;
    if let Some(ground) = ground {
        // Land that lies open is a little paler, so that there is room for a shadow on it.
        let open = vat.dyes.neutral(base.lightness() + if vat.dyes.is_light { 0.0 } else { 0.05 });
        ground.color =
            if water.is_some() && !vat.was_light { vat.single(ground.color) } else { unlit(open) };
    }
    if let Some(water) = water {
        let accent = vat.dyes.like(water.shallows.into());
        water.color = unlit(base.mix(accent, if vat.dyes.is_light { 0.22 } else { 0.06 }));
        water.shallows = vat.single(water.shallows);
    }
}
