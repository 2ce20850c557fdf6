//! The app, driven by scripts of events.
