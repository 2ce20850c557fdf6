//! Decides what hides what.
//!
//! Everything stands upright on convex footprints that do not overlap, so one thing can hide
//! another only if its footprint is nearer along some vertical line of the picture. Sorting by
//! centres gets that wrong on curved boards. A sweep from left to right gets it exactly: each
//! footprint is put straight after the one that lies just behind it when the sweep reaches it.

use crate::{
    board::Tile,
    scene::{
        Rotation,
        polygon::{Bounds, Polygon, span_at},
    },
};

/// As [`of_any`], for the tiles of a square grid, where row after row will do.
pub(super) fn of_grid(tiles: &[Tile], rotation: Rotation) -> Vec<usize> {
    let (x_sign, y_sign) = match rotation {
        Rotation::None => (1.0, 1.0),
        Rotation::Quarter => (1.0, -1.0),
        Rotation::Half => (-1.0, -1.0),
        Rotation::ThreeQuarters => (-1.0, 1.0),
    };
    let row_and_column = |&index: &usize| {
        let center = tiles[index].outline[0].toward(tiles[index].outline[2], 0.5);
        ((center.y * y_sign).floor() as i64, (center.x * x_sign).floor() as i64)
    };
    let mut order: Vec<usize> = (0..tiles.len()).collect();
    order.sort_by_cached_key(row_and_column);
    order
}

/// The indices of the footprints, each after all that it can hide.
pub(super) fn of_any(footprints: &[Polygon]) -> Vec<usize> {
    let bounds: Vec<_> = footprints.iter().map(|f| Bounds::around(f.iter().copied())).collect();
    let mut arrivals: Vec<usize> = (0..footprints.len()).collect();
    arrivals.sort_unstable_by(|&a, &b| bounds[a].min.x.total_cmp(&bounds[b].min.x));

    let is_behind = |a: usize, b: usize| {
        let (left, right) = (bounds[b].min.x, bounds[a].max.x.min(bounds[b].max.x));
        let depth =
            |i: usize| span_at(&footprints[i], left.midpoint(right)).map(|[far, near]| far + near);
        depth(a) < depth(b)
    };

    // A linked list whose head is the extra, last entry.
    let head = footprints.len();
    let mut next = vec![head; head + 1];
    let mut crossed: Vec<usize> = Vec::new();
    let mut first_end = f64::MAX;
    for arrival in arrivals {
        // Footprints that overlap by no more than rounding can explain hide nothing of each other.
        let sweep = bounds[arrival].min.x + bounds[arrival].width() * 1e-6;
        if first_end <= sweep {
            crossed.retain(|&i| bounds[i].max.x > sweep);
            first_end = crossed.iter().map(|&i| bounds[i].max.x).fold(f64::MAX, f64::min);
        }
        let place = crossed.partition_point(|&i| is_behind(i, arrival));
        let behind = place.checked_sub(1).map_or(head, |place| crossed[place]);
        next[arrival] = std::mem::replace(&mut next[behind], arrival);
        crossed.insert(place, arrival);
        first_end = first_end.min(bounds[arrival].max.x);
    }
    std::iter::successors(Some(next[head]), |&i| Some(next[i])).take(head).collect()
}
