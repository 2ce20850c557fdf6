//! The moving wallpaper: a third shell round the driver, for X11 and for Wayland's layer shell.

mod desk;
mod instance_lock;
mod power;
mod shell;
mod show;
mod thrift;
mod wayland;
mod x11;

pub use instance_lock::stop;
pub use shell::{DrawTarget, run};
pub use show::Show;
