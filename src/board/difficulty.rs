//! How hard a maze is to solve.

use std::{collections::VecDeque, fmt, ops::RangeInclusive, str::FromStr};

use super::{BlockId, Board};
use crate::maze::ValueError;

/// A wrong way of fewer blocks is seen to be one at a glance.
const DEEP: u8 = 10;
/// The least forks, and the least steps of the route, at each level. Many forks along a short and
/// direct route mislead nobody.
const LEAST: [(usize, usize); 5] = [(1, 0), (3, 40), (7, 80), (14, 140), (28, 240)];

/// A level from 1, for a child, to 5, for an expert; or a climb from one to another, as in `1..5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    first: u8,
    last: u8,
}

impl Difficulty {
    pub(crate) const HIGHEST: u8 = LEAST.len() as u8;

    /// The level of the first puzzle, and of the last.
    pub fn levels(self) -> RangeInclusive<u8> {
        self.first..=self.last
    }

    /// That of one of so many puzzles. Each level gets an even share, and both ends get some.
    pub(crate) fn level_of(self, index: u32, count: u32) -> u8 {
        let (climb, index, count) =
            (u64::from(self.last - self.first), u64::from(index), u64::from(count));
        let risen = match count > climb {
            true => index * (climb + 1) / count,
            false => index * climb / (count - 1).max(1),
        };
        self.first + risen as u8
    }
}

impl FromStr for Difficulty {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let level = |it: &str| it.trim().parse().ok().filter(|it| (1..=Self::HIGHEST).contains(it));
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let levels = level(first).zip(level(last)).filter(|(first, last)| first <= last);
        levels.map(|(first, last)| Self { first, last }).ok_or_else(|| {
            ValueError("write a level from 1 to 5, or a climb such as 1..5".to_owned())
        })
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first == self.last {
            true => write!(f, "{}", self.first),
            false => write!(f, "{}..{}", self.first, self.last),
        }
    }
}

/// What makes a maze hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The blocks of the route at which a wrong way is ten blocks deep or more.
    pub forks: usize,
    /// The length of the route.
    pub steps: usize,
}

impl Grade {
    /// From 1 to 5.
    pub fn level(self) -> u8 {
        let reached = LEAST.iter().filter(|least| self.forks >= least.0 && self.steps >= least.1);
        reached.count().max(1) as u8
    }

    /// How far it is from being typical of a level: 0 if it is. Too few forks are the worst.
    pub(crate) fn distance_from(self, level: u8) -> usize {
        let (forks, steps) = LEAST[usize::from(level) - 1];
        let most = LEAST.get(usize::from(level)).map_or(usize::MAX, |next| next.0 - 1);
        40 * forks.saturating_sub(self.forks)
            + 10 * self.forks.saturating_sub(most)
            + steps.saturating_sub(self.steps)
    }
}

impl Board {
    /// How hard its route is to find, if it has one.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn grade(&self) -> Option<Grade> {
        Some(self.grade_of(&self.route()?))
    }

    /// The same for a route that is known. Where ways join up again, each block counts for the
    /// nearest block of the route.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn grade_of(&self, route: &[BlockId]) -> Grade {
        let mut is_seen = vec![false; self.block_count()];
        route.iter().for_each(|block| is_seen[block.index()] = true);
        let steps = route.len().saturating_sub(1);
        let mut is_fork = vec![false; steps];
        let mut ways: VecDeque<_> = (0..steps).map(|step| (route[step], step, 1)).collect();
        while let Some((block, step, depth)) = ways.pop_front() {
            for next in self.neighbours(block) {
                if std::mem::replace(&mut is_seen[next.index()], true) {
                    continue;
                }
                match depth {
                    DEEP => is_fork[step] = true,
                    _ => ways.push_back((next, step, depth + 1)),
                }
            }
        }
        Grade { forks: is_fork.into_iter().filter(|&it| it).count(), steps }
    }
}
