//! Drives the real window under Xvfb.
