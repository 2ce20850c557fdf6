//! Nothing recurses, and nothing is quadratic.

use std::{sync::Arc, thread};

use isomaze::maze::{Algorithm, AnyAlgorithm, Builder, CellId, Plan, Seed, Shape, Topology};

use super::carve;

const WALKS: [&str; 3] = ["aldous-broder", "wilson", "origin-shift"];

fn generate_and_solve_on_a_small_stack(columns: u32, rows: u32, choose: fn(&str) -> bool) {
    let work = move || {
        let topology = Arc::new(Topology::square(columns, rows).unwrap());
        for algorithm in AnyAlgorithm::all().filter(|algorithm| choose(algorithm.name())) {
            let maze = carve(topology.clone(), algorithm, 1);
            assert_eq!(maze.passage_count() + 1, topology.cell_count(), "{algorithm}");
            let route = maze.route(CellId(0), CellId(columns * rows - 1)).unwrap();
            assert!(route.len() as u32 >= columns + rows - 1, "{algorithm}");
        }
    };
    thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_million_cells() {
    generate_and_solve_on_a_small_stack(1000, 1000, |name| !WALKS.contains(&name));
}

#[test]
fn a_million_cells_by_random_walk() {
    generate_and_solve_on_a_small_stack(1000, 1000, |name| WALKS.contains(&name));
}

#[test]
fn one_long_corridor() {
    generate_and_solve_on_a_small_stack(1, 100_000, |name| !WALKS.contains(&name));
    generate_and_solve_on_a_small_stack(100_000, 1, |name| !WALKS.contains(&name));
}

#[test]
fn a_mask_in_very_many_pieces() {
    let pairs: Vec<_> = (0..300_000).map(|id| id % 3 != 2).collect();
    let topology = Arc::new(Plan::new(Shape::Square, 1, 300_000).mask(pairs).build().unwrap());
    for algorithm in AnyAlgorithm::all().filter(|it| it.check(&topology).is_ok()) {
        let mut builder = Builder::new(topology.clone(), algorithm, Seed(1)).unwrap();
        assert!(builder.estimate().as_secs() < 1, "{algorithm}");
        assert_eq!(builder.run().passage_count(), 100_000, "{algorithm}");
    }
}
