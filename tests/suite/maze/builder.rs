//! Stepping, restarting, and what a builder reports.

use std::{collections::HashSet, time::Duration};

use isomaze::maze::{
    Action, AldousBroder, Algorithm, AnyAlgorithm, Backtracker, BinaryTree, Builder, CellId, Plan,
    Prim, Seed, Shape, Sidewinder, Topology,
};

use super::{algorithm, carve, variants};

fn grid() -> Topology {
    Topology::square(9, 7).unwrap()
}

#[test]
fn a_restart_leaves_the_maze_and_then_carves_a_new_one() {
    for algorithm in variants() {
        let mut builder = Builder::new(grid(), algorithm, Seed(1)).unwrap();
        assert_eq!(builder.advance(20), 20);
        let half_done = builder.maze().clone();
        builder.restart(Seed(2));
        assert_eq!((builder.maze(), builder.steps()), (&half_done, 0));
        assert_eq!(builder.run(), &carve(grid(), algorithm, 2), "{algorithm}");
        assert_eq!(builder.step(), None);
    }
}

#[test]
fn advancing_in_any_strides_equals_stepping() {
    let woven = Plan::new(Shape::Square, 9, 7).weave(true).build().unwrap();
    for algorithm in ["kruskal", "wilson", "origin-shift:endless"].map(algorithm) {
        let builder = Builder::new(woven.clone(), algorithm, Seed(4)).unwrap();
        let mut stepped = builder.braid("0.5".parse().unwrap());
        let mut strode = stepped.clone();
        for stride in (0..5).cycle().take(2000) {
            let taken = (0..stride).map_while(|_| stepped.step()).count() as u64;
            assert_eq!(strode.advance(stride), taken);
            assert_eq!((strode.maze(), strode.steps()), (stepped.maze(), stepped.steps()));
        }
    }
}

#[test]
fn the_backtrackers_stack_is_the_way_back_to_the_start() {
    let builder = Builder::new(grid(), Backtracker::default(), Seed(5)).unwrap();
    let mut builder = builder.start_at(CellId(12)).unwrap();
    let mut retreats = 0;
    while let Some(step) = builder.step() {
        retreats += usize::from(step.action == Action::Backtracked);
        if retreats < 63 {
            assert_eq!(builder.frontier(), builder.maze().route(CellId(12), step.cell).unwrap());
        }
    }
    assert_eq!(retreats, 63);
}

#[test]
fn prims_frontier_is_every_fresh_cell_beside_the_maze() {
    for variant in ["prim", "prim:variant=edge", "prim:variant=weighted"].map(algorithm) {
        let mut builder = Builder::new(Topology::hex(6, 5).unwrap(), variant, Seed(6)).unwrap();
        while builder.step().is_some() {
            let maze = builder.maze();
            let visited = maze.topology().cells().filter(|&cell| maze.is_visited(cell));
            let beside = visited.flat_map(|cell| maze.unvisited_neighbours(cell));
            let expected: HashSet<_> = beside.map(|(_, cell)| cell).collect();
            assert_eq!(builder.frontier().len(), expected.len());
            assert!(builder.frontier().iter().all(|cell| expected.contains(cell)));
        }
    }
}

#[test]
fn generating_between_two_cells_gives_order_and_solution() {
    let (start, end) = (CellId(30), CellId(8));
    let rootless = ["kruskal", "binary-tree", "sidewinder", "eller", "division", "blobby-division"];
    for algorithm in variants() {
        let builder = Builder::new(grid(), algorithm, Seed(7)).unwrap();
        let solved = builder.generate_between(start, end).unwrap();
        let mut order = solved.visit_order().to_vec();
        assert!(rootless.contains(&algorithm.name()) || order[0] == start, "{algorithm}");
        order.sort();
        assert!(order.into_iter().eq(grid().cells()), "{algorithm}");

        let solution = solved.solution();
        assert_eq!((solution[0], solution[solution.len() - 1]), (start, end));
        for pair in solution.windows(2) {
            assert!(solved.maze().exits(pair[0]).any(|(_, next)| next == pair[1]));
        }
        for cell in grid().cells() {
            let position = solution.iter().position(|&other| other == cell);
            assert_eq!(solved.position_in_solution(cell), position);
        }
    }
}

#[test]
fn ends_that_are_missing_or_apart_are_refused() {
    let split = Plan::new(Shape::Square, 3, 1).mask(vec![true, false, true]).build().unwrap();
    let refusal = |start, end| {
        let builder = Builder::new(split.clone(), Prim::default(), Seed(0)).unwrap();
        builder.generate_between(CellId(start), CellId(end)).unwrap_err().to_string()
    };
    assert_eq!(refusal(1, 0), "the maze has no cell 1");
    assert_eq!(refusal(0, 3), "the maze has no cell 3");
    assert_eq!(refusal(0, 2), "no way leads from cell 0 to cell 2");
}

#[test]
fn binary_tree_and_sidewinder_keep_constant_state() {
    // A type that needs no drop owns nothing on the heap.
    assert!(!std::mem::needs_drop::<<BinaryTree as Algorithm>::Carver>());
    assert!(!std::mem::needs_drop::<<Sidewinder as Algorithm>::Carver>());
}

#[test]
fn expected_steps_are_right_to_within_a_factor_of_three() {
    for (columns, rows) in [(40, 40), (1, 300), (200, 4)] {
        let topology = Topology::square(columns, rows).unwrap();
        for algorithm in AnyAlgorithm::all().filter(|it| it.name() != "division" || columns > 1) {
            let steps = |seed| {
                let mut builder = Builder::new(topology.clone(), algorithm, Seed(seed)).unwrap();
                builder.advance(u64::MAX) as f64
            };
            let ratio =
                (0..10).map(steps).sum::<f64>() / 10.0 / algorithm.expected_steps(&topology);
            assert!((1.0 / 3.0..3.0).contains(&ratio), "{algorithm} on {topology:?}: {ratio}");
        }
    }
}

#[test]
fn a_walk_that_would_take_minutes_says_so_and_a_long_one_reports_progress() {
    let thin = Topology::square(1, 100_000).unwrap();
    let estimate = |name| Builder::new(thin.clone(), algorithm(name), Seed(0)).unwrap().estimate();
    assert!(estimate("aldous-broder") > Duration::from_secs(60));
    assert!(estimate("kruskal") < Duration::from_secs(1));

    let mut reports = Vec::new();
    let mut builder =
        Builder::new(Topology::square(200, 200).unwrap(), AldousBroder, Seed(0)).unwrap();
    builder.run_with(|share| reports.push(share));
    assert!(reports.len() > 3 && reports.is_sorted(), "{reports:?}");
    assert!(reports[0] < 0.5 && reports.last() == Some(&1.0), "{reports:?}");
}
