//! Levels, one above another.

use super::form::{Form, FormPanel, Storey, box_about, narrow, nearest};
use crate::{
    board::{Board, Ground, Tile},
    world::Vector,
};

/// The share of a level that the next leaves in sight, in a tower of up to so many. Taller ones
/// close up, or they would be all air.
const IN_SIGHT: f64 = 0.6;
const AIRY: f64 = 3.0;
/// The least room over the walls, in block sizes.
const HEADROOM: f64 = 2.5;

pub(super) struct Tower {
    middles: Vec<Ground>,
    radius: f64,
    /// The height of each floor that is shown, from the lowest.
    floors: Vec<f64>,
    focus: Option<usize>,
}

impl Tower {
    /// `rises` are how far a line of sight climbs for each block length: unturned, and as it is
    /// now. The levels over the one in focus are lifted clear of it, or else left out.
    pub fn new(
        (middles, radius): (Vec<Ground>, f64),
        wall_top: f64,
        focus: Option<usize>,
        [usual_rise, rise]: [f64; 2],
    ) -> Self {
        let clear = 2.0 * radius * usual_rise.min(1.0);
        let share = IN_SIGHT * (AIRY / middles.len() as f64).min(1.0).sqrt();
        let gap = |level: usize| match focus == Some(level) {
            true => clear + wall_top + HEADROOM,
            false => (clear * share).max(wall_top + HEADROOM),
        };
        let mut floors = vec![0.0];
        (1..middles.len()).for_each(|level| floors.push(floors[level - 1] + gap(level - 1)));
        let halfway = floors[floors.len() - 1] / 2.0;
        floors.iter_mut().for_each(|floor| *floor -= halfway);
        if let Some(focus) = focus.filter(|_| 2.0 * radius * rise > clear + 1.0) {
            floors.truncate(focus + 1);
        }
        Self { middles, radius, floors, focus }
    }

    fn floor(&self, FormPanel(level): FormPanel) -> f64 {
        self.floors[level.min(self.floors.len() - 1)]
    }
}

impl Form for Tower {
    fn grounds(&self) -> Vec<[Ground; 2]> {
        let shown = &self.middles[..self.floors.len()];
        shown.iter().map(|&middle| box_about(middle, [self.radius; 2])).collect()
    }

    fn panel_at(&self, point: Ground) -> FormPanel {
        nearest(&self.middles, point)
    }

    fn pieces(&self, _board: &Board, tile: &Tile, visit: &mut dyn FnMut(FormPanel, &Tile)) {
        if usize::from(tile.level) < self.floors.len() {
            visit(FormPanel(tile.level.into()), tile);
        }
    }

    fn place(&self, level: FormPanel, point: Ground, height: f64) -> Vector {
        let Ground { x, y } = point - self.middles[level.0];
        narrow([x, y, self.floor(level) + height])
    }

    fn reach(&self, distance: f64, _top: f64) -> f64 {
        distance
    }

    fn profile(&self, top: f64) -> Vec<[f64; 2]> {
        let highest = self.floors[self.floors.len() - 1] + top;
        [self.floors[0] - 0.5, highest].map(|z| [self.radius, z]).into()
    }

    fn has_underside(&self) -> bool {
        true
    }

    fn storey(&self, level: FormPanel) -> Option<Storey> {
        let above = self.floors.get(level.0 + 1);
        (level.0 + 1 < self.middles.len()).then(|| Storey {
            height: above.map_or(2.0 * HEADROOM, |above| above - self.floor(level)),
            is_kept_clear: self.focus == Some(level.0),
            is_last: above.is_none(),
        })
    }
}
