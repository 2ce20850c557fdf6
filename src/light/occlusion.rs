//! Which facets the viewer cannot see for others that stand before them.
//!
//! The projection is parallel, so a pan changes none of it.

use std::sync::OnceLock;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::nodes::{Detail, Nodes};
use crate::{
    mesh::{Beam, BoundingBox, Mesh, Vectors},
    world::{Facet, Vector},
};

/// The sine of how far past edge on a facet may lie and still come into view, as a solid spins.
const NEARLY_SEEN: f32 = 0.2;

#[derive(Default)]
pub(super) struct Occlusion {
    /// The unit direction toward the viewer. With none, nothing is hidden.
    toward: Option<Vector>,
    /// For each index of the mesh, once that has been asked.
    hidden: Vec<OnceLock<bool>>,
    /// The facets that may have been hidden or laid bare since this was last emptied.
    pub in_doubt: Vec<u32>,
}

impl Occlusion {
    /// The same mesh from another side. None if it is this side.
    pub fn seen_from(&self, toward: Vector) -> Option<Self> {
        (self.toward != Some(toward)).then(|| Self {
            toward: Some(toward),
            hidden: vec![OnceLock::new(); self.hidden.len()],
            in_doubt: self.in_doubt.clone(),
        })
    }

    pub fn resize(&mut self, count: usize) {
        self.hidden.resize_with(count, OnceLock::new);
    }

    pub fn forget_all(&mut self) {
        self.hidden.fill_with(OnceLock::new);
    }

    pub fn doubt(&mut self, indexes: &[u32]) {
        indexes.iter().for_each(|&index| self.hidden[index as usize] = OnceLock::new());
        self.in_doubt.extend(indexes);
    }

    /// The same for the facets behind shapes that have come or gone.
    pub fn doubt_behind(&mut self, shapes: &[BoundingBox], (mesh, level): (&Mesh, Level)) {
        let (Some(toward), mut found) = (self.toward, Vec::new()) else { return };
        for shape in shapes {
            let behind = Beam::endless(shape.grown(0.01), (toward, 0.0), -1.0);
            dispatch!(level, simd => mesh.tree.find(simd, &behind, &mut found));
            self.doubt(&found);
        }
    }

    pub fn is_turned_away(&self, facet: &Facet) -> bool {
        self.toward.is_some_and(|toward| facet.normal.dot(toward) < -NEARLY_SEEN)
    }

    /// `found` is room to work in.
    pub fn hides(
        &self,
        (index, detail): (u32, Detail),
        (mesh, level): (&Mesh, Level),
        found: &mut Vec<u32>,
    ) -> bool {
        let facet = &mesh.facets[index as usize];
        // One that is turned away shows only in the water.
        self.toward.filter(|&it| facet.normal.dot(it) > 0.0).is_some_and(|toward| {
            *self.hidden[index as usize].get_or_init(|| {
                let nodes = Nodes::in_packets(facet, detail.lamps);
                dispatch!(level, simd => is_covered(simd, (&nodes, toward), mesh, found))
            })
        })
    }
}

/// Whether no node can be seen. They lie a few pixels apart, and light from a probe does for a
/// chink between them.
#[inline(always)]
fn is_covered<S: Simd>(
    simd: S,
    (nodes, toward): (&Nodes, Vector),
    mesh: &Mesh,
    found: &mut Vec<u32>,
) -> bool {
    let before = Beam::endless(BoundingBox::around(nodes.corners), (toward, 0.0), 1.0);
    mesh.tree.find(simd, &before, found);
    'packets: for packet in nodes.packets() {
        let (points, mut seen) = (nodes.points(simd, packet), u16::MAX);
        for index in found.iter().map(|&index| index as usize) {
            let met = mesh.targets[index].meet(points, Vectors::splat(simd, toward)).lands;
            // The ground may be painted behind all else, or not at all.
            if met.any_true() && !mesh.facets[index].is_ground {
                seen &= !met.to_bitmask() as u16;
            }
            if seen == 0 {
                continue 'packets;
            }
        }
        return false;
    }
    true
}
