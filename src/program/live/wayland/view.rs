//! What one output shows.

use std::time::Instant;

use smithay_client_toolkit::{
    reexports::{
        client::{
            Dispatch, QueueHandle,
            protocol::{wl_callback::WlCallback, wl_output::WlOutput, wl_surface::WlSurface},
        },
        protocols::wp::{
            presentation_time::client::{
                wp_presentation::WpPresentation, wp_presentation_feedback::WpPresentationFeedback,
            },
            viewporter::client::wp_viewport::WpViewport,
        },
    },
    shell::{WaylandSurface, wlr_layer::LayerSurface},
};

use super::{
    buffers::Buffers,
    visibility::{Recheck, Visibility},
};
use crate::{program::desktop::Screen, scene::Area};

pub struct WaylandView {
    pub output: WlOutput,
    pub surface: ViewSurface,
    /// The surface's size in the desktop's units, once the compositor has told it.
    pub extent: Option<[u32; 2]>,
    pub buffers: Option<Buffers>,
}

/// A layer surface, and how far the compositor has come with it.
pub struct ViewSurface {
    pub layer: LayerSurface,
    /// Fits the screen's own pixels to the surface, so they are sharp at a fractional scale too.
    viewport: WpViewport,
    /// Without it, the frame callbacks alone tell whether the surface is seen.
    presentation: Option<WpPresentation>,
    pub is_configured: bool,
    /// Whether it has been given a picture.
    pub is_mapped: bool,
    /// Whether the compositor has yet to ask for the next picture.
    pub is_waiting: bool,
    pub visibility: Visibility,
}

/// The commit that some presentation feedback is about.
pub struct Commit {
    pub surface: WlSurface,
    pub is_recheck: bool,
}

/// What takes the compositor's answers to a commit.
pub trait Answered:
    Dispatch<WlCallback, WlSurface> + Dispatch<WpPresentationFeedback, Commit> + 'static
{
}

impl<D> Answered for D where
    D: Dispatch<WlCallback, WlSurface> + Dispatch<WpPresentationFeedback, Commit> + 'static
{
}

impl WaylandView {
    pub fn is_ready(&self) -> bool {
        let surface = &self.surface;
        surface.is_configured
            && !(surface.is_waiting || surface.visibility.is_hidden())
            && self.buffers.as_ref().is_some_and(Buffers::has_free)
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

    /// Has the last picture painted over, and sends the areas that changed. A new surface gets all.
    pub fn present(
        &mut self,
        queue: &QueueHandle<impl Answered>,
        paint: impl FnOnce(&mut [u32]) -> Vec<Area>,
    ) {
        let (Some(buffers), Some([width, height])) = (&mut self.buffers, self.extent) else {
            return;
        };
        let (surface, changed) = (&mut self.surface, buffers.paint(paint));
        let areas = if surface.is_mapped { changed } else { vec![buffers.size.area()] };
        if areas.is_empty() {
            return;
        }
        let wl_surface = surface.layer.wl_surface();
        wl_surface.attach(Some(buffers.lend()), 0, 0);
        surface.viewport.set_destination(width.cast_signed(), height.cast_signed());
        wl_surface.frame(queue, wl_surface.clone());
        if surface.visibility.picture_sent(Instant::now()) {
            surface.ask_for_feedback(queue, false);
        }
        surface.commit(&areas);
        (surface.is_mapped, surface.is_waiting) = (true, true);
    }

    /// A compositor that holds back the frame callback needs no asking.
    pub fn next_recheck(&self) -> Option<Instant> {
        self.surface.visibility.next_recheck().filter(|_| !self.surface.is_waiting)
    }

    pub fn recheck(&mut self, queue: &QueueHandle<impl Answered>, now: Instant) {
        if self.next_recheck().is_some()
            && let Some(recheck) = self.surface.visibility.take_recheck(now)
            && let Some(buffers) = &self.buffers
        {
            if recheck == Recheck::Resend {
                self.surface.layer.wl_surface().attach(Some(buffers.lend()), 0, 0);
            }
            self.surface.ask_for_feedback(queue, true);
            self.surface.commit(&[buffers.size.area()]);
        }
    }
}

impl ViewSurface {
    pub fn new(
        layer: LayerSurface,
        viewport: WpViewport,
        presentation: Option<WpPresentation>,
        visibility: Visibility,
    ) -> Self {
        let (is_configured, is_mapped, is_waiting) = Default::default();
        Self { layer, viewport, presentation, is_configured, is_mapped, is_waiting, visibility }
    }

    fn ask_for_feedback(&self, queue: &QueueHandle<impl Answered>, is_recheck: bool) {
        let surface = self.layer.wl_surface();
        if let Some(presentation) = &self.presentation {
            presentation.feedback(surface, queue, Commit { surface: surface.clone(), is_recheck });
        }
    }

    fn commit(&self, damage: &[Area]) {
        let surface = self.layer.wl_surface();
        for area in damage {
            let [x, y, width, height] =
                [area.left, area.top, area.width(), area.height()].map(u32::cast_signed);
            surface.damage_buffer(x, y, width, height);
        }
        surface.commit();
    }
}

impl Drop for ViewSurface {
    fn drop(&mut self) {
        self.viewport.destroy();
    }
}
