//! A ball, from two discs whose rings become its circles of latitude.

use std::f64::consts::FRAC_PI_2;

use super::form::{Form, FormPanel, box_about, cuts_for, half_circle, narrow, nearest};
use crate::{
    board::{Board, Ground, Tile},
    world::{Vector, polygon::middle},
};

/// How far the rim's corners stay outside the equator, so that the straight edges between them do.
const OVERHANG: f64 = 0.035;

pub(super) struct Ball {
    pub poles: [Ground; 2],
    /// How far from a pole the equator lies on the ground.
    pub equator: f64,
    pub wall_width: f64,
}

impl Ball {
    fn radius(&self) -> f64 {
        // A little large, so that the cells which are narrowed at the equator keep room for a cube.
        1.15 * self.equator / FRAC_PI_2
    }
}

impl Form for Ball {
    fn grounds(&self) -> Vec<[Ground; 2]> {
        self.poles.map(|pole| box_about(pole, [self.equator; 2])).into()
    }

    fn panel_at(&self, point: Ground) -> FormPanel {
        nearest(&self.poles, point)
    }

    fn pieces(&self, board: &Board, tile: &Tile, visit: &mut dyn FnMut(FormPanel, &Tile)) {
        let half = self.panel_at(tile.outline[0]);
        let (pole, count) = (self.poles[half.0], tile.outline.len());
        if !tile.across[..count].contains(&None) {
            return visit(half, tile);
        }
        let Ground { x, y } = middle(&tile.outline) - pole;
        let twin = self.poles[1 - half.0] + Ground::new(-x, y);
        let (twin, mut piece) = (board.layout(self.wall_width).block_at(twin), tile.joined());
        for (corner, across) in piece.outline.iter_mut().zip(&mut piece.across) {
            let share = (self.equator + OVERHANG) / corner.distance(pole);
            *corner = if share < 1.0 { pole.toward(*corner, share) } else { *corner };
            *across = across.or(twin);
        }
        visit(half, &piece);
    }

    fn place(&self, half: FormPanel, point: Ground, height: f64) -> Vector {
        let Ground { x, y } = point - self.poles[half.0];
        let (distance, radius) = ((x * x + y * y).sqrt().max(1e-9), self.radius() + height);
        let (sin, cos) = ((distance / self.equator).min(1.0) * FRAC_PI_2).sin_cos();
        let (sideways, sign) = (radius * sin / distance, if half.0 == 0 { 1.0 } else { -1.0 });
        narrow([sign * x * sideways, y * sideways, sign * radius * cos])
    }

    fn reach(&self, distance: f64, top: f64) -> f64 {
        distance * (self.radius() + top) * FRAC_PI_2 / self.equator
    }

    fn profile(&self, top: f64) -> Vec<[f64; 2]> {
        half_circle(0.0, self.radius() + top)
    }

    fn cuts(&self, _ends: [Ground; 2]) -> usize {
        cuts_for(1.2 * FRAC_PI_2 / self.equator)
    }
}
