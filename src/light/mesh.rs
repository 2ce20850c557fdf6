//! Facets, prepared for rays.

use rayon::prelude::*;

use super::tree::{BoundingBox, Tree};
use crate::world::{Facet, Vector};

/// Rays meet facets that are this share too large, so that none slips between two.
pub(super) const OVERLAP: f32 = 1e-4;

#[derive(Default)]
pub(super) struct Mesh {
    pub facets: Vec<Facet>,
    pub targets: Vec<Target>,
    pub boxes: Vec<BoundingBox>,
    pub tree: Tree,
}

impl Mesh {
    pub fn new(facets: Vec<Facet>) -> Self {
        let boxes: Vec<_> = facets.iter().map(|facet| BoundingBox::around(facet.corners)).collect();
        let targets = || facets.par_iter().with_min_len(1024).map(Target::new).collect();
        let (tree, targets) = rayon::join(|| Tree::new(&boxes), targets);
        Self { facets, targets, boxes, tree }
    }
}

/// A facet in coordinates of its own, which run from −1 to 1 over a parallelogram.
pub(super) struct Target {
    pub center: Vector,
    pub normal: Vector,
    /// The change in each coordinate with a step in space.
    pub gradients: [Vector; 2],
    /// For any other shape, each edge as `[a, b, c]`, with a·u + b·v + c ≥ 0 inside.
    pub edges: Option<Box<[[f32; 3]; 4]>>,
}

impl Target {
    fn new(facet: &Facet) -> Self {
        let (center, normal, [along_u, along_v]) = (facet.center(), facet.normal, facet.axes());
        let scale = 2.0 / along_u.cross(along_v).dot(normal);
        let gradients = [along_v.cross(normal) * scale, normal.cross(along_u) * scale];
        let edge = |index: usize| {
            let [[from_u, from_v], [to_u, to_v]] = [index, (index + 1) % 4].map(|corner| {
                gradients.map(|gradient| gradient.dot(facet.corners[corner] - center))
            });
            [from_v - to_v, to_u - from_u, from_u * to_v - from_v * to_u + 2.0 * OVERLAP]
        };
        let edges = (!facet.is_parallelogram()).then(|| Box::new([0, 1, 2, 3].map(edge)));
        Self { center, normal, gradients, edges }
    }
}
