//! What a user may ask for. Each option is declared once, in `declared.rs` or in
//! [`Look`](crate::document::Look), and becomes both a field and a row of a table. The command
//! line, the config file and `info` are made from that table.

mod declared;
mod ignored;
mod row;
mod shown;
pub mod values;

pub use declared::{Options, table};
pub use row::{Files, OptionGroup, OptionRow};
