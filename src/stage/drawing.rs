//! The one way from a stage to pixels, in either look.

use std::{
    fmt,
    mem::{discriminant, take},
};

use super::{
    Stage,
    damage::Damage,
    journal::{Changes, Checkpoint},
    lit_drawing::{Effects, LitDrawing},
    troupe::Liveliness,
};
use crate::{
    board::BlockId,
    document::Moment,
    light::{Detail, Effort},
    raster::Renderer,
    scene::{Area, Extent, LitLook, Scene},
};

/// A stage's picture, ready to give the pixels of any area on any thread. In a lit theme it holds
/// the light, so keep it for as long as the stage changes only a little at a time.
///
/// ```
/// use isomaze::{board::Mark, stage::{Drawing, Options}};
///
/// let mut options = Options::default();
/// options.size = Some("320x180".parse()?);
/// let mut stage = options.generate()?;
/// let (mut drawing, mut pixels) = (Drawing::new(&stage), stage.pixels());
///
/// let block = stage.pick(200.5, 90.5).unwrap().block;
/// stage.apply(stage.board().marking(block, Mark::default()));
/// for area in drawing.update(&stage) {
///     let corner = (area.top * 320 + area.left) as usize;
///     drawing.fill(&stage, area, &mut pixels[corner..], 320);
/// }
/// let levels = |pixels: Vec<u32>| pixels.into_iter().flat_map(u32::to_le_bytes);
/// assert!(levels(pixels).zip(levels(stage.pixels())).all(|(a, b)| a.abs_diff(b) <= 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Drawing {
    look: KeptLook,
    /// One that had too many facets, so that each click need not find that out again.
    too_large: Option<Extent>,
    is_undithered: bool,
    /// Whether all of its picture keeps moving, which hides the finest light.
    is_in_motion: bool,
    pub(crate) liveliness: Liveliness,
    /// The checkpoint that it last followed.
    checkpoint: Option<Checkpoint>,
}

/// What it keeps of a stage, which depends on the look.
#[derive(Default)]
enum KeptLook {
    /// Nothing: the faces of any area are quick to make.
    #[default]
    Drawn,
    Lit(Box<LitDrawing>),
    /// Nothing, as there is too much: each area is lit when it is asked for.
    Crowded,
}

/// What becomes of the light of a solid that has turned.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SolidLight {
    Renewed,
    /// It turns along, which costs no more than a pan.
    Kept,
}

impl Stage {
    /// The whole picture, row by row, each pixel as `0x00RRGGBB`. In a transparent picture the top
    /// byte is 255 less the alpha.
    pub fn pixels(&self) -> Vec<u32> {
        Drawing::new(self).pixels(self, self.size().area())
    }
}

impl Drawing {
    /// Finds all the light that the picture needs.
    pub fn new(stage: &Stage) -> Self {
        let mut drawing = Self::default();
        drawing.update(stage);
        drawing
    }

    /// One for an animation, which must be updated before it is filled. Where `is_lossless`, it leaves
    /// out what would not compress: the breeze, and the noise which hides steps of colour.
    pub(crate) fn of_frames(is_in_motion: bool, is_lossless: bool) -> Self {
        let liveliness = if is_lossless { Liveliness::Windless } else { Liveliness::Full };
        Self { is_undithered: is_lossless, is_in_motion, liveliness, ..Self::default() }
    }

    fn detail(&self, look: LitLook) -> Detail {
        match look.scene.camera().block_size {
            size if self.is_in_motion => Detail::of_crowd(size / 3.0),
            size if look.is_busy() => Detail::of_crowd(size),
            size => Detail::at(size),
        }
    }

    /// Follows any change to the stage, and finds again only the light that it changes, to within
    /// two levels of that of a new drawing. Returns areas that hold every changed pixel.
    pub fn update(&mut self, stage: &Stage) -> Vec<Area> {
        self.update_with(stage, SolidLight::Renewed)
    }

    pub(super) fn update_with(&mut self, stage: &Stage, light: SolidLight) -> Vec<Area> {
        let mut damage = Damage::default();
        if self.checkpoint != Some(stage.checkpoint()) {
            damage = self.follow(stage, light);
            self.advance(Effort::ALL);
            self.apply_light(&mut damage, Effects::Now);
        }
        let (moved, whole) = (self.perform(stage), [stage.size().area()]);
        match damage.areas() == whole || moved == whole {
            true => whole.into(),
            false => [damage.areas(), &moved].concat(),
        }
    }

    /// Like [`Self::update`], for a frame that soon gives way to another. Its sun and its new facets
    /// are exact, and other light may lag by so many frames.
    pub(crate) fn update_in_passing(&mut self, stage: &Stage, lag: usize) -> Vec<Area> {
        let mut damage = self.follow(stage, SolidLight::Renewed);
        self.lit().into_iter().for_each(|lit| lit.keep_up(lag));
        self.apply_light(&mut damage, Effects::Now);
        damage.areas().to_vec()
    }

    /// Brings what moves to the stage's moment, and gives the areas that this changes.
    pub(super) fn perform(&mut self, stage: &Stage) -> Vec<Area> {
        let pose = self.lit().and_then(|lit| lit.pose());
        let (scene, direction) = (self.scene(stage).lit_as_in(pose), (way(stage), self.liveliness));
        self.lit()
            .zip(scene.lit())
            .map_or_else(Vec::new, |(lit, look)| lit.perform(look, direction))
    }

    /// Like [`Self::fill`], for many areas among the pixels of the whole picture.
    pub(crate) fn fill_all(&self, stage: &Stage, areas: &[Area], pixels: &mut [u32]) {
        let stride = stage.size().width() as usize;
        match &self.look {
            _ if areas.is_empty() => {}
            KeptLook::Lit(lit) => lit.fill_all(areas, pixels),
            _ => areas.iter().for_each(|&area| {
                let corner = area.top as usize * stride + area.left as usize;
                self.fill(stage, area, &mut pixels[corner..], stride);
            }),
        }
    }

    /// Draws one area of the stage that it last followed, with pixels as in [`Stage::pixels`].
    /// The area's top left pixel goes to `pixels[0]`, and each row starts `stride` after the one above.
    ///
    /// # Panics
    ///
    /// If `stride` is less than the area's width, or `pixels` is too short to hold the area.
    pub fn fill(&self, stage: &Stage, area: Area, pixels: &mut [u32], stride: usize) {
        let (scene, supersample) = (self.scene(stage), stage.supersample());
        match (&self.look, scene.lit()) {
            (KeptLook::Lit(lit), _) => lit.fill(area, pixels, stride),
            (KeptLook::Crowded, Some(look)) => {
                for piece in look
                    .pieces(area.intersection(look.area))
                    .into_iter()
                    .filter(|it| !it.area.is_empty())
                {
                    let (x, y) = (piece.area.left - area.left, piece.area.top - area.top);
                    let pixels = &mut pixels[y as usize * stride + x as usize..];
                    match LitDrawing::following(None, piece, None, (self.detail(look), supersample))
                    {
                        Some((mut lit, _)) => {
                            lit.advance(Effort::ALL);
                            lit.apply_light(&mut Damage::of(look.area), Effects::Now);
                            lit.perform(piece, (way(stage), self.liveliness));
                            lit.fill(piece.area, pixels, stride);
                        }
                        None => Renderer::new(supersample).draw(
                            scene.drawn(),
                            piece.area,
                            pixels,
                            stride,
                        ),
                    }
                }
            }
            _ => Renderer::new(supersample).draw(scene.drawn(), area, pixels, stride),
        }
    }

    /// Like [`Self::fill`], into a buffer of its own.
    pub(crate) fn pixels(&self, stage: &Stage, area: Area) -> Vec<u32> {
        let width = area.width() as usize;
        let mut pixels = vec![0; width * area.height() as usize];
        self.fill(stage, area, &mut pixels, width);
        pixels
    }

    fn scene<'a>(&self, stage: &'a Stage) -> Scene<'a> {
        if self.is_undithered { stage.scene().undithered() } else { stage.scene() }
    }

    /// Its light, if it keeps any.
    pub(super) fn lit(&mut self) -> Option<&mut LitDrawing> {
        if let KeptLook::Lit(lit) = &mut self.look { Some(lit) } else { None }
    }

    #[cfg(feature = "app")]
    pub(super) fn is_crowded(&self) -> bool {
        matches!(self.look, KeptLook::Crowded)
    }

    /// That of the stage when it was last followed.
    #[cfg(feature = "app")]
    pub(super) fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoint
    }

    /// Takes in the stage's shapes and colours, and gives what must be drawn again.
    pub(super) fn follow(&mut self, stage: &Stage, light: SolidLight) -> Damage {
        let followed = self.checkpoint.replace(stage.checkpoint());
        let lit_pose = self.lit().and_then(|lit| lit.pose()).filter(|_| light == SolidLight::Kept);
        // A mesh that keeps its pose is the same however far the solid has spun.
        let then = followed.map(|it| lit_pose.map_or(it, |_| it.spun_like(stage.checkpoint())));
        let changed = match then.map(|checkpoint| stage.changes_since(checkpoint)) {
            Some(Changes::Blocks(blocks)) => Some(blocks),
            _ => None,
        };
        let (scene, kind) = (self.scene(stage).lit_as_in(lit_pose), discriminant(&self.look));
        let before = if let KeptLook::Lit(lit) = take(&mut self.look) { Some(lit) } else { None };
        let mut margin = 0;
        match scene.lit() {
            Some(look) if look.is_crowded() && scene.is_lit() => {
                (self.look, margin) = (KeptLook::Crowded, look.reach() as u32);
            }
            Some(look) if changed.is_some() && self.too_large == Some(look.extent()) => {}
            Some(look) if !look.is_crowded() => {
                let lit = LitDrawing::following(
                    before,
                    look,
                    changed.as_deref(),
                    (self.detail(look), stage.supersample()),
                );
                self.too_large = lit.is_none().then(|| look.extent());
                if let Some((lit, damage)) = lit {
                    self.look = KeptLook::Lit(lit);
                    return damage;
                }
            }
            _ => {}
        }
        let is_still = followed.is_some_and(|it| it.is_seen_like(stage.checkpoint()));
        let whole = stage.size().area();
        match changed.filter(|_| is_still && kind == discriminant(&self.look)) {
            Some(blocks) => {
                Damage::of_blocks(blocks, whole, |it| scene.drawn().reach(it).grown(margin))
            }
            None => Damage::of(whole),
        }
    }

    /// Works on the light, and tells whether it has settled.
    pub(super) fn advance(&mut self, effort: Effort) -> bool {
        self.lit().is_none_or(|lit| lit.advance(effort))
    }

    /// See [`LitDrawing::apply_light`].
    pub(super) fn apply_light(&mut self, damage: &mut Damage, effects: Effects) {
        self.lit().into_iter().for_each(|lit| lit.apply_light(damage, effects));
    }
}

/// What travellers follow. They keep out of a carving, a search and a game.
fn way(stage: &Stage) -> &[BlockId] {
    stage.route().filter(|_| *stage.moment() == Moment::Finished).unwrap_or_default()
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Drawing").finish_non_exhaustive()
    }
}
