//! A click walks there, and one that solves the maze counts as a hint.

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
fn a_click_past_a_turning_walks_there_and_back_along_the_trail() {
    let mut script = maze();
    for (x, y) in [(7, 5), (1, 5), (9, 1), (5, 5)] {
        assert_eq!(script.click_block(x, y).wait(3000).runner_at(), (x, y));
    }
    assert!(script.shows("You made it") && !script.shows("hint"));
}

#[test]
fn a_click_far_past_a_turning_counts_as_a_hint_and_one_behind_walls_is_refused() {
    let mut script = on_blocks(&[
        "#################",
        "#S    #         #",
        "### ### ####### #",
        "# #     #G      #",
        "#################",
    ]);
    assert_eq!(script.click_block(1, 3).wait(500).runner_at(), (1, 1));
    assert!(script.shows("No way leads there"));
    assert!(script.click_block(9, 3).shows("counts as a hint"));
    assert!(script.wait(5000).shows("With 1 hint") && !script.shows("Best "));
}

#[test]
fn a_key_cuts_a_clicked_walk_short() {
    let mut script = maze();
    script.click_block(9, 1).wait(130).key("S").wait(2000);
    assert_eq!(script.runner_at(), (5, 3));
}
