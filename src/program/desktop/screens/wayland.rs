//! The screens of a Wayland compositor. winit's list will not do: it knows nothing of turned
//! screens or fractional scales.

use std::error::Error;

use smithay_client_toolkit::{
    delegate_output, delegate_registry,
    output::{OutputHandler, OutputInfo, OutputState},
    reexports::client::{
        Connection, QueueHandle,
        globals::registry_queue_init,
        protocol::wl_output::{Transform, WlOutput},
    },
    registry::{ProvidesRegistryState, RegistryState},
    registry_handlers,
};

use crate::program::desktop::screen::{DeskRect, Screen};

pub fn screens() -> Result<Vec<Screen>, Box<dyn Error>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    let outputs = OutputState::new(&globals, &queue.handle());
    let mut listener = Listener { registry: RegistryState::new(&globals), outputs };
    queue.roundtrip(&mut listener)?;
    let outputs = &listener.outputs;
    Ok(outputs.outputs().filter_map(|output| screen(outputs.info(&output)?)).collect())
}

pub fn screen(output: OutputInfo) -> Option<Screen> {
    let (width, height) = output.modes.iter().find(|mode| mode.current)?.dimensions;
    let scale = output.scale_factor.max(1);
    let (across, down) = output.logical_size.unwrap_or(match output.transform {
        Transform::_90 | Transform::_270 | Transform::Flipped90 | Transform::Flipped270 => {
            (height / scale, width / scale)
        }
        _ => (width / scale, height / scale),
    });
    let (x, y) = output.logical_position.unwrap_or(output.location);
    let bounds = DeskRect { x: x.into(), y: y.into(), width: across.into(), height: down.into() };
    Screen::new(output.name.unwrap_or_default(), bounds, [width, height].map(i32::unsigned_abs))
}

struct Listener {
    registry: RegistryState,
    outputs: OutputState,
}

impl OutputHandler for Listener {
    fn output_state(&mut self) -> &mut OutputState {
        &mut self.outputs
    }

    fn new_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}

    fn update_output(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}

    fn output_destroyed(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlOutput) {}
}

impl ProvidesRegistryState for Listener {
    fn registry(&mut self) -> &mut RegistryState {
        &mut self.registry
    }

    registry_handlers![OutputState];
}

delegate_output!(Listener);
delegate_registry!(Listener);
