//! Decides what hides what.
//!
//! Everything stands upright on convex footprints that do not overlap, so one thing can hide
//! another only if its footprint is nearer along some vertical line of the picture. Sorting by
//! centres gets that wrong on curved boards. A sweep from left to right gets it exactly: each
//! footprint is put straight after the one that lies just behind it when the sweep reaches it.

use std::ops::Range;

use crate::{
    board::{Region, Tile},
    scene::{
        Rotation, Scene,
        polygon::{Bounds, PixelPolygon, span_at},
    },
};

/// The tiles that may show within some bounds, back to front, in steps that threads can share.
pub(in crate::scene) enum BackToFront {
    /// On a square grid row after row will do, and nothing is stored.
    Rows(Region, Range<i64>),
    /// The tiles, and their indices in order.
    Swept(Vec<Tile>, Vec<usize>),
}

impl BackToFront {
    pub fn new(scene: &Scene<'_>, bounds: Bounds) -> Self {
        let region = scene.ground_under(bounds);
        if let Some(rows) = scene.world.layout.rows_in(region) {
            return Self::Rows(region, rows);
        }
        let mut tiles = Vec::new();
        scene.world.layout.tiles_in(region, |tile| tiles.push(tile.clone()));
        let footprints: Vec<_> =
            tiles.iter().map(|tile| scene.projection.footprint(tile)).collect();
        Self::Swept(tiles, swept(&footprints))
    }

    pub fn steps(&self) -> Range<usize> {
        0..match self {
            Self::Rows(_, rows) => rows.clone().count(),
            Self::Swept(tiles, _) => tiles.len(),
        }
    }

    pub fn visit(&self, scene: &Scene<'_>, steps: Range<usize>, visit: &mut dyn FnMut(&Tile)) {
        match self {
            Self::Swept(tiles, order) => {
                order[steps].iter().for_each(|&index| visit(&tiles[index]))
            }
            Self::Rows(region, rows) => {
                let (is_x_backward, is_y_backward) = match scene.camera().rotation {
                    Rotation::None => (false, false),
                    Rotation::Quarter => (false, true),
                    Rotation::Half => (true, true),
                    Rotation::ThreeQuarters => (true, false),
                };
                for step in steps.map(|step| step as i64) {
                    let y = if is_y_backward { rows.end - 1 - step } else { rows.start + step };
                    scene.world.layout.tiles_in_row((*region, y), is_x_backward, &mut *visit);
                }
            }
        }
    }
}

/// The indices of the footprints, each after all that it can hide.
fn swept(footprints: &[PixelPolygon]) -> Vec<usize> {
    let bounds: Vec<_> = footprints.iter().map(|f| Bounds::around(f.iter().copied())).collect();
    let mut arrivals: Vec<usize> = (0..footprints.len()).collect();
    arrivals.sort_unstable_by(|&a, &b| bounds[a].min.x.total_cmp(&bounds[b].min.x));

    let is_behind = |a: usize, b: usize| {
        if bounds[a].max.y < bounds[b].min.y || bounds[b].max.y < bounds[a].min.y {
            return bounds[a].min.y < bounds[b].min.y;
        }
        let (left, right) = (bounds[b].min.x, bounds[a].max.x.min(bounds[b].max.x));
        let depth =
            |i: usize| span_at(&footprints[i], left.midpoint(right)).map(|[far, near]| far + near);
        depth(a) < depth(b)
    };

    // A linked list whose head is the extra, last entry.
    let head = footprints.len();
    let mut next = vec![head; head + 1];
    let mut crossed: Vec<usize> = Vec::new();
    for arrival in arrivals {
        // Footprints that overlap by no more than rounding can explain hide nothing of each other.
        let sweep = bounds[arrival].min.x + bounds[arrival].width() * 1e-6;
        // A search by halves, which drops those that it meets and the sweep has left.
        let (mut place, mut end) = (0, crossed.len());
        while place < end {
            let middle = place.midpoint(end);
            if bounds[crossed[middle]].max.x <= sweep {
                crossed.remove(middle);
                end -= 1;
            } else if is_behind(crossed[middle], arrival) {
                place = middle + 1;
            } else {
                end = middle;
            }
        }
        let behind = place.checked_sub(1).map_or(head, |place| crossed[place]);
        next[arrival] = std::mem::replace(&mut next[behind], arrival);
        crossed.insert(place, arrival);
    }
    std::iter::successors(Some(next[head]), |&i| Some(next[i])).take(head).collect()
}
