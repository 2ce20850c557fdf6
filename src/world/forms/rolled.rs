//! A wrapped board rolled up: a cylinder, a torus or a Möbius strip.
//!
//! Each keeps its cells square if the board's proportions allow, and else stretches them along
//! its ring just enough to keep its own shape.

use std::f64::consts::{FRAC_PI_4, PI, TAU};

use super::{
    form::{Form, FormPanel, box_about, cuts_for, half_circle, narrow},
    seams::Seams,
};
use crate::{
    board::{Board, Ground, Tile},
    maze::Wrap,
    world::Vector,
};

/// The least radius of a tube, in block lengths.
const THINNEST: f64 = 1.5;
/// A cylinder is widened by up to so much, until it is only so many times as long as it is wide.
const WIDENING: f64 = 1.45;
const SLENDER: f64 = 1.5;
/// The least radius of a torus's ring over that of its tube, and of a strip's over its width.
const TORUS_RING: f64 = 2.0;
const STRIP_RING: f64 = 0.85;
/// How far a strip leans where it is nearest, so that it faces the viewer there.
const LEAN: f64 = -0.45;

pub(super) struct Rolled {
    seams: Seams,
    /// The distance from the axis to the surface, or to the middle of the tube or the strip.
    ring: f64,
    /// The radius of a torus's tube.
    tube: f64,
    /// How far a strip's floor lies from its middle.
    plinth: f64,
    has_squares: bool,
    has_holes: bool,
}

impl Rolled {
    pub fn new(seams: Seams, plinth: f64, has_squares: bool, has_holes: bool) -> Self {
        let [length, width] = seams.periods;
        let (natural, tube) = (length / TAU, (length.min(width) / TAU).max(THINNEST));
        let ring = match seams.wrap {
            Wrap::Torus => tube * (length / width).max(width / length).hypot(1.0).max(TORUS_RING),
            Wrap::Mobius => natural.max(STRIP_RING * (width + 2.0)),
            _ => (width / SLENDER / 2.0).clamp(natural, natural * WIDENING).max(THINNEST),
        };
        let tube = if seams.wrap == Wrap::Torus { tube } else { 0.0 };
        Self { seams, ring, tube, plinth, has_squares, has_holes }
    }

    /// How far a point lies from the middle, and the periods: along the ring and across it. The
    /// longer side of a torus goes round its ring.
    fn along_and_across(&self, point: Ground) -> ([f64; 2], [f64; 2]) {
        let Ground { x, y } = point - self.seams.middle;
        match self.seams.periods {
            [length, width] if self.seams.wrap == Wrap::Torus && width > length => {
                ([y + self.thinning(point.y, width), -x], [width, length])
            }
            periods => ([x + self.thinning(point.x, periods[0]), y], periods),
        }
    }

    /// How far a place along the ring is moved, so that the stretch of a square board goes to its
    /// corridors, and its walls are as thick one way as the other.
    fn thinning(&self, place: f64, period: f64) -> f64 {
        let ring = (self.ring.powi(2) - self.tube.powi(2)).sqrt();
        let half_wall = self.seams.wall_width / 2.0;
        let thinned = half_wall * (period / (TAU * ring)).min(1.0);
        let from_wall = (place + 0.5).rem_euclid(2.0) - 1.0;
        let share = (from_wall.abs() / half_wall).min((1.0 - from_wall.abs()) / (1.0 - half_wall));
        if self.has_squares { (thinned - half_wall) * share * from_wall.signum() } else { 0.0 }
    }

    /// How many times a torus's cells are as large on its outside as halfway to its inside. Cells
    /// that grow so with the distance from the axis keep their shape.
    fn swell(&self) -> f64 {
        ((self.ring + self.tube) / (self.ring - self.tube)).sqrt()
    }

    /// The distance from the axis and along it, for a share of the way round the tube.
    fn on_torus(&self, share: f64, height: f64) -> [f64; 2] {
        let (sin, cos) = (PI * share).sin_cos();
        let (sin, cos) = (2.0 * (self.swell() * sin).atan2(cos)).sin_cos();
        let scale = (self.ring + self.tube * cos) / (self.ring + self.tube) * self.swell();
        let radius = self.tube + height * scale;
        [self.ring + radius * cos, -radius * sin]
    }
}

impl Form for Rolled {
    /// A strip has one side, which comes round to the back of the board: the maze is on both.
    fn grounds(&self) -> Vec<[Ground; 2]> {
        let ground = box_about(self.seams.middle, self.seams.periods.map(|it| it / 2.0 + 2.0));
        vec![ground; if self.seams.wrap == Wrap::Mobius { 2 } else { 1 }]
    }

    fn panel_at(&self, _point: Ground) -> FormPanel {
        FormPanel(0)
    }

    fn pieces(&self, board: &Board, tile: &Tile, visit: &mut dyn FnMut(FormPanel, &Tile)) {
        self.seams.pass(board, tile, |piece| {
            visit(FormPanel(0), piece);
            if self.seams.wrap == Wrap::Mobius {
                visit(FormPanel(1), piece);
            }
        });
    }

    fn place(&self, side: FormPanel, point: Ground, height: f64) -> Vector {
        let ([along, across], [length, width]) = self.along_and_across(point);
        let [radius, z] = match self.seams.wrap {
            Wrap::Torus => self.on_torus(across / width, height),
            Wrap::Mobius => {
                let (sin, cos) = (LEAN + PI * along / length).sin_cos();
                let out = (height + self.plinth) * if self.is_mirrored(side) { -1.0 } else { 1.0 };
                [self.ring + across * cos - out * sin, across * sin + out * cos]
            }
            _ => [self.ring + height, -across],
        };
        let (sin, cos) = (FRAC_PI_4 - TAU * along / length).sin_cos();
        narrow([radius * cos, radius * sin, z])
    }

    fn reach(&self, distance: f64, top: f64) -> f64 {
        let (_, [length, width]) = self.along_and_across(Ground::default());
        let outermost = self.profile(top).into_iter().map(|[radius, _]| radius).fold(0.0, f64::max);
        let across = match self.seams.wrap {
            Wrap::Torus => 1.3 * (outermost - self.ring) * self.swell() * TAU / width,
            _ => 1.0,
        };
        (distance + 0.5) * across.max(1.1 * outermost * TAU / length)
    }

    fn profile(&self, top: f64) -> Vec<[f64; 2]> {
        let half_width = self.seams.periods[1] / 2.0 + 0.5;
        match self.seams.wrap {
            Wrap::Torus => half_circle(self.ring, self.tube + top * self.swell()),
            Wrap::Mobius => half_circle(self.ring, half_width.hypot(top + self.plinth)),
            _ => [-half_width, half_width].map(|z| [self.ring + top, z]).into(),
        }
    }

    fn cuts(&self, ends: [Ground; 2]) -> usize {
        let [(from, [length, width]), (to, _)] = ends.map(|end| self.along_and_across(end));
        let [along, across] = [0, 1].map(|i| if self.has_squares { to[i] - from[i] } else { 1.2 });
        let round_tube = if self.seams.wrap == Wrap::Torus { self.swell() / width } else { 0.0 };
        cuts_for(TAU * (along.abs() / length).max(across.abs() * round_tube))
    }

    fn is_mirrored(&self, side: FormPanel) -> bool {
        side == FormPanel(1)
    }

    fn has_twin_posts(&self) -> bool {
        true
    }

    fn has_underside(&self) -> bool {
        self.seams.wrap == Wrap::Cylinder || self.seams.wrap == Wrap::Torus && self.has_holes
    }
}
