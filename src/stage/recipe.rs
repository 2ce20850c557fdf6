//! The recipe that options ask for, with a number of cells where they name none.

use super::{Options, OptionsError};
use crate::{
    board::{Cells, Mask, Recipe, RecipeError},
    maze::{Seed, Shape, Wrap},
    scene::{Size, covering_cells, filling_cells, tile_periods},
    theme::Framing,
};

/// About how many cells a fitted maze has: few enough to click and to play.
const FITTED_CELLS: f64 = 196.0;
/// About how many the board under an outline has, of which that keeps a third or so.
const OUTLINED_CELLS: f64 = 2000.0;
/// A mask up to this size is taken to have a pixel for each cell, and a larger one is reduced to it.
const MASK_CELLS: u32 = 64;

/// `old` with the options written into it, or a new recipe.
pub(super) fn of(
    options: &Options,
    old: Option<Recipe>,
    framing: Framing,
    size: Size,
) -> Result<Recipe, OptionsError> {
    let fresh = || Recipe::new(Shape::default(), 1, options.seed.unwrap_or_else(Seed::random));
    let mut recipe = old.clone().unwrap_or_else(fresh);
    recipe.shape = options.shape.unwrap_or(recipe.shape);
    recipe.seed = options.seed.unwrap_or(recipe.seed);
    recipe.algorithm = options.algorithm.unwrap_or(recipe.algorithm);
    recipe.blank = options.blank.unwrap_or(recipe.blank);
    recipe.levels = options.levels.unwrap_or(recipe.levels);
    recipe.weave = options.weave.unwrap_or(recipe.weave);
    recipe.braid = options.braid.unwrap_or(recipe.braid);
    recipe.text = options.text.clone().or(recipe.text).filter(|text| !text.is_empty());
    recipe.mask = options.mask.clone().or(recipe.mask);
    recipe.outline = options.outline.clone().unwrap_or(recipe.outline);
    if options.invert_mask {
        let mask = recipe.mask.as_mut().or(recipe.outline.as_mut()).ok_or(OptionsError::NoMask)?;
        *mask = mask.clone().inverted();
    }
    recipe.wrap = match options.wrap {
        Some(Some(_)) if framing == Framing::Tile => return Err(OptionsError::WrappedTile),
        _ if options.framing == Some(Framing::Tile) => Some(Wrap::Tile),
        wrap => wrap.unwrap_or(recipe.wrap),
    };

    let kept =
        old.as_ref().filter(|old| old.shape == recipe.shape && is_tile(old) == is_tile(&recipe));
    if kept.is_none() {
        recipe.slim_posts = recipe.shape == Shape::Triangle;
    }
    recipe.cells = match (options.cells, kept) {
        (Some(cells), _) => cells,
        (None, Some(old)) if recipe.outline.is_some() && old.outline.is_none() => {
            let least = numbering(OUTLINED_CELLS, 1.0, recipe.shape);
            Cells::new(old.cells.columns.max(least.columns), old.cells.rows.max(least.rows))
        }
        (None, Some(old)) => old.cells,
        (None, None) => cells_for(&recipe, old.as_ref(), options, framing, size),
    };
    if options.cells.is_none() {
        meet_at_seams(&mut recipe);
    }
    if options.text.is_some() || kept.is_none() {
        make_room_for_text(&mut recipe, framing, size);
        recipe.cells = options.cells.unwrap_or(recipe.cells);
    }
    let covers = options.block_size.is_some() && options.cells.is_none() && kept.is_none();
    match recipe.check() {
        Err(RecipeError::TooLarge) if covers => Err(OptionsError::TooFine),
        checked => Ok(checked.map(|()| recipe)?),
    }
}

/// `old` in another shape, with each setting that the shape allows.
pub(super) fn reshaped(old: Option<&Recipe>, shape: Shape, framing: Framing, size: Size) -> Recipe {
    let Some(old) = old else {
        let mut recipe = Recipe::new(shape, 1, Seed::random());
        recipe.slim_posts = recipe.shape == Shape::Triangle;
        recipe.cells = cells_for(&recipe, None, &Options::default(), framing, size);
        return recipe;
    };
    if old.shape == shape {
        return old.clone();
    }
    let mut recipe = Recipe::new(shape, 1, old.seed);
    (recipe.braid, recipe.blank) = (old.braid, old.blank);
    let framing = if is_tile(old) { Framing::Fill } else { framing };
    recipe.slim_posts = recipe.shape == Shape::Triangle;
    recipe.cells = cells_for(&recipe, Some(old), &Options::default(), framing, size);
    let settings: [&dyn Fn(&mut Recipe); 7] = [
        &|recipe| recipe.mask.clone_from(&old.mask),
        &|recipe| recipe.outline.clone_from(&old.outline),
        &|recipe| {
            recipe.text.clone_from(&old.text);
            make_room_for_text(recipe, framing, size);
        },
        &|recipe| recipe.levels = old.levels,
        &|recipe| recipe.weave = old.weave,
        &|recipe| {
            recipe.wrap = old.wrap;
            if is_tile(old) {
                recipe.cells = cells_for(recipe, None, &Options::default(), Framing::Tile, size);
                make_room_for_text(recipe, Framing::Tile, size);
            }
            meet_at_seams(recipe);
        },
        &|recipe| recipe.algorithm = old.algorithm,
    ];
    for keep in settings {
        let mut trial = recipe.clone();
        keep(&mut trial);
        if trial.check().is_ok() && is_carvable(&trial) {
            recipe = trial;
        }
    }
    recipe
}

pub(super) fn is_tile(recipe: &Recipe) -> bool {
    recipe.wrap == Some(Wrap::Tile)
}

/// Whether the algorithm takes the shape, which a few cells show as well as millions.
fn is_carvable(recipe: &Recipe) -> bool {
    let mut sample = Recipe::new(recipe.shape, 2, recipe.seed);
    sample.algorithm = recipe.algorithm;
    sample.board().is_ok()
}

/// The cells of a maze that has none yet. No theme has a say, so none changes a seed's maze.
fn cells_for(
    recipe: &Recipe,
    old: Option<&Recipe>,
    options: &Options,
    framing: Framing,
    size: Size,
) -> Cells {
    let (shape, perspective) = (recipe.shape, options.perspective);
    let [columns, rows] = match (framing, options.block_size, &recipe.mask, old) {
        (Framing::Tile, block_size, ..) => tile_periods(shape, size, block_size, perspective),
        (Framing::Fill, Some(block), ..) => covering_cells(shape, size, block, perspective),
        (Framing::Fill, None, ..) => filling_cells(shape, size),
        (.., Some(old)) => return resembling(old, shape),
        _ if recipe.outline.is_some() => return numbering(OUTLINED_CELLS, 1.0, shape),
        (_, _, Some(mask), _) => return under(mask, shape),
        _ => return numbering(FITTED_CELLS, 1.0, shape),
    };
    Cells::new(columns, rows)
}

/// As many cells of `shape` as `old` has, and in its proportions.
fn resembling(old: &Recipe, shape: Shape) -> Cells {
    let (columns, rows) = (f64::from(old.cells.columns), f64::from(old.cells.rows));
    let (density, stretch) = packing(old.shape);
    numbering(columns * rows * density, stretch.map_or(1.0, |by| columns / rows / by), shape)
}

/// Cells that show a mask undistorted.
fn under(mask: &Mask, shape: Shape) -> Cells {
    let (width, height) = (f64::from(mask.width()), f64::from(mask.height()));
    let reduction = (f64::from(MASK_CELLS) / width.max(height)).min(1.0);
    numbering(width * height * reduction * reduction, width / height, shape)
}

/// About `count` cells, on ground that is `aspect` times as wide as it is long.
fn numbering(count: f64, aspect: f64, shape: Shape) -> Cells {
    let (density, stretch) = packing(shape);
    let side = (count / density).sqrt();
    let skew = stretch.map_or(1.0, |stretch| (stretch * aspect).sqrt());
    let whole = |cells: f64| cells.round().max(1.0) as u32;
    let least_columns = if shape == Shape::Triangle { 2 } else { 1 };
    Cells::new(whole(side * skew).max(least_columns), whole(side / skew))
}

/// Roughly how many cells a shape has for each of columns × rows, and the columns for each row
/// that cover square ground; none where the shape has a single size.
fn packing(shape: Shape) -> (f64, Option<f64>) {
    let root_3 = 3f64.sqrt();
    match shape {
        Shape::Square | Shape::Voronoi | Shape::Custom => (1.0, Some(1.0)),
        Shape::Octagon => (2.0, Some(1.0)),
        Shape::Cairo => (4.0, Some(1.0)),
        Shape::Hex => (1.0, Some(root_3 / 2.0)),
        Shape::Triangle => (1.0, Some(root_3)),
        Shape::Polar => (2.5, None),
        Shape::Sphere | Shape::Penrose => (5.0, None),
        Shape::Cube => (6.0, None),
    }
}

/// Wrapped hexagons and triangles need an even or an odd number of columns or rows.
fn meet_at_seams(recipe: &mut Recipe) {
    let Cells { columns, rows } = recipe.cells;
    let nudged = [(0, 0), (1, 0), (0, 1), (1, 1)]
        .map(|(more, down)| Cells::new(columns.saturating_add(more), rows.saturating_add(down)));
    let meets = |&cells: &Cells| {
        let mut bare = Recipe::new(recipe.shape, cells, recipe.seed);
        bare.wrap = recipe.wrap;
        bare.check().is_ok()
    };
    recipe.cells = nudged.into_iter().find(meets).unwrap_or(recipe.cells);
}

fn make_room_for_text(recipe: &mut Recipe, framing: Framing, size: Size) {
    let aspect = f64::from(size.width()) / f64::from(size.height());
    (recipe.text_span, recipe.smooth_text) = (None, recipe.text.is_some());
    recipe.make_room_for_text((framing == Framing::Fill).then_some(aspect));
}
