//! How long work tells how far it has got, and is told to stop.

use std::{
    fmt,
    ops::{ControlFlow, Range},
};

/// Hears what share of some work is done, and can stop it.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use isomaze::{
///     board::{Recipe, RecipeError},
///     maze::{Progress, Seed, Shape},
/// };
///
/// let until_half = |done| if done < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
/// let outcome = Recipe::new(Shape::Hex, 100, Seed(1)).build_with(Progress::new(&until_half), |_| {});
/// assert_eq!(outcome.unwrap_err(), RecipeError::Stopped);
/// ```
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    listener: &'a dyn Fn(f32) -> ControlFlow<()>,
    /// Where in the whole work this part begins, and how much of it it is.
    start: f32,
    length: f32,
}

/// The work was stopped through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped before it was done")]
#[allow(unnameable_types, reason = "only its conversions are public")]
pub struct Stopped;

impl<'a> Progress<'a> {
    /// Hears nothing, and never stops the work.
    pub const NONE: Self = Self::new(&|_| ControlFlow::Continue(()));

    /// `listener` is told the share done, from 0 to 1, many times a second.
    pub const fn new(listener: &'a dyn Fn(f32) -> ControlFlow<()>) -> Self {
        Self { listener, start: 0.0, length: 1.0 }
    }

    /// For a part of the work that takes these shares of it.
    pub(crate) fn part(self, shares: Range<f32>) -> Self {
        let (start, length) =
            (shares.start * self.length, (shares.end - shares.start) * self.length);
        Self { start: self.start + start, length, ..self }
    }

    pub(crate) fn report(self, done: f32) -> Result<(), Stopped> {
        let answer = (self.listener)(self.start + self.length * done.clamp(0.0, 1.0));
        answer.continue_value().ok_or(Stopped)
    }

    /// Reports now and then from a loop over `count` small things.
    #[inline]
    pub(crate) fn tick(self, index: usize, count: usize) -> Result<(), Stopped> {
        const STRIDE: usize = 1 << 16;
        if index.is_multiple_of(STRIDE) { self.report(index as f32 / count as f32) } else { Ok(()) }
    }
}

impl fmt::Debug for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Progress").finish_non_exhaustive()
    }
}
