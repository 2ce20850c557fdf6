//! A layer surface for each output.

use std::time::Instant;

use smithay_client_toolkit::{
    compositor::{CompositorState, Region},
    output::OutputState,
    reexports::{
        calloop::LoopHandle,
        calloop_wayland_source::WaylandSource,
        client::{
            Connection, QueueHandle,
            globals::registry_queue_init,
            protocol::{wl_output::WlOutput, wl_surface::WlSurface},
        },
        protocols::wp::{
            presentation_time::client::wp_presentation::WpPresentation,
            viewporter::client::wp_viewporter::WpViewporter,
        },
    },
    registry::RegistryState,
    shell::{
        WaylandSurface,
        wlr_layer::{Anchor, LayerShell},
    },
    shm::Shm,
};

use super::{
    buffers::Buffers,
    layer_choice::LayerChoice,
    layer_list::LayerList,
    view::{ViewSurface, WaylandView},
    visibility::Visibility,
};
use crate::program::{
    desktop,
    failure::Failure,
    live::{desk::Desk, show::Show},
};

mod handlers;

type Queue = QueueHandle<Wayland>;

pub struct Wayland {
    connection: Connection,
    queue: Queue,
    registry: RegistryState,
    outputs: OutputState,
    compositor: CompositorState,
    layers: LayerShell,
    viewporter: WpViewporter,
    presentation: Option<WpPresentation>,
    shm: Shm,
    layer_choice: LayerChoice,
    layer_list: Option<LayerList>,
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
        let (registry, layer_list) = (RegistryState::new(&globals), LayerList::find());
        let mut desk = Self {
            layers: LayerShell::bind(&globals, &queue).map_err(unable)?,
            viewporter: globals.bind(&queue, 1..=1, ()).map_err(unable)?,
            presentation: globals.bind(&queue, 1..=1, ()).ok(),
            layer_choice: LayerChoice::find(&registry, layer_list.is_some()),
            layer_list,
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

    fn new_surface(&self, output: &WlOutput) -> ViewSurface {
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
            Some(output),
        );
        layer.set_anchor(Anchor::all());
        layer.set_exclusive_zone(layer_choice.exclusive_zone);
        layer.commit();
        // Hyprland and niri are known to give feedback, so there it may start under cover.
        let visibility = match (&self.presentation, &self.layer_list) {
            (Some(_), Some(_)) => Visibility::Shown,
            _ => Visibility::Unknown { has_asked: false },
        };
        ViewSurface::new(layer, viewport, self.presentation.clone(), visibility)
    }

    fn view_of(&mut self, surface: &WlSurface) -> Option<&mut WaylandView> {
        self.views.iter_mut().find(|view| view.surface.layer.wl_surface() == surface)
    }

    /// Where a newer wallpaper has buried the maze, makes a surface that is newer still.
    fn resurface(&mut self, now: Instant) {
        let Some(list) = &mut self.layer_list else { return };
        for name in list.newly_buried(now) {
            let is_named = |view: &WaylandView| {
                self.outputs.info(&view.output).is_some_and(|it| it.name.as_ref() == Some(&name))
            };
            if let Some(index) = self.views.iter().position(is_named) {
                self.views[index].surface = self.new_surface(&self.views[index].output);
            }
        }
    }
}

impl Desk for Wayland {
    fn next_patrol(&self) -> Option<Instant> {
        let rechecks = self.views.iter().filter_map(WaylandView::next_recheck);
        rechecks.chain(self.layer_list.as_ref().map(|list| list.due)).min()
    }

    fn attend(&mut self, show: &mut Show) -> Result<bool, Failure> {
        let now = Instant::now();
        self.resurface(now);
        self.views.iter_mut().for_each(|view| view.recheck(&self.queue, now));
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
                view.surface.visibility.start_over();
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
            if view.is_ready() && (show.is_ahead_of(index) || !view.surface.is_mapped) {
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
