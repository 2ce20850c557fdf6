//! What play puts on the HUD: the score, the pad and the panels.

use super::{
    Play,
    controls::{Compass, DIRECTIONS, Direction},
    game::Game,
    reach,
    ways::{self, Way},
};
use crate::{
    app::{
        command::{Command, ModeName, play::Action},
        context::Context,
        hud::{Arm, Button, Item, Line, Panel, Parts, Place},
        icons,
    },
    board::{BlockId, Board},
    document::{Run, Stage},
};

impl Play {
    pub(super) fn describe(&self, game: &Game, cx: &Context) -> Parts {
        let (stage, run) = (&cx.stage, game.run());
        let pause = match game.is_paused() {
            true => button(Action::Pause).icon(icons::RUN).named("Go on").selected(true),
            false => button(Action::Pause).enabled(game.is_under_way()),
        };
        let bar = vec![
            Item::Label(format!("Moves {}", run.moves()), 9),
            Item::Label(clock(run), 5),
            Item::Divider,
            button(Action::Hint).captioned().enabled(!game.is_won()).into(),
            pause.into(),
            button(Action::Restart).into(),
            button(Action::Info).selected(self.shows_info).into(),
        ];
        let panel = match () {
            () if self.shows_info => Some(info(stage)),
            () if self.dismissed || stage.route_is_stale() => None,
            () if game.is_won() => Some(victory(run, stage)),
            () => stage.route().is_none().then(|| sealed(stage)),
        };
        let pointed_at =
            cx.pointer.filter(|_| !game.is_won()).and_then(|at| reach::target(stage, at));
        Parts {
            status: status(game, stage),
            bar,
            pad: if game.is_won() {
                Vec::new()
            } else {
                self.pad(stage, next_stop(game, stage.board()))
            },
            panel,
            outline: pointed_at.filter(|&block| reach::within_reach(stage.board(), game)(block)),
        }
    }

    /// A button for each way from a block, with the key that takes it.
    fn pad(&self, stage: &Stage, block: BlockId) -> Vec<Arm> {
        let (board, compass) = (stage.board(), Compass::of(stage));
        // Foreshortened any more, the buttons would overlap.
        let perspective = stage.camera().perspective.max(if compass.is_square { 0.5 } else { 0.8 });
        let arm = |way: Way| {
            let miss = |key: &Direction| ways::between(compass.wish_of(key), way.heading);
            let rank = |key: &Direction| {
                let leads_here =
                    ways::choose(ways::from(board, block), compass.wish_of(key)) == Some(way.block);
                (!leads_here, key.arrow.is_none(), miss(key) as u32)
            };
            let Direction { letter, arrow, .. } = DIRECTIONS.iter().min_by_key(|key| rank(key))?;
            let key = arrow
                .filter(|_| self.uses_arrows)
                .map_or(letter.to_ascii_uppercase(), |(_, sign)| sign);
            let toward = compass.on_screen(way.heading, perspective);
            let command = Command::Play(Action::Go(ways::degrees(way.heading)));
            Some(Arm { command, name: go(toward), toward, key: key.into(), open: way.is_open })
        };
        let mut arms: Vec<Arm> = ways::from(board, block).filter_map(arm).collect();
        if board.levels() > 1 {
            arms.push(Arm {
                command: Command::Play(Action::Stairs),
                name: "Take the stairs".to_owned(),
                toward: [0.0; 2],
                key: "↵".to_owned(),
                open: ways::stairs(board, block).is_some(),
            });
        }
        arms
    }
}

fn button(action: Action) -> Button {
    Button::new(Command::Play(action))
}

/// The block where the runner next has a choice.
fn next_stop(game: &Game, board: &Board) -> BlockId {
    let at = game.footing();
    let step = |&(from, to): &(_, _)| Some((to, ways::through(board, from, to)?));
    let moves = std::iter::successors(at.previous.map(|from| (from, at.block)), step);
    moves.take(8).last().map_or(at.block, |(_, block)| block)
}

fn go([x, y]: [f64; 2]) -> String {
    const WAYS: [&str; 8] =
        ["right", "down right", "down", "down left", "left", "up left", "up", "up right"];
    let eighth = (y.atan2(x).to_degrees() / 45.0).round().rem_euclid(8.0);
    format!("Go {}", WAYS[eighth as usize])
}

fn clock(run: &Run) -> String {
    match run.time().as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn status(game: &Game, stage: &Stage) -> String {
    let (board, here) = (stage.board(), game.run().runner().block);
    let beyond_stairs =
        ways::stairs(board, here).and_then(|stairs| ways::onward(board, here, stairs));
    match beyond_stairs.map(|block| board.level_of(block)) {
        _ if stage.route_is_stale() => "Looking for a way to the goal…".to_owned(),
        _ if game.is_won() => format!("At the goal in {}", counted(game.run().moves(), "move")),
        _ if game.is_paused() => "Paused: any move goes on".to_owned(),
        Some(level) => {
            let way = if level > board.level_of(here) { "up" } else { "down" };
            format!("Enter takes the stairs {way} to level {}", u32::from(level) + 1)
        }
        None if stage.route().is_none() => "The goal is sealed off".to_owned(),
        None => "Run to the flag: W A S D, the arrow keys, or click where to go".to_owned(),
    }
}

fn panel(title: &str, width: f32, lines: Vec<Line>, close: Action) -> Panel {
    Panel { title: title.to_owned(), place: Place::Side, width, lines, close: Command::Play(close) }
}

fn victory(run: &Run, stage: &Stage) -> Panel {
    let shortest = stage.route().map_or(0, |route| route.len() - 1);
    let verdict = match run.moves().saturating_sub(shortest) {
        0 => "That is the shortest route there is.".to_owned(),
        extra => format!("The shortest route takes {shortest}: you made {extra} more."),
    };
    let score = format!("{} in {}. {verdict}", counted(run.moves(), "move"), clock(run));
    let help = match run.hints_taken {
        _ if run.revealed => Some("Minho showed you the way.".to_owned()),
        0 => None,
        hints => Some(format!("With {}.", counted(hints as usize, "hint"))),
    };
    let mut lines = vec![Line::Text(score)];
    lines.extend(help.map(Line::Note));
    lines.push(Line::Entry(Button::new(Command::NewMaze)));
    lines.push(Line::Entry(Button::new(Command::Save).named("Save this run as a wallpaper")));
    lines.push(Line::Entry(button(Action::Restart)));
    panel("You made it", 340.0, lines, Action::Dismiss)
}

fn sealed(stage: &Stage) -> Panel {
    let cause = match stage.board().is_solid(stage.board().start()) {
        true => "A wall stands on the start",
        false => "Walls close every way from the start to the goal",
    };
    let lines = vec![
        Line::Text(format!("{cause}, so this maze cannot be won as it is.")),
        Line::Entry(Button::new(Command::Mode(ModeName::Edit)).named("Open a way")),
        Line::Entry(Button::new(Command::NewMaze)),
        Line::Entry(button(Action::Dismiss).icon(icons::RUN).named("Wander anyway")),
    ];
    panel("The goal is sealed off", 340.0, lines, Action::Dismiss)
}

fn info(stage: &Stage) -> Panel {
    let keys = |keys: &str, meaning: &str| Line::Keys(keys.to_owned(), meaning.to_owned());
    let mut lines = vec![Line::Heading("Controls".to_owned())];
    if Compass::of(stage).is_square {
        lines.extend([
            keys("W or ↑", "Up and right"),
            keys("D or →", "Down and right"),
            keys("S or ↓", "Down and left"),
            keys("A or ←", "Up and left"),
        ]);
    } else {
        lines.push(keys("W A S D, arrows", "The corridor nearest to that direction"));
        lines.push(keys("Q E Z C, or two arrows", "The diagonals between them"));
    }
    lines.push(keys("Hold a key", "Run on; press a turn just before you reach it"));
    lines
        .push(keys("Click", "Walk along a straight or unbranched corridor, or back to your trail"));
    if stage.board().levels() > 1 {
        lines.push(keys("Enter", "Take the stairs"));
    }
    if stage.board().layout(1.0).has_signs() {
        lines.push(keys("A numbered sign", "Leads to the other one with that number"));
    }
    lines.extend([keys("G", "Light the next few steps"), keys("P, Home", "Pause, run again")]);
    if let Some(algorithm) = stage.recipe().map(|recipe| &recipe.algorithm) {
        lines.push(Line::Heading(format!("How {} carves", algorithm.name())));
        lines.push(Line::Text(algorithm.description().to_owned()));
    } else {
        lines.push(Line::Note(
            "This maze came from a file, so no algorithm carved it here.".to_owned(),
        ));
    }
    lines.push(Line::Heading("A riddle".to_owned()));
    lines.push(Line::Text(
        "Type the answer while you play, and you will not stay lost: who knows the maze best in The Maze Runner?".to_owned(),
    ));
    panel("How to play", 460.0, lines, Action::Info)
}
