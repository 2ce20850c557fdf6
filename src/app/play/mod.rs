//! The play mode: a run from the start to the goal.

mod controls;
mod follow;
mod game;
mod parts;
mod reach;
mod steering;
mod ways;

use std::time::Duration;

use controls::{Compass, Secret};
use follow::Follower;
use game::Game;
use steering::Control;

use super::{
    command::{Command, Row, play::Action},
    context::Context,
    event::{Key, KeyAction, Keystroke, MouseButton},
    hud::Parts,
    later::Later,
    mode::Mode,
};
use crate::{
    board::BlockId,
    document::{Moment, Stage},
    scene::Pixel,
};

/// The blocks of the way that a hint shows.
const HINT_LENGTH: usize = 10;

#[derive(Default)]
pub(super) struct Play {
    game: Option<Game>,
    follower: Follower,
    secret: Secret,
    hint: Option<Later<Vec<BlockId>>>,
    shows_info: bool,
    /// Whether the news of a win or of a sealed goal has been closed.
    dismissed: bool,
    /// Whether the pad names the arrow keys, because those were used last.
    uses_arrows: bool,
}

impl Mode for Play {
    fn rows(&self) -> &'static [Row] {
        controls::ROWS
    }

    fn resumes(&self, moment: &Moment) -> bool {
        matches!(moment, Moment::Playing(_))
    }

    fn begin(&mut self, cx: &mut Context) {
        let (game, is_fresh) = match cx.stage.moment() {
            Moment::Playing(run) => (Game::resume(run.clone(), cx), false),
            _ => (Game::begin(cx), true),
        };
        let follower = Follower::new(cx, is_fresh);
        *self =
            Self { game: Some(game), follower, uses_arrows: self.uses_arrows, ..Self::default() };
    }

    fn end(&mut self, cx: &mut Context) {
        (self.game, self.hint) = (None, None);
        cx.set_level(None);
        self.follower.put_back(cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        let (Command::Play(action), Some(game)) = (command, &mut self.game) else { return };
        match action {
            Action::Go(degrees) => {
                self.steer(cx, |game, now| {
                    game.steering.press(Control::Pad, ways::toward(degrees), now)
                });
            }
            Action::Stairs => self.steer(cx, |game, now| game.steering.take_stairs(now)),
            Action::Hint => self.seek_hint(cx),
            Action::Pause => game.set_paused(!game.is_paused()),
            Action::Restart => {
                self.game = Some(Game::begin(cx));
                (self.hint, self.shows_info, self.dismissed) = (None, false, false);
                self.follower.wake(cx.now);
            }
            Action::Info => {
                self.shows_info = !self.shows_info;
                game.set_paused(self.shows_info);
            }
            Action::Dismiss => self.dismissed = true,
        }
    }

    fn let_go(&mut self, _command: Command, _cx: &mut Context) {
        if let Some(game) = &mut self.game {
            game.steering.release(Control::Pad);
        }
    }

    fn key(&mut self, key: Keystroke, action: KeyAction, cx: &mut Context) -> bool {
        let Some(game) = &mut self.game else { return false };
        let (control, compass) = (Control::Key(key.place), Compass::of(&cx.stage));
        let wish = compass.wish(key.place);
        match action {
            KeyAction::Release => game.steering.release(control),
            KeyAction::Repeat => {}
            // In some layouts a letter of the secret lies where W, A, S or D would.
            KeyAction::Press if self.secret.take(key) => {
                if self.secret.is_complete() {
                    self.shows_info = false;
                    game.reveal(cx);
                }
                return true;
            }
            KeyAction::Press => {
                if let Some(wish) = wish {
                    self.uses_arrows = !matches!(key.place, Key::Char(_));
                    self.steer(cx, |game, now| game.steering.press(control, wish, now));
                }
            }
        }
        wish.is_some() || Secret::has_letter(key)
    }

    fn press(&mut self, button: MouseButton, at: Pixel, cx: &mut Context) {
        let Some(game) =
            self.game.as_ref().filter(|game| button == MouseButton::Left && !game.is_won())
        else {
            return;
        };
        let Some(target) = reach::target(&cx.stage, at) else { return };
        match reach::path(cx.stage.board(), game, target) {
            Some(path) => self.steer(cx, |game, _| game.steering.follow(path)),
            None => cx.say("Too far: click along the runner's corridor, or on its trail"),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(game) = &mut self.game else { return };
        if let Some(hint) = Later::collect(&mut self.hint) {
            game.show_hint(hint, cx);
        }
        if cx.stage.is_solid() {
            let compass = Compass::of(&cx.stage);
            game.steering.aim_anew(|key| compass.wish(key));
        }
        let has_moved = game.advance(cx);
        self.follower.follow(game.run().runner().at, has_moved, cx);
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let game = self.game.as_ref()?;
        [game.deadline(cx.now), self.follower.deadline()].into_iter().flatten().min()
    }

    fn record(&self, stage: &mut Stage) {
        if let Some(game) = &self.game {
            stage.note_moment(Moment::Playing(game.run().clone()));
        }
    }

    fn parts(&self, cx: &Context) -> Parts {
        self.game.as_ref().map(|game| self.describe(game, cx)).unwrap_or_default()
    }
}

impl Play {
    /// Gives the runner an order, which also ends a pause. Play waits until the route is known,
    /// so that a sealed goal is told of first.
    fn steer(&mut self, cx: &mut Context, order: impl FnOnce(&mut Game, Duration)) {
        let can_move = |game: &&mut Game| !game.is_won() && !cx.stage.route_is_stale();
        let Some(game) = self.game.as_mut().filter(can_move) else { return };
        self.shows_info = false;
        self.dismissed = cx.stage.route().is_none();
        game.set_paused(false);
        order(game, cx.now);
        self.tick(cx);
    }

    fn seek_hint(&mut self, cx: &mut Context) {
        let Some(game) = self.game.as_mut().filter(|game| !game.is_won()) else { return };
        let (stage, from) = (cx.stage.clone(), game.destination());
        let seek = move || {
            let route = stage.board().route_between(from, stage.board().goals());
            route.into_iter().flatten().skip(1).take(HINT_LENGTH).collect()
        };
        if cx.is_small() {
            game.show_hint(seek(), cx);
        } else if self.hint.is_none() {
            self.hint = Some(cx.later(move |_| seek()));
        }
    }
}
