//! Topologies, algorithms and solvers.

mod builder;
mod finishing;
mod large;
mod perfect;
mod pinned;
mod routes;
mod settings;
mod statistics;
mod tilings;
mod topology;

use std::sync::Arc;

use isomaze::maze::{
    Algorithm, AnyAlgorithm, Builder, CellId, Maze, Plan, Seed, Shape, Slot, Topology, Wrap,
};

/// The thirteen, and each setting that changes how one of them works.
fn variants() -> Vec<AnyAlgorithm> {
    let others = [
        "backtracker:straight=0.8",
        "growing-tree:pick=newest",
        "growing-tree:pick=oldest",
        "growing-tree:pick=random",
        "prim:variant=edge",
        "prim:variant=weighted",
        "binary-tree:vertical=south,horizontal=west",
        "sidewinder:run=west,exit=south",
    ];
    AnyAlgorithm::all().chain(others.map(algorithm)).collect()
}

fn algorithm(text: &str) -> AnyAlgorithm {
    text.parse().unwrap()
}

/// Every shape, wrap, weave and stack of levels that can be built, at awkward sizes.
fn topologies() -> Vec<Arc<Topology>> {
    let sizes = [(1, 1), (1, 2), (1, 9), (9, 1), (2, 2), (3, 3), (2, 5), (7, 4), (6, 8), (5, 5)];
    let mut all = Vec::new();
    for (&shape, (columns, rows)) in Shape::ALL.iter().flat_map(|s| sizes.map(|size| (s, size))) {
        for wrap in Wrap::ALL.iter().copied().map(Some).chain([None]) {
            for (levels, weave) in [(1, false), (1, true), (3, false), (2, true)] {
                let plan = Plan::new(shape, columns, rows).wrap(wrap).levels(levels).weave(weave);
                all.extend(plan.seed(Seed(all.len() as u64)).build().map(Arc::new));
            }
        }
    }
    assert!(all.len() > 300, "only {} plans could be built", all.len());
    all
}

fn carve(topology: impl Into<Arc<Topology>>, algorithm: impl Algorithm, seed: u64) -> Maze {
    let mut builder = Builder::new(topology, algorithm, Seed(seed)).unwrap();
    builder.run();
    builder.into_maze()
}

/// The number of parts that `joined` leaves, found by a search of the tests' own.
fn parts(topology: &Topology, joined: impl Fn(CellId, Slot) -> bool) -> usize {
    let mut seen = vec![false; topology.id_count()];
    let mut count = 0;
    for root in topology.cells() {
        count += usize::from(!seen[root.index()]);
        let mut stack = vec![root];
        while let Some(cell) = stack.pop() {
            if !std::mem::replace(&mut seen[cell.index()], true) {
                let onward = topology.neighbours(cell).filter(|&(slot, _)| joined(cell, slot));
                stack.extend(onward.map(|(_, next)| next));
            }
        }
    }
    count
}

/// Each piece is a tree, passages go both ways, and borders are closed.
#[track_caller]
fn assert_perfect(maze: &Maze, label: impl std::fmt::Display) {
    let topology = maze.topology();
    let mut ends = 0;
    for cell in (0..topology.id_count() as u32).map(CellId) {
        for side in (0..=topology.degree().max(7)).map(|slot| cell.side(Slot(slot))) {
            let open_beyond = topology.across(side).is_some_and(|far| maze.is_open(far));
            assert_eq!(maze.is_open(side), open_beyond, "{label} on {topology:?} at {side:?}");
            ends += usize::from(open_beyond);
        }
    }
    let pieces = parts(topology, |_, _| true);
    let reached = parts(topology, |cell, slot| maze.is_open(cell.side(slot)));
    assert_eq!(reached, pieces, "{label} on {topology:?} leaves cells apart");
    assert_eq!(ends / 2, topology.cell_count() - pieces, "{label} on {topology:?} has loops");
    assert_eq!((maze.passage_count(), maze.component_count()), (ends / 2, pieces));
}
