//! Drawing on a compositor that has the layer shell.

mod buffers;
mod desk;
mod layer_choice;
mod layer_list;
mod view;
mod visibility;

pub use desk::Wayland;
