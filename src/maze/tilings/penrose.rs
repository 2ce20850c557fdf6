//! Penrose's rhombs round a point of fivefold symmetry.
//!
//! Each rhomb is two triangles, and each triangle divides into smaller ones of the same two kinds.
//! One fifth of a vast wheel is divided until the rhombs have their size, and then turned.

use super::{
    mesh::{Tiling, TilingError},
    point::{TilingPoint, between, cross, dot, minus},
};
use crate::maze::Lists;

const GOLDEN: f64 = 1.618_033_988_749_895;
/// The edge of a rhomb, in block lengths.
const EDGE: f64 = 2.9;
/// The radius that each ring adds, in block lengths. *n* rings hold 5*n*² rhombs.
pub(super) const RING: f64 = 1.137 * EDGE;
/// Enough for the most rings that there can be. Another number would give another middle.
const DIVISIONS: u32 = 16;

/// Half a rhomb: its apex, and the ends of the diagonal that it is cut along.
#[derive(Clone, Copy)]
enum Half {
    Thin([TilingPoint; 3]),
    Thick([TilingPoint; 3]),
}

pub(super) fn lay(rings: u32) -> Result<Tiling, TilingError> {
    let length = (0..DIVISIONS).fold(EDGE, |length, _| length * GOLDEN);
    let first = [length, 0.0];
    let (second, third) = (turned(first), turned(turned(first)));
    let mut rhombs = Vec::new();
    for outer in [first, third] {
        let wedge = Half::Thin([[0.0; 2], second, outer]);
        divide(wedge, length, (f64::from(rings) + 1.0) * RING, &mut rhombs);
    }
    let remoteness =
        |[_, b, _, c]: &[TilingPoint; 4]| dot(between(*b, *c, 0.5), between(*b, *c, 0.5));
    rhombs.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));

    let mut polygons = Lists::default();
    for mut rhomb in rhombs.into_iter().take(rings.pow(2) as usize) {
        for _fifth in 0..5 {
            polygons.push(rhomb);
            rhomb = rhomb.map(turned).map(turned);
        }
    }
    Tiling::of_polygons(polygons)
}

/// Collects the rhombs in a triangle whose legs have this `length`, as far out as `radius`.
fn divide(half: Half, length: f64, radius: f64, rhombs: &mut Vec<[TilingPoint; 4]>) {
    let (Half::Thin([a, b, c]) | Half::Thick([a, b, c])) = half;
    if dot(a, a).sqrt() > radius + length {
        return;
    }
    if length < EDGE * 1.1 {
        // Of a rhomb's two halves, one is wound each way.
        let is_first_half = cross(minus(b, a), minus(c, a)) > 0.0;
        return rhombs.extend(is_first_half.then(|| [a, b, minus(b, minus(a, c)), c]));
    }
    let mut into = |part| divide(part, length / GOLDEN, radius, rhombs);
    let cut = |from, to| between(from, to, 1.0 / GOLDEN);
    if let Half::Thin(_) = half {
        let p = cut(a, b);
        into(Half::Thin([c, p, b]));
        into(Half::Thick([p, c, a]));
    } else {
        let (q, r) = (cut(b, a), cut(b, c));
        into(Half::Thick([r, c, a]));
        into(Half::Thick([q, r, b]));
        into(Half::Thin([r, q, a]));
    }
}

/// A tenth of a turn further round the origin.
fn turned([x, y]: TilingPoint) -> TilingPoint {
    let cos = GOLDEN / 2.0;
    let sin = (1.0 - cos * cos).sqrt();
    [x * cos - y * sin, x * sin + y * cos]
}
