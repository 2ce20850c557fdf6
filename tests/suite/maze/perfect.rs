//! Every algorithm makes a perfect maze on every topology that it accepts.

use isomaze::maze::{
    Action, Algorithm, Builder, Maze, OriginShift, Plan, Random, Seed, Shape, Topology,
};

use super::{assert_perfect, topologies, variants};

/// Steps to the end, and holds each report against what really changed.
fn step_through(builder: &mut Builder) {
    let mut replay = builder.maze().clone();
    while let Some(step) = builder.step() {
        let (opened, closed) = match step.action {
            Action::Opened(side) => (Some(side), None),
            Action::Closed(side) => (None, Some(side)),
            Action::Swapped { opened, closed } => (Some(opened), Some(closed)),
            _ => (None, None),
        };
        if let Some(side) = opened {
            assert!(!replay.is_open(side), "{builder:?} opens {side:?} again");
            replay.open(side).unwrap();
        }
        if let Some(side) = closed {
            assert!(replay.is_open(side), "{builder:?} closes {side:?} again");
            replay.close(side);
        }
        assert!(replay.topology().contains(step.cell), "{builder:?}");
    }
    let passages = |maze: &Maze| maze.passages().collect::<Vec<_>>();
    assert_eq!(passages(&replay), passages(builder.maze()), "{builder:?} hid a change");
}

fn assert_carves(mut stepped: Builder) {
    let (mut run, algorithm) = (stepped.clone(), *stepped.algorithm());
    step_through(&mut stepped);
    assert_perfect(run.run(), algorithm);
    assert_eq!((stepped.maze(), stepped.steps()), (run.maze(), run.steps()), "{algorithm}");
    assert_eq!(run.maze().visited_count(), run.maze().topology().cell_count(), "{run:?}");
    assert!(run.frontier().is_empty() && run.progress() == 1.0);
}

#[test]
fn on_every_shape() {
    for (seed, topology) in (0..).zip(topologies()) {
        let plain = (topology.shape(), topology.wrap(), topology.levels())
            == (Shape::Square, None, 1)
            && topology.cell_count() == topology.id_count();
        for algorithm in variants() {
            let picky = ["binary-tree", "sidewinder", "eller", "division"];
            let accepts = plain || !picky.contains(&algorithm.name());
            match Builder::new(topology.clone(), algorithm, Seed(seed)) {
                Ok(builder) if accepts => assert_carves(builder),
                Err(why) if !accepts => assert!(why.to_string().contains(algorithm.name())),
                outcome => panic!("{algorithm} on {topology:?}: {outcome:?}"),
            }
        }
    }
}

#[test]
fn in_every_piece_of_a_random_mask() {
    let mut random = Random::new(Seed(1));
    for round in 0..90 {
        let shape = [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar][round % 4];
        let plan = Plan::new(shape, 7, 7).weave(shape == Shape::Square);
        let density = [0.3, 0.6, 0.9][round % 3];
        let mask: Vec<_> = (0..plan.id_count()).map(|_| random.chance(density)).collect();
        let topology = plan.mask(mask).levels(1 + round as u32 % 5 / 2).build().unwrap();
        for algorithm in variants().into_iter().filter(|it| it.check(&topology).is_ok()) {
            assert_carves(Builder::new(topology.clone(), algorithm, Seed(random.bits())).unwrap());
        }
    }
}

#[test]
fn origin_shift_is_perfect_at_each_step_and_goes_on_if_asked() {
    for topology in [Topology::square(4, 3), Topology::sphere(2), Topology::triangle(2, 1)] {
        let mut builder = Builder::new(topology.unwrap(), OriginShift::ENDLESS, Seed(9)).unwrap();
        for step in 0..2000 {
            assert_perfect(builder.maze(), format_args!("step {step}"));
            builder.step().expect("it never ends");
        }
        assert_eq!(builder.maze().visited_count(), builder.maze().topology().cell_count());
        assert_eq!(builder.advance(5000), 5000);
        assert_perfect(builder.run(), "running on");
    }
}

#[test]
fn origin_shift_stops_on_reaching_the_last_cell() {
    let topology = Topology::hex(5, 4).unwrap();
    let mut builder = Builder::new(topology.clone(), OriginShift::default(), Seed(3)).unwrap();
    let origins: Vec<_> = std::iter::from_fn(|| builder.step()).map(|step| step.cell).collect();
    let (last, earlier) = origins.split_last().unwrap();
    assert!(topology.cells().all(|cell| earlier.contains(&cell) == (cell != *last)));

    let mut endless = Builder::new(topology, OriginShift::ENDLESS, Seed(3)).unwrap();
    assert_eq!(endless.run(), builder.maze());

    let mut alone =
        Builder::new(Topology::polar(1).unwrap(), OriginShift::ENDLESS, Seed(3)).unwrap();
    assert_eq!(alone.advance(100), 1, "one cell leaves it nowhere to go");
}
