//! Finds the items of a tree that lie in a beam, or in a part of a picture.

use arrayvec::ArrayVec;
use fearless_simd::{Simd, f32x16, mask32x16, prelude::*, u32x16};

use super::{
    BoundingBox, Extremes, Tree, Vectors, each_bit,
    tree::{DEPTH, NODE, NONE, Node},
};
use crate::world::Vector;

/// A part of space.
pub(crate) trait Volume {
    /// Which of a node's children may be wanted.
    fn meets<S: Simd>(&self, simd: S, node: &Node) -> mask32x16<S>;
}

impl Tree {
    /// Puts the numbers of the items that a volume meets in place of those in `found`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find<S: Simd>(&self, simd: S, volume: &impl Volume, found: &mut Vec<u32>) {
        found.clear();
        let mut waiting = ArrayVec::<&Node, { 16 * DEPTH }>::from_iter(self.root());
        while let Some(node) = waiting.pop() {
            let is_there = u32x16::load_array_ref(simd, &node.links).simd_ne(NONE);
            for lane in each_bit((volume.meets(simd, node) & is_there).to_bitmask()) {
                match node.links[lane % 16] {
                    link @ NODE.. => waiting.push(self.node(link)),
                    number => found.push(number),
                }
            }
        }
    }
}

/// All rays from a box whose directions lie in another.
pub(crate) struct Beam {
    center: Vector,
    extent: Vector,
    /// For each side of a box, the way to it is so many times the step to it.
    inverse_slopes: [[f32; 2]; 3],
    reach: f32,
    /// A facet is wanted if its normal's part along this is more than the number.
    facing: (Vector, f32),
}

impl Beam {
    #[inline(always)]
    pub fn new(origin: BoundingBox, directions: BoundingBox, reach: f32) -> Self {
        let inverse = |slope: f32| if slope > 0.0 { slope } else { slope.min(-1e-12) }.recip();
        let slopes = |axis: usize| [directions.max.0[axis], -directions.min.0[axis]].map(inverse);
        Self {
            center: origin.center(),
            extent: origin.extent(),
            inverse_slopes: [slopes(0), slopes(1), slopes(2)],
            reach,
            facing: (Vector::default(), -1.0),
        }
    }

    /// The facets that are turned to something far off, on the way to it from a box, or with a `sense`
    /// of −1 away from it. It fills the directions within `radius` of `toward`.
    #[inline(always)]
    pub fn endless(origin: BoundingBox, (toward, radius): (Vector, f32), sense: f32) -> Self {
        let directions = BoundingBox::at(toward * sense).grown(radius);
        Self::new(origin, directions, f32::MAX).facing(toward, radius)
    }

    /// Without the facets that are turned away from a direction by more than `leeway`.
    #[inline(always)]
    pub fn facing(self, direction: Vector, leeway: f32) -> Self {
        Self { facing: (direction, -leeway - f32::EPSILON), ..self }
    }
}

impl Volume for Beam {
    #[inline(always)]
    fn meets<S: Simd>(&self, simd: S, node: &Node) -> mask32x16<S> {
        let centers = Vectors::load(simd, &node.centers).minus(self.center);
        let extents = Vectors::load(simd, &node.extents).minus(-self.extent);
        let (mut near, mut far) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, self.reach));
        for (axis, inverses) in self.inverse_slopes.into_iter().enumerate() {
            let (center, extent) = (centers.0[axis], extents.0[axis]);
            // Its far side must have come past a box's start, and its near side not past its end.
            for (step, inverse) in [center - extent, -center - extent].into_iter().zip(inverses) {
                match inverse > 0.0 {
                    true => near = near.at_least(step * inverse),
                    false => far = far.at_most(step * inverse),
                }
            }
        }
        let (direction, least) = self.facing;
        near.simd_le(far) & Vectors::load(simd, &node.normals).dot(direction).simd_gt(least)
    }
}

/// The points whose part along each of two vectors lies in a range: a rectangle of a picture.
pub(crate) struct Slabs {
    pub ranges: [(Vector, [f32; 2]); 2],
    /// A facet is wanted unless it is turned away from this.
    pub toward: Vector,
}

impl Volume for Slabs {
    #[inline(always)]
    fn meets<S: Simd>(&self, simd: S, node: &Node) -> mask32x16<S> {
        let mut meets = Vectors::load(simd, &node.normals).dot(self.toward).simd_ge(0.0);
        for (axis, [least, most]) in self.ranges {
            let center = Vectors::load(simd, &node.centers).dot(axis);
            let extent = Vectors::load(simd, &node.extents).dot(axis.abs());
            meets &= (center + extent).simd_ge(least) & (center - extent).simd_le(most);
        }
        meets
    }
}
