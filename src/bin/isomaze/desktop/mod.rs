//! Sets the desktop background.
