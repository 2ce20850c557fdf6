//! Puts a document's moment on a stage.

use super::{Playback, Stage};
use crate::{
    document::{CarvingMoment, DocumentError, Moment, Run, SolvingMoment},
    scene::Accent,
};

impl Stage {
    /// Shows another moment. One that does not suit the maze is refused, and changes nothing.
    pub fn show(&mut self, moment: Moment) -> Result<(), DocumentError> {
        let mut next = self.cleared_for(moment.clone());
        match &moment {
            Moment::Finished => {}
            Moment::Carving(carving) => next.show_carving(carving)?,
            Moment::Solving(solving) => next.show_solving(*solving),
            Moment::Playing(run) => next.show_run(run)?,
        }
        *self = next;
        Ok(())
    }

    fn show_carving(&mut self, moment: &CarvingMoment) -> Result<(), DocumentError> {
        let refusal = |cause: &str| DocumentError::within("moment", cause);
        let mut playback = Playback::carving(self)
            .ok_or_else(|| refusal("a maze that was read as blocks has no carving"))?;
        if playback.is_endless() && moment.step > Playback::MOST_ENDLESS_STEPS {
            return Err(refusal("an endless carving is shown up to step 1000000000"));
        }
        for &(block, _) in &moment.moving {
            self.board().check_block(block).map_err(|cause| refusal(&cause.to_string()))?;
        }
        playback.seek(moment.step);
        if playback.is_over() && !moment.route {
            return self.show(Moment::Finished);
        }
        playback.adopt_moving_walls(self.moment());
        playback.draw(self, 0.0);
        Ok(())
    }

    fn show_solving(&mut self, moment: SolvingMoment) {
        let mut playback = Playback::solving(self, moment.solver());
        playback.seek(moment.step);
        playback.draw(self, 1.0);
    }

    fn show_run(&mut self, run: &Run) -> Result<(), DocumentError> {
        run.check(self.board()).map_err(|cause| DocumentError::within("run", cause))?;
        if run.revealed {
            self.refresh_route();
            let route = self.route().unwrap_or_default().to_vec();
            self.overlay_mut().set_route(&route);
        }
        let overlay = self.overlay_mut();
        run.walk.iter().for_each(|&block| overlay.set_accent(block, Some(Accent::Trail)));
        run.hint.iter().for_each(|&block| overlay.set_accent(block, Some(Accent::Hint)));
        overlay.runner = Some(run.runner());
        Ok(())
    }
}
