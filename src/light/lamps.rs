//! The light of facets that shine brightly.
//!
//! What a lamp gives a point with nothing in the way has a closed form, Lambert's. The facets that
//! the lamp sees are both those that it lights and those that can be in the way.

use std::{
    array::from_fn,
    f32::consts::{PI, TAU},
};

use arrayvec::ArrayVec;
use fearless_simd::{Simd, f32x16, prelude::*};

use super::{
    grid::NodeGrid,
    nodes::Nodes,
    shadow::{Emitter, may_shade, visibility},
    sight::Lamps,
};
use crate::{
    mesh::{BoundingBox, Extremes, Mesh, StoredVectors, Vectors},
    theme::LinearColor,
    world::{Facet, Vector, polygon::clipped},
};

/// The points that stand for a lamp lie on a lattice.
const POINTS: usize = 32;
const STRIDE: usize = 7;

/// What some lamps give the nodes of a facet.
#[inline(always)]
pub(super) fn on_facet<S: Simd>(
    simd: S,
    nodes: &Nodes,
    lamps: &Lamps,
    mesh: &Mesh,
) -> NodeGrid<LinearColor> {
    let mut values = vec![LinearColor::default(); nodes.counts[0] * nodes.counts[1]];
    for (packet, given) in nodes.packets().zip(on_nodes(simd, nodes, lamps, mesh)) {
        for lane in 0..16 {
            values[nodes.index(packet, lane)] = LinearColor(given.map(|channel| channel[lane]));
        }
    }
    NodeGrid::new(nodes.counts, values)
}

/// The red, green and blue that some lamps give each packet of nodes.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn on_nodes<S: Simd>(
    simd: S,
    nodes: &Nodes,
    lamps: &Lamps,
    mesh: &Mesh,
) -> Vec<StoredVectors> {
    let mut light = vec![lamps.others.0.map(|it| [it; 16]); nodes.counts[0] * nodes.counts[1] / 16];
    let mut blockers = Vec::new();
    for &(lamp, sight) in &lamps.strongest {
        let risen = above_horizon(lamp, nodes);
        if risen.len() < 3 {
            continue;
        }
        let both = BoundingBox::around(lamp.corners).union(BoundingBox::around(nodes.corners));
        blockers.clear();
        for &(index, _) in &sight.facets {
            if mesh.boxes[index as usize].meets(both)
                && may_shade(&mesh.facets[index as usize], nodes)
            {
                blockers.push(&mesh.facets[index as usize]);
            }
        }
        let points = [points_on(simd, lamp, 0), points_on(simd, lamp, 1)];
        let shares = visibility(simd, nodes, Emitter { points: &points, nearness: 1.0 }, &blockers);
        for (packet, light) in nodes.packets().zip(&mut light) {
            let share = match &shares {
                Some(shares) => {
                    f32x16::from_fn(simd, |lane| shares[nodes.index(packet, lane)].into())
                }
                None => f32x16::splat(simd, 255.0),
            };
            if share.simd_gt(0.0).any_true() {
                let given = form_factor(nodes.points(simd, packet), nodes.normal, &risen) * share;
                *light = Vectors::load(simd, light)
                    .plus(Vector((lamp.emission() * (1.0 / 255.0)).0), given)
                    .stored();
            }
        }
    }
    light
}

#[inline(always)]
fn points_on<S: Simd>(simd: S, lamp: &Facet, vector: usize) -> Vectors<S> {
    let share = |step: usize| ((step % POINTS) as f32 + 0.5) / POINTS as f32;
    let [u, v]: [[f32; 16]; 2] =
        [1, STRIDE].map(|stride| from_fn(|lane| share((vector * 16 + lane) * stride)));
    Vectors::on(lamp.corners, [u.simd_into(simd), v.simd_into(simd)])
}

/// The corners of the part of a lamp that lies over the nodes' plane.
#[inline(always)]
fn above_horizon(lamp: &Facet, nodes: &Nodes) -> ArrayVec<Vector, 8> {
    // What lies in the plane is not over it.
    let height =
        |corner| f64::from(nodes.normal.dot(corner - nodes.corners[0]) - f32::MIN_POSITIVE);
    clipped(&lamp.corners, height, |from: Vector, to, share| from.toward(to, share as f32))
}

/// The share of each point's sky that the front of a polygon fills, weighted by the cosine.
#[inline(always)]
fn form_factor<S: Simd>(points: Vectors<S>, normal: Vector, corners: &[Vector]) -> f32x16<S> {
    let mut sum = f32x16::splat(points.0[0].simd, 0.0);
    let mut from = away_from(corners[corners.len() - 1], points);
    for &corner in corners {
        let to = away_from(corner, points);
        let cross = from.cross_each(to);
        sum = cross
            .dot(normal)
            .mul_add(angle_over_sine(from.dot_each(to), cross.dot_each(cross)), sum);
        from = to;
    }
    (sum * -TAU.recip()).at_least(0.0)
}

#[inline(always)]
fn away_from<S: Simd>(corner: Vector, points: Vectors<S>) -> Vectors<S> {
    let steps = points.minus(corner);
    steps.scaled(steps.dot_each(steps).at_least(1e-12).sqrt().recip())
}

/// From the cosine and the square of the sine. The polynomial is Abramowitz and Stegun's 4.4.45.
#[inline(always)]
fn angle_over_sine<S: Simd>(cosine: f32x16<S>, squared_sine: f32x16<S>) -> f32x16<S> {
    let x = cosine.abs();
    let polynomial =
        x.mul_add(-0.018_729_3, 0.074_261).mul_add(x, -0.212_114_4).mul_add(x, 1.570_728_8);
    let acute = polynomial / (x + 1.0).sqrt();
    cosine.simd_lt(0.0).select(squared_sine.at_least(1e-12).sqrt().recip() * PI - acute, acute)
}
