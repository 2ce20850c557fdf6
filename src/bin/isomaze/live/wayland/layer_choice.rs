//! The layer on which a wallpaper is seen, but hides no bar. The protocol leaves the order within
//! a layer to each compositor.

use smithay_client_toolkit::{registry::RegistryState, shell::wlr_layer::Layer};

use crate::desktop;

#[derive(Clone, Copy)]
pub struct LayerChoice {
    pub layer: Layer,
    pub namespace: &'static str,
    /// -1 lies under the bars too, and 0 keeps clear of them.
    pub exclusive_zone: i32,
}

impl LayerChoice {
    pub fn find(registry: &RegistryState) -> Self {
        let usual = Self { layer: Layer::Background, namespace: "wallpaper", exclusive_zone: -1 };
        if registry.globals_by_interface("org_kde_plasma_shell").next().is_some() {
            // Plasma's desktop covers the background layer. KWin takes the name for a window type.
            Self { layer: Layer::Bottom, namespace: "desktop", ..usual }
        } else if desktop::sway_version().is_some_and(|version| version < [1, 10]) {
            // It puts a new surface under the older ones: swaybg here, and a reloaded bar there.
            Self { layer: Layer::Bottom, exclusive_zone: 0, ..usual }
        } else {
            usual
        }
    }
}
