//! Which facets the viewer cannot see for others that stand before them.
//!
//! The projection is parallel, so a pan changes none of it.

use std::sync::OnceLock;

use fearless_simd::{Simd, dispatch, prelude::*};

use super::{Lighting, nodes::Nodes, records::Steps};
use crate::{
    mesh::{Beam, BoundingBox, Vectors},
    world::{Facet, Vector},
};

/// The sine of how far past edge on a facet may lie and still come into view, as a solid spins.
const NEARLY_SEEN: f32 = 0.2;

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
    pub fn is_turned_away(&self, facet: &Facet) -> bool {
        self.toward.is_some_and(|toward| facet.normal.dot(toward) < -NEARLY_SEEN)
    }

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
        if self.occlusion.toward == Some(toward) {
            return;
        }
        let before =
            Occlusion { toward: self.occlusion.toward.replace(toward), ..Occlusion::default() };
        self.occlusion.forget_all();
        for index in self.mesh.indexes().map(|index| index as usize) {
            let facet = &self.mesh.facets[index];
            if before.is_turned_away(facet) != self.occlusion.is_turned_away(facet) {
                self.stale[index].add(Steps::PROBE);
            }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        light::{Detail, Sky, Visibility},
        mesh::Remade,
        theme::LinearColor,
        world::{ChunkId, Rim, Surface},
    };

    const TOWARD: Vector = Vector([0.6, 0.0, 0.8]);

    /// A level square of one block, from its least corner.
    fn square(name: u64, corner: [f32; 3]) -> Facet {
        let steps = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        Facet {
            name,
            corners: steps.map(|[x, y]| Vector(corner) + Vector([x, y, 0.0])),
            normal: Vector::UP,
            colors: [LinearColor([0.5; 3]); 4],
            surface: Surface::default(),
            bend: None,
            pattern_at: Default::default(),
            rims: [Rim::Flush; 4],
            is_ground: false,
            is_remote: false,
        }
    }

    /// Whether the first square of a floor is hidden once these hang 4 blocks above it, each so far
    /// along x from straight before it.
    fn is_hidden_by(lighting: &mut Lighting, offsets: &[f32]) -> bool {
        let floor = (0..20).map(|it| square(it, [0.0, 2.0 * it as f32, 0.0]));
        let above = offsets.iter().zip(20..).map(|(x, name)| square(name, [3.0 + x, 0.0, 4.0]));
        lighting.set_conditions(Sky::default(), Detail::at(50.0));
        let chunks = vec![(ChunkId::BENEATH, floor.chain(above).collect())];
        let changes = lighting.set_chunks(Remade::All(chunks));
        lighting.set_viewer(TOWARD);
        lighting.set_visibilities(changes.renewed().collect(), |_| Visibility::Clear);
        lighting.visibilities[0] == Visibility::Slight
    }

    #[test]
    fn a_facet_is_hidden_only_while_all_of_it_is_covered() {
        let mut kept = Lighting::new();
        let cases: [(&[f32], bool); 7] = [
            (&[], false),
            (&[0.0], true),
            (&[0.02], false),
            (&[-0.5, 0.5], true),
            (&[-0.55, 0.55], false),
            (&[-0.9, 0.1], true),
            (&[], false),
        ];
        for (offsets, is_hidden) in cases {
            assert_eq!(is_hidden_by(&mut Lighting::new(), offsets), is_hidden, "{offsets:?}");
            assert_eq!(is_hidden_by(&mut kept, offsets), is_hidden, "{offsets:?} after an edit");
        }
    }
}
