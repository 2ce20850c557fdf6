//! Puts a scheme's colours into a theme, and keeps the theme's light and composition.
//!
//! Each colour of the theme is told by how it stands to the backdrop. What is vivid and far from it
//! becomes one of the scheme's accents. What is near it becomes a tone of the scheme's ground, as
//! much lighter or darker as it was.

use super::{
    Color, Daylight, Light, Pigment, Scheme, Theme, dyes::Dyes, highlights::Highlights, spec::Spec,
    values::Stops,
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
        let vat =
            Vat { was_light: self.is_light(), backdrop: self.background().into(), dyes: &dyes };
        let mut spec = self.spec().clone();
        spec.name.clone_from(&scheme.name);
        vat.dye(&mut spec);
        vat.dye_lit(&mut spec);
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

fn stops(colors: &[Pigment]) -> Stops {
    Stops::new(colors[0].into(), colors[1..].iter().map(|&color| color.into()))
}

/// Turns the colours of one theme into those of one scheme.
struct Vat<'a> {
    backdrop: Pigment,
    was_light: bool,
    dyes: &'a Dyes,
}

impl Vat<'_> {
    fn dye(&self, spec: &mut Spec) {
        let Spec { backdrop, walls, edges, floor, light, picture, .. } = spec;
        walls.colors = self.blend(&walls.colors, 0.1);
        let blends = [floor.colors.as_mut(), edges.as_mut().map(|edges| &mut edges.colors)];
        blends.into_iter().flatten().for_each(|colors| *colors = self.blend(colors, 0.0));
        let singles =
            [Some(&mut walls.bridges), floor.plinth_color.as_mut(), picture.glow.as_mut()];
        singles.into_iter().flatten().for_each(|color| *color = self.single(*color));
        backdrop.glow = backdrop
            .glow
            .map(|glow| self.tone(glow.into(), 0.0).mix(self.dyes.along(1.0), 0.06).into());
        light.shadow = self.dyes.shadow().into();
    }

    fn dye_lit(&self, spec: &mut Spec) {
        let old_light = Daylight::as_written(spec).in_the_open();
        // Light of a strong colour would hide the scheme's, so it keeps only a hint of its own.
        if let Some(sun) = &mut spec.sun {
            let own = Pigment::from(sun.color);
            sun.color = Pigment::new(own.lightness(), own.chroma() * 0.3, own.hue()).into();
        }
        if let Some(sky) = &mut spec.sky {
            let (own, shadow) = (Pigment::from(sky.color), self.dyes.shadow());
            let chroma = own.chroma().min(shadow.chroma() * 1.2);
            sky.color = Pigment::new(own.lightness(), chroma, shadow.hue()).into();
        }
        // What spreads to the picture's edge must look like the backdrop once it is lit.
        let new_light = Daylight::as_written(spec).in_the_open();
        let is_lit = spec.sun.is_some() || spec.sky.is_some();
        let wide = |color: Color| -> Color {
            let [old, new] =
                [old_light, new_light].map(|it| if is_lit { it } else { Light([1.0; 3]) });
            let shown = Pigment::from(Color::from(Light::from(color) * old));
            let wanted = Light::from(self.tone(shown, 0.0));
            (wanted * Light(new.0.map(|channel| channel.max(0.02).recip()))).into()
        };
        let Spec { backdrop, land, ground, water, lamps, .. } = spec;
        backdrop.far = backdrop.far.map(|far| self.tone(far.into(), 0.0).into());
        if let Some(colors) = land.as_mut().and_then(|land| land.colors.as_mut()) {
            *colors = self.blend(colors, 0.05);
        }
        if let Some(ground) = ground {
            ground.color = wide(ground.color);
        }
        if let Some(water) = water {
            (water.color, water.shallows) = (wide(water.color), self.single(water.shallows));
        }
        if let Some(lamps) = lamps {
            let count = lamps.colors.len().min(self.dyes.family.len());
            lamps.colors = stops(&self.dyes.family[..count]);
        }
    }

    /// How much of an accent a colour is, 0 to 1.
    fn vividness(&self, color: Pigment) -> f32 {
        let ramp = |value: f32, from: f32, to: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
        let apart = color.distance(self.backdrop);
        let is_lamp = !self.was_light && color.lightness() - self.backdrop.lightness() > 0.55;
        let chroma = color.chroma() + if is_lamp { 0.035 } else { 0.0 };
        ramp(apart, 0.05, if self.was_light { 0.2 } else { 0.36 }) * ramp(chroma, 0.03, 0.08)
    }

    /// As far from the scheme's ground as the colour was from the backdrop. On a dark ground it is
    /// at least `least` lighter.
    fn tone(&self, color: Pigment, least: f32) -> Pigment {
        let (old, new) = (self.backdrop.lightness(), self.dyes.ground.lightness());
        let room =
            |ground: f32, is_light: bool| if is_light { ground - 0.15 } else { 1.0 - ground };
        let scale = room(new, self.dyes.is_light) / room(old, self.was_light);
        let step = color.lightness() - old;
        self.dyes.neutral(match (self.was_light, self.dyes.is_light) {
            (false, false) if least > 0.0 && step > 0.0 => {
                new + (step * scale).max(least.min(step))
            }
            (false, false) | (true, true) => (new + step * scale).clamp(0.0, 0.99),
            (true, false) => new + 1.6 * least + step.abs() * scale,
            // On a light ground nothing is so dark that it swallows its own shading.
            (false, true) => (new + 0.3 * least - 0.55 * step.abs() * scale).min(0.99),
        })
    }

    /// `own` is how much of its own lightness a full accent keeps.
    fn dyed(&self, color: Pigment, accent: Pigment, own: f32, least: f32) -> Pigment {
        let (tone, vividness) = (self.tone(color, least), self.vividness(color));
        let lightness = tone.mix(accent, own * vividness).lightness();
        let depth = (accent.lightness() - lightness).max(0.0);
        let accent = accent.shaded(self.dyes.shadow(), depth).with_lightness(lightness);
        tone.with_lightness(lightness).mix(accent, vividness.max(0.06))
    }

    fn single(&self, color: Color) -> Color {
        self.dyed(color.into(), self.dyes.like(color.into()), 0.7, 0.0).into()
    }

    /// The family is spread over the vivid stops, from the end at which they stand out most.
    fn blend(&self, colors: &[Color], least: f32) -> Stops {
        let old: Vec<Pigment> = colors.iter().map(|&color| color.into()).collect();
        let is_reversed =
            old[0].distance(self.backdrop) + 0.05 < old[old.len() - 1].distance(self.backdrop);
        let weights: Vec<f32> = old.iter().map(|&color| self.vividness(color).powi(2)).collect();
        let total: f32 = weights.iter().sum();
        let mut passed = 0.0;
        let new = old.iter().zip(weights).map(|(&color, weight)| {
            passed += weight;
            let before = if is_reversed { total - passed } else { passed - weight };
            let position = (before / (total - 1.0).max(1.0)).min(1.0);
            self.dyed(color, self.dyes.along(position), 1.0 - 0.5 * position, least)
        });
        stops(&new.collect::<Vec<_>>())
    }
}
