//! Drawing on a compositor that has the layer shell.

mod buffers;
mod desk;
mod layer_choice;
mod view;

pub use desk::Wayland;
