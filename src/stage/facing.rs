//! Turns a solid to show a place on it.

use super::Stage;
use crate::{board::Ground, scene::Turn};

/// How far from straight above a place the viewer may come to be, in degrees of yaw and of pitch.
/// The first, which is tried first, shows walls well; the steep ones see into a ring.
const ANGLES: [(f64, f64); 7] =
    [(18.0, 26.0), (18.0, -26.0), (0.0, 42.0), (0.0, -42.0), (0.0, 0.0), (0.0, 56.0), (0.0, -56.0)];
/// The viewer keeps this many degrees from the solid's equator at the most, or it would seem to spin.
const STEEPEST: f64 = 72.0;

impl Stage {
    /// A turn at which a point of a solid's floor is in plain sight; none if it already is.
    pub fn turn_to_show(&self, point: Ground) -> Option<Turn> {
        let scene = self.scene();
        if !scene.is_solid() || scene.is_in_plain_sight(point) {
            return None;
        }
        let (now, elevation) = (self.solid_turn(), self.camera().perspective.asin().to_degrees());
        let quarters = f64::from(u16::from(self.camera().rotation));
        let turns = scene.bearings_over(point).into_iter().flat_map(|[longitude, latitude]| {
            let angles = ANGLES.into_iter().filter(move |it| (latitude + it.1).abs() <= STEEPEST);
            angles.map(move |(aside, above)| {
                let yaw = if latitude.abs() > STEEPEST {
                    now.yaw()
                } else {
                    aside - longitude - quarters
                };
                Turn::new(yaw, latitude + above - elevation)
            })
        });
        let shows = |&turn: &Turn| {
            let mut turned = self.clone();
            turned.turn_solid(turn);
            turned.scene().is_in_plain_sight(point)
        };
        turns.clone().find(shows).or_else(|| turns.clone().next())
    }
}
