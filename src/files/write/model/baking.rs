//! The theme's light, for a model to carry in its colours.

use std::collections::BTreeMap;

use crate::{
    board::Ground,
    light::{Detail, Effort, Lighting, Sky, Visibility},
    mesh::Remade,
    theme::LinearColor,
    world::{ChunkId, Facet, Vector},
};

/// The light is found as for a picture of this block size.
const BLOCK_SIZE: f64 = 16.0;
/// Corners along a block's length, where the light varies, and the most cuts of any facet.
const DENSITY: f32 = 3.0;
const MOST_CUTS: f32 = 24.0;

/// Visits the same surface in pieces small enough to show its shadows, with lit corners.
pub(super) fn bake(facets: Vec<Facet>, sky: Sky, mut visit: impl FnMut(Facet)) {
    let mut lighting = Lighting::new();
    lighting.set_conditions(sky, Detail::at(BLOCK_SIZE));
    let mut chunks = BTreeMap::<_, Vec<_>>::new();
    for facet in facets {
        let Vector([x, y, _]) = facet.center();
        chunks.entry(ChunkId::at(Ground::new(x.into(), y.into()))).or_default().push(facet);
    }
    lighting.set_chunks(Remade::All(chunks.into_iter().collect()));
    lighting.set_visibilities(lighting.mesh().indexes().collect(), |_| Visibility::Clear);
    while !lighting.advance(Effort::ALL) {}
    lighting.pack();

    for (index, facet) in lighting.mesh().facets.iter().enumerate() {
        let (map, sun) =
            (lighting.lightmap(index), sky.sun * facet.normal.dot(sky.toward_sun).max(0.0));
        let [columns, rows] = facet.axes().map(|axis| match map.counts {
            [1, 1] => 1,
            _ => (axis.length() * DENSITY).round().clamp(1.0, MOST_CUTS) as u8,
        });
        let color = |place| {
            let (ambient, sunlit) = map.at(place);
            let albedo = between(facet.colors, place, LinearColor::mix);
            albedo * (ambient + sun * sunlit) + albedo * facet.surface.shine
        };
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |it| (it, row))) {
            let places = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[across, down]| {
                [
                    f32::from(column + across) / f32::from(columns),
                    f32::from(row + down) / f32::from(rows),
                ]
            });
            let corners = places.map(|place| between(facet.corners, place, Vector::toward));
            visit(Facet { corners, colors: places.map(color), bend: None, ..facet.clone() });
        }
    }
}

/// The value at (u, v), given those at a facet's corners. In a triangle the last two are the same.
fn between<T: Copy>([a, b, c, d]: [T; 4], [u, v]: [f32; 2], mix: fn(T, T, f32) -> T) -> T {
    if v < 1.0 { mix(mix(a, b, u), mix(d, c, u), v) } else { mix(d, c, u) }
}
