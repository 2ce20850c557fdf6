//! A cube, folded from its net. What stands on an edge meets its other half in a mitre.

use super::form::{Form, FormPanel, box_about, narrow, nearest};
use crate::{
    board::{Board, Ground, Tile},
    world::Vector,
};

const X: Vector = Vector([1.0, 0.0, 0.0]);
const Y: Vector = Vector([0.0, 1.0, 0.0]);
/// A point this near to an edge lies on it.
const HAIR: f64 = 1e-3;

pub(super) struct CubeForm {
    /// The middle of each face on the ground.
    pub faces: [Ground; 6],
    pub half_edge: f64,
    pub wall_width: f64,
}

/// The directions that the ground's x and y take on a face, and the way out of it. The middle of
/// the net's cross is the top.
fn axes(FormPanel(face): FormPanel) -> [Vector; 3] {
    let z = Vector::UP;
    let [x, y] = [[X, z], [z, Y], [X, Y], [-z, Y], [-X, Y], [X, -z]][face];
    [x, y, x.cross(y)]
}

impl CubeForm {
    /// The ground just over the edge that lies from `point` in the direction `outward`.
    fn beyond(&self, face: FormPanel, point: Ground, outward: Vector) -> Option<Ground> {
        let other = (0..6).map(FormPanel).find(|&other| axes(other)[2].dot(outward) > 0.5)?;
        let place = self.place(face, point, 0.0) - axes(face)[2] * 0.01;
        let [x, y, _] = axes(other).map(|axis| f64::from(axis.dot(place)));
        Some(self.faces[other.0] + Ground::new(x, y))
    }

    /// For each of x and y, ±1 on an edge of the face and 0 at `width` from it.
    fn nearness_to_edges(&self, face: FormPanel, point: Ground, width: f64) -> [f64; 2] {
        let Ground { x, y } = point - self.faces[face.0];
        [x, y].map(|at| (1.0 - (self.half_edge - at.abs()) / width).clamp(0.0, 1.0).copysign(at))
    }
}

impl Form for CubeForm {
    fn grounds(&self) -> Vec<[Ground; 2]> {
        self.faces.iter().map(|&middle| box_about(middle, [self.half_edge; 2])).collect()
    }

    fn panel_at(&self, point: Ground) -> FormPanel {
        nearest(&self.faces, point)
    }

    fn pieces(&self, board: &Board, tile: &Tile, visit: &mut dyn FnMut(FormPanel, &Tile)) {
        for (face, &middle) in (0..).map(FormPanel).zip(&self.faces) {
            let [min, max] = box_about(middle, [self.half_edge; 2]);
            let onto = |at: Ground| Ground::new(at.x.clamp(min.x, max.x), at.y.clamp(min.y, max.y));
            let [from, to] = [tile.outline[0], tile.outline[2]].map(onto);
            if from.x == to.x || from.y == to.y {
                continue;
            }
            let mut piece = tile.joined();
            piece.outline.iter_mut().for_each(|corner| *corner = onto(*corner));
            let [x, y, _] = axes(face);
            let edges = [from.y == min.y, to.x == max.x, to.y == max.y, from.x == min.x];
            for (edge, outward) in [-y, x, y, -x].into_iter().enumerate().filter(|it| edges[it.0]) {
                let point = piece.outline[edge].toward(piece.outline[(edge + 1) % 4], 0.5);
                let beyond = self.beyond(face, point, outward);
                piece.across[edge] =
                    beyond.and_then(|it| board.layout(self.wall_width).block_at(it));
            }
            visit(face, &piece);
        }
    }

    fn place(&self, face: FormPanel, point: Ground, height: f64) -> Vector {
        let mitres = self.nearness_to_edges(face, point, HAIR).map(|side| side.round() * height);
        let Ground { x, y } = point - self.faces[face.0];
        let Vector([x, y, z]) = narrow([x + mitres[0], y + mitres[1], self.half_edge + height]);
        let [along_x, along_y, out] = axes(face);
        along_x * x + along_y * y + out * z
    }

    /// It rolls over the edges.
    fn up(&self, face: FormPanel, point: Ground) -> Vector {
        let ([x, y], [along_x, along_y, out]) =
            (self.nearness_to_edges(face, point, 0.6), axes(face));
        (along_x * x as f32 + along_y * y as f32 + out).unit()
    }

    fn reach(&self, distance: f64, top: f64) -> f64 {
        distance + 1.5 * top
    }

    fn profile(&self, top: f64) -> Vec<[f64; 2]> {
        let half = self.half_edge + top;
        [-half, half].map(|z| [half * std::f64::consts::SQRT_2, z]).into()
    }
}
