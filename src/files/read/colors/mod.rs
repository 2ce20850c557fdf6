//! Theme files, and colour schemes in every form that is read.

mod base16;
mod entries;
mod forms;
mod gimp;
mod hex;
mod iterm;
mod photo;
mod scattered;
mod terminal;
mod unused;

pub use forms::{scheme, theme};
