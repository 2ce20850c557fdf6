//! Carries out commands, and keeps the modes in step with the stage.

use super::{
    App, ModeName,
    command::Command,
    effect::Effect,
    history::{Change, Origin},
    saving::Purpose,
    view::Hold,
};
use crate::document::Stage;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Mode(mode) if mode == self.mode => {}
            Command::Mode(mode) => {
                self.end_mode();
                self.mode = mode;
                self.begin_mode();
            }
            Command::NewMaze => self.new_maze(Origin::Choice),
            Command::NextMaze => self.new_maze(Origin::Automatic),
            Command::Set(setting) => self.set(setting),
            Command::Theme(index) => self.themes.choose(index),
            Command::StepTheme(steps) => self.themes.step(steps, &mut self.cx),
            Command::Undo => self.retrace(false),
            Command::Redo => self.retrace(true),
            Command::Save => self.export(Purpose::Save),
            Command::SaveAs => self.export(Purpose::SaveAs),
            Command::SetWallpaper => self.export(Purpose::Wallpaper),
            Command::Open => self.cx.effects.push(Effect::Open),
            Command::Answer(answer) => self.answer(answer),
            Command::Panel(name) => {
                self.panel = Some(name).filter(|&name| self.panel != Some(name))
            }
            Command::Dismiss if self.cx.message.is_some() => self.cx.message = None,
            Command::Dismiss => self.maker.give_up(),
            Command::ToggleHud => {
                self.cx.has_hud = !self.cx.has_hud;
                self.cx.reframe();
                if !self.cx.has_hud {
                    self.panel = None;
                    self.cx.say("Tab, or the top right corner, brings the controls back");
                }
            }
            Command::Fullscreen => self.cx.effects.push(Effect::Fullscreen),
            Command::Quit => self.close(),
            Command::View(command) => self.cx.change_view(command),
            Command::Edit(_) | Command::Watch(_) | Command::Play(_) => {
                self.with_mode(|mode, cx| mode.command(command, cx));
            }
        }
    }

    /// Lets time pass, and takes in what other threads have finished.
    pub(super) fn tick(&mut self) {
        let now = self.cx.now;
        self.cx.message.take_if(|message| message.until <= now);
        match self.intro.as_mut().map(|intro| intro.advance(&mut self.cx)) {
            Some(flow) if flow.is_break() => self.end_intro(),
            Some(_) => {}
            None => self.with_mode(|mode, cx| mode.tick(cx)),
        }
        self.collect_maze();
        self.collect_exports();
    }

    /// Does what follows from an event once it has been handled.
    pub(super) fn settle(&mut self) {
        while !self.cx.commands.is_empty() {
            for command in std::mem::take(&mut self.cx.commands) {
                self.run(command);
            }
        }
        self.themes.follow(&mut self.cx);
        self.router.follow(&mut self.cx);
        self.keep_unsaved();
        self.close_when_saved();
    }

    pub(super) fn end_intro(&mut self) {
        if self.intro.take().is_some() {
            self.cx.show_finished();
        }
    }

    /// Starts the current mode, or the one that resumes the stage's moment.
    pub(super) fn begin_mode(&mut self) {
        self.themes.remember(&self.cx.stage);
        let moment = self.cx.stage.moment();
        let resumes = |name: &ModeName| self.modes[*name as usize].resumes(moment);
        self.mode = ModeName::ALL.into_iter().find(resumes).unwrap_or(self.mode);
        self.with_mode(|mode, cx| mode.begin(cx));
        self.cx.redraw_all();
    }

    fn end_mode(&mut self) {
        self.end_intro();
        self.let_go_of_all();
        self.with_mode(|mode, cx| mode.end(cx));
        self.cx.show_finished();
    }

    /// Shows another stage, and returns the change that brings this one back.
    pub(super) fn exchange(&mut self, stage: Stage, hold: Hold) -> Change {
        self.end_mode();
        let size = self.cx.stage.size();
        let stage = std::mem::replace(&mut self.cx.stage, stage);
        let hold = std::mem::replace(&mut self.cx.hold, hold);
        self.cx.resize(size, self.cx.scale);
        self.begin_mode();
        Change::Maze(Box::new(stage), hold)
    }

    /// Undoes a step, or with `forward` redoes one.
    fn retrace(&mut self, forward: bool) {
        self.let_go_of_all();
        if self.maker.is_making() {
            return self.maker.give_up();
        }
        let Some(mut step) = self.cx.history.take(forward) else { return };
        step.change = match step.change {
            Change::Maze(stage, hold) => self.exchange(*stage, hold),
            Change::Edits(edits) => {
                // Watching and playing build on the walls as they were, so they start again.
                let restarts = self.mode != ModeName::Edit;
                if restarts {
                    self.end_mode();
                }
                let reversed = edits.into_iter().rev().map(|edit| self.cx.apply(edit)).collect();
                if restarts {
                    self.router.follow(&mut self.cx);
                    self.begin_mode();
                }
                Change::Edits(reversed)
            }
        };
        self.cx.history.put(step, forward);
    }
}
