//! Takes all the rays that leave a facet through a tree together.
//!
//! One vector finds the children of a node that lie over the facet's horizon and face it. Those are
//! then taken from the nearest, and each is tested against sixteen directions at a time. Far off,
//! where a node has only a few directions left, it is quicker to test each against all its children.

use arrayvec::ArrayVec;
use fearless_simd::{Simd, f32x16, mask32x16, prelude::*, u16x8, u32x16};

use super::{
    BoundingBox, Extremes, Tree, Vectors, each_bit, in_lane,
    tree::{DEPTH, NODE, NONE, Node},
};
use crate::world::Vector;

/// Nothing farther off than this is met, in block lengths.
pub(crate) const FARTHEST: f32 = 48.0;
pub(crate) const MOST_BUNDLES: usize = 8;

/// Up to so many directions are tested against the children of a node, and not the reverse.
const FEW: u32 = 24;

/// A bit for each direction of each bundle.
#[derive(Clone, Copy, Default)]
pub(crate) struct RaySet(pub [u16; MOST_BUNDLES]);

impl RaySet {
    #[inline(always)]
    fn bits(self) -> u128 {
        u128::from_le_bytes(bytemuck::cast(self.0.map(u16::to_le)))
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.bits().count_ones()
    }

    #[inline(always)]
    pub fn zip(self, other: Self, both: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|bundle| both(self.0[bundle], other.0[bundle])))
    }

    /// A bit for each bundle that has any.
    #[inline(always)]
    pub fn bundles<S: Simd>(self, simd: S) -> u64 {
        u16x8::load_array(simd, self.0).simd_ne(0).to_bitmask()
    }

    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = usize> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let ray = (bits != 0).then(|| bits.trailing_zeros() as usize % 128)?;
            bits &= bits - 1;
            Some(ray)
        })
    }
}

/// Bundles of sixteen directions, in each of which rays leave a flat piece of surface.
pub(crate) struct Rays<S: Simd> {
    pub directions: ArrayVec<Vectors<S>, MOST_BUNDLES>,
    /// How far each goes for one unit along each axis, with its sign and without, and what the
    /// place where it starts adds to the way to any point.
    inverses: [[Vectors<S>; 3]; MOST_BUNDLES],
    /// How far the longest ray in each direction goes.
    pub reaches: [[f32; 16]; MOST_BUNDLES],
    /// Whether each starts at one point, and not all over the surface.
    is_thin: bool,
}

impl<S: Simd> Rays<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            directions: ArrayVec::new(),
            inverses: [[Vectors::splat(simd, Vector::default()); 3]; _],
            reaches: [[FARTHEST; 16]; _],
            is_thin: false,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, directions: Vectors<S>) {
        let [signed, unsigned, _] = &mut self.inverses[self.directions.len()];
        for axis in 0..3 {
            // Finite, so that a test never gives a NaN.
            signed.0[axis] = directions.0[axis].recip().at_least(-1e6).at_most(1e6);
            unsigned.0[axis] = signed.0[axis].abs();
        }
        self.directions.push(directions);
    }

    /// Lets each lane start only at its own step from the centre of the surface's box.
    #[inline(always)]
    pub fn start_at(&mut self, steps: Vectors<S>) {
        self.is_thin = true;
        for [signed, _, offsets] in &mut self.inverses[..self.directions.len()] {
            for axis in 0..3 {
                offsets.0[axis] = -signed.0[axis] * steps.0[axis];
            }
        }
    }
}

/// A node whose children are being taken.
struct Visit<'a, S: Simd> {
    node: &'a Node,
    /// For each child that is left, the bits of its squared distance, ending in its lane.
    keys: u32x16<S>,
    /// A bit for each bundle that comes to the node.
    bundles: u64,
}

/// The keys of some children become the greatest, which stands for none.
#[inline(always)]
fn without<S: Simd>(keys: u32x16<S>, children: mask32x16<S>) -> u32x16<S> {
    keys | children.to_vector().bitcast::<u32x16<S>>()
}

pub(crate) struct Walk<'a, S: Simd> {
    tree: &'a Tree,
    center: Vector,
    extent: Vector,
    /// The plane that the rays leave: its normal, and the centre's height over it.
    horizon: (Vector, f32),
    path: ArrayVec<Visit<'a, S>, DEPTH>,
}

impl Tree {
    /// For rays that start within `origin`, on the plane through `point`.
    #[inline(always)]
    pub fn walk<S: Simd>(
        &self,
        simd: S,
        origin: BoundingBox,
        (point, normal): (Vector, Vector),
    ) -> Walk<'_, S> {
        let (center, extent) = (origin.center(), origin.extent());
        let horizon = (normal, normal.dot(center - point));
        let mut walk = Walk { tree: self, center, extent, horizon, path: ArrayVec::new() };
        if let Some(root) = self.root() {
            walk.enter(simd, root, u64::MAX, None);
        }
        walk
    }
}

impl<'a, S: Simd> Walk<'a, S> {
    /// `few` has the only directions that come to the node, if they are few.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn enter(&mut self, simd: S, node: &'a Node, bundles: u64, few: Option<(&Rays<S>, RaySet)>) {
        let centers = Vectors::load(simd, &node.centers).minus(self.center);
        let (extents, normals) =
            (Vectors::load(simd, &node.extents), Vectors::load(simd, &node.normals));
        let (normal, height) = self.horizon;
        let is_risen = (centers.dot(normal) + extents.dot(normal.abs())).simd_gt(-height);
        let (mut before, mut distance) = (normals.dot(self.center), f32x16::splat(simd, 0.0));
        for axis in 0..3 {
            before = normals.0[axis].abs().mul_add(self.extent.0[axis], before);
            let gap = (centers.0[axis].abs() - extents.0[axis]).at_least(0.0);
            distance = gap.mul_add(gap, distance);
        }
        let mut is_wanted = is_risen
            & before.simd_gt(f32x16::load_array_ref(simd, &node.offsets))
            & u32x16::load_array_ref(simd, &node.links).simd_ne(NONE);
        if let Some((rays, few)) = few {
            let extents = extents.minus(-self.width(rays));
            let mut is_met = mask32x16::splat(simd, false);
            for (bundle, lane) in few.each().map(|ray| (ray / 16, ray % 16)) {
                let [signed, unsigned, offsets] = &rays.inverses[bundle];
                let mut near = f32x16::splat(simd, 0.0);
                let mut far = f32x16::splat(simd, rays.reaches[bundle][lane]);
                for axis in 0..3 {
                    let middle =
                        centers.0[axis].mul_add(signed.0[axis][lane], offsets.0[axis][lane]);
                    let half = extents.0[axis] * unsigned.0[axis][lane];
                    (near, far) = (near.at_least(middle - half), far.at_most(middle + half));
                }
                is_met |= near.simd_le(far);
            }
            is_wanted &= is_met;
        }
        let keys = (distance.to_bits() & !15) | u32x16::from_fn(simd, |lane| lane as u32);
        self.path.push(Visit { node, keys: without(keys, !is_wanted), bundles });
    }

    /// How far from its own start each ray may start too.
    #[inline(always)]
    fn width(&self, rays: &Rays<S>) -> Vector {
        if rays.is_thin { Vector::default() } else { self.extent }
    }

    /// The number of the next item that lies within the reach of any rays, and which those are.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn next(&mut self, rays: &Rays<S>) -> Option<(u32, RaySet)> {
        loop {
            let visit = self.path.last_mut()?;
            let (simd, key) = (visit.keys.simd, visit.keys.reduce_min());
            if key == u32::MAX {
                self.path.pop();
                continue;
            }
            visit.keys = without(visit.keys, visit.keys.simd_eq(key));
            let (Node { centers, extents, links, .. }, lane) = (visit.node, key as usize % 16);
            let center = in_lane(centers, lane) - self.center;
            let extent = in_lane(extents, lane) + self.width(rays);
            let mut met = RaySet::default();
            let bundles = self.path.last()?.bundles & !(u64::MAX << rays.directions.len());
            for bundle in each_bit(bundles).map(|bundle| bundle % MOST_BUNDLES) {
                let [signed, unsigned, offsets] = &rays.inverses[bundle];
                let mut near = f32x16::splat(simd, 0.0);
                let mut far = f32x16::load_array_ref(simd, &rays.reaches[bundle]);
                for axis in 0..3 {
                    let middle = signed.0[axis].mul_add(center.0[axis], offsets.0[axis]);
                    near = near.at_least(unsigned.0[axis].mul_add(-extent.0[axis], middle));
                    far = far.at_most(unsigned.0[axis].mul_add(extent.0[axis], middle));
                }
                met.0[bundle] = near.simd_le(far).to_bitmask() as u16;
            }
            match (links[lane], met.bundles(simd)) {
                (_, 0) => {}
                (link @ NODE.., bundles) => {
                    let few = (met.count() <= FEW).then_some((rays, met));
                    self.enter(simd, self.tree.node(link), bundles, few);
                }
                (number, _) => return Some((number, met)),
            }
        }
    }
}
