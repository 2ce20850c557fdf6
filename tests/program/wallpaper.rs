//! Setting the desktop background.
