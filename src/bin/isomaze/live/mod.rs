//! The moving wallpaper: a third shell round the driver, for X11 and for Wayland's layer shell.

mod desk;
mod instance_lock;
mod pane;
mod pixel;
mod power;
mod shell;
mod show;
mod slide;
mod squares;
mod wayland;
mod x11;

pub use instance_lock::stop;
pub use shell::{DrawTarget, run};
pub use show::Show;
