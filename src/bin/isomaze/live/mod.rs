//! The moving wallpaper: a third shell round the driver, for X11 and for Wayland's layer shell.

mod desk;
mod pane;
mod pixel;
mod power;
mod seat;
mod shell;
mod show;
mod slide;
mod squares;
mod wayland;
mod x11;

pub use seat::stop;
pub use shell::{Venue, run};
pub use show::Show;
