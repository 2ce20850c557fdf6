//! Ends and routes that are drawn on a picture's floor in a third colour.

use super::{border, ends::GridPosition};
use crate::board::Blocks;

/// Its value is its code among the levels of ink.
#[derive(Clone, Copy)]
pub enum Marker {
    Green = 253,
    Red = 254,
    Other = 255,
}

impl Marker {
    pub fn of([red, green, blue]: [f32; 3]) -> Self {
        if green > red.max(blue) + 40.0 {
            Self::Green
        } else if red > green.max(blue) + 80.0 && (green - blue).abs() < 70.0 {
            Self::Red
        } else {
            Self::Other
        }
    }
}

/// A green spot is the start, and a red one the goal. Anything longer is a route. `spots` has the
/// code and the place of each coloured block, in reading order.
pub fn mark_ends(blocks: &mut Blocks, spots: &[(u8, GridPosition)]) {
    let spot = |color: Marker| {
        let places = spots.iter().filter(|spot| spot.0 == color as u8).map(|spot| spot.1);
        let places: Vec<_> = places.take(10).collect();
        let (&(left, top), &middle) = (places.first()?, places.get(places.len() / 2)?);
        places.iter().all(|&(x, y)| x.abs_diff(left) < 3 && y - top < 3).then_some(middle)
    };
    if let Some((x, y)) = spot(Marker::Green) {
        blocks.set_start(x, y);
    }
    if let Some((x, y)) = spot(Marker::Red) {
        blocks.add_goal(x, y);
    }
    border::mark_only_gap(blocks);
}
