//! Drawing on an X server.

mod desk;
mod image;
mod sight;
mod window;

pub use desk::X11;
