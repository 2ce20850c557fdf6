//! How much of the sun or of a lamp each node of a facet sees.
//!
//! From one point of the source, a facet's shadow crosses a row of nodes in one run, whose ends
//! can be solved for. So a row's shadows are a word of bits for each of many points of the source.
//! Only facets that face the source cast shadows, which leaves no gap at the foot of a wall.

use std::{ops::Range, sync::LazyLock};

use fearless_simd::{Simd, f32x16, i32x16, prelude::*, u32x16};

use super::{directions::on_square, nodes::Nodes};
use crate::{
    mesh::{BoundingBox, Extremes, StoredVectors, Vectors, each_bit, in_lane, masked},
    world::Facet,
};

/// The most vectors of points that stand for a source.
pub(super) const MOST_VECTORS: usize = 8;
/// Columns in a word.
const WORD: usize = 31;
/// A facet must stand at least this far out of a plane to count as doing so.
const HAIR: f32 = 2e-4;

/// Each point of the source is seen from another place about the node, which smooths sharp edges.
static JITTER: LazyLock<[[[f32; 16]; 2]; MOST_VECTORS]> = LazyLock::new(|| {
    use std::array::from_fn;
    from_fn(|vector| from_fn(|axis| from_fn(|lane| on_square(vector * 16 + lane)[axis] - 0.5)))
});

/// Points that stand for a light.
pub(super) struct Emitter<'a, S: Simd> {
    pub points: &'a [Vectors<S>],
    /// 1 for places. With 0 they are directions, as of something infinitely far off.
    pub nearness: f32,
}

/// Whether a facet lies so that it could shade some of the nodes.
#[inline(always)]
pub(super) fn may_shade(blocker: &Facet, nodes: &Nodes) -> bool {
    let is_behind = |&corner| blocker.normal.dot(blocker.corners[0] - corner) > HAIR;
    let is_above = |&corner| nodes.normal.dot(corner - nodes.corners[0]) > HAIR;
    nodes.corners.iter().any(is_behind) && blocker.corners.iter().any(is_above)
}

/// For each node, row by row, the share of the source that it sees, out of 255. None if all see all.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn visibility<S: Simd>(
    simd: S,
    nodes: &Nodes,
    source: Emitter<S>,
    blockers: &[&Facet],
) -> Option<Vec<u8>> {
    let ([columns, rows], vectors) = (nodes.counts, source.points.len());
    let words = columns.div_ceil(WORD);
    let (mut hidden, mut partial) = (Vec::new(), Vec::with_capacity(blockers.len()));
    let mut bounds = BoundingBox::around_each(source.points[0]);
    for &points in &source.points[1..] {
        bounds = bounds.union(BoundingBox::around_each(points));
    }
    let corners = Vectors::from_fn(simd, |lane| nodes.corners[lane % 4]);
    for blocker in blockers {
        match Eclipse::by(blocker, (nodes, corners), (bounds, source.nearness)) {
            Eclipse::None => {}
            Eclipse::Partial(planes) => partial.push((blocker, planes)),
            Eclipse::Total => return Some(vec![0; columns * rows]),
        }
    }
    for (blocker, planes) in &partial {
        for (vector, &points) in source.points.iter().enumerate() {
            let Some(shadow) = Shadow::new(nodes, (blocker, planes), points, source.nearness)
            else {
                continue;
            };
            hidden.resize(words * rows * vectors, u32x16::splat(simd, 0));
            let [jitter_u, jitter_v] = JITTER[vector];
            for row in shadow.rows(nodes) {
                let v = (f32x16::load_array(simd, jitter_v) + row as f32)
                    .mul_add(nodes.step[1], nodes.first[1]);
                let [from, to] =
                    shadow.columns(nodes, v.at_least(0.0).at_most(1.0), jitter_u.simd_into(simd));
                for word in 0..words {
                    let first = (word * WORD) as f32;
                    hidden[(row * words + word) * vectors + vector] |=
                        bits_below(to - first) & !bits_below(from - first);
                }
            }
        }
    }
    if hidden.is_empty() {
        return None;
    }

    let (mut risen, mut count) = ([0; MOST_VECTORS], 0);
    for (risen, points) in risen.iter_mut().zip(source.points) {
        *risen = points
            .minus(nodes.corners[0] * source.nearness)
            .dot(nodes.normal)
            .simd_gt(0.0)
            .to_bitmask();
        count += risen.count_ones();
    }
    let mut shares = vec![u8::MAX; columns * rows];
    for (index, hidden) in hidden.chunks(vectors).enumerate() {
        let shares = &mut shares[index / words * columns + index % words * WORD..];
        let (mut any, mut all) = (hidden[0], hidden[0]);
        for &bits in hidden {
            (any, all) = (any | bits, all & bits);
        }
        let any = any.to_array().into_iter().fold(0, |any, bits| any | bits);
        let all = all.to_array().into_iter().fold(u32::MAX, |all, bits| all & bits);
        for column in each_bit(any.into()) {
            let mut seen = 0;
            if all >> column & 1 == 0 {
                for (&bits, risen) in hidden.iter().zip(risen) {
                    seen += ((bits & (1 << column)).simd_eq(0).to_bitmask() & risen).count_ones();
                }
            }
            shares[column] = ((seen * 255 + count / 2) / count.max(1)) as u8;
        }
    }
    Some(shares)
}

/// How much of a whole source one facet can hide from the nodes. Most hide nothing or all, which
/// one vector tells.
enum Eclipse {
    None,
    /// For each edge of the facet, the normals of the planes through it and each corner of the nodes.
    Partial(StoredVectors),
    Total,
}

impl Eclipse {
    /// `corners` has those of the nodes four times over, and `source` is a box round its points.
    #[inline(always)]
    fn by<S: Simd>(
        blocker: &Facet,
        (nodes, corners): (&Nodes, Vectors<S>),
        (source, nearness): (BoundingBox, f32),
    ) -> Self {
        let (simd, center, extent) = (corners.0[0].simd, source.center(), source.extent());
        let starts = Vectors::from_fn(simd, |lane| blocker.corners[lane / 4]);
        let ends = Vectors::from_fn(simd, |lane| blocker.corners[(lane / 4 + 1) % 4]);
        let planes = ends.minus_each(starts).cross_each(corners.minus_each(starts));
        let inside = planes.dot_each(starts.scaled((-nearness).simd_into(simd)).minus(-center));
        let leeway = planes.abs().dot(extent);
        let outside = (inside + leeway).simd_lt(0.0).to_bitmask();
        if (0..4).any(|edge| outside >> (4 * edge) & 15 == 15) {
            return Self::None;
        }
        let (point, normal) = (blocker.corners[0], blocker.normal);
        let is_total = inside.simd_ge(leeway).all_true()
            && normal.dot(center - point * nearness) - normal.abs().dot(extent) > HAIR
            && nodes.corners.iter().all(|&corner| normal.dot(point - corner) > 0.0);
        if is_total { Self::Total } else { Self::Partial(planes.stored()) }
    }
}

/// A facet's shadow from sixteen points: where five values are all positive. One is for the
/// facet's plane and one for each edge, and each is given at the corners of the nodes.
struct Shadow<S: Simd>([[f32x16<S>; 4]; 5]);

impl<S: Simd> Shadow<S> {
    /// None if it misses the nodes.
    #[inline(always)]
    fn new(
        nodes: &Nodes,
        (blocker, planes): (&Facet, &StoredVectors),
        points: Vectors<S>,
        nearness: f32,
    ) -> Option<Self> {
        let simd = points.0[0].simd;
        let mut values = [[f32x16::splat(simd, -1.0); 4]; 5];
        let faces = points.minus(blocker.corners[0] * nearness).dot(blocker.normal).simd_gt(HAIR);
        let mut falls = faces;
        for (edge, values) in values[..4].iter_mut().enumerate() {
            let (toward, mut greatest) =
                (points.minus(blocker.corners[edge] * nearness), values[0]);
            for (value, lane) in values.iter_mut().zip(4 * edge..) {
                *value = toward.dot(in_lane(planes, lane));
                greatest = greatest.at_least(*value);
            }
            falls &= greatest.simd_ge(0.0);
            if falls.all_false() {
                return None;
            }
        }
        for (value, &corner) in values[4].iter_mut().zip(&nodes.corners) {
            *value = faces
                .select(blocker.normal.dot(blocker.corners[0] - corner).simd_into(simd), *value);
        }
        Some(Self(values))
    }

    /// The rows that it may fall on.
    #[inline(always)]
    fn rows(&self, nodes: &Nodes) -> Range<usize> {
        /// For fewer, to work that out takes longer than it saves.
        const MANY: usize = 10;
        let rows = nodes.counts[1];
        if rows < MANY {
            return 0..rows;
        }
        let zero = f32x16::splat(self.0[0][0].simd, 0.0);
        let (mut before, mut after) = (zero, zero);
        for &[a, b, c, d] in &self.0 {
            before = before.at_least(rise([a, b], [d, c]));
            after = after.at_least(rise([d, c], [a, b]));
        }
        let falls = (before + after).simd_le(1.01);
        let (from, to) =
            (falls.select(before, zero + 2.0).least(), falls.select(after, zero + 2.0).least());
        let row = |v: f32| (v - nodes.first[1]) / nodes.step[1];
        (row(from) - 0.5) as usize..((row(1.0 - to) + 1.6) as usize).min(rows)
    }

    /// The first column that it covers on a row, and the one past the last.
    #[inline(always)]
    fn columns(&self, nodes: &Nodes, v: f32x16<S>, jitter: f32x16<S>) -> [f32x16<S>; 2] {
        let [zero, one] = [f32x16::splat(v.simd, 0.0), f32x16::splat(v.simd, 1.0)];
        let (mut from, mut to, count) = (zero, one, one * nodes.counts[0] as f32);
        for &[a, b, c, d] in &self.0 {
            let (left, right) = ((d - a).mul_add(v, a), (c - b).mul_add(v, b));
            let (slope, rises) = (right - left, right.simd_ge(left));
            let crossing = left * (masked(rises, zero - 1e-12) - slope).approximate_recip();
            from = from.at_least(masked(rises, crossing));
            to = to.at_most(rises.select(one, crossing));
        }
        let (scale, shift) = (nodes.step[0].recip(), -jitter - nodes.first[0] / nodes.step[0]);
        let first = masked(from.simd_gt(0.0), from.mul_add(scale, shift).ceil());
        let end = to.simd_ge(1.0).select(count, to.mul_add(scale, shift).ceil().at_most(count));
        [first, masked(from.simd_lt(to), end)]
    }
}

/// The share of the way from one pair of values to another at which either comes up to zero.
#[inline(always)]
fn rise<S: Simd>([a, b]: [f32x16<S>; 2], [to_a, to_b]: [f32x16<S>; 2]) -> f32x16<S> {
    let shares = [
        (a - to_a).at_most(-1e-12).approximate_recip(),
        (b - to_b).at_most(-1e-12).approximate_recip(),
    ];
    (a * shares[0]).at_most(b * shares[1]).at_least(0.0)
}

/// The columns are whole. Not every instruction set shifts each lane by its own count, so each is
/// made the exponent of −2ⁿ, whose bits as an integer are all the others.
#[inline(always)]
fn bits_below<S: Simd>(column: f32x16<S>) -> u32x16<S> {
    const SIGN_AND_BIAS: f32 = ((1 << 23) + 256 + 127) as f32;
    let exponent = (column.at_least(0.0).at_most(WORD as f32) + SIGN_AND_BIAS).to_bits();
    let power: i32x16<S> = (exponent << 23).bitcast::<f32x16<S>>().to_int();
    !power.bitcast::<u32x16<S>>()
}
