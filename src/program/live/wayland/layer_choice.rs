//! The layer on which a wallpaper is seen, but hides no bar. The protocol leaves the order within
//! a layer to each compositor, and most put the newest surface on top.

use smithay_client_toolkit::{registry::RegistryState, shell::wlr_layer::Layer};

use super::layer_list::NAMESPACE;

#[derive(Clone, Copy)]
pub struct LayerChoice {
    pub layer: Layer,
    pub namespace: &'static str,
    /// -1 lies under the bars too, and 0 keeps clear of them.
    pub exclusive_zone: i32,
}

impl LayerChoice {
    /// `is_listed` if the compositor tells what lies over a surface.
    pub fn find(registry: &RegistryState, is_listed: bool) -> Self {
        let version = |name| registry.globals_by_interface(name).next().map(|it| it.version);
        let whole = |layer, namespace| Self { layer, namespace, exclusive_zone: -1 };
        if version("org_kde_plasma_shell").is_some() {
            // Plasma's desktop covers the background layer. KWin takes the name for a window type,
            // and KWin 5 stacks by that type, so a click would raise Plasma's desktop over this one.
            let is_kwin_5 = version("zwlr_layer_shell_v1") < Some(4);
            whole(Layer::Bottom, if is_kwin_5 { NAMESPACE } else { "desktop" })
        } else if is_listed {
            whole(Layer::Background, NAMESPACE)
        } else {
            // A wallpaper that is set later would bury it unnoticed on the background layer. Bars
            // may be on this one.
            Self { layer: Layer::Bottom, namespace: NAMESPACE, exclusive_zone: 0 }
        }
    }
}
