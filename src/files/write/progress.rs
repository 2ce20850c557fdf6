//! How a writer reports its work.

/// Told the share of the work that is done, from 0 to 1.
pub(super) type OnProgress<'a> = &'a mut dyn FnMut(f32);
