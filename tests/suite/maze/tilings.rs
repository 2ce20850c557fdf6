//! Mazes on polygons: the built-in ones, and those of a caller.

use std::f64::consts::TAU;

use isomaze::{
    board::Board,
    maze::{Algorithm, CellId, Plan, Seed, Shape, Tiling, Topology, TopologyError, Wrap},
};

use super::{assert_perfect, carve, variants};

type Polygon = Vec<[f64; 2]>;

fn square(x: f64, y: f64) -> Polygon {
    vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]
}

/// A polygon with a ring of this many cells round it.
fn wheel(count: u32) -> Vec<Polygon> {
    let at = |step: u32, radius: f64| {
        let (sin, cos) = (TAU * f64::from(step) / f64::from(count)).sin_cos();
        [radius * cos, radius * sin]
    };
    let ring = (0..count).map(|n| vec![at(n, 1.0), at(n + 1, 1.0), at(n + 1, 1.2), at(n, 1.2)]);
    [(0..count).map(|step| at(step, 1.0)).collect()].into_iter().chain(ring).collect()
}

/// How many cells have each number of neighbours.
fn census(topology: &Topology) -> Vec<(usize, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    topology
        .cells()
        .for_each(|it| *counts.entry(topology.neighbours(it).count()).or_default() += 1);
    counts.into_iter().collect()
}

#[test]
fn on_a_tile_every_cell_has_all_its_neighbours() {
    let tile = |shape| census(&Plan::new(shape, 3, 5).wrap(Wrap::Tile).build().unwrap());
    assert_eq!(tile(Shape::Hex), [(6, 30)]);
    assert_eq!(tile(Shape::Triangle), [(3, 60)]);
    assert_eq!(tile(Shape::Octagon), [(4, 15), (8, 15)]);
    assert_eq!(tile(Shape::Cairo), [(5, 60)]);
    for shape in [Shape::Voronoi, Shape::Penrose] {
        let refusal = Plan::new(shape, 5, 5).wrap(Wrap::Tile).check();
        assert_eq!(refusal, Err(TopologyError::Unwrappable(shape, Wrap::Tile)));
    }
}

#[test]
fn penrose_has_five_equal_fifths_at_every_size() {
    for rings in (1..40).chain([120]) {
        let topology = Plan::new(Shape::Penrose, rings, rings).build().unwrap();
        assert_eq!(topology.cell_count() as u32, 5 * rings * rings);
        assert!(census(&topology).iter().all(|&(sides, cells)| sides <= 4 && cells % 5 == 0));
    }
}

#[test]
fn voronoi_cells_follow_the_seed_and_have_six_neighbours_on_average() {
    let build = |seed| Plan::new(Shape::Voronoi, 90, 70).seed(Seed(seed)).build().unwrap();
    assert_eq!(build(1), build(1));
    assert_ne!(census(&build(1)), census(&build(2)));
    let mean = 2.0 * build(3).sides().count() as f64 / 6300.0;
    assert!((5.85..6.0).contains(&mean), "{mean}");
    assert!(census(&build(3)).iter().filter(|&&(_, cells)| cells > 300).count() >= 3);
}

#[test]
fn a_cell_with_the_most_corners_is_carved_and_walked_like_any_other() {
    let tiling = Tiling::new(wheel(60)).unwrap();
    let topology = Plan::tiled(tiling).levels(2).build().unwrap();
    assert_eq!(topology.shape(), Shape::Custom);
    assert_eq!(topology.neighbours(CellId(0)).filter(|(_, next)| next.0 <= 60).count(), 60);
    for algorithm in variants().into_iter().filter(|it| it.check(&topology).is_ok()) {
        let maze = carve(topology.clone(), algorithm, 4);
        assert_perfect(&maze, algorithm);
        let board = Board::from_maze(&maze);
        let distances = board.distances(board.start());
        let reached = board.blocks().filter(|&block| distances.get(block).is_some()).count();
        assert_eq!(reached, 2 * topology.cell_count() - 1, "{algorithm}");
    }
}

#[test]
fn the_unit_the_winding_and_rounding_make_no_difference() {
    let plain: Vec<_> = (0..12).map(|n| square(f64::from(n % 4), f64::from(n / 4))).collect();
    let rough = plain.iter().zip(0..).map(|(cell, n)| {
        let mut cell: Polygon =
            cell.iter().map(|at| at.map(|it| it * 1e-7 + f64::from(n) * 1e-13)).collect();
        if n % 2 == 0 {
            cell.reverse();
        }
        cell
    });
    let pairs = |tiling| {
        let topology = Plan::tiled(tiling).build().unwrap();
        let pair = |side| (topology.across(side).unwrap().cell, side);
        let mut all: Vec<_> =
            topology.sides().map(pair).map(|(far, near)| (near.cell, far)).collect();
        all.sort();
        all
    };
    let expected = pairs(Tiling::new(plain.clone()).unwrap());
    assert_eq!(expected.len(), 17);
    assert_eq!(pairs(Tiling::new(rough).unwrap()), expected);
}

#[test]
fn polygons_that_make_no_tiling_are_refused_by_number() {
    let after_a_square = |cell| vec![square(0.0, 0.0), cell];
    let refusals = [
        (vec![], "a tiling has 1 to"),
        (wheel(61), "cell 0 has over 60 corners"),
        (after_a_square(vec![]), "cell 1 is flat"),
        (after_a_square(square(f64::NAN, 0.0)), "cell 1 is flat"),
        (after_a_square(vec![[1.0, 0.0], [2.0, 0.0], [3.0, 0.0]]), "cell 1 is flat"),
        (after_a_square(square(1.0, 0.5)), "cell 1 is cut off"),
        (after_a_square(square(1.0, 1.0)), "cell 1 is cut off"),
        (after_a_square(square(0.0, 0.0)), "cell 0 overlaps"),
    ];
    for (cells, cause) in refusals {
        let message = Tiling::new(cells).unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
    }
    let endless = (0..).map(|n| square(f64::from(n), 0.0));
    assert!(Tiling::new(endless).unwrap_err().to_string().starts_with("a tiling has 1 to"));
}

#[test]
fn sizes_past_the_limit_are_refused_by_counting() {
    for shape in [Shape::Octagon, Shape::Voronoi, Shape::Penrose, Shape::Cairo] {
        assert_eq!(Plan::new(shape, 725, 725).check(), Err(TopologyError::LargeTiling(shape)));
        assert_eq!(Plan::new(shape, 320, 320).check(), Ok(()));
        assert!(Plan::new(shape, 320, 320).levels(6).check().is_err());
    }
    assert_eq!(Plan::new(Shape::Custom, 3, 3).check(), Err(TopologyError::NoTiling));
}
