//! Runs the `isomaze` program as a script would, with no display.

mod wallpaper;
