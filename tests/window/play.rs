//! A game won by real key presses.

use isomaze::document::{Moment, Stage};

use crate::desk::Desk;

#[test]
fn a_game_is_won_by_real_keys_and_then_the_program_sleeps() {
    let desk = Desk::new();
    let window =
        desk.open("--mode play --cells 5 --seed 3 --window 800x500 --size 640x400 -o run.png", 1.0);
    let save = || -> Stage {
        window.keys("ctrl+s");
        desk.take("run.png")
    };
    let stage = save();
    let (board, route) = (stage.board(), stage.route().unwrap());
    let cells: Vec<_> =
        route.iter().step_by(2).filter_map(|&block| board.position(block)).collect();
    let key = |step: &[(u32, u32)]| match (step[0], step[1]) {
        ((from, _), (to, _)) if to > from => "d",
        ((from, _), (to, _)) if to < from => "Left",
        ((_, from), (_, to)) if to > from => "Down",
        _ => "w",
    };
    let keys: Vec<_> = cells.windows(2).map(key).collect();
    // With no delay, a slow frame cannot come between a press and its release.
    window.keys(&format!("--delay 0 {}", keys.join(" ")));
    window.assert_falls_asleep();
    let Moment::Playing(run) = save().moment().clone() else { panic!("no run was saved") };
    assert_eq!(run.walk(), route);
    window.quit();
}
