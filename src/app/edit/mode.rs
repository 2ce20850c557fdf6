//! The chosen tool, and the gesture under way.

use super::{cursor::Cursor, stroke::Stroke};
use crate::app::{
    command::{
        Command, Row,
        edit::{Action, Heading, Tool},
    },
    context::Context,
    event::{Key, KeyAction, Keystroke, MouseButton},
    hud::{Button, Item, Parts},
    icons,
    mode::Mode,
};
use crate::{
    board::{BlockId, Feature, Mark},
    scene::{Framing, Pixel},
    stage::Stage,
};

const fn row(action: Action, keys: &'static [&'static str], name: &'static str) -> Row {
    Row::new(Command::Edit(action), keys, name)
}

const fn color(index: u8, keys: &'static [&'static str], name: &'static str) -> Row {
    row(Action::Color(Mark::new(index).expect("there are five colours")), keys, name)
}

const ROWS: &[Row] = &[
    row(Action::Tool(Tool::Mark), &["M"], "Mark blocks").icon(icons::MARK),
    row(Action::Tool(Tool::Wall), &["W"], "Build and remove walls").icon(icons::WALL),
    row(Action::Tool(Tool::Start), &["A"], "Move the start").icon(icons::START),
    row(Action::Tool(Tool::Goal), &["B"], "Move the goal").icon(icons::GOAL),
    row(Action::Tool(Tool::Pan), &["H"], "Drag the view").icon(icons::PAN),
    color(0, &["1"], "Colour 1").topic("Colour of marks"),
    color(1, &["2"], "Colour 2").joined(),
    color(2, &["3"], "Colour 3").joined(),
    color(3, &["4"], "Colour 4").joined(),
    color(4, &["5"], "Colour 5").joined(),
    row(Action::ShowRoute, &["S"], "Show the route").icon(icons::ROUTE),
    row(Action::Move(Heading::Left), &["←"], "Cursor left").repeating().topic("Move the cursor"),
    row(Action::Move(Heading::Up), &["↑"], "Cursor up").repeating().joined(),
    row(Action::Move(Heading::Down), &["↓"], "Cursor down").repeating().joined(),
    row(Action::Move(Heading::Right), &["→"], "Cursor right").repeating().joined(),
    row(Action::Use(false), &["Enter"], "Use the tool; hold to paint"),
    row(Action::Use(true), &["X"], "Toggle the cursor's wall"),
];

#[derive(Default)]
pub(in crate::app) struct Editor {
    tool: Tool,
    color: Mark,
    stroke: Option<Stroke>,
    cursor: Option<Cursor>,
    /// Whether the cursor is outlined, and not the block under the pointer.
    by_keyboard: bool,
}

impl Editor {
    /// Brings out the cursor: at the pointer, where it last was, or at the start.
    fn summon_cursor(&mut self, cx: &Context) -> Cursor {
        let pointed = || Cursor::at(&cx.stage, cx.pointer.filter(|_| !self.by_keyboard)?);
        let cursor = pointed().or(self.cursor).unwrap_or_else(|| Cursor::at_start(&cx.stage));
        self.by_keyboard = true;
        *self.cursor.insert(cursor)
    }

    fn move_cursor(&mut self, heading: Heading, cx: &mut Context) {
        let was_shown = self.by_keyboard;
        let mut cursor = self.summon_cursor(cx);
        if was_shown {
            cursor = *self.cursor.insert(cursor.moved(&cx.stage, heading));
        }
        if let Some(stroke) = &mut self.stroke {
            stroke.touch(cursor.block, cx);
        }
        cx.keep_in_view(cx.stage.scene().pixel_at(cursor.ground, 0.0), 0.8);
    }
}

impl Mode for Editor {
    fn rows(&self) -> &'static [Row] {
        ROWS
    }

    fn end(&mut self, cx: &mut Context) {
        self.release(cx);
        (self.cursor, self.by_keyboard) = (None, false);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        let Command::Edit(action) = command else { return };
        match action {
            Action::Tool(tool) => {
                self.tool = tool;
                // A maze that fills a picture shows its ends only with its route.
                let is_end = matches!(tool, Tool::Start | Tool::Goal);
                if is_end && cx.stage.framing() != Framing::Fit {
                    cx.stage.set_solution(true);
                    cx.redraw_all();
                }
            }
            Action::Color(color) => (self.tool, self.color) = (Tool::Mark, color),
            Action::ShowRoute => {
                cx.stage.set_solution(!cx.stage.shows_route());
                cx.redraw_all();
            }
            Action::Move(heading) => self.move_cursor(heading, cx),
            Action::Use(on_walls) => {
                self.release(cx);
                let tool = if on_walls { Tool::Wall } else { self.tool };
                self.stroke = Stroke::begin(tool, self.color, self.summon_cursor(cx).block, cx);
            }
        }
    }

    fn key(&mut self, key: Keystroke, action: KeyAction, cx: &mut Context) -> bool {
        if action == KeyAction::Release && self.by_keyboard && !Key::is_arrow(key.key) {
            self.release(cx);
        }
        false
    }

    fn press(&mut self, button: MouseButton, at: Pixel, cx: &mut Context) {
        self.release(cx);
        self.by_keyboard = false;
        let tool = if button == MouseButton::Right { Tool::Wall } else { self.tool };
        self.stroke = Stroke::begin_at(tool, self.color, at, cx);
    }

    fn point(&mut self, at: Pixel, cx: &mut Context) {
        match &mut self.stroke {
            Some(stroke) => stroke.drag(at, cx),
            None => self.by_keyboard = false,
        }
    }

    fn release(&mut self, cx: &mut Context) {
        if let Some(stroke) = self.stroke.take() {
            stroke.finish(cx);
        }
    }

    fn pans(&self) -> bool {
        self.tool == Tool::Pan
    }

    fn parts(&self, cx: &Context) -> Parts {
        let stage = &cx.stage;
        let button = |action| Button::new(Command::Edit(action));
        let tools = [Tool::Mark, Tool::Wall, Tool::Start, Tool::Goal, Tool::Pan];
        let tools = tools.map(|tool| button(Action::Tool(tool)).selected(tool == self.tool).into());
        let colors = Mark::all().map(|mark| {
            let swatch = button(Action::Color(mark)).swatch(stage.theme().mark_color(mark));
            swatch.selected(mark == self.color).into()
        });
        let rest = [
            Item::Divider,
            button(Action::ShowRoute).selected(stage.shows_route()).into(),
            Button::new(Command::Undo).enabled(cx.history.can_undo()).into(),
            Button::new(Command::Redo).enabled(cx.history.can_redo()).into(),
        ];
        let outline = match (&self.stroke, self.cursor) {
            (_, Some(cursor)) if self.by_keyboard => Some(cursor.block),
            (Some(stroke), _) => Some(stroke.last()),
            _ => cx.pointer.and_then(|at| stage.scene().pick(at)).map(|hit| hit.block),
        };
        Parts {
            status: outline.map_or_else(|| self.tool.hint().to_owned(), |at| describe(stage, at)),
            bar: tools.into_iter().chain([Item::Divider]).chain(colors).chain(rest).collect(),
            outline,
            ..Parts::default()
        }
    }
}

impl Tool {
    fn hint(self) -> &'static str {
        match self {
            Self::Mark => {
                "Click a block to mark it, or right-click to toggle a wall. F1 lists the keys."
            }
            Self::Wall => "Click a block to turn it from wall to floor, or back",
            Self::Start => "Click the floor where the route should start",
            Self::Goal => "Click the floor where the route should end",
            Self::Pan => "Drag to move the view",
        }
    }
}

/// What the status line says of a block.
fn describe(stage: &Stage, block: BlockId) -> String {
    let board = stage.board();
    let is_solid = board.is_solid(block);
    let mut facts =
        vec![format!("{} {}", if is_solid { "Wall" } else { "Floor" }, board.block_name(block))];
    let level = board.level_of(block) + 1;
    for tile in board.layout(1.0).tiles_of(block) {
        let open = if is_solid { "closed" } else { "open" };
        match tile.feature {
            Feature::Stairs { stairs, .. } if stairs == block => {
                facts =
                    vec![format!("Stairs {} between levels {level} and {}", block.0, level + 1)];
            }
            Feature::Crossing { deck, .. } if deck == block => {
                facts = vec![format!("Bridge {}", block.0)];
            }
            Feature::Stairs { stairs, up, .. } if !board.is_solid(stairs) => {
                let (way, to) = if up { ("up", level + 1) } else { ("down", level - 1) };
                facts.push(format!("stairs {way} to level {to}"));
            }
            Feature::Gate { .. } => facts.push(format!("{open} gate to the other side")),
            _ => continue,
        }
        break;
    }
    facts.extend((block == board.start()).then(|| "the start".to_owned()));
    facts.extend(board.goals().contains(&block).then(|| "the goal".to_owned()));
    facts.extend(board.mark(block).map(|mark| format!("marked in colour {}", mark.index() + 1)));
    facts.join("  ·  ")
}
