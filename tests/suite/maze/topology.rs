//! Topologies against their geometry.

use std::{collections::HashSet, f64::consts::TAU};

use isomaze::maze::{
    CellId, Place, Plan, Seed, Shape, Side, Slot, Topology, TopologyError, ValueError, Wrap,
};

use super::{parts, topologies};

#[test]
fn links_go_both_ways_and_join_all_cells() {
    for topology in topologies() {
        for cell in topology.cells() {
            for (slot, next) in topology.neighbours(cell) {
                assert!(next != cell && topology.contains(next), "{topology:?}");
                let beyond = topology.across(cell.side(slot)).unwrap();
                assert_eq!(topology.across(beyond), Some(cell.side(slot)), "{topology:?}");
            }
            assert_eq!(
                topology.cell_on(topology.level_of(cell), topology.place_of(cell)),
                Ok(cell)
            );
        }
        assert_eq!(topology.cells().count(), topology.cell_count());
        assert_eq!(parts(&topology, |_, _| true), 1, "{topology:?}");
    }
}

#[test]
fn coordinates_are_refused_out_of_range_and_in_the_wrong_family() {
    let (grid, disc) = (Topology::hex(4, 3).unwrap(), Topology::polar(3).unwrap());
    let says = |result: Result<_, ValueError>, cause| {
        result.is_err_and(|it| it.to_string().ends_with(cause))
    };
    let outside = |result| says(result, "lies outside the maze");
    assert!(outside(grid.cell_at(Place::Grid { column: 0, row: 3 })));
    assert!(outside(grid.cell_on(1, Place::Grid { column: 0, row: 0 })));
    assert!(outside(disc.cell_at(Place::Disc { disc: 0, ring: 1, sector: 6 })));
    assert!(outside(disc.cell_at(Place::Disc { disc: 0, ring: u32::MAX, sector: 0 })));
    assert!(outside(disc.cell_at(Place::Disc { disc: 1, ring: 0, sector: 0 })));
    let foreign = disc.cell_at(Place::Grid { column: 0, row: 0 });
    assert!(says(foreign, "is not a kind of place that a polar maze has"));

    let holed = Plan::new(Shape::Square, 2, 1).mask(vec![false, true]).build().unwrap();
    let vacant = holed.cell_at(Place::Grid { column: 0, row: 0 });
    assert!(says(vacant, "is masked out or holds a crossing"));
    assert_eq!(holed.neighbours(CellId(u32::MAX)).count(), 0);
}

#[test]
fn plans_that_cannot_work_are_refused_with_the_reason() {
    let refusals = [
        (Plan::new(Shape::Square, 0, 3), "at least one column"),
        (Plan::new(Shape::Square, 3, 3).levels(0), "one level"),
        (Plan::new(Shape::Triangle, 1, 3), "not connected"),
        (Plan::new(Shape::Polar, 3, 4), "one size"),
        (Plan::new(Shape::Polar, 3, 3).wrap(Wrap::Torus), "cannot be wrapped"),
        (Plan::new(Shape::Hex, 4, 3).wrap(Wrap::Torus), "even number of rows"),
        (Plan::new(Shape::Triangle, 5, 3).wrap(Wrap::Cylinder), "even number of columns"),
        (Plan::new(Shape::Hex, 4, 4).weave(true), "only square"),
        (Plan::new(Shape::Cube, 4, 4).levels(2), "one level"),
        (Plan::new(Shape::Square, 1, 1).levels(3), "one flight of stairs"),
        (Plan::new(Shape::Square, 2, 1).mask(vec![true]), "1 flags"),
        (Plan::new(Shape::Square, 2, 1).mask(vec![false; 2]), "no cell"),
    ];
    for (plan, reason) in refusals {
        let message = plan.build().unwrap_err().to_string();
        assert!(message.contains(reason), "{plan:?}: {message}");
    }
    for &shape in Shape::ALL {
        for side in [4097, 1 << 14, u32::MAX] {
            assert_eq!(Plan::new(shape, side, side).check(), Err(TopologyError::TooLarge));
        }
    }
}

/// Whether two cells are neighbours exactly when their centres lie `pitch` apart.
fn assert_neighbours_by_distance(topology: &Topology, pitch: f64, centre: fn(Place) -> [f64; 3]) {
    let centre = |cell| centre(topology.place_of(cell));
    for (one, other) in topology.cells().flat_map(|a| topology.cells().map(move |b| (a, b))) {
        let gap = (0..3).map(|i| (centre(one)[i] - centre(other)[i]).powi(2)).sum::<f64>().sqrt();
        let linked = topology.neighbours(one).any(|(_, next)| next == other);
        assert_eq!(linked, one != other && gap < pitch + 1e-6, "{one:?} and {other:?}");
    }
}

#[test]
fn hexagons_and_triangles_neighbour_the_cells_that_they_touch() {
    assert_neighbours_by_distance(&Topology::hex(5, 4).unwrap(), 1.0, |place| {
        let Place::Grid { column, row } = place else { panic!() };
        [f64::from(column) + f64::from(row % 2) / 2.0, f64::from(row) * 0.75_f64.sqrt(), 0.0]
    });
    assert_neighbours_by_distance(
        &Topology::triangle(6, 4).unwrap(),
        3_f64.sqrt() / 3.0,
        |place| {
            let Place::Grid { column, row } = place else { panic!() };
            let down = if (column + row) % 2 == 0 { 2.0 / 3.0 } else { 1.0 / 3.0 };
            [f64::from(column) / 2.0, (f64::from(row) + down) * 0.75_f64.sqrt(), 0.0]
        },
    );
}

#[test]
fn the_net_folds_into_a_cube() {
    assert_neighbours_by_distance(&Topology::cube(4).unwrap(), 1.0, |place| {
        let Place::Face { face, column, row } = place else { panic!() };
        let (u, v) = (f64::from(column) - 1.5, f64::from(row) - 1.5);
        [[u, -2.0, v], [-2.0, v, u], [u, v, 2.0], [2.0, v, -u], [-u, v, -2.0], [u, 2.0, -v]]
            [face as usize]
    });
}

#[test]
fn rings_keep_their_cells_about_as_wide_as_they_are_deep() {
    let disc = Topology::polar(120).unwrap();
    let mut lengths = [0.0; 120];
    let coordinates = |cell| match disc.place_of(cell) {
        Place::Disc { ring, sector, .. } => (ring as usize, f64::from(sector)),
        other => panic!("{other:?}"),
    };
    disc.cells().for_each(|cell| lengths[coordinates(cell).0] += 1.0);
    for (ring, length) in lengths.iter().enumerate().skip(1) {
        let width = TAU * ring as f64 / length;
        assert!((0.9..1.84).contains(&width), "ring {ring} has cells {width} wide");
    }
    for cell in disc.cells().skip(1) {
        let inner = disc.across(cell.side(Slot::INWARD)).unwrap().cell;
        let ((ring, sector), (inner_ring, inner_sector)) = (coordinates(cell), coordinates(inner));
        assert_eq!(inner_ring + 1, ring);
        assert_eq!(((sector + 0.5) / lengths[ring] * lengths[inner_ring]).floor(), inner_sector);
    }
}

/// The Euler characteristic of a surface with no border. `order`
/// lists a cell's slots as they lie around it.
fn surface(topology: &Topology, order: impl Fn(CellId) -> Vec<u8>, twisted: bool) -> i64 {
    let ring = |cell: CellId| -> Vec<Side> {
        let sides = order(cell).into_iter().map(|slot| cell.side(Slot(slot)));
        sides.filter(|&side| topology.across(side).is_some()).collect()
    };
    let column = |cell| match topology.place_of(cell) {
        Place::Grid { column, .. } => column,
        _ => 0,
    };
    // Walk round every corner, once each way.
    let (mut seen, mut walks) = (HashSet::new(), 0);
    let all = topology.cells().flat_map(&ring);
    for (mut side, mut clockwise) in all.flat_map(|side| [(side, true), (side, false)]) {
        walks += i64::from(!seen.contains(&(side, clockwise)));
        while seen.insert((side, clockwise)) {
            let beyond = topology.across(side).unwrap();
            clockwise ^= twisted && column(side.cell).abs_diff(column(beyond.cell)) > 1;
            let sides = ring(beyond.cell);
            let at = sides.iter().position(|&side| side == beyond).unwrap();
            side = sides[(at + if clockwise { 1 } else { sides.len() - 1 }) % sides.len()];
        }
    }
    topology.cell_count() as i64 - topology.sides().count() as i64 + walks / 2
}

#[test]
fn closed_surfaces_have_the_right_euler_characteristic() {
    let in_order = |_| (0..6).collect();
    let wrapped = |shape, wrap| Plan::new(shape, 6, 4).wrap(wrap).build().unwrap();
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        assert_eq!(surface(&wrapped(shape, Wrap::Torus), in_order, false), 0, "{shape}");
    }
    for shape in [Shape::Square, Shape::Triangle] {
        assert_eq!(surface(&wrapped(shape, Wrap::Klein), in_order, true), 0, "{shape}");
        assert_ne!(surface(&wrapped(shape, Wrap::Klein), in_order, false), 0, "{shape}");
    }
    assert_eq!(surface(&wrapped(Shape::Square, Wrap::Tile), in_order, false), 0);
    assert_eq!(surface(&Topology::cube(3).unwrap(), in_order, false), 2);
    for rings in [1, 2, 5, 8] {
        let sphere = Topology::sphere(rings).unwrap();
        let order = |cell| match sphere.place_of(cell) {
            Place::Disc { ring: 0, .. } => in_order(cell),
            _ => vec![0, 2, 3, 4, 1],
        };
        assert_eq!(surface(&sphere, order, false), 2, "{rings} rings");
    }
}

#[test]
fn a_mobius_strip_comes_back_upside_down() {
    let strip = Plan::new(Shape::Square, 4, 3).wrap(Wrap::Mobius).build().unwrap();
    assert_eq!(strip.across(CellId(3).side(Slot::EAST)), Some(CellId(8).side(Slot::WEST)));
    assert_eq!(strip.across(CellId(3).side(Slot::NORTH)), None);
}

#[test]
fn a_tile_repeats_along_the_diagonals() {
    let tile = Plan::new(Shape::Square, 5, 3).wrap(Wrap::Tile).build().unwrap();
    let at = |x, y| tile.cell_at(Place::Plane { x, y }).unwrap();
    let mut all = HashSet::new();
    for (x, y) in (-9..9).flat_map(|x| (-9..9).map(move |y| (x, y))) {
        assert_eq!([at(x + 5, y - 5), at(x + 3, y + 3)], [at(x, y); 2]);
        assert_eq!(tile.across(at(x, y).side(Slot::EAST)), Some(at(x + 1, y).side(Slot::WEST)));
        assert_eq!(tile.across(at(x, y).side(Slot::SOUTH)), Some(at(x, y + 1).side(Slot::NORTH)));
        all.insert(at(x, y));
    }
    assert_eq!((all.len(), tile.cell_count()), (30, 30));
}

#[test]
fn stairs_are_few_and_lead_straight_up_or_down() {
    let tower = Plan::new(Shape::Hex, 20, 10).levels(4).seed(Seed(5)).build().unwrap();
    let mut flights = [0; 3];
    for (cell, end) in tower.cells().filter_map(|cell| Some((cell, tower.stairs(cell)?.cell))) {
        assert_eq!(tower.place_of(cell), tower.place_of(end));
        assert_eq!(tower.level_of(cell).abs_diff(tower.level_of(end)), 1);
        flights[tower.level_of(cell.min(end)) as usize] += usize::from(cell < end);
    }
    assert!(flights.iter().all(|count| (7..=8).contains(count)), "{flights:?}");
}

#[test]
fn a_small_level_has_two_flights_and_none_in_its_first_or_last_cell() {
    for seed in 0..20 {
        let tower = Plan::new(Shape::Square, 3, 3).levels(3).seed(Seed(seed)).build().unwrap();
        let ends: Vec<_> = tower.cells().filter(|&cell| tower.stairs(cell).is_some()).collect();
        assert_eq!(ends.len(), 8);
        assert!(ends.iter().all(|cell| (1..8).contains(&(cell.0 % 9))), "{ends:?}");
    }
}

#[test]
fn stairs_reach_every_piece_of_a_mask() {
    let pairs = (0..30).map(|id| id % 3 != 2).collect::<Vec<_>>();
    let tower = Plan::new(Shape::Square, 30, 1).mask(pairs).levels(4).build().unwrap();
    assert_eq!(parts(&tower, |_, _| true), 10);
}
