//! Bridges and braids.

use isomaze::maze::{
    Algorithm, Builder, CellId, Kruskal, Place, Plan, Seed, Shape, Share, Slot, Topology,
};

use super::{assert_perfect, carve, topologies, variants};

#[test]
fn every_crossing_is_a_real_bridge_over_a_real_corridor() {
    let weave = Plan::new(Shape::Square, 20, 15).weave(true).seed(Seed(2)).build().unwrap();
    let crossings: Vec<_> = (0..300).filter(|&id| weave.crossing(CellId(id)).is_some()).collect();
    assert!((15..50).contains(&crossings.len()), "{}", crossings.len());
    assert_eq!(weave.cell_count(), 300 - crossings.len());
    for algorithm in variants().into_iter().filter(|it| it.check(&weave).is_ok()) {
        let maze = carve(weave.clone(), algorithm, 8);
        assert_perfect(&maze, algorithm);
        for &id in &crossings {
            let Place::Grid { column: 1..19, row: 1..14 } = weave.place_of(CellId(id)) else {
                panic!("crossing {id} lies on the border");
            };
            assert!(maze.exits(CellId(id - 1)).any(|exit| exit == (Slot::EAST, CellId(id + 1))));
            assert!(maze.exits(CellId(id - 20)).any(|exit| exit == (Slot::SOUTH, CellId(id + 20))));
        }
    }
}

#[test]
fn braiding_removes_the_share_of_dead_ends_that_was_asked_for() {
    let grid = Topology::square(40, 40).unwrap();
    let perfect = carve(grid.clone(), Kruskal, 3);
    let before = perfect.dead_ends().count() as f64;
    for share in [0.0, 0.1, 0.5, 0.9, 1.0] {
        let builder = Builder::new(grid.clone(), Kruskal, Seed(3)).unwrap();
        let mut builder = builder.braid(Share::new(share).unwrap());
        let braided = builder.run();
        let removed = before - braided.dead_ends().count() as f64;
        assert!((removed - share * before).abs() <= 1.5, "{share}: {removed} of {before}");
        assert!(perfect.passages().all(|side| braided.is_open(side)));
    }
}

#[test]
fn a_full_braid_leaves_only_dead_ends_that_have_no_wall_to_open() {
    for topology in topologies() {
        let builder = Builder::new(topology.clone(), Kruskal, Seed(1)).unwrap();
        for cell in builder.braid(Share::ALL).run().dead_ends() {
            assert_eq!(topology.neighbours(cell).count(), 1, "{topology:?}");
        }
    }
}
