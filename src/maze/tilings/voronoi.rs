//! Irregular cells that fill a rectangle: all the ground that is nearest to each of some dots.
//!
//! There is a dot somewhere in each square of a grid, so a cell's neighbours are found without a
//! search. Dots are pushed apart before, and corners drawn toward their neighbours after, so that
//! no cell is small and no edge too short for a doorway.

use std::mem::swap;

use super::{
    mesh::Tiling,
    point::{TilingPoint, between, dot, edges, minus},
};
use crate::maze::{Lists, Random, Seed};

/// The side of a square, in block lengths.
pub(super) const PITCH: f64 = 2.8;
/// Dots that are nearer than this push each other away. In squares.
const ELBOW_ROOM: f64 = 0.9;
/// The same for corners, in block lengths.
const DOORWAY: f64 = 1.15;
/// How near to the edge of its square a dot can lie. In squares.
const VERGE: f64 = 0.15;
/// Stands for the cell beyond an edge of the rectangle.
const RIM: u32 = u32::MAX;

/// A corner, and the cell beyond the edge that follows it.
type CellCorner = (TilingPoint, u32);

struct Dots {
    size: [i32; 2],
    all: Vec<TilingPoint>,
}

pub(super) fn lay(size: [u32; 2], seed: Seed) -> Tiling {
    let mut random = Random::apart(seed, b"voronois");
    // Four dots on one circle, to the last bit, would leave cells that disagree on a corner.
    loop {
        let (mut points, cells) = Dots::scatter(size, &mut random).cells();
        widen_doorways(&mut points, &cells, size.map(|count| f64::from(count) * PITCH));
        if let Ok(tiling) = Tiling::of_points(points, cells, None) {
            return tiling;
        }
    }
}

impl Dots {
    fn scatter(size: [u32; 2], random: &mut Random) -> Self {
        let mut dots = Self { size: size.map(|count| count as i32), all: Vec::new() };
        let mut within = |start: i32| {
            let share = (random.bits() >> 11) as f64 / (1_u64 << 53) as f64;
            f64::from(start) + VERGE + (1.0 - 2.0 * VERGE) * share
        };
        dots.all = dots.squares().map(|square| square.map(&mut within)).collect();
        for _pass in 0..2 {
            for [x, y] in dots.squares() {
                for other in [[x + 1, y], [x - 1, y + 1], [x, y + 1], [x + 1, y + 1]] {
                    dots.part([x, y], other);
                }
            }
        }
        dots
    }

    fn squares(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [columns, rows] = self.size;
        (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
    }

    #[inline]
    fn index(&self, [x, y]: [i32; 2]) -> Option<usize> {
        let [columns, rows] = self.size;
        ((0..columns).contains(&x) && (0..rows).contains(&y)).then(|| (y * columns + x) as usize)
    }

    /// Pushes the dots of two squares apart, each within its own.
    #[inline]
    fn part(&mut self, one: [i32; 2], other: [i32; 2]) {
        let (Some(a), Some(b)) = (self.index(one), self.index(other)) else { return };
        if let Some(moved) = parted([self.all[a], self.all[b]], ELBOW_ROOM) {
            for (index, square, at) in [(a, one, moved[0]), (b, other, moved[1])] {
                // Back from the edge by the overshoot, so that no dots line up there.
                let inside =
                    |share: f64| 1.0 - VERGE - (1.0 - 2.0 * VERGE - (share - VERGE).abs()).abs();
                let corner = square.map(f64::from);
                self.all[index] = [0, 1].map(|axis| corner[axis] + inside(at[axis] - corner[axis]));
            }
        }
    }

    /// The corners in block lengths, and those of each cell.
    fn cells(&self) -> (Vec<TilingPoint>, Lists<u32>) {
        let (mut points, mut cells) = (Vec::new(), Lists::default());
        let mut neighbours = Lists::<u32>::default();
        let (mut outline, mut spare, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, square) in (0..).zip(self.squares()) {
            self.outline(square, &mut outline, &mut spare);
            // An earlier cell has numbered the corners that it shares, going the other way round.
            let shared = |earlier: u32, onward: usize| {
                let sides = (earlier < cell).then(|| neighbours.of(earlier as usize))?;
                let edge = sides.iter().position(|&beyond| beyond == cell)?;
                Some(cells.of(earlier as usize)[(edge + onward) % sides.len()])
            };
            for (index, &(at, beyond)) in outline.iter().enumerate() {
                let before = outline[index.checked_sub(1).unwrap_or(outline.len() - 1)].1;
                numbers.push(shared(beyond, 1).or_else(|| shared(before, 0)).unwrap_or_else(
                    || {
                        points.push(at.map(|length| length * PITCH));
                        points.len() as u32 - 1
                    },
                ));
            }
            cells.push(numbers.drain(..));
            neighbours.push(outline.iter().map(|&(_, beyond)| beyond));
        }
        (points, cells)
    }

    /// Cuts the ground round a square down to its dot's cell.
    fn outline(
        &self,
        square: [i32; 2],
        outline: &mut Vec<CellCorner>,
        spare: &mut Vec<CellCorner>,
    ) {
        let Some(own) = self.index(square).map(|index| self.all[index]) else { return };
        let [left, top] = square.map(|at| f64::from((at - 2).max(0)));
        let [right, bottom] = [0, 1].map(|axis| f64::from((square[axis] + 3).min(self.size[axis])));
        outline.clear();
        outline.extend(
            [[left, top], [right, top], [right, bottom], [left, bottom]].map(|at| (at, RIM)),
        );
        // No ground lies more than √2 from a dot, so none four squares away is a neighbour.
        for ring in 1..=3_i32 {
            let farthest = outline.iter().map(|&(at, _)| dot(minus(at, own), minus(at, own)));
            let reach = 4.0 * farthest.fold(0.0, f64::max);
            if reach <= f64::from((ring - 1).pow(2)) {
                return;
            }
            let sides = (0..2 * ring).map(|step| (step + ring) % (2 * ring) - ring);
            for [x, y] in sides.flat_map(|at| [[at, -ring], [ring, at], [-at, ring], [-ring, -at]])
            {
                let Some(other) = self.index([square[0] + x, square[1] + y]) else { continue };
                let away = minus(self.all[other], own);
                let excess = |at: TilingPoint| dot(minus(at, own), away) - dot(away, away) / 2.0;
                if dot(away, away) < reach && outline.iter().any(|&(at, _)| excess(at) > 0.0) {
                    clip(outline, excess, other as u32, spare);
                    swap(outline, spare);
                }
            }
        }
    }
}

/// Keeps the part of an outline where `excess` is not positive. `beyond` lies past the cut.
#[inline]
fn clip(
    outline: &[CellCorner],
    excess: impl Fn(TilingPoint) -> f64,
    beyond: u32,
    kept: &mut Vec<CellCorner>,
) {
    kept.clear();
    for (corner @ (from, neighbour), (to, _)) in edges(outline) {
        let (at_from, at_to) = (excess(from), excess(to));
        let crossing = || between(from, to, at_from / (at_from - at_to));
        match (at_from > 0.0, at_to > 0.0) {
            (false, false) => kept.push(corner),
            (false, true) => kept.extend([corner, (crossing(), beyond)]),
            (true, false) => kept.push((crossing(), neighbour)),
            (true, true) => {}
        }
    }
}

/// Two points moved to lie `distance` apart, if they are nearer.
#[inline]
fn parted([a, b]: [TilingPoint; 2], distance: f64) -> Option<[TilingPoint; 2]> {
    let squared = dot(minus(b, a), minus(b, a));
    (squared < distance * distance && squared > 0.0).then(|| {
        let share = (1.0 - distance / squared.sqrt()) / 2.0;
        [between(a, b, share), between(b, a, share)]
    })
}

/// Lengthens the short edges. Corners on the rim of the rectangle only slide along it.
fn widen_doorways(points: &mut [TilingPoint], cells: &Lists<u32>, extent: TilingPoint) {
    let is_held =
        |point: &TilingPoint| [0, 1].map(|axis| point[axis] == 0.0 || point[axis] == extent[axis]);
    let held: Vec<_> = points.iter().map(is_held).collect();
    let shift = |points: &mut [TilingPoint], point: usize, to: TilingPoint| {
        for axis in [0, 1].into_iter().filter(|&axis| !held[point][axis]) {
            points[point][axis] = to[axis];
        }
    };
    let all = || cells.iter().flat_map(edges).map(|(a, b)| [a as usize, b as usize]);

    for _round in 0..2 {
        // Drawing corners together keeps cells convex, and shows which way a tiny edge should grow.
        let mut pulls = vec![[0.0; 2]; points.len()];
        for [a, b] in all() {
            let step = minus(points[b], points[a]);
            (pulls[a], pulls[b]) = (minus(pulls[a], step), minus(pulls[b], step.map(|it| -it)));
        }
        for (point, pull) in pulls.into_iter().enumerate() {
            shift(points, point, minus(points[point], pull.map(|it| it * 0.05)));
        }
        // Twice over, as lengthening one edge can shorten the next.
        for [a, b] in all().chain(all()) {
            if let Some([first, second]) = parted([points[a], points[b]], DOORWAY) {
                shift(points, a, first);
                shift(points, b, second);
            }
        }
    }
}
