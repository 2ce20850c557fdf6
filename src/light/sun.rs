//! The sun's soft shadows.

use std::{array::from_fn, sync::LazyLock};

use arrayvec::ArrayVec;
use fearless_simd::{Simd, prelude::*};

use super::{
    Detail, Sky,
    directions::on_disc,
    grid::NodeGrid,
    nodes::Nodes,
    shadow::{Emitter, MOST_VECTORS, may_shade, visibility},
};
use crate::{
    mesh::{Beam, BoundingBox, Mesh, Vectors},
    world::Facet,
};

/// The most nodes along a facet.
const MOST_NODES: f32 = 62.0;

/// For each number of vectors, the x and the y of points that fill a disc.
static DISCS: LazyLock<[Vec<[[f32; 16]; 2]>; MOST_VECTORS]> = LazyLock::new(|| {
    from_fn(|last| {
        let vector = |vector| {
            from_fn(|axis| from_fn(|lane| on_disc(vector * 16 + lane, 16 * (last + 1))[axis]))
        };
        (0..=last).map(vector).collect()
    })
});

/// All that a box can shade.
#[inline(always)]
pub(super) fn shadow_of(shape: BoundingBox, sky: &Sky) -> Beam {
    beam(shape.grown(0.01), sky, -1.0)
}

#[inline(always)]
fn beam(origin: BoundingBox, sky: &Sky, sense: f32) -> Beam {
    Beam::endless(origin, (sky.toward_sun, sky.sun_radius), sense)
}

/// A bit for each of sixteen points of a facet that one ray from the sun reaches. `found` is room
/// to work in.
#[inline(always)]
pub(super) fn on_points<S: Simd>(
    facet: &Facet,
    points: Vectors<S>,
    (mesh, sky): (&Mesh, &Sky),
    found: &mut Vec<u32>,
) -> u16 {
    if sky.shines_on(facet) { reaches(points, (mesh, sky), found) } else { 0 }
}

/// The same for points in the air.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn reaches<S: Simd>(
    points: Vectors<S>,
    (mesh, sky): (&Mesh, &Sky),
    found: &mut Vec<u32>,
) -> u16 {
    let simd = points.0[0].simd;
    mesh.tree.find(simd, &beam(BoundingBox::around_each(points), sky, 1.0), found);
    let (directions, mut sunlit) = (directions(simd, sky, 1)[0], u16::MAX);
    for &index in found.iter() {
        sunlit &= !mesh.targets[index as usize].meet(points, directions).lands.to_bitmask() as u16;
    }
    sunlit
}

/// The share of the sun that reaches each part of a facet, out of 255.
#[inline(always)]
pub(super) fn on_facet<S: Simd>(
    simd: S,
    (facet, detail): (&Facet, Detail),
    (mesh, sky): (&Mesh, &Sky),
    found: &mut Vec<u32>,
) -> NodeGrid<u8> {
    if !sky.shines_on(facet) {
        return NodeGrid::even(0);
    }
    let count =
        |length: f32| (length * f32::from(detail.sun)).round().clamp(2.0, MOST_NODES) as usize;
    let nodes = Nodes::spanning(facet, facet.axes().map(|axis| count(axis.length())));
    mesh.tree.find(simd, &beam(BoundingBox::around(nodes.corners), sky, 1.0), found);
    let blockers = found.iter().map(|&index| &mesh.facets[index as usize]);
    let blockers: Vec<&Facet> = blockers.filter(|it| may_shade(it, &nodes)).collect();
    let points = directions(simd, sky, usize::from(detail.sun / 12 + 1).min(MOST_VECTORS));
    match visibility(simd, &nodes, Emitter { points: &points, nearness: 0.0 }, &blockers) {
        Some(shares) => NodeGrid::new(nodes.counts, shares),
        None => NodeGrid::even(u8::MAX),
    }
}

/// So many vectors of directions that spread over the sun's disc.
#[inline(always)]
fn directions<S: Simd>(simd: S, sky: &Sky, vectors: usize) -> ArrayVec<Vectors<S>, MOST_VECTORS> {
    let [across, up] = sky.toward_sun.tangents().map(|tangent| tangent * sky.sun_radius);
    let (middle, mut points) = (Vectors::splat(simd, sky.toward_sun), ArrayVec::new());
    for &[x, y] in &DISCS[vectors - 1] {
        points.push(middle.plus(across, x.simd_into(simd)).plus(up, y.simd_into(simd)));
    }
    points
}
