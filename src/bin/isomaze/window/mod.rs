//! The winit and softbuffer shell around the app.
