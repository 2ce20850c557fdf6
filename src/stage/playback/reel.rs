//! Seeking both ways in something that can only run forward, in bounded memory.

/// A repeatable process that can be copied at any step.
pub(super) trait Replayable: Clone {
    /// Takes up to `steps` steps and returns how many it took: fewer only when no work is left.
    fn advance(&mut self, steps: u64) -> u64;
}

/// All the bookmarks of a reel together hold about this many cells.
const CELL_BUDGET: usize = 1 << 22;
const MOST_BOOKMARKS: usize = 64;
const LEAST_SPACING: u64 = 1 << 12;
/// Going back leaves a bookmark this far short of the target, for the steps back that follow.
const RUN_UP: u64 = 1 << 10;

/// A film with bookmarks. Going back means running forward from the last bookmark before the
/// target. When there are too many, every second one is dropped.
pub(super) struct Reel<F> {
    now: Still<F>,
    /// One at each multiple of `spacing`, as far as the film has run.
    bookmarks: Vec<Still<F>>,
    spacing: u64,
    capacity: usize,
    nearby: Option<Still<F>>,
    furthest: u64,
    /// One past the last step of work, once that is known.
    end: Option<u64>,
}

#[derive(Clone)]
struct Still<F> {
    step: u64,
    film: F,
}

impl<F: Replayable> Reel<F> {
    /// A reel at step 0 of a film whose state is about as large as `cells` cells.
    pub fn new(film: F, cells: usize) -> Self {
        let now = Still { step: 0, film };
        let capacity = (CELL_BUDGET / cells.max(1)).clamp(2, MOST_BOOKMARKS);
        let spacing = LEAST_SPACING.max((cells / capacity) as u64);
        let (nearby, furthest, end) = Default::default();
        Self { now, bookmarks: Vec::new(), spacing, capacity, nearby, furthest, end }
    }

    /// For a film that has run this far already, and will only go forward.
    pub fn starting_at(mut self, step: u64) -> Self {
        (self.now.step, self.furthest) = (step, step);
        self
    }

    pub fn film(&self) -> &F {
        &self.now.film
    }

    pub fn step(&self) -> u64 {
        self.now.step
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    pub fn end(&self) -> Option<u64> {
        self.end
    }

    pub fn is_over(&self) -> bool {
        self.end == Some(self.now.step)
    }

    /// Takes at most `effort` steps toward `target`, and says whether it is there or at the end.
    pub fn wind(&mut self, target: u64, mut effort: u64) -> bool {
        let target = target.min(self.end.unwrap_or(u64::MAX));
        self.jump_toward(target);
        let run_up = target.saturating_sub(RUN_UP);
        while self.now.step < target && effort > 0 && !self.is_over() {
            let step = self.now.step;
            self.leave_bookmark();
            let is_replay = target <= self.furthest;
            let mut stop = target.min((step + 1).next_multiple_of(self.spacing));
            if is_replay && step < run_up {
                stop = stop.min(run_up);
            }
            let wanted = effort.min(stop - step);
            let taken = self.now.film.advance(wanted);
            effort -= wanted;
            self.now.step += taken + u64::from(taken < wanted);
            if taken < wanted {
                self.end = Some(self.now.step);
            } else if is_replay && self.now.step == run_up && self.spacing > LEAST_SPACING {
                self.nearby = Some(self.now.clone());
            }
            self.furthest = self.furthest.max(self.now.step);
        }
        self.now.step == target || self.is_over()
    }

    /// Starts from the last copy before `target`, if that is nearer than the present step.
    fn jump_toward(&mut self, target: u64) {
        let copies = self.bookmarks.iter().chain(&self.nearby);
        if let Some(best) = copies.filter(|copy| copy.step <= target).max_by_key(|copy| copy.step)
            && (self.now.step > target || self.now.step + RUN_UP < best.step)
        {
            self.now = best.clone();
        }
    }

    fn leave_bookmark(&mut self) {
        if self.now.step != self.bookmarks.len() as u64 * self.spacing {
            return;
        }
        if self.bookmarks.len() == self.capacity {
            self.spacing *= 2;
            self.bookmarks.retain(|copy| copy.step.is_multiple_of(self.spacing));
        }
        if self.now.step.is_multiple_of(self.spacing) {
            self.bookmarks.push(self.now.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, rc::Rc};

    use super::*;
    use crate::maze::{Random, Seed};

    /// Counts to a limit. All its copies share a tally of the steps taken.
    #[derive(Clone)]
    struct Counter {
        count: u64,
        limit: u64,
        work: Rc<Cell<u64>>,
    }

    impl Replayable for Counter {
        fn advance(&mut self, steps: u64) -> u64 {
            let taken = steps.min(self.limit - self.count);
            self.count += taken;
            self.work.set(self.work.get() + taken);
            taken
        }
    }

    fn reel(limit: u64, cells: usize) -> (Reel<Counter>, Rc<Cell<u64>>) {
        let work = Rc::new(Cell::new(0));
        (Reel::new(Counter { count: 0, limit, work: work.clone() }, cells), work)
    }

    #[test]
    fn any_step_is_reached_with_a_bounded_number_of_copies() {
        let mut random = Random::new(Seed(1));
        for (limit, cells) in [(0, 1), (8192, 1), (1 << 22, 1 << 20), (5_000_000, 1_300_000)] {
            let (mut reel, work) = reel(limit, cells);
            for _ in 0..300 {
                let target = random.below(limit as usize * 9 / 8 + 3) as u64;
                let effort = 1 + random.below(100_000) as u64;
                work.set(0);
                while !reel.wind(target, effort) {
                    assert!(work.replace(0) <= effort);
                }
                assert_eq!(
                    (reel.film().count, reel.is_over()),
                    (target.min(limit), target > limit)
                );
                assert_eq!(reel.step(), target.min(limit + 1));
                assert!(Rc::strong_count(&work) <= reel.capacity + 3);
            }
        }
    }

    #[test]
    fn a_very_long_film_is_scrubbed_cheaply() {
        let (mut reel, work) = reel(1 << 40, 100);
        reel.wind(u64::MAX, u64::MAX);
        assert!(Rc::strong_count(&work) <= MOST_BOOKMARKS + 3);

        let target = 123_456_789_012;
        work.set(0);
        reel.wind(target, u64::MAX);
        assert!(work.replace(0) <= (1 << 40) / 32);
        (1..=100).for_each(|back| assert!(reel.wind(target - back, RUN_UP)));
    }
}
