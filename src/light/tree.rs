//! A tree of boxes, for finding what rays may meet.

use arrayvec::ArrayVec;
use fearless_simd::{Simd, f32x16, prelude::*};

use super::lanes::Vectors;
use crate::world::Vector;

/// Boxes are this much too large, which covers rounding.
const SLACK: f32 = 3e-4;
/// Fewer boxes than this are not worth another thread.
const SHARED: usize = 2048;

/// A box along the axes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BoundingBox {
    pub min: Vector,
    pub max: Vector,
}

impl BoundingBox {
    pub fn around([a, b, c, d]: [Vector; 4]) -> Self {
        let all = |pick: fn(f32, f32) -> f32| a.zip(b, pick).zip(c.zip(d, pick), pick);
        Self { min: all(f32::min), max: all(f32::max) }.grown(SLACK)
    }

    #[inline(always)]
    pub fn around_each<S: Simd>(Vectors([x, y, z]): Vectors<S>) -> Self {
        Self {
            min: Vector([x.reduce_min(), y.reduce_min(), z.reduce_min()]),
            max: Vector([x.reduce_max(), y.reduce_max(), z.reduce_max()]),
        }
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (0..3).all(|i| self.min.0[i] <= other.max.0[i] && other.min.0[i] <= self.max.0[i])
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.zip(other.min, f32::min), max: self.max.zip(other.max, f32::max) }
    }

    #[inline(always)]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Vector([margin; 3]), max: self.max + Vector([margin; 3]) }
    }

    /// Whether any of it lies before a plane.
    #[inline(always)]
    pub fn is_before(self, point: Vector, normal: Vector) -> bool {
        let farthest = |i: usize| if normal.0[i] > 0.0 { self.max.0[i] } else { self.min.0[i] };
        normal.dot(Vector([0, 1, 2].map(farthest)) - point) > 0.0
    }

    /// The steps that lead from some point of `origin` to some point of this.
    #[inline(always)]
    fn seen_from(self, origin: Self) -> Self {
        Self { min: self.min - origin.max, max: self.max - origin.min }
    }
}

/// The first child of a branch follows it.
#[derive(Clone, Copy, Default)]
struct Node {
    bounds: BoundingBox,
    /// For a leaf its box's number, and for a branch how far on its second child lies.
    link: u32,
    /// The axis that parts a branch's children; [`LEAF`] for a leaf.
    axis: u32,
}

const LEAF: u32 = 3;

#[derive(Default)]
pub(super) struct Tree(Vec<Node>);

impl Tree {
    pub fn new(boxes: &[BoundingBox]) -> Self {
        let mut nodes = vec![Node::default(); (2 * boxes.len()).saturating_sub(1)];
        let mut middles: Vec<_> = boxes.iter().map(|it| it.min + it.max).zip(0..).collect();
        if !boxes.is_empty() {
            grow(&mut nodes, &mut middles, boxes);
        }
        Self(nodes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any box passes a test, which every box round it must pass too.
    #[inline(always)]
    pub fn any(&self, test: impl Fn(BoundingBox) -> bool) -> bool {
        self.passing(test).next().is_some()
    }

    /// The boxes that rays in sixteen directions from anywhere in `origin` may meet.
    #[inline(always)]
    pub fn along<S: Simd>(
        &self,
        origin: BoundingBox,
        Vectors([x, y, z]): Vectors<S>,
    ) -> TreeWalk<'_, S> {
        TreeWalk {
            nodes: &self.0,
            waiting: (!self.is_empty()).then_some(0).into_iter().collect(),
            origin,
            paces: [x.recip(), y.recip(), z.recip()],
            runs_back: [x.as_array()[8] < 0.0, y.as_array()[8] < 0.0, z.as_array()[8] < 0.0],
        }
    }

    /// The boxes that rays from `origin` may meet, if they stray from `axis` by at most `spread`
    /// for each unit of their length.
    pub fn in_cone(
        &self,
        origin: BoundingBox,
        axis: Vector,
        spread: f32,
    ) -> impl Iterator<Item = u32> {
        self.passing(move |bounds: BoundingBox| {
            let BoundingBox { min, max } = bounds.seen_from(origin);
            let (mut near, mut far) = (0f32, f32::MAX);
            for i in 0..3 {
                // The cone's far side must have come past the box's start, and its near side not past its end.
                for (pace, step) in
                    [(axis.0[i] + spread, min.0[i]), (spread - axis.0[i], -max.0[i])]
                {
                    if pace > 0.0 {
                        near = near.max(step / pace);
                    } else {
                        far = far.min(step / pace.min(-1e-12));
                    }
                }
            }
            near <= far
        })
    }

    #[inline(always)]
    fn passing(&self, meets: impl Fn(BoundingBox) -> bool) -> impl Iterator<Item = u32> {
        let mut waiting: ArrayVec<u32, 64> = (!self.is_empty()).then_some(0).into_iter().collect();
        std::iter::from_fn(move || {
            loop {
                let index = waiting.pop()?;
                match self.0[index as usize] {
                    Node { bounds, .. } if !meets(bounds) => {}
                    Node { link, axis: LEAF, .. } => return Some(link),
                    Node { link, .. } => waiting.extend([index + link, index + 1]),
                }
            }
        })
    }
}

fn grow(nodes: &mut [Node], middles: &mut [(Vector, u32)], boxes: &[BoundingBox]) {
    if let [(_, link)] = *middles {
        nodes[0] = Node { bounds: boxes[link as usize], link, axis: LEAF };
        return;
    }
    let points = middles.iter().map(|&(middle, _)| BoundingBox { min: middle, max: middle });
    let Vector(size) =
        points.reduce(BoundingBox::union).map(|all| all.max - all.min).unwrap_or_default();
    let axis = (0..3).max_by(|&a, &b| size[a].total_cmp(&size[b])).unwrap_or(0);
    let (count, half) = (middles.len(), middles.len() / 2);
    middles.select_nth_unstable_by(half, |a, b| a.0.0[axis].total_cmp(&b.0.0[axis]));
    let (lower, upper) = middles.split_at_mut(half);
    let (first, second) = nodes[1..].split_at_mut(2 * half - 1);
    if count > SHARED {
        rayon::join(|| grow(first, lower, boxes), || grow(second, upper, boxes));
    } else {
        grow(first, lower, boxes);
        grow(second, upper, boxes);
    }
    let bounds = first[0].bounds.union(second[0].bounds);
    nodes[0] = Node { bounds, link: 2 * half as u32, axis: axis as u32 };
}

/// A walk through a tree, with the nearer boxes mostly first.
pub(super) struct TreeWalk<'a, S: Simd> {
    nodes: &'a [Node],
    waiting: ArrayVec<u32, 64>,
    origin: BoundingBox,
    /// The distance that each ray goes for one unit along each axis.
    paces: [f32x16<S>; 3],
    runs_back: [bool; 3],
}

impl<S: Simd> TreeWalk<'_, S> {
    /// The next box within the reach of a ray, and a bit for each such ray.
    #[inline(always)]
    pub fn next(&mut self, reach: f32x16<S>) -> Option<(u32, u64)> {
        let mut index = self.waiting.pop()?;
        loop {
            let Node { bounds, link, axis } = self.nodes[index as usize];
            let BoundingBox { min, max } = bounds.seen_from(self.origin);
            let (mut near, mut far) = (f32x16::splat(reach.simd, 0.0), reach);
            for i in 0..3 {
                let (from, to) = (self.paces[i] * min.0[i], self.paces[i] * max.0[i]);
                (near, far) = (near.max(from.min(to)), far.min(from.max(to)));
            }
            let rays = near.simd_le(far).to_bitmask();
            if rays == 0 {
                index = self.waiting.pop()?;
            } else if axis == LEAF {
                return Some((link, rays));
            } else {
                let (first, second) =
                    if self.runs_back[axis as usize] { (link, 1) } else { (1, link) };
                self.waiting.push(index + second);
                index += first;
            }
        }
    }
}
