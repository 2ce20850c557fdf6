//! `isomaze info`.

use serde::Serialize;

use super::{reproduce, table::table};
use crate::{
    board::BlockId,
    maze::{AnyAlgorithm, Maze, Seed, Shape},
    program::{
        arguments::Info,
        failure::{Failure, tell},
        progress,
        request::Request,
        spelling::{self, Spelling},
    },
    stage::{Colouring, Stage},
};

/// The keys of `--json`. Those of the maze graph are null for a file of blocks.
#[derive(Serialize)]
struct Figures {
    seed: Option<Seed>,
    shape: Option<Shape>,
    algorithm: Option<AnyAlgorithm>,
    cells: Option<usize>,
    passages: Option<usize>,
    dead_ends: Option<usize>,
    components: Option<usize>,
    blocks: usize,
    /// Blocks in a row and in a column of a flat square board.
    grid: Option<(u32, u32)>,
    start: String,
    goals: Vec<String>,
    route_steps: Option<usize>,
    forks: Option<usize>,
    difficulty: Option<u8>,
    marks: Vec<String>,
    toggles: Vec<String>,
    cubes: Vec<String>,
    size: String,
    theme: String,
    options: Vec<String>,
    /// What of the picture those cannot hold.
    options_lack: Vec<&'static str>,
}

pub fn run(info: &Info) -> Result<String, Failure> {
    let mut request = Request::new(&info.subject)?;
    request.needs_light = false;
    let mut draft = request.draft(&request.options)?;
    draft.colouring = Colouring::WhenSeen;
    let stage = request.finish(draft)?;
    let count = || Figures::of(&stage, reproduce::words(&stage, &request));
    let figures = progress::with_clock("Counting", count);
    if !figures.options_lack.is_empty() {
        let lacks = figures.options_lack.join(" or its ");
        tell(format_args!(
            "note: the options cannot hold this picture's {lacks}: only FILE has all of it"
        ));
    }
    Ok(if info.json { serde_json::to_string(&figures)? + "\n" } else { figures.text() })
}

impl Figures {
    fn of(stage: &Stage, Spelling { words, lacks }: Spelling) -> Self {
        let (recipe, maze, board) = (stage.recipe(), stage.maze(), stage.shown_board());
        let grade = match stage.route() {
            Some(route) if std::ptr::eq(board, stage.board()) => Some(board.grade_of(route)),
            _ => board.grade(),
        };
        let name = |block: BlockId| board.block_name(block);
        Self {
            seed: recipe.map(|recipe| recipe.seed),
            shape: maze.map(|maze| maze.topology().shape()),
            algorithm: recipe.map(|recipe| recipe.algorithm),
            cells: maze.map(|maze| maze.topology().cell_count()),
            passages: maze.map(Maze::passage_count),
            dead_ends: maze.map(|maze| maze.dead_ends().count()),
            components: maze.map(Maze::component_count),
            blocks: board.blocks().count(),
            grid: board.grid(),
            start: name(board.start()),
            goals: board.goals().iter().copied().map(name).collect(),
            route_steps: grade.map(|it| it.steps),
            forks: grade.map(|it| it.forks),
            difficulty: grade.map(|it| it.level()),
            marks: board.marks().map(|(block, _)| name(block)).collect(),
            toggles: stage.edits().toggles.into_iter().map(name).collect(),
            cubes: board
                .cubes()
                .map(|(block, level, _)| format!("{}@{level}", name(block)))
                .collect(),
            size: stage.size().to_string(),
            theme: stage.theme().name().to_owned(),
            options: words,
            options_lack: lacks,
        }
    }

    fn text(&self) -> String {
        let shown = |value: &dyn ToString| Some(value.to_string());
        let share = |(ends, cells)| format!("{ends} ({:.1}%)", 100.0 * ends as f64 / cells as f64);
        let grid = self.grid.map(|(width, height)| format!(" ({width}x{height})"));
        let route = self.route_steps.map_or("none".to_owned(), |steps| format!("{steps} steps"));
        let rows = [
            ("seed", self.seed.and_then(|seed| shown(&seed))),
            ("shape", self.shape.and_then(|shape| shown(&shape))),
            ("algorithm", self.algorithm.and_then(|algorithm| shown(&algorithm))),
            ("cells", self.cells.and_then(|count| shown(&count))),
            ("passages", self.passages.and_then(|count| shown(&count))),
            ("dead ends", self.dead_ends.zip(self.cells).map(share)),
            ("components", self.components.and_then(|count| shown(&count))),
            ("blocks", Some(format!("{}{}", self.blocks, grid.unwrap_or_default()))),
            ("start", shown(&self.start)),
            ("goal", Some(self.goals.join(" "))),
            ("route", Some(route)),
            ("forks", self.forks.and_then(|count| shown(&count))),
            ("difficulty", self.difficulty.and_then(|level| shown(&level))),
            ("marks", shown(&self.marks.len())),
            ("toggles", shown(&self.toggles.len())),
            ("cubes", shown(&self.cubes.len()).filter(|_| !self.cubes.is_empty())),
            ("picture", Some(format!("{}, theme {}", self.size, self.theme))),
            ("options", Some(spelling::line(&self.options))),
            ("not in them", Some(self.options_lack.join(", ")).filter(|it| !it.is_empty())),
        ];
        table(&Vec::from_iter(rows.into_iter().filter_map(|(name, text)| Some((name, text?)))))
    }
}
