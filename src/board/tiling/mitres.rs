//! Where the faces of walls meet, round each point of a tiling.

use crate::{board::Ground, maze};

/// Half the thickness of walls at full width.
const HALF_WALL: f64 = 0.33;
/// The share of an edge that a mitre may take at each end. Past that, the wall thins.
const MOST_OF_AN_EDGE: f64 = 0.42;
/// The cosine of the sharpest turn of the rim that is mitred and not cut off.
const SHARPEST_TURN: f64 = -0.2;
/// The cosine of the widest angle between two walls at which a whole post stands out from one.
const BULGING: f64 = 0.2;

/// The corners of every post, as steps from its point at full wall width.
#[derive(Debug)]
pub(super) struct Mitres {
    /// For each spoke, the corner toward the spoke before it and that toward the next.
    flanks: Vec<[[f32; 2]; 2]>,
    /// For each point.
    pub bulges: Vec<bool>,
    /// The longest step.
    pub reach: f64,
}

impl Mitres {
    /// `step` gives the line from a spoke's root to its tip.
    pub fn new(tiling: &maze::Tiling, step: impl Fn(u32) -> Ground) -> Self {
        let flanks = vec![[[0.0; 2]; 2]; tiling.spoke_count()];
        let mut mitres = Self { flanks, bulges: Vec::new(), reach: 0.0 };
        let mut headings = Vec::new();
        for point in 0..tiling.points().len() as u32 {
            let spokes = tiling.leaving(point);
            headings.clear();
            headings.extend(spokes.clone().map(&step).map(|step| {
                let length = step.length();
                (step * (1.0 / length), length)
            }));
            let mut bulges = false;
            for (index, spoke) in spokes.clone().enumerate() {
                let next = if index + 1 == headings.len() { 0 } else { index + 1 };
                let ((from, length), (to, other_length)) = (headings[index], headings[next]);
                let is_reflex = from.cross(to) < 0.0;
                // A post between two walls needs a third corner to have any ground.
                let is_cut_off = is_reflex
                    && tiling.side(spoke).is_none()
                    && (headings.len() == 2 || -from.dot(to) < SHARPEST_TURN);
                let corners = match is_cut_off {
                    true => [left_of(from), left_of(to) * -1.0].map(|it| it * HALF_WALL),
                    false => [mitre(from, to, length.min(other_length)); 2],
                };
                let stored = corners.map(|Ground { x, y }| [x as f32, y as f32]);
                mitres.flanks[spoke as usize][1] = stored[0];
                mitres.flanks[spokes.start as usize + next][0] = stored[1];
                mitres.reach = mitres.reach.max(corners[0].dot(corners[0]));
                bulges |= !is_reflex && from.dot(to) > BULGING && headings.len() > 3;
            }
            mitres.bulges.push(bulges);
        }
        mitres.reach = mitres.reach.sqrt().max(2.0 * HALF_WALL);
        mitres
    }

    /// The corner toward the spoke before.
    #[inline]
    pub fn before(&self, spoke: u32) -> Ground {
        let [x, y] = self.flanks[spoke as usize][0];
        Ground::new(x.into(), y.into())
    }

    /// The corner toward the next spoke.
    #[inline]
    pub fn after(&self, spoke: u32) -> Ground {
        let [x, y] = self.flanks[spoke as usize][1];
        Ground::new(x.into(), y.into())
    }

    /// The outer corner between two spokes that have a corner each, unless the rim turns too
    /// sharply or too little there.
    pub fn tip(&self, spoke: u32, next: u32) -> Option<Ground> {
        let (one, other) = (self.after(spoke), self.before(next));
        let cosine = one.dot(other) / (HALF_WALL * HALF_WALL);
        (SHARPEST_TURN..0.95).contains(&cosine).then(|| (one + other) * (1.0 / (1.0 + cosine)))
    }
}

fn left_of(heading: Ground) -> Ground {
    Ground::new(-heading.y, heading.x)
}

/// The corner between walls that leave in two directions, of which the shorter has this `length`.
fn mitre(from: Ground, to: Ground, length: f64) -> Ground {
    // The cotangent of half the angle.
    let along = from.cross(to) / (1.0 - from.dot(to)).max(1e-12);
    (left_of(from) + from * along) * HALF_WALL.min(MOST_OF_AN_EDGE * length / along.abs())
}
