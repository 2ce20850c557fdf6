//! Depth-first search, on an explicit stack.

use super::SearchState;
use crate::{board::BlockId, scene::Accent};

#[derive(Clone, Default)]
pub(in crate::stage::playback) struct DepthFirst {
    path: Vec<BlockId>,
}

impl DepthFirst {
    pub fn step(&mut self, field: &mut SearchState) -> Option<BlockId> {
        let is_fresh = |&block: &BlockId| field.accent(block).is_none();
        let next = match self.path.last() {
            None => field.start().filter(is_fresh)?,
            Some(&block) if field.is_goal(block) => return None,
            Some(&block) => {
                let Some(next) = field.board.neighbours(block).find(is_fresh) else {
                    field.set(block, Accent::Abandoned);
                    self.path.pop();
                    return Some(self.path.last().copied().unwrap_or(block));
                };
                next
            }
        };
        field.set(next, Accent::Frontier);
        field.done += 1;
        self.path.push(next);
        Some(next)
    }

    pub fn route(&self) -> Option<Vec<BlockId>> {
        (!self.path.is_empty()).then(|| self.path.clone())
    }
}
