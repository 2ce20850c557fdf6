//! A layer surface for each output. A compositor grants no frames to one that is out of sight.

use std::time::Duration;

use smithay_client_toolkit::{
    compositor::{CompositorHandler, CompositorState, Region},
    delegate_compositor, delegate_layer, delegate_output, delegate_registry, delegate_shm,
    output::{OutputHandler, OutputState},
    reexports::{
        calloop::LoopHandle,
        calloop_wayland_source::WaylandSource,
        client::{
            Connection, Dispatch, QueueHandle, delegate_noop,
            globals::registry_queue_init,
            protocol::{
                wl_buffer::{self, WlBuffer},
                wl_output::{Transform, WlOutput},
                wl_surface::WlSurface,
            },
        },
        protocols::wp::viewporter::client::{wp_viewport::WpViewport, wp_viewporter::WpViewporter},
    },
    registry::{ProvidesRegistryState, RegistryState},
    registry_handlers,
    shell::{
        WaylandSurface,
        wlr_layer::{Anchor, LayerShell, LayerShellHandler, LayerSurface, LayerSurfaceConfigure},
    },
    shm::{Shm, ShmHandler},
};

use super::{
    buffers::{Buffers, Lent},
    layer_choice::LayerChoice,
    view::WaylandView,
};
use crate::{
    desktop,
    failure::Failure,
    live::{desk::Desk, show::Show},
};

type Queue = QueueHandle<Wayland>;

pub struct Wayland {
    connection: Connection,
    queue: Queue,
    registry: RegistryState,
    outputs: OutputState,
    compositor: CompositorState,
    layers: LayerShell,
    viewporter: WpViewporter,
    shm: Shm,
    layer_choice: LayerChoice,
    /// One for each output. Those with buffers are the show's screens, in their order.
    views: Vec<WaylandView>,
    has_changed: bool,
}

impl Wayland {
    pub fn connect(events: &LoopHandle<'static, Self>) -> Result<Self, Failure> {
        let connection = Connection::connect_to_env().map_err(|cause| {
            format!("cannot reach the compositor that WAYLAND_DISPLAY names: {cause}")
        })?;
        let (globals, mut inbox) = registry_queue_init(&connection)?;
        let queue = inbox.handle();
        let unable = |_| {
            "this compositor lets no program draw behind the windows, as GNOME does not: \
             `isomaze wallpaper --day` sets pictures that follow the time of day"
        };
        let registry = RegistryState::new(&globals);
        let mut desk = Self {
            layers: LayerShell::bind(&globals, &queue).map_err(unable)?,
            viewporter: globals.bind(&queue, 1..=1, ()).map_err(unable)?,
            layer_choice: LayerChoice::find(&registry),
            registry,
            outputs: OutputState::new(&globals, &queue),
            compositor: CompositorState::bind(&globals, &queue)?,
            shm: Shm::bind(&globals, &queue)?,
            connection: connection.clone(),
            queue,
            views: Vec::new(),
            has_changed: false,
        };
        // The first tells of the outputs, and the second of their surfaces.
        inbox.roundtrip(&mut desk)?;
        inbox.roundtrip(&mut desk)?;
        WaylandSource::new(connection, inbox).insert(events.clone()).map_err(|it| it.error)?;
        Ok(desk)
    }

    fn view(&self, output: WlOutput) -> WaylandView {
        let Self { queue, layer_choice, .. } = self;
        let surface = self.compositor.create_surface(queue);
        if let Ok(nowhere) = Region::new(&self.compositor) {
            surface.set_input_region(Some(nowhere.wl_region()));
        }
        let viewport = self.viewporter.get_viewport(&surface, queue, ());
        let name = Some(layer_choice.namespace);
        let layer = self.layers.create_layer_surface(
            queue,
            surface,
            layer_choice.layer,
            name,
            Some(&output),
        );
        layer.set_anchor(Anchor::all());
        layer.set_exclusive_zone(layer_choice.exclusive_zone);
        layer.commit();
        WaylandView { output, layer, viewport, extent: None, buffers: None, is_waiting: false }
    }

    fn view_of(&mut self, surface: &WlSurface) -> Option<&mut WaylandView> {
        self.views.iter_mut().find(|view| view.layer.wl_surface() == surface)
    }
}

impl Desk for Wayland {
    const PATROL: Option<Duration> = None;

    fn attend(&mut self, show: &mut Show) -> Result<bool, Failure> {
        if !std::mem::take(&mut self.has_changed) {
            return Ok(true);
        }
        let screen = |view: &WaylandView| {
            view.part_of(desktop::wayland_screen(self.outputs.info(&view.output)?)?)
        };
        let screens: Vec<_> = self.views.iter().map(screen).collect();
        let is_alike =
            |(view, screen): (&WaylandView, &Option<_>)| view.buffers.is_some() == screen.is_some();
        if !screens.iter().flatten().eq(show.screens())
            || !self.views.iter().zip(&screens).all(is_alike)
        {
            for (view, screen) in self.views.iter_mut().zip(&screens) {
                let buffers =
                    screen.as_ref().map(|it| Buffers::new(it.size, &self.shm, &self.queue));
                view.buffers = buffers.transpose()?;
            }
            show.arrange(screens.into_iter().flatten().collect())?;
        }
        Ok(true)
    }

    fn is_ready(&self) -> bool {
        self.views.iter().any(WaylandView::is_ready)
    }

    fn present(&mut self, show: &mut Show) -> Result<(), Failure> {
        for (index, view) in self.views.iter_mut().filter(|it| it.buffers.is_some()).enumerate() {
            if view.is_ready() && show.is_ahead_of(index) {
                view.present(&self.queue, |pixels| show.paint(index, pixels));
            }
        }
        Ok(())
    }

    fn has_left(&self) -> bool {
        self.connection.protocol_error().is_none() && self.connection.roundtrip().is_err()
    }
}

impl Drop for Wayland {
    fn drop(&mut self) {
        self.views.clear();
        _ = self.connection.flush();
    }
}

impl LayerShellHandler for Wayland {
    fn closed(&mut self, _: &Connection, _: &Queue, layer: &LayerSurface) {
        self.views.retain(|view| view.layer != *layer);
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
            self.has_changed = true;
        }
    }
}

impl CompositorHandler for Wayland {
    fn frame(&mut self, _: &Connection, _: &Queue, surface: &WlSurface, _: u32) {
        if let Some(view) = self.view_of(surface) {
            view.is_waiting = false;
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
        self.views.push(self.view(output));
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
