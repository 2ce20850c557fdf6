//! What is watched, and what comes after it.

use std::time::Duration;

use super::{controls, pace::Speed, player::Player};
use crate::app::{
    command::{Command, CommandRow, watch::WatchCommand},
    context::Context,
    hud::Parts,
    mode::Mode,
};
use crate::{
    document::{Moment, Solver},
    stage::Played,
};

/// How long a finished maze shows its route before a fresh one begins.
const REST: Duration = Duration::from_secs(3);
/// A skip covers this share of the timeline.
const SKIP: f64 = 0.1;

#[derive(Default)]
pub(in crate::app) struct Watch {
    /// The solver to watch in place of the carving.
    solver: Option<Solver>,
    /// The user's speed. Until there is one, each maze gets one that suits its length.
    speed: Option<Speed>,
    player: Player,
    /// When the next maze is due.
    rest_ends: Option<Duration>,
}

impl Watch {
    /// The solver being watched. A maze that was read as blocks has no carving to show instead.
    fn solver(&self, cx: &Context) -> Option<Solver> {
        self.solver.or(cx.stage.recipe().is_none().then(Solver::default))
    }

    fn speed(&self) -> Speed {
        self.speed.unwrap_or_else(|| self.player.suitable_speed())
    }

    fn switch_to(&mut self, solver: Option<Solver>, cx: &mut Context) {
        if solver.is_none() && cx.stage.recipe().is_none() {
            return cx.say("This maze was read as blocks, so it has no carving to show");
        }
        self.solver = solver;
        cx.show_finished();
        self.begin(cx);
    }

    fn pause_at(&mut self, step: u64) {
        self.rest_ends = None;
        self.player.pause();
        self.player.go_to(step);
    }

    /// Rests before the next maze, or stops where that would take away what the user came to see.
    fn conclude(&mut self, cx: &mut Context) {
        let goes_on = match self.player.subject() {
            Some(Played::Solving(solving)) if solving.route_moves().is_none() => {
                cx.say(controls::NO_WAY);
                false
            }
            Some(Played::Solving(_)) => cx.stage.recipe().is_some() && cx.stage.edits().is_empty(),
            _ if cx.is_unsaved() => {
                cx.say("This maze has unsaved edits, so it stays. Space makes a new one");
                false
            }
            _ => true,
        };
        self.player.pause();
        self.rest_ends = goes_on.then(|| cx.now + REST);
    }

    fn is_playing(&self) -> bool {
        self.player.is_playing() || self.rest_ends.is_some()
    }
}

impl Mode for Watch {
    fn rows(&self) -> &'static [CommandRow] {
        controls::ROWS
    }

    fn resumes(&self, moment: &Moment) -> bool {
        matches!(moment, Moment::Carving(_) | Moment::Solving(_))
    }

    fn begin(&mut self, cx: &mut Context) {
        match cx.stage.moment() {
            Moment::Carving(_) => self.solver = None,
            Moment::Solving(moment) => self.solver = Some(moment.solver()),
            _ => {}
        }
        self.rest_ends = None;
        self.player = Player::open(self.solver(cx), cx);
        self.tick(cx);
    }

    fn end(&mut self, _: &mut Context) {
        self.player = Player::default();
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        let Command::Watch(action) = command else { return };
        let (step, length) = (self.player.step(), self.player.length() as f64);
        match action {
            WatchCommand::Carve => self.switch_to(None, cx),
            WatchCommand::Solve(solver) => self.switch_to(Some(solver), cx),
            WatchCommand::PlayOrPause if self.is_playing() => self.pause_at(step),
            WatchCommand::PlayOrPause => self.player.play(),
            WatchCommand::Step(way) => self.pause_at(step.saturating_add_signed(way.into())),
            WatchCommand::Skip(way) => {
                let steps = (SKIP * length).ceil() as i64 * i64::from(way);
                self.pause_at(step.saturating_add_signed(steps));
            }
            WatchCommand::Seek(share) => self.pause_at((share * length).round() as u64),
            WatchCommand::Speed(way) => self.speed = self.speed().shifted(way).or(self.speed),
        }
        self.tick(cx);
    }

    fn pans(&self) -> bool {
        true
    }

    fn tick(&mut self, cx: &mut Context) {
        self.player.receive();
        self.player.advance(self.speed(), cx);
        if self.player.is_playing() && self.player.is_over() {
            self.conclude(cx);
        }
        if self.rest_ends.take_if(|&mut time| time <= cx.now).is_some() {
            cx.queue(Command::NextMaze);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.player.deadline(cx.now).or(self.rest_ends)
    }

    fn parts(&self, cx: &Context) -> Parts {
        controls::parts(&self.player, self.solver(cx), self.speed(), self.is_playing(), cx)
    }
}
