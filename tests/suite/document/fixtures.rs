//! Files of format version 1, which every release must open to the same maze, marks and camera.
//! Never write them again: a failure here means that users' files have stopped opening.

use isomaze::{
    board::BlockId,
    document::{CarvingMoment, Moment, Opened, Stage},
    files::read,
    maze::Seed,
    scene::{Camera, Pixel, Rotation},
};

use super::size;

fn open(name: &str) -> Stage {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    let Opened::Document(document) = read::open(path).unwrap() else { panic!("{name}: blocks") };
    Stage::new(*document).unwrap()
}

fn marks(stage: &Stage) -> Vec<(u32, usize)> {
    stage.board().marks().map(|(block, mark)| (block.0, mark.index())).collect()
}

fn camera(origin: [f64; 2], block_size: f64, lens: [f64; 2], rotation: Rotation) -> Camera {
    let [perspective, wall_height] = lens;
    Camera { origin: Pixel::from(origin), block_size, perspective, wall_height, rotation }
}

#[test]
fn a_saved_picture() {
    let stage = open("v1-picture.png");
    let blocks = [
        "###########",
        "# #   #   #",
        "#  ## # # #",
        "#   # # # #",
        "# ### # # #",
        "# #  S# # #",
        "# # ### # #",
        "#       #G#",
        "###########",
    ];
    assert_eq!(stage.board().to_blocks(), blocks.join("\n").parse().ok());
    assert_eq!(marks(&stage), [(2 * 11 + 4, 2), (3 * 11 + 3, 0)]);
    assert_eq!(stage.camera(), camera([72.5, 16.0], 6.25, [0.577, 0.58], Rotation::None));
    assert_eq!((stage.size(), stage.theme().name()), (size(160, 90), "dusk"));
    assert!(stage.shows_route());
}

#[test]
fn a_masked_maze_of_two_levels_half_carved() {
    let stage = open("v1-maze.toml");
    let board = stage.board();
    let walls = board.blocks().map(|block| if board.is_solid(block) { '#' } else { '.' });
    let expected = [
        "###################...###..#.##..####.#.#########.##.#######.##.##",
        ".##.####..####..####..####.########################...###..#.##..#",
        "###.###########.##.#######....##.#######..####..####.#####.#####..",
    ];
    assert_eq!(String::from_iter(walls), expected.concat());
    assert_eq!(stage.recipe().unwrap().seed, Seed(u64::MAX));
    assert_eq!((board.start(), board.goal()), (BlockId(42), BlockId(312)));
    assert_eq!(marks(&stage), [(42, 4)]);
    assert_eq!(stage.camera(), camera([150.0, 20.5], 5.0, [0.6, 0.5], Rotation::Quarter));
    assert_eq!((stage.moment(), stage.level()), (&Moment::Carving(CarvingMoment::at(15)), Some(1)));
}

#[test]
fn a_run_through_imported_blocks() {
    let stage = open("v1-run.toml");
    assert_eq!(stage.board().to_blocks(), "#######\n#S  #G#\n# #   #\n#######".parse().ok());
    let Moment::Playing(run) = stage.moment() else { panic!("{:?}", stage.moment()) };
    assert_eq!((run.walk(), run.time().as_millis()), (&[8, 9, 10].map(BlockId)[..], 2500));
    assert_eq!(stage.camera(), camera([60.0, 20.0], 10.0, [0.577, 0.58], Rotation::None));
}
