//! Drawing on a compositor that has the layer shell.

mod buffers;
mod desk;
mod perch;
mod view;

pub use desk::Wayland;
