//! Carries edits over to the same maze with another setting.

use crate::{board::Edit, stage::Stage};

/// Makes the edits of `from` on `to`, and tells whether all of them found a place. Where the blocks
/// lie differently none do, and there is no answer.
pub(super) fn carry_edits(from: &Stage, to: &mut Stage) -> Option<bool> {
    if !from.source().lies_like(to.source()) {
        return None;
    }
    let (board, edits) = (from.board(), from.edits());
    let toggles: Vec<_> = edits.toggles.iter().map(|&block| to.board().toggling(block)).collect();
    let marks = board.marks().map(|(block, mark)| Edit::Mark(block, Some(mark)));
    let cubes = board.cubes().map(|(block, level, cube)| Edit::Cube(block, level, Some(cube)));
    let mut has_all = true;
    for edit in toggles.into_iter().chain(marks).chain(cubes) {
        has_all &= edit.blocks().iter().all(|&block| to.board().contains(block));
        to.apply(edit);
    }
    let goals = (!edits.goals.is_empty()).then_some(Edit::Goals(edits.goals));
    for end in edits.start.map(Edit::Start).into_iter().chain(goals) {
        match end.blocks().iter().any(|&block| to.board().is_solid(block)) {
            true => has_all = false,
            false => _ = to.apply(end),
        }
    }
    Some(has_all)
}
