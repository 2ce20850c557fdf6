//! Settings as text, and what each does to the maze.

use isomaze::maze::{AnyAlgorithm, CellId, Seed, Shape, Share, Slot, Topology, Wrap};

use super::{algorithm, carve, variants};

#[test]
fn algorithms_read_back_what_they_print() {
    for algorithm in variants() {
        assert_eq!(algorithm.to_string().parse(), Ok(algorithm));
        let json = serde_json::to_string(&algorithm).unwrap();
        assert_eq!(serde_json::from_str::<AnyAlgorithm>(&json).unwrap(), algorithm);
    }
    assert_eq!(algorithm("prim:variant=cell").to_string(), "prim");
    assert_eq!(algorithm(" Growing_Tree: Pick = Oldest ,").to_string(), "growing-tree:pick=oldest");
    assert_eq!(algorithm("origin-shift:endless").to_string(), "origin-shift:endless=true");
}

#[test]
fn mistakes_name_the_cause_and_the_way_out() {
    let mistakes = [
        ("kruskall", "did you mean `kruskal`?"),
        ("", "the choices are backtracker, hunt-and-kill"),
        ("wilson:pick=oldest", "wilson: it has no settings"),
        ("growing-tree:pik=oldest", "did you mean `pick`?"),
        ("growing-tree:pick", "pick needs a value, as in pick=mixed"),
        ("growing-tree:pick=tallest", "mixed, newest, oldest, random"),
        ("binary-tree:vertical=east", "north, south"),
        ("backtracker:straight=NaN", "a number from 0 to 1"),
        ("backtracker:straight=1.5", "a number from 0 to 1"),
    ];
    for (text, advice) in mistakes {
        let message = text.parse::<AnyAlgorithm>().unwrap_err().to_string();
        assert!(message.contains(advice), "{text}: {message}");
    }
    assert!("hexagon".parse::<Shape>().unwrap_err().to_string().contains("mean `hex`"));
    assert!("möbius".parse::<Wrap>().unwrap_err().to_string().contains("mean `mobius`"));
    assert!(serde_json::from_str::<Share>("-0.1").is_err());
}

#[test]
fn a_seed_is_stored_as_a_string() {
    let json = serde_json::to_string(&Seed(u64::MAX)).unwrap();
    assert_eq!(json, "\"18446744073709551615\"");
    assert_eq!(serde_json::from_str::<Seed>(&json).unwrap(), Seed(u64::MAX));
    assert!("-1".parse::<Seed>().is_err());
    assert!((0..5).any(|_| Seed::random() != Seed::random()));
}

#[test]
fn directions_decide_where_the_long_corridors_lie() {
    let corridors = |text| {
        let maze = carve(Topology::square(20, 20).unwrap(), algorithm(text), 1);
        let whole = |first: u32, stride: u32, slot| {
            (0..19).all(|i| maze.is_open(CellId(first + i * stride).side(slot)))
        };
        let (east, south) = (Slot::EAST, Slot::SOUTH);
        [whole(0, 1, east), whole(19, 20, south), whole(380, 1, east), whole(0, 20, south)]
    };
    // North, east, south, west.
    assert_eq!(corridors("binary-tree"), [true, true, false, false]);
    assert_eq!(corridors("binary-tree:vertical=south,horizontal=west"), [false, false, true, true]);
    assert_eq!(corridors("sidewinder"), [true, false, false, false]);
    assert_eq!(corridors("sidewinder:exit=south"), [false, false, true, false]);
}

#[test]
fn a_liking_for_straight_runs_makes_more_of_them() {
    for topology in [Topology::square(30, 30).unwrap(), Topology::hex(30, 30).unwrap()] {
        let straight_cells = |text| {
            let maze = carve(topology.clone(), algorithm(text), 1);
            let straight = |&cell: &CellId| match maze.exits(cell).collect::<Vec<_>>()[..] {
                [(one, _), (other, _)] => other.0 - one.0 == topology.degree() / 2,
                _ => false,
            };
            topology.cells().filter(straight).count()
        };
        let counts = ["backtracker", "backtracker:straight=0.5", "backtracker:straight=0.9"];
        let counts = counts.map(straight_cells);
        assert!(counts.is_sorted() && counts[2] > 2 * counts[0], "{counts:?}");
    }
}
