//! Puts a document's moment on a stage.

use super::{Playback, Played, Stage};
use crate::{
    document::{CarvingMoment, DocumentError, Moment, Run, SolvingMoment},
    maze::{Builder, Progress, Stopped},
    scene::Accent,
};

impl Stage {
    /// Shows another moment. One that does not suit the maze is refused, and changes nothing.
    pub fn show(&mut self, moment: Moment) -> Result<(), DocumentError> {
        self.show_with(moment, Progress::NONE)
    }

    /// Like [`Self::show`], unless `progress` stops the work.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn show_with(
        &mut self,
        moment: Moment,
        progress: Progress,
    ) -> Result<(), DocumentError> {
        self.show_from(moment, None, progress)
    }

    /// `paused` is a builder that has not yet passed the moment.
    pub(super) fn show_from(
        &mut self,
        moment: Moment,
        paused: Option<Builder>,
        progress: Progress,
    ) -> Result<(), DocumentError> {
        let mut next = self.cleared_for(moment.clone());
        match &moment {
            Moment::Finished => {}
            Moment::Carving(carving) => next.show_carving(carving, paused, progress)?,
            Moment::Solving(solving) => next.show_solving(*solving, progress)?,
            Moment::Playing(run) => next.show_run(run)?,
        }
        *self = next;
        Ok(())
    }

    fn show_carving(
        &mut self,
        moment: &CarvingMoment,
        paused: Option<Builder>,
        progress: Progress,
    ) -> Result<(), DocumentError> {
        let refusal = |cause: &str| DocumentError::within("moment", cause);
        let mut playback = paused
            .map(|builder| Playback::resuming(builder, self))
            .or_else(|| Playback::carving(self))
            .ok_or_else(|| refusal("a maze that is blank or was read as blocks has no carving"))?;
        if playback.is_endless() && moment.step > Playback::MOST_ENDLESS_STEPS {
            return Err(refusal("an endless carving is shown up to step 1000000000"));
        }
        for &(block, _) in &moment.moving {
            self.board().check_block(block).map_err(|cause| refusal(&cause.to_string()))?;
        }
        playback.reach(moment.step, progress)?;
        if playback.is_over() && !moment.route {
            return self.show(Moment::Finished);
        }
        playback.adopt_moving_walls(self.moment());
        playback.draw(self, 0.0);
        if let Played::Carving(carving) = playback.subject() {
            self.maze_so_far = Some(carving.maze().clone().into());
        }
        Ok(())
    }

    fn show_solving(&mut self, moment: SolvingMoment, progress: Progress) -> Result<(), Stopped> {
        let mut playback = Playback::solving(self, moment.solver());
        playback.reach(moment.step, progress)?;
        playback.draw(self, 1.0);
        Ok(())
    }

    fn show_run(&mut self, run: &Run) -> Result<(), DocumentError> {
        run.check(self.board()).map_err(|cause| DocumentError::within("run", cause))?;
        if run.revealed {
            self.refresh_route();
            let route = self.route().unwrap_or_default().to_vec();
            self.overlay_mut().set_route(&route);
        }
        let (is_night, seen) = (run.is_in_the_dark(self.board()), run.seen(self.board()));
        let overlay = self.overlay_mut();
        (overlay.is_night, overlay.gems) = (is_night, run.gems_left().collect());
        seen.into_iter().for_each(|block| overlay.set_accent(block, Some(Accent::Visited)));
        run.walk.iter().for_each(|&block| overlay.set_accent(block, Some(Accent::Trail)));
        run.hint.iter().for_each(|&block| overlay.set_accent(block, Some(Accent::Hint)));
        overlay.runner = Some(run.runner());
        Ok(())
    }
}
