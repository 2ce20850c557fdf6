//! Clicks walk, but never solve.

use super::player::on_blocks;
use crate::app::script::Script;

fn maze() -> Script {
    on_blocks(&[
        "###########",
        "#S        #",
        "# ### ### #",
        "#   # #   #",
        "### # # ###",
        "#   #G#   #",
        "###########",
    ])
}

#[test]
fn a_click_walks_a_straight_corridor_past_its_turnings() {
    assert_eq!(maze().click_block(9, 1).wait(2000).runner_at(), (9, 1));
}

#[test]
fn a_click_walks_an_unbranched_corridor_round_its_corners() {
    let mut script = maze();
    assert_eq!(script.click_block(1, 5).wait(2000).runner_at(), (1, 5));
    assert!(script.shows("Moves 8"));
}

#[test]
fn a_click_past_a_turning_is_refused_until_the_runner_has_been_there() {
    let mut script = maze();
    for (x, y) in [(5, 5), (7, 5)] {
        assert_eq!(script.click_block(x, y).wait(500).runner_at(), (1, 1));
        assert!(script.shows("Too far"));
    }
    for (x, y) in [(9, 1), (9, 5), (1, 1), (7, 5)] {
        assert_eq!(script.click_block(x, y).wait(3000).runner_at(), (x, y));
    }
}

#[test]
fn a_key_cuts_a_clicked_walk_short() {
    let mut script = maze();
    script.click_block(9, 1).wait(130).key("S").wait(2000);
    assert_eq!(script.runner_at(), (5, 3));
}
