//! Which facets the viewer cannot see for others that stand before them.
//!
//! The projection is parallel, so a pan changes none of it.

use std::sync::OnceLock;

use fearless_simd::{Simd, dispatch, prelude::*};

use super::{Lighting, nodes::Nodes};
use crate::{
    mesh::{Beam, BoundingBox, Vectors},
    world::Vector,
};

/// For each index of the mesh, whether its facet is hidden, once that has been asked.
#[derive(Default)]
pub(super) struct Occlusion {
    /// The unit direction toward the viewer. With none, nothing is hidden.
    toward: Option<Vector>,
    hidden: Vec<OnceLock<bool>>,
    /// Those that an edit may have hidden or laid bare.
    pub in_doubt: Vec<u32>,
}

impl Occlusion {
    pub fn forget_all(&mut self) {
        self.hidden.fill_with(OnceLock::new);
    }

    pub fn forget(&mut self, index: u32) {
        self.hidden[index as usize].take();
    }

    pub fn resize(&mut self, count: usize) {
        self.hidden.resize_with(count, OnceLock::new);
    }
}

impl Lighting {
    /// Takes the unit direction toward the viewer.
    pub fn set_viewer(&mut self, toward: Vector) {
        if self.occlusion.toward.replace(toward) != Some(toward) {
            self.occlusion.forget_all();
        }
    }

    /// Forgets what is known of the facets behind shapes that have come or gone.
    pub(super) fn doubt_behind(&mut self, shapes: &[BoundingBox]) {
        let (Some(toward), mut found) = (self.occlusion.toward, Vec::new()) else { return };
        for shape in shapes {
            let behind = beam(shape.grown(0.01), toward, -1.0);
            dispatch!(self.level, simd => self.mesh.tree.find(simd, &behind, &mut found));
            found.iter().for_each(|&index| self.occlusion.forget(index));
            self.occlusion.in_doubt.extend(&found);
        }
    }

    /// `found` is room to work in.
    pub(super) fn is_hidden(&self, index: u32, found: &mut Vec<u32>) -> bool {
        let facet = &self.mesh.facets[index as usize];
        // One that is turned away shows only in the water.
        self.occlusion.toward.filter(|&it| facet.normal.dot(it) > 0.0).is_some_and(|toward| {
            *self.occlusion.hidden[index as usize].get_or_init(|| {
                let nodes = Nodes::in_packets(facet, self.detail.lamps);
                dispatch!(self.level, simd => self.hides(simd, &nodes, toward, found))
            })
        })
    }

    /// Whether no node can be seen. They lie a few pixels apart, and light from a probe does for a
    /// chink between them.
    #[inline(always)]
    fn hides<S: Simd>(&self, simd: S, nodes: &Nodes, toward: Vector, found: &mut Vec<u32>) -> bool {
        self.mesh.tree.find(simd, &beam(BoundingBox::around(nodes.corners), toward, 1.0), found);
        for packet in nodes.packets() {
            let (points, mut seen) = (nodes.points(simd, packet), u16::MAX);
            for &index in found.iter() {
                let target = &self.mesh.targets[index as usize];
                let met = target.meet(points, Vectors::splat(simd, toward)).lands.to_bitmask();
                // The ground may be painted behind all else, or not at all.
                if met != 0 && !self.mesh.facets[index as usize].is_ground {
                    seen &= !met as u16;
                }
                if seen == 0 {
                    break;
                }
            }
            if seen != 0 {
                return false;
            }
        }
        true
    }
}

/// The facets that are turned to the viewer, on the way there from a box, or with −1 away from there.
#[inline(always)]
fn beam(origin: BoundingBox, toward: Vector, sense: f32) -> Beam {
    Beam::new(origin, BoundingBox::at(toward * sense), f32::MAX).facing(toward, 0.0)
}
