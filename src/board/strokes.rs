//! The outlines of letters, as convex pieces that can stand on the ground.

use arrayvec::ArrayVec;
use tiny_skia::{Path, PathSegment, Point};

use super::{Ground, Region};

/// Pieces that are looked over together.
const BUNDLE: usize = 24;
/// Straight edges to a curve. A round letter has sixteen curves.
const STEPS: u8 = 3;

/// Wound like a tile.
pub(super) type StrokePiece = ArrayVec<Ground, 4>;

/// Trapezoids that lie level in an unrotated picture, and cover the letters without overlap.
#[derive(Debug)]
pub(super) struct Strokes {
    bundles: Vec<(Region, Vec<StrokePiece>)>,
}

/// A straight edge of a letter, in x − y and x + y.
#[derive(Clone, Copy, PartialEq)]
struct LetterEdge {
    top: [f64; 2],
    bottom: [f64; 2],
    winding: i32,
}

impl LetterEdge {
    fn across_at(self, along: f64) -> f64 {
        let share = (along - self.top[1]) / (self.bottom[1] - self.top[1]);
        self.top[0] * (1.0 - share) + self.bottom[0] * share
    }
}

impl Strokes {
    /// What a path on the ground encloses.
    pub fn new(path: &Path) -> Self {
        let mut pieces = trapezoids(edges(path));
        // In squares of the picture, so that a bundle is compact.
        pieces.sort_by_key(|piece| piece[0].diagonals().map(|at| (at / 32.0).floor() as i64));
        let bundle = |pieces: &[StrokePiece]| {
            (Region::holding(pieces.iter().flatten().copied()), pieces.to_vec())
        };
        Self { bundles: pieces.chunks(BUNDLE).map(bundle).collect() }
    }

    /// The pieces that may meet a region.
    pub fn within(&self, region: Region) -> impl Iterator<Item = &StrokePiece> {
        let overlap = |a: [f64; 2], b: [f64; 2]| a[0] <= b[1] && b[0] <= a[1];
        let near = self.bundles.iter().filter(move |(all, _)| {
            overlap(all.across, region.across) && overlap(all.along, region.along)
        });
        near.flat_map(|(_, pieces)| pieces).filter(move |piece| region.meets(piece))
    }
}

/// All that are not level. Heights are rounded, so that what was level before it was turned is so.
fn edges(path: &Path) -> Vec<LetterEdge> {
    let ground = |point: Point| Ground::new(point.x.into(), point.y.into());
    let (mut all, mut first, mut last) = (Vec::new(), Ground::default(), Ground::default());
    for segment in path.segments() {
        let controls: ArrayVec<_, 4> = match segment {
            PathSegment::MoveTo(to) => {
                (first, last) = (ground(to), ground(to));
                continue;
            }
            PathSegment::Close => [last, first].into_iter().collect(),
            PathSegment::LineTo(to) => [last, ground(to)].into_iter().collect(),
            PathSegment::QuadTo(a, to) => [last, ground(a), ground(to)].into_iter().collect(),
            PathSegment::CubicTo(a, b, to) => [last, ground(a), ground(b), ground(to)].into(),
        };
        let steps = if controls.len() > 2 { STEPS } else { 1 };
        for step in 1..=steps {
            let next = on_curve(controls.clone(), f64::from(step) / f64::from(steps));
            let [from, to] =
                [last, next].map(|at| at.diagonals().map(|it| (it * 64.0).round() / 64.0));
            if from[1] < to[1] {
                all.push(LetterEdge { top: from, bottom: to, winding: 1 });
            } else if from[1] > to[1] {
                all.push(LetterEdge { top: to, bottom: from, winding: -1 });
            }
            last = next;
        }
    }
    all
}

fn on_curve(mut controls: ArrayVec<Ground, 4>, share: f64) -> Ground {
    while controls.len() > 1 {
        controls = controls.windows(2).map(|pair| pair[0].toward(pair[1], share)).collect();
    }
    controls[0]
}

/// Sweeps down the picture. A piece lasts for as long as the same two edges have ink between them.
fn trapezoids(mut edges: Vec<LetterEdge>) -> Vec<StrokePiece> {
    let mut heights: Vec<_> = edges.iter().flat_map(|edge| [edge.top[1], edge.bottom[1]]).collect();
    heights.sort_by(f64::total_cmp);
    heights.dedup();
    edges.sort_by(|a, b| b.top[1].total_cmp(&a.top[1]));

    let (mut crossed, mut pieces) = (Vec::<LetterEdge>::new(), Vec::new());
    let mut begun = Vec::<([LetterEdge; 2], f64)>::new();
    for (index, &height) in heights.iter().enumerate() {
        crossed.retain(|edge| edge.bottom[1] > height);
        crossed.extend(std::iter::from_fn(|| edges.pop_if(|edge| edge.top[1] <= height)));
        let middle = heights.get(index + 1).map_or(height, |next| next.midpoint(height));
        crossed.sort_by(|a, b| a.across_at(middle).total_cmp(&b.across_at(middle)));

        let inked = inked_between(&crossed).map(|pair| {
            let earlier = begun.iter().position(|&(other, _)| other == pair);
            earlier.map_or((pair, height), |index| begun.remove(index))
        });
        let going_on = inked.collect();
        let ended = std::mem::replace(&mut begun, going_on);
        pieces.extend(ended.into_iter().filter_map(|(pair, top)| piece(pair, top, height)));
    }
    pieces
}

/// The edges at which ink begins and ends, from left to right.
fn inked_between(crossed: &[LetterEdge]) -> impl Iterator<Item = [LetterEdge; 2]> {
    let (mut depth, mut left) = (0, None);
    crossed.iter().filter_map(move |&edge| {
        let first = *left.get_or_insert(edge);
        depth += edge.winding;
        left.take_if(|_| depth == 0).map(|_| [first, edge])
    })
}

fn piece([left, right]: [LetterEdge; 2], top: f64, bottom: f64) -> Option<StrokePiece> {
    let mut corners = StrokePiece::new();
    for (along, ends) in [(top, [left, right]), (bottom, [right, left])] {
        let count = if right.across_at(along) - left.across_at(along) > 1e-3 { 2 } else { 1 };
        corners.extend(
            ends[..count].iter().map(|it| Ground::on_diagonals([it.across_at(along), along])),
        );
    }
    (corners.len() > 2).then_some(corners)
}
