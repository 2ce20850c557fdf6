//! How a board differs from the one that its source gives.

use serde::{Deserialize, Serialize};

use super::{DocumentError, block_list};
use crate::board::{BlockId, Board, Edit, Mark};

/// All that was changed on a board. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Edits {
    /// The start, if it was moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<BlockId>,
    /// The goals, if they were moved.
    #[serde(with = "block_list", skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<BlockId>,
    /// Walls that became floor, and floor that became walls.
    #[serde(with = "block_list", skip_serializing_if = "Vec::is_empty")]
    pub toggles: Vec<BlockId>,
    /// The marks, by colour.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Marked>,
}

/// The blocks that have one colour of mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marked {
    /// The colour.
    pub color: Mark,
    /// The blocks.
    #[serde(with = "block_list")]
    pub blocks: Vec<BlockId>,
}

impl Edits {
    /// Whether nothing was changed.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What makes `edited` of `pristine`, which has no marks.
    pub(crate) fn between(pristine: &Board, edited: &Board) -> Self {
        let mut marks: Vec<_> = Mark::all().map(|color| Marked { color, blocks: vec![] }).collect();
        for (block, color) in edited.marks() {
            marks[color.index()].blocks.push(block);
        }
        marks.retain(|marked| !marked.blocks.is_empty());
        let is_toggled = |&block: &BlockId| pristine.is_solid(block) != edited.is_solid(block);
        let goals = if edited.goals() == pristine.goals() { &[] } else { edited.goals() };
        Self {
            start: Some(edited.start()).filter(|&start| start != pristine.start()),
            goals: goals.to_vec(),
            toggles: edited.blocks().filter(is_toggled).collect(),
            marks,
        }
    }

    /// What still holds on a board that lies alike but has other passages: not the ends, and
    /// nothing on a bridge or on stairs that are no longer there.
    pub(crate) fn carried_to(&self, board: &Board) -> Self {
        let mut edits = Self { start: None, goals: Vec::new(), ..self.clone() };
        let marked = edits.marks.iter_mut().map(|marked| &mut marked.blocks);
        for blocks in marked.chain([&mut edits.toggles]) {
            blocks.retain(|&block| board.contains(block));
        }
        edits
    }

    /// A copy of `pristine` with these changes. The start may lie in a wall, as it does when one
    /// was toggled onto it.
    pub(crate) fn applied_to(&self, pristine: &Board) -> Result<Board, DocumentError> {
        let checked = |place: &'static str| {
            move |&block: &BlockId| {
                pristine.check_block(block).map_err(|cause| DocumentError::within(place, cause))
            }
        };
        let mut board = pristine.clone();
        for block in self.toggles.iter().map(checked("edits.toggles")) {
            board.apply(pristine.toggling(block?));
        }
        for Marked { color, blocks } in &self.marks {
            for block in blocks.iter().map(checked("edits.marks")) {
                board.apply(Edit::Mark(block?, Some(*color)));
            }
        }
        if let Some(start) = &self.start {
            board.apply(Edit::Start(checked("edits.start")(start)?));
        }
        let goals = self.goals.iter().map(checked("edits.goals")).collect::<Result<_, _>>()?;
        board.apply(Edit::Goals(goals));
        Ok(board)
    }
}
