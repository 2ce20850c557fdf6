//! Turns one colour of a drawn theme, or one blend, into a scheme's.
//!
//! What is vivid and far from the backdrop becomes one of the scheme's accents. What is quiet
//! becomes a tone of the scheme's ground, about as much lighter or darker as it was.

use super::{Color, Pigment, dyes::SchemeRoles, values::Stops};

pub(super) struct Recolorer<'a> {
    pub dyes: &'a SchemeRoles,
    /// The theme's own.
    pub backdrop: Pigment,
    pub was_light: bool,
}

/// What a blend is for.
#[derive(Clone, Copy)]
pub(super) struct Role {
    /// On a dark ground it is at least this much lighter.
    pub rise: f32,
    /// The share of an accent that even its quiet colours take.
    pub tint: f32,
}

impl Recolorer<'_> {
    /// How much of an accent a colour is, 0 to 1.
    pub fn vividness(&self, color: Pigment) -> f32 {
        let ramp = |value: f32, from: f32, to: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
        let apart = color.distance(self.backdrop);
        let is_glowing = !self.was_light && color.lightness() - self.backdrop.lightness() > 0.55;
        let chroma = color.chroma() + if is_glowing { 0.035 } else { 0.0 };
        ramp(apart, 0.05, if self.was_light { 0.2 } else { 0.36 }) * ramp(chroma, 0.03, 0.08)
    }

    /// A colour of the air, such as a halo: the ground, with a breath of the family in it.
    pub fn air(&self, color: Color) -> Color {
        let step =
            (Pigment::from(color).lightness() - self.backdrop.lightness()).clamp(-0.15, 0.15);
        let step = if self.dyes.is_light && !self.was_light { -0.3 * step } else { 0.45 * step };
        let lightness = (self.dyes.ground.lightness() + step).min(0.985);
        let tint = self.dyes.along(0.6).with_lightness(lightness);
        self.dyes.neutral(lightness).mix(tint, 0.05 + step.abs() * 1.5).into()
    }

    /// As the accent whose hue is nearest, if it is vivid.
    pub fn single(&self, color: Color) -> Color {
        let role = Role { rise: 0.0, tint: 0.1 };
        self.dyed(color.into(), self.dyes.like(color.into()), 0.7, role).into()
    }

    /// The family is spread over the vivid stops, from the end at which they stand out most. A
    /// blend that kept to one hue takes only the first of it.
    pub fn blend(&self, colors: &[Color], role: Role) -> Stops {
        let old: Vec<Pigment> = colors.iter().map(|&color| color.into()).collect();
        let apart = |color: &Pigment| color.distance(self.backdrop);
        let is_reversed = apart(&old[0]) + 0.05 < apart(&old[old.len() - 1]);
        let turns = old.windows(2).filter(|pair| pair.iter().all(|it| it.chroma() > 0.03));
        let reach = turns.map(|pair| pair[0].turn_to(pair[1]).abs()).sum::<f32>() / 130.0;
        let reach = reach.clamp(0.5, 1.0);

        let weights: Vec<f32> =
            old.iter().map(|&it| self.vividness(it).max(role.tint).powi(2)).collect();
        let (total, mut passed) = (weights.iter().sum::<f32>(), 0.0);
        let span = (total - weights.iter().copied().fold(0.0, f32::max)).max(1e-3);
        let new = old.iter().zip(&weights).map(|(&color, weight)| {
            passed += weight;
            let before = if is_reversed { total - passed } else { passed - weight };
            let position = (before / span).min(1.0);
            self.dyed(color, self.dyes.along(position * reach), 1.0 - 0.6 * position, role)
        });
        stops(&new.collect::<Vec<_>>())
    }

    /// `own` is how much of its own lightness a full accent keeps.
    fn dyed(&self, color: Pigment, accent: Pigment, own: f32, role: Role) -> Pigment {
        let (tone, vividness) = (self.lightness(color, role.rise), self.vividness(color));
        // What glowed on a dark ground still does.
        let glow = if self.dyes.is_light { 0.0 } else { tone.max(color.lightness() - 0.06) * own };
        let wanted = accent.lightness().max(glow);
        let lightness = tone + (wanted - tone) * own * vividness;
        let depth = (accent.lightness() - lightness).max(0.0);
        let accent = accent.shaded(self.dyes.shadow(), depth).with_lightness(lightness);
        // Near the ground's own lightness, a tint would only muddy it.
        let room = ((lightness - self.dyes.ground.lightness()).abs() / 0.3).min(1.0);
        let room = if self.dyes.is_light { 0.5 } else { room };
        self.dyes.neutral(lightness).mix(accent, vividness.max(role.tint * room))
    }

    /// The lightness of a quiet colour in the scheme.
    fn lightness(&self, color: Pigment, rise: f32) -> f32 {
        let (own, ground) = (color.lightness(), self.dyes.ground.lightness());
        let step = own - self.backdrop.lightness();
        match (self.was_light, self.dyes.is_light) {
            // What caught the light is lifted out of the dark, and the rest sinks into it.
            (true, false) if step > 0.0 => ground + rise + (2.4 * step).min(0.46),
            (true, false) => ground + rise - 0.7 * step,
            (true, true) => (ground + step).min(0.99),
            // On a light ground nothing is so dark that it swallows its own shading.
            (false, true) => (ground + 0.3 * rise - 0.45 * step.abs()).min(0.99),
            // A paler ground leaves less room, and the quiet colours give way first.
            (false, false) => {
                let lift = ground - self.backdrop.lightness();
                let kept =
                    if lift > 0.0 { (0.75 - step).clamp(0.0, 0.55) } else { (1.0 - step).max(0.0) };
                (own + lift * kept).max(if rise > 0.0 {
                    ground + step.min(0.5 * rise)
                } else {
                    0.0
                })
            }
        }
    }
}

/// There must be at least one.
pub(super) fn stops(colors: &[Pigment]) -> Stops {
    Stops::new(colors[0].into(), colors[1..].iter().map(|&color| color.into()))
}
