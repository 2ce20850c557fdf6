//! What a user may ask for.

use crate::{
    board::{Cells, Mark, Mask},
    document::Solver,
    maze::{AnyAlgorithm, Seed, Shape, Share, Wrap},
    raster::Supersample,
    scene::{Composition, Framing, Pixel, Rotation, Size, Theme},
};

/// Wishes for a maze and its picture, as on the command line. What is `None` is left to the opened
/// file, then to the defaults, then to isomaze.
///
/// A block is named by its index, or as `X,Y` on a flat square board.
///
/// ```
/// use isomaze::{maze::Seed, scene::Framing, stage::Options};
///
/// let mut options = Options::default();
/// options.seed = Some(Seed(7));
/// assert_eq!(options.generate()?.framing(), Framing::Fill);
///
/// options.cells = Some("12x8".parse()?);
/// let stage = options.generate()?;
/// assert_eq!((stage.framing(), stage.board().grid()), (Framing::Fit, Some((25, 17))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Columns and rows of cells, or rings. By default the framing decides.
    pub cells: Option<Cells>,
    /// Names the maze. By default one is drawn.
    pub seed: Option<Seed>,
    /// How the maze is carved.
    pub algorithm: Option<AnyAlgorithm>,
    /// The shape of the cells or of the surface.
    pub shape: Option<Shape>,
    /// The number of levels.
    pub levels: Option<u8>,
    /// Whether corridors bridge one another.
    pub weave: Option<bool>,
    /// How the edges are joined; `Some(None)` parts them.
    pub wrap: Option<Option<Wrap>>,
    /// The share of dead ends to remove.
    pub braid: Option<Share>,
    /// The maze's outline.
    pub mask: Option<Mask>,
    /// Whether to swap the inside and the outside of the mask.
    pub invert_mask: bool,
    /// Lettering; an empty text removes it.
    pub text: Option<String>,

    /// The block where the route begins.
    pub start: Option<String>,
    /// The block where it ends.
    pub goal: Option<String>,
    /// Blocks to mark, as a left click does.
    pub marks: Vec<(String, Mark)>,
    /// Blocks to turn from wall to floor or back, as a right click does.
    pub toggles: Vec<String>,
    /// The number of steps after which the carving stops, or the solver if there is one.
    pub step: Option<u64>,
    /// A search for the route to show.
    pub solver: Option<Solver>,

    /// The picture's size. The default is 4K.
    pub size: Option<Size>,
    /// The default fits a maze whose extent is given, by a file, cells or a mask, and else fills.
    pub framing: Option<Framing>,
    /// Beats the framing's origin.
    pub origin: Option<Pixel>,
    /// Beats the framing's block size. A filling maze grows to cover the picture at it.
    pub block_size: Option<f64>,
    /// By default the theme's.
    pub perspective: Option<f64>,
    /// By default the theme's.
    pub wall_height: Option<f64>,
    /// How far the board is turned.
    pub rotation: Option<Rotation>,
    /// How finely pixels are sampled.
    pub supersample: Option<Supersample>,
    /// The colours and light.
    pub theme: Option<Theme>,
    /// Changes to the theme's layout.
    pub composition: Composition,
    /// Whether the route is shown. By default the theme decides.
    pub solution: Option<bool>,
    /// The level to bring into focus, from 0.
    pub level: Option<u8>,
}

impl Options {
    /// These options, and where they ask for no kind of maze, the one that `defaults` ask for.
    pub(super) fn or_maze_of(self, defaults: &Self) -> Self {
        let inherits_mask = self.mask.is_none() && defaults.mask.is_some();
        Self {
            cells: self.cells.or(defaults.cells),
            seed: self.seed.or(defaults.seed),
            algorithm: self.algorithm.or(defaults.algorithm),
            shape: self.shape.or(defaults.shape),
            levels: self.levels.or(defaults.levels),
            weave: self.weave.or(defaults.weave),
            wrap: self.wrap.or(defaults.wrap),
            braid: self.braid.or(defaults.braid),
            invert_mask: self.invert_mask || (inherits_mask && defaults.invert_mask),
            mask: self.mask.or_else(|| defaults.mask.clone()),
            text: self.text.or_else(|| defaults.text.clone()),
            ..self
        }
    }

    /// Likewise for the picture.
    pub(super) fn or_picture_of(self, defaults: &Self) -> Self {
        let (mut composition, other) = (self.composition, defaults.composition);
        composition.focus = composition.focus.or(other.focus);
        composition.quiet = composition.quiet.or(other.quiet);
        composition.wall_width = composition.wall_width.or(other.wall_width);
        Self {
            size: self.size.or(defaults.size),
            framing: self.framing.or(defaults.framing),
            origin: self.origin.or(defaults.origin),
            block_size: self.block_size.or(defaults.block_size),
            perspective: self.perspective.or(defaults.perspective),
            wall_height: self.wall_height.or(defaults.wall_height),
            rotation: self.rotation.or(defaults.rotation),
            supersample: self.supersample.or(defaults.supersample),
            theme: self.theme.or_else(|| defaults.theme.clone()),
            solution: self.solution.or(defaults.solution),
            composition,
            ..self
        }
    }

    /// The first option given that only a generated maze can follow. The seed is not one: scripts
    /// pass it to every command, and it changes nothing that was read.
    pub(super) fn first_for_recipes(&self) -> Option<&'static str> {
        let given = [
            ("cells", self.cells.is_some()),
            ("algorithm", self.algorithm.is_some()),
            ("shape", self.shape.is_some()),
            ("levels", self.levels.is_some()),
            ("weave", self.weave.is_some()),
            ("wrap", self.wrap.is_some()),
            ("braid", self.braid.is_some()),
            ("mask", self.mask.is_some()),
            ("invert-mask", self.invert_mask),
            ("text", self.text.is_some()),
            ("step", self.step.is_some() && self.solver.is_none()),
            ("frame tile", self.framing == Some(Framing::Tile)),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
}
