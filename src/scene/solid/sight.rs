//! Where the plates of a solid lie in the picture.

use std::f64::consts::SQRT_2;

use crate::{
    board::Tile,
    scene::{
        Pixel, Scene,
        polygon::{Bounds, PixelPolygon},
    },
    world::{Mount, Plate, Pose, Vector},
};

/// A plate that faces the viewer.
pub(super) struct FacingPlate {
    /// Its three or four corners.
    pub outline: PixelPolygon,
    pub nearness: [f64; 4],
    /// Its normal, once the solid is turned.
    pub normal: Vector,
}

impl Scene<'_> {
    /// The pixels in a block length of a solid.
    fn solid_scale(&self) -> f64 {
        SQRT_2 * self.camera().block_size
    }

    /// Where a point of the turned solid lands.
    pub(in crate::scene) fn pixel_of(&self, mount: &Mount, point: Vector) -> Pixel {
        let along = |axis: Vector| {
            let terms = (0..3).map(|i| f64::from(axis.0[i]) * f64::from(point.0[i]));
            terms.sum::<f64>() * self.solid_scale()
        };
        let origin = self.camera().origin;
        Pixel::new(origin.x + along(Pose::RIGHT), origin.y - along(mount.upward()))
    }

    /// A rectangle that holds the solid at any yaw.
    pub(in crate::scene) fn solid_bounds(&self, mount: &Mount) -> Bounds {
        bounds_about(self.camera().origin, mount, self.camera().block_size)
    }

    /// None if it faces away.
    pub(super) fn seen(&self, mount: &Mount, Plate { facet, .. }: &Plate) -> Option<FacingPlate> {
        let normal = Some(mount.pose.of(facet.normal)).filter(|it| it.dot(mount.toward) > 1e-4)?;
        let corners = facet.corners.map(|corner| mount.pose.of(corner));
        let distinct = &corners[..if facet.is_triangle() { 3 } else { 4 }];
        Some(FacingPlate {
            outline: distinct.iter().map(|&corner| self.pixel_of(mount, corner)).collect(),
            nearness: corners.map(|corner| corner.dot(mount.toward).into()),
            normal,
        })
    }

    /// Visits the plates that may show within `bounds`.
    pub(super) fn plates_in(&self, mount: &Mount, bounds: Bounds, visit: &mut dyn FnMut(Plate)) {
        let is_wanted = self.wanting(mount, bounds);
        self.world.plates_near(mount, &is_wanted, &self.styling.albedos, visit);
    }

    pub(in crate::scene) fn solid_tiles_in(&self, mount: &Mount, bounds: Bounds) -> Vec<Tile> {
        self.world.tiles_near(mount, &self.wanting(mount, bounds))
    }

    /// Tells whether anything within a distance of some points of the solid lands in `bounds`.
    fn wanting(&self, mount: &Mount, bounds: Bounds) -> impl Fn(&[Vector], f64) -> bool {
        move |points, distance| {
            let margin = distance * self.solid_scale();
            let pixels = points.iter().map(|&point| self.pixel_of(mount, mount.pose.of(point)));
            Bounds::around(pixels).grown(margin, margin, margin).meets(bounds)
        }
    }
}

/// The same, for a solid whose middle lands on `origin`.
pub(super) fn bounds_about(origin: Pixel, mount: &Mount, block_size: f64) -> Bounds {
    let [sideways, up, down] = [Pose::RIGHT, mount.upward(), -mount.upward()]
        .map(|direction| mount.extent(&mount.pose, direction) * SQRT_2 * block_size);
    Bounds::around([origin]).grown(sideways, up, down)
}
