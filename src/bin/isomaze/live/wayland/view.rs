//! What one output shows.

use isomaze::scene::Area;
use smithay_client_toolkit::{
    reexports::{
        client::{
            Dispatch, QueueHandle,
            protocol::{wl_callback::WlCallback, wl_output::WlOutput, wl_surface::WlSurface},
        },
        protocols::wp::viewporter::client::wp_viewport::WpViewport,
    },
    shell::{WaylandSurface, wlr_layer::LayerSurface},
};

use super::buffers::Buffers;
use crate::desktop::Screen;

pub struct WaylandView {
    pub output: WlOutput,
    pub layer: LayerSurface,
    /// Fits the screen's own pixels to the surface, so they are sharp at a fractional scale too.
    pub viewport: WpViewport,
    /// The surface's size in the desktop's units, once the compositor has told it.
    pub extent: Option<[u32; 2]>,
    pub buffers: Option<Buffers>,
    /// Whether the compositor has yet to ask for the next picture.
    pub is_waiting: bool,
}

impl WaylandView {
    pub fn is_ready(&self) -> bool {
        !self.is_waiting && self.buffers.as_ref().is_some_and(Buffers::has_free)
    }

    /// As much of its output's screen as the surface covers.
    pub fn part_of(&self, screen: Screen) -> Option<Screen> {
        let (mut bounds, size) = (screen.bounds, screen.size);
        [bounds.width, bounds.height] = self.extent?.map(f64::from);
        let pixels = [
            f64::from(size.width()) * bounds.width / screen.bounds.width,
            f64::from(size.height()) * bounds.height / screen.bounds.height,
        ];
        Screen::new(screen.name, bounds, pixels.map(|side| side.round() as u32))
    }

    /// Has the last picture painted over, and sends the areas that changed.
    pub fn present<D: Dispatch<WlCallback, WlSurface> + 'static>(
        &mut self,
        queue: &QueueHandle<D>,
        paint: impl FnOnce(&mut [u32]) -> Vec<Area>,
    ) {
        let (Some(buffers), Some([width, height])) = (&mut self.buffers, self.extent) else {
            return;
        };
        let Some((buffer, areas)) = buffers.paint(paint) else { return };
        let surface = self.layer.wl_surface();
        surface.attach(Some(buffer), 0, 0);
        self.viewport.set_destination(width.cast_signed(), height.cast_signed());
        for area in areas {
            let [x, y, width, height] =
                [area.left, area.top, area.width(), area.height()].map(u32::cast_signed);
            surface.damage_buffer(x, y, width, height);
        }
        surface.frame(queue, surface.clone());
        surface.commit();
        self.is_waiting = true;
    }
}

impl Drop for WaylandView {
    fn drop(&mut self) {
        self.viewport.destroy();
    }
}
