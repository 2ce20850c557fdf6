//! Drawing on an X server.

mod atoms;
mod desk;
mod icons;
mod image;
mod neighbours;
mod sight;
mod window;

pub use desk::X11;
