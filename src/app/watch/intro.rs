//! The quick carving at start-up.

use std::{ops::ControlFlow, time::Duration};

use super::player::show;
use crate::{app::context::Context, stage::Playback};

/// With the time that the last walls take to sink, that makes a second and a half.
const CARVING: Duration = Duration::from_millis(1200);

/// The carving at start-up. When it is dropped, the app shows the finished maze.
pub(in crate::app) struct Intro {
    playback: Playback,
    /// When it was first and last advanced. The wait for the window does not count.
    times: Option<[Duration; 2]>,
}

impl Intro {
    /// Shows the maze before its first step, unless it is too large to carve twice on the way.
    pub fn begin(cx: &mut Context) -> Option<Self> {
        let is_quick = cx.is_small() && Playback::carves_quickly(&cx.stage);
        let mut playback = is_quick.then(|| Playback::finite_carving(&cx.stage))??;
        playback.measure(|_| ControlFlow::Continue(()));
        show(&mut playback, Duration::ZERO, cx);
        Some(Self { playback, times: None })
    }

    /// Catches up with `cx.now`, and breaks once the maze is whole.
    pub fn advance(&mut self, cx: &mut Context) -> ControlFlow<()> {
        let [first, last] = self.times.unwrap_or([cx.now; 2]);
        self.times = Some([first, cx.now]);
        let share = (cx.now - first).div_duration_f64(CARVING).min(1.0);
        // It stops short of the end, which would give the route away.
        self.playback.seek((share * (self.playback.length() - 1) as f64) as u64);
        show(&mut self.playback, cx.now - last, cx);
        match share < 1.0 || self.playback.is_moving() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    }
}
