//! What the compositor's events change.

use std::time::Instant;

use smithay_client_toolkit::{
    compositor::CompositorHandler,
    delegate_compositor, delegate_layer, delegate_output, delegate_registry, delegate_shm,
    output::{OutputHandler, OutputState},
    reexports::{
        client::{
            Connection, Dispatch, delegate_noop,
            protocol::{
                wl_buffer::{self, WlBuffer},
                wl_output::{Transform, WlOutput},
                wl_surface::WlSurface,
            },
        },
        protocols::wp::{
            presentation_time::client::{
                wp_presentation::WpPresentation,
                wp_presentation_feedback::{Event as Fate, WpPresentationFeedback},
            },
            viewporter::client::{wp_viewport::WpViewport, wp_viewporter::WpViewporter},
        },
    },
    registry::{ProvidesRegistryState, RegistryState},
    registry_handlers,
    shell::{
        WaylandSurface,
        wlr_layer::{LayerShellHandler, LayerSurface, LayerSurfaceConfigure},
    },
    shm::{Shm, ShmHandler},
};

use super::{Queue, Wayland};
use crate::program::live::wayland::{
    buffers::Lent,
    view::{Commit, WaylandView},
    visibility::Visibility,
};

impl LayerShellHandler for Wayland {
    fn closed(&mut self, _: &Connection, _: &Queue, layer: &LayerSurface) {
        self.views.retain(|view| view.surface.layer != *layer);
        self.has_changed = true;
    }

    fn configure(
        &mut self,
        _: &Connection,
        _: &Queue,
        layer: &LayerSurface,
        wish: LayerSurfaceConfigure,
        _: u32,
    ) {
        if let Some(view) = self.view_of(layer.wl_surface()) {
            view.extent = Some(wish.new_size.into());
            view.surface.is_configured = true;
            self.has_changed = true;
        }
    }
}

impl CompositorHandler for Wayland {
    fn frame(&mut self, _: &Connection, _: &Queue, surface: &WlSurface, _: u32) {
        if let Some(view) = self.view_of(surface) {
            view.surface.is_waiting = false;
        }
    }

    fn scale_factor_changed(&mut self, _: &Connection, _: &Queue, _: &WlSurface, _: i32) {}

    fn transform_changed(&mut self, _: &Connection, _: &Queue, _: &WlSurface, _: Transform) {}

    fn surface_enter(&mut self, _: &Connection, _: &Queue, _: &WlSurface, _: &WlOutput) {}

    fn surface_leave(&mut self, _: &Connection, _: &Queue, _: &WlSurface, _: &WlOutput) {}
}

impl OutputHandler for Wayland {
    fn output_state(&mut self) -> &mut OutputState {
        &mut self.outputs
    }

    fn new_output(&mut self, _: &Connection, _: &Queue, output: WlOutput) {
        let surface = self.new_surface(&output);
        self.views.push(WaylandView { output, surface, extent: None, buffers: None });
    }

    fn update_output(&mut self, _: &Connection, _: &Queue, _: WlOutput) {
        self.has_changed = true;
    }

    fn output_destroyed(&mut self, _: &Connection, _: &Queue, output: WlOutput) {
        self.views.retain(|view| view.output != output);
        self.has_changed = true;
    }
}

impl Dispatch<WlBuffer, Lent> for Wayland {
    /// A buffer's one event is its release.
    fn event(
        _: &mut Self,
        _: &WlBuffer,
        _: wl_buffer::Event,
        lent: &Lent,
        _: &Connection,
        _: &Queue,
    ) {
        lent.end();
    }
}

impl Dispatch<WpPresentationFeedback, Commit> for Wayland {
    fn event(
        desk: &mut Self,
        _: &WpPresentationFeedback,
        fate: Fate,
        commit: &Commit,
        _: &Connection,
        _: &Queue,
    ) {
        let Some(view) = desk.view_of(&commit.surface) else { return };
        match fate {
            Fate::Presented { .. } => view.surface.visibility = Visibility::Shown,
            Fate::Discarded => view.surface.visibility.discarded(commit.is_recheck, Instant::now()),
            _ => {}
        }
    }
}

impl ShmHandler for Wayland {
    fn shm_state(&mut self) -> &mut Shm {
        &mut self.shm
    }
}

impl ProvidesRegistryState for Wayland {
    fn registry(&mut self) -> &mut RegistryState {
        &mut self.registry
    }

    registry_handlers![OutputState];
}

delegate_compositor!(Wayland);
delegate_layer!(Wayland);
delegate_output!(Wayland);
delegate_registry!(Wayland);
delegate_shm!(Wayland);
delegate_noop!(Wayland: WpViewporter);
delegate_noop!(Wayland: WpViewport);
delegate_noop!(Wayland: ignore WpPresentation);
