//! Saving pictures, and keeping unsaved work where the next start finds it.

use super::{effect::Effect, pending_exports::Purpose, state::App};

impl App {
    /// Hands the moment on screen to the shell.
    pub(super) fn export(&mut self, purpose: Purpose) {
        let mut stage = self.cx.stage_as_saved();
        self.mode().record(&mut stage);
        self.exports.begin(purpose, stage, &mut self.cx);
    }

    /// Waits for the saves that are under way.
    pub(super) fn ask_to_quit(&mut self) {
        self.let_go_of_all();
        self.exports.close();
    }

    pub(super) fn close_when_saved(&mut self) {
        if self.exports.lets_close() {
            self.quit_now();
        }
    }

    /// Stores the maze once more, with the view and the theme that it has now, and quits.
    pub(super) fn quit_now(&mut self) {
        self.let_go_of_all();
        self.store_recovery_copy();
        self.cx.effects.push(Effect::Quit);
    }

    /// Tells the shell when the unsaved work has changed.
    pub(super) fn store_recovery_copy_if_due(&mut self) {
        if self.cx.unsaved.is_due(&self.cx.work, self.input.is_held(), self.cx.now) {
            self.store_recovery_copy();
        }
    }

    fn store_recovery_copy(&mut self) {
        let mut stage = self.cx.stage_as_saved();
        stage.rescale(self.exports.preferences.size_of(&self.cx.work));
        self.cx.unsaved.store(&self.cx.work, stage, &mut self.cx.effects);
    }
}
