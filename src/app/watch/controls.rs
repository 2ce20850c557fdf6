//! The watch mode's keys, toolbar and status line.

use super::{pace::Speed, player::Player};
use crate::{
    app::{
        command::{Command, CommandRow, watch::WatchCommand},
        context::Context,
        hud::{Button, Item, Parts, Slider},
        icons::{self, Icon, IconPart::Filled},
    },
    document::Solver,
    stage::Played,
};

pub(super) const NO_WAY: &str = "There is no way from the start to the goal";

const PLAY: Icon = &[Filled(&[[-4, -7], [7, 0], [-4, 7]])];
const PAUSE: Icon =
    &[Filled(&[[-5, -6], [-2, -6], [-2, 6], [-5, 6]]), Filled(&[[2, -6], [5, -6], [5, 6], [2, 6]])];

const fn row(
    action: WatchCommand,
    keys: &'static [&'static str],
    name: &'static str,
) -> CommandRow {
    CommandRow::new(Command::Watch(action), keys, name)
}

const fn solver_row(solver: Solver, key: &'static [&'static str]) -> CommandRow {
    row(WatchCommand::Solve(solver), key, title(solver))
}

pub(super) const ROWS: &[CommandRow] = &[
    row(WatchCommand::PlayOrPause, &["P", "K"], "Pause or resume").icon(PAUSE),
    row(WatchCommand::Step(-1), &["←"], "Step back")
        .icon(icons::LESS)
        .repeating()
        .topic("Single steps"),
    row(WatchCommand::Step(1), &["→"], "Step forward").icon(icons::GREATER).repeating().joined(),
    row(WatchCommand::Skip(-1), &["J"], "Skip back").repeating().topic("Skip back, forward"),
    row(WatchCommand::Skip(1), &["L"], "Skip forward").repeating().joined(),
    row(WatchCommand::Seek(0.0), &["Home"], "To the start").topic("To the start, the end"),
    row(WatchCommand::Seek(1.0), &["End"], "To the end").joined(),
    row(WatchCommand::Speed(-1), &["↓"], "Slower")
        .icon(icons::MINUS)
        .repeating()
        .topic("Slower, faster"),
    row(WatchCommand::Speed(1), &["↑"], "Faster").icon(icons::PLUS).repeating().joined(),
    row(WatchCommand::Carve, &["C"], "Carve"),
    solver_row(Solver::BreadthFirst, &["1"]).topic("Watch a solver"),
    solver_row(Solver::DepthFirst, &["2"]).joined(),
    solver_row(Solver::AStar, &["3"]).joined(),
    solver_row(Solver::DeadEndFilling, &["4"]).joined(),
];

const fn title(solver: Solver) -> &'static str {
    match solver {
        Solver::BreadthFirst => "Breadth-first",
        Solver::DepthFirst => "Depth-first",
        Solver::AStar => "A*",
        Solver::DeadEndFilling => "Dead-end filling",
    }
}

pub(super) fn parts(
    player: &Player,
    solver: Option<Solver>,
    speed: Speed,
    is_playing: bool,
    cx: &Context,
) -> Parts {
    let button = |action| Button::new(Command::Watch(action));
    let carve =
        button(WatchCommand::Carve).selected(solver.is_none()).enabled(cx.stage.recipe().is_some());
    let solve = |&it: &Solver| button(WatchCommand::Solve(it)).selected(solver == Some(it)).into();
    let (icon, name) = if is_playing { (PAUSE, "Pause") } else { (PLAY, "Resume") };
    let pace = |way| button(WatchCommand::Speed(way)).enabled(speed.shifted(way).is_some());

    let mut bar = vec![carve.into()];
    bar.extend(Solver::ALL.iter().map(solve));
    bar.extend([
        Item::Divider,
        button(WatchCommand::Step(-1)).into(),
        button(WatchCommand::PlayOrPause).icon(icon).named(name).into(),
        button(WatchCommand::Step(1)).into(),
        Item::Slider(Slider {
            name: "Timeline",
            share: (player.step() as f64 / player.length().max(1) as f64).min(1.0),
            command: |share| Command::Watch(WatchCommand::Seek(share)),
        }),
        Item::Divider,
        pace(-1).into(),
        Item::Label(speed.to_string(), 6),
        pace(1).into(),
    ]);
    Parts { status: status(player), bar, ..Parts::default() }
}

fn status(player: &Player) -> String {
    match player.subject() {
        Some(Played::Carving(carving)) => {
            let (algorithm, maze) = (carving.algorithm(), carving.maze());
            let (carved, cells) = (maze.visited_count(), maze.topology().cell_count());
            format!("{algorithm} · Cells carved: {carved} of {cells}")
        }
        Some(Played::Solving(solving)) => {
            let verb =
                if solving.solver() == Solver::DeadEndFilling { "filled" } else { "explored" };
            let outcome = match solving.route_moves() {
                Some(moves) => format!(" · Steps to the goal: {moves}"),
                None if player.is_over() => format!(" · {NO_WAY}"),
                None => String::new(),
            };
            format!(
                "{} · Blocks {verb}: {}{outcome}",
                title(solving.solver()),
                solving.blocks_done()
            )
        }
        None => match player.percent() {
            Some(percent) => format!("Working out the steps… {percent}%"),
            None => "Working out the steps…".to_owned(),
        },
    }
}
