//! A maze as a document keeps it when no recipe can carve it again.

use std::{error::Error, fmt::Write as _, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{CellId, Lists, Maze, Plan, Seed, Shape, Tiling, Wrap};

/// The plan of a topology, and a bit for each of its sides.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredMaze {
    /// None for a custom one.
    shape: Option<Shape>,
    size: [u32; 2],
    levels: u32,
    wrap: Option<Wrap>,
    weave: bool,
    seed: Option<Seed>,
    /// A bit for each id of a level, set where it is not masked out.
    mask: Option<String>,
    /// For a custom shape, the x and y of each corner.
    points: Option<String>,
    /// And for each cell a line with the numbers of its corners.
    polygons: Option<String>,
    passages: String,
}

impl StoredMaze {
    pub fn new(maze: &Maze) -> Self {
        let topology = maze.topology();
        let (shape, rows) = (topology.shape(), topology.rows());
        let is_kept = |id| topology.contains(id) || topology.crossing(id).is_some();
        let kept = (0..topology.ids_per_level()).map(CellId).map(is_kept);
        let own = topology.tiling().filter(|_| shape == Shape::Custom);
        Self {
            shape: own.is_none().then_some(shape),
            size: [if shape.is_round() { rows } else { topology.columns() }, rows],
            levels: topology.levels(),
            wrap: topology.wrap(),
            weave: topology.is_woven(),
            seed: topology.seed,
            mask: topology.is_masked().then(|| to_digits(kept)),
            points: own.map(|it| it.points().iter().map(|[x, y]| format!("{x} {y}\n")).collect()),
            polygons: own.map(|tiling| polygons(tiling)),
            passages: to_digits(topology.sides().map(|side| maze.is_open(side))),
        }
    }

    /// The maze, unless it has more than `most_cells` or does not hold together.
    pub fn maze(&self, most_cells: u64) -> Result<Maze, Box<dyn Error>> {
        let plan = match (&self.points, &self.polygons) {
            (Some(points), Some(polygons)) => Plan::tiled(tiling(points, polygons)?),
            _ => Plan::new(self.shape.unwrap_or(Shape::Custom), self.size[0], self.size[1]),
        };
        let plan = plan.wrap(self.wrap).weave(self.weave).seed(self.seed.unwrap_or_default());
        let (level, plan) = (plan.id_count() as usize, plan.levels(self.levels));
        if plan.id_count() > most_cells {
            return Err(format!("it has more than {most_cells} cells").into());
        }
        plan.check()?;
        let mask = self.mask.as_deref().map(|digits| from_digits(digits, level)).transpose()?;
        let topology = Arc::new(plan.mask(mask).build()?);
        let are_open = from_digits(&self.passages, topology.sides().count())?;
        let mut maze = Maze::new(Arc::clone(&topology));
        for (side, _) in topology.sides().zip(are_open).filter(|&(_, is_open)| is_open) {
            maze.open(side)?;
        }
        Ok(maze)
    }
}

fn polygons(tiling: &Tiling) -> String {
    let mut text = String::new();
    for cell in (0..tiling.cell_count() as u32).map(CellId) {
        tiling.round(cell).iter().for_each(|&spoke| _ = write!(text, "{} ", tiling.root(spoke)));
        text.replace_range(text.len() - 1.., "\n");
    }
    text
}

fn tiling(points: &str, polygons: &str) -> Result<Tiling, Box<dyn Error>> {
    fn numbers<T: FromStr>(text: &str, most: usize) -> Result<Vec<T>, String> {
        let read = |word: &str| word.parse().map_err(|_| format!("`{word:.20}` is not a number"));
        text.split_whitespace().take(most).map(read).collect()
    }
    let points = numbers(points, 16 * Tiling::MAX_CELLS)?.as_chunks().0.to_vec();
    let mut cells = Lists::default();
    for line in polygons.lines().take(Tiling::MAX_CELLS + 1) {
        cells.push(numbers(line, Tiling::MAX_CORNERS + 1)?);
    }
    Ok(Tiling::of_points(points, cells, None)?)
}

/// Four bits to a hexadecimal digit, the first in its lowest place.
fn to_digits(bits: impl Iterator<Item = bool>) -> String {
    let digit = |four: &[bool]| four.iter().rfold(0, |value, &bit| value << 1 | u32::from(bit));
    Vec::from_iter(bits).chunks(4).filter_map(|four| char::from_digit(digit(four), 16)).collect()
}

fn from_digits(digits: &str, count: usize) -> Result<Vec<bool>, String> {
    let needed = count.div_ceil(4);
    if digits.len() != needed || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(format!("{count} bits need {needed} hexadecimal digits"));
    }
    let values = digits.chars().filter_map(|digit| digit.to_digit(16));
    Ok(values.flat_map(|value| [0, 1, 2, 3].map(|bit| value >> bit & 1 == 1)).take(count).collect())
}
