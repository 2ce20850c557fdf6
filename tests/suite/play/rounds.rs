//! Gems, rounds, best times and the maze of the day.

use std::collections::{HashSet, VecDeque};

use isomaze::{
    app::{Day, Event},
    board::{BlockId, Board, Cells},
    files::BestRuns,
    maze::{Shape, Wrap},
    scene::Pixel,
    theme::Theme,
};

use super::player::{generated, on_blocks};
use crate::app::script::{Script, picture, size};

fn small(shape: Shape, seed: u64) -> Script {
    generated(|o| {
        (o.shape, o.cells, o.seed) = (Some(shape), Some(Cells::from(4)), Some(seed.into()));
        (o.theme, o.wall_height) = (Theme::named("dusk").ok(), Some(0.0));
    })
}

fn corridor() -> Script {
    on_blocks(&["#############", "#S         G#", "#############"])
}

impl Script {
    fn walk_to(&mut self, block: BlockId) -> &mut Self {
        self.click(self.pixel_of(block)).wait(9000)
    }

    /// Runs down the corridor, with a rest after the first cell.
    fn race(&mut self, rest: u64) -> &mut Self {
        self.key("Home").key("D").wait(rest).click_block(11, 1).wait(9000)
    }
}

/// By a search over every pair of a block and the gems in hand.
fn fewest_moves(board: &Board, gems: &[BlockId]) -> usize {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(board.start(), 0, 0)]));
    loop {
        let (block, held, moves) = queue.pop_front().unwrap();
        let held = held | gems.iter().position(|&gem| gem == block).map_or(0, |gem| 1 << gem);
        if held == (1 << gems.len()) - 1 && block == board.goal() {
            return moves;
        }
        if seen.insert((block, held)) {
            queue.extend(board.neighbours(block).map(|next| (next, held, moves + 1)));
        }
    }
}

#[test]
fn the_flag_waits_for_every_gem_and_the_shortest_round_is_told() {
    for (seed, shape) in (1..).zip([Shape::Square, Shape::Hex, Shape::Polar, Shape::Voronoi]) {
        let mut script = small(shape, seed);
        let (gems, goal) = (script.key("J").stage().overlay().gems.clone(), script.board().goal());
        assert_eq!(gems.iter().collect::<HashSet<_>>().len(), 3);
        assert_eq!(script.walk_to(goal).runner().block, goal);
        let left = script.stage().overlay().gems.clone();
        assert_eq!(script.shows("You made it"), left.is_empty());
        left.iter().for_each(|&gem| _ = script.walk_to(gem));
        assert!(script.shows("Gems 3/3") && script.stage().overlay().gems.is_empty());
        let fewest = fewest_moves(script.board(), &gems);
        match script.walk_to(goal).saved_run().moves() - fewest {
            0 => assert!(script.shows("the shortest route there is")),
            extra => assert!(script.shows(&format!("takes {fewest}: you made {extra} more"))),
        }
    }
}

#[test]
fn a_gem_shows_until_it_is_gathered_and_hints_lead_to_it() {
    let mut script = on_blocks(&["###########", "#    S   G#", "###########"]);
    let bare = picture(script.stage());
    assert!(picture(script.key("J").stage()) != bare);
    script.app.draw();
    script.click_block(7, 1).wait(3000).key("G").assert_drawn_right();
    let accent = |x| script.stage().overlay().accent(script.board().block_at(x, 1).unwrap());
    assert!(accent(4).is_some() && accent(8).is_none());
}

#[test]
fn each_round_is_a_level_harder_and_keeps_the_rules_until_another_size_is_chosen() {
    let mut script = small(Shape::Square, 1);
    assert!(script.key("L").key("B").shows("begins at the flag"));
    for round in [2, 3] {
        script.walk_to(script.board().goal()).wait(40_000);
        script.click_control(&format!("Round {round}: a harder maze"));
        assert_eq!(script.board().grade().unwrap().level(), round);
        assert!(script.shows(&format!("Round {round} ")) && script.stage().overlay().is_night);
    }
    assert!(
        script.key("Space").shows("Round 3 ")
            && script.key("Ctrl+Z").key("Ctrl+Z").shows("Round 2 ")
    );
    script.today = Day::new(2026, 1, 5);
    assert!(!script.key("Y").shows("Round"));
}

#[test]
fn a_wrapped_maze_grows_and_still_meets_itself() {
    let mut script = generated(|o| {
        (o.shape, o.cells, o.wrap) = (Some(Shape::Hex), Some(4.into()), Some(Some(Wrap::Torus)));
        o.wall_height = Some(0.0);
    });
    script.walk_to(script.board().goal()).key("Enter");
    let recipe = script.stage().recipe().unwrap();
    assert_eq!((script.board().grade().unwrap().level(), recipe.wrap), (2, Some(Wrap::Torus)));
}

#[test]
fn only_a_faster_run_without_help_is_the_best_and_the_next_window_knows_it() {
    let folder = tempfile::tempdir().unwrap();
    let runs = BestRuns::new(folder.path().join("best"));
    let mut script = corridor();
    script.best_runs = Some(runs.clone());
    assert!(script.race(5000).shows("Best 0:05.") && script.shows("★★★"));
    assert!(script.race(7000).shows("Your best time is 0:05."));
    assert!(script.race(3000).shows("A new best time! The last was 0:05."));
    script.key("Home").key("G").click_block(11, 1).wait(9000);
    assert!(script.shows("Best 0:03.") && script.shows("★★☆"));

    let mut next = corridor();
    next.best_runs = Some(runs);
    assert!(next.key("T").key("Home").shows("Best 0:03."));
    assert!(!next.key("L").shows("Best"), "a night run is another race");

    let file = folder.path().join("best").read_dir().unwrap().next().unwrap().unwrap().path();
    for damage in ["{", r#"{"walk":"14","moves":[[0,9]]}"#, r#"{"walk":"14 15","moves":[[9,0]]}"#] {
        std::fs::write(&file, damage).unwrap();
        let mut script = corridor();
        script.best_runs.clone_from(&next.best_runs);
        assert!(!script.key("Home").shows("Best") && script.race(8000).shows("Best 0:08."));
    }
}

#[test]
fn the_ghost_stands_where_the_best_run_stood_at_that_time() {
    let mut script = corridor();
    script.key("Tab").wait(20_000).key("D").key("D").key("D").wait(4000);
    let rested: Pixel = script.runner_pixel();
    script.click_block(11, 1).wait(9000);
    let has_ghost = |script: &mut Script| {
        let (stage, plain) = (script.stage(), script.stage().pixels());
        let row = (rested.y - stage.camera().block_size / 2.0) as usize;
        let at = row * stage.size().width() as usize + rested.x as usize;
        script.app.draw().pixels[at] != plain[at]
    };
    assert!(!has_ghost(script.key("Home").wait(3000)), "it waits for the first move");
    assert!(has_ghost(script.key("D").wait(3000)));
    assert!(!has_ghost(script.wait(3000)), "it has arrived");
}

#[test]
fn the_walls_ripple_at_the_finish_which_no_saved_picture_shows() {
    let mut script = corridor();
    let during = script.click_block(11, 1).wait(1100).key("Ctrl+S").fitted_picture();
    let after = script.wait(5000).fitted_picture();
    assert!(during != after && picture(&script.saved[0]) == after);
    assert_eq!(script.app.deadline(), None);
}

#[test]
fn in_a_small_window_the_finish_is_seen_before_its_panel() {
    let mut script = corridor();
    script.send(Event::Resized(size(480, 360), 1.0)).click_block(11, 1).wait(900);
    assert!(script.shows("At the goal") && !script.shows("You made it"));
    assert!(script.wait(3000).shows("You made it"));
}

#[test]
fn the_maze_of_the_day_depends_on_the_date_alone() {
    let mut kinds = HashSet::new();
    for day in 21..28 {
        let [first, second] = [small(Shape::Hex, 1), corridor()].map(|mut script| {
            script.today = Day::new(2026, 12, day);
            assert!(
                script.click_control("Maze of the day").shows(&format!("Maze of 2026-12-{day}"))
            );
            let (stage, overlay) = (script.stage(), script.stage().overlay());
            assert_eq!(stage.recipe().unwrap().seed.to_string(), format!("202612{day}"));
            assert_eq!(
                stage.board().grade().unwrap().level(),
                [2, 2, 3, 2, 3, 3, 1][day as usize - 21]
            );
            (stage.route().unwrap().to_vec(), overlay.gems.clone(), overlay.is_night)
        });
        assert_eq!(first, second);
        kinds.insert((first.1.is_empty(), first.2));
    }
    assert_eq!(kinds.len(), 4, "a week has every mix of gems and night");
}
