//! The edit mode's keys.

use crate::{
    app::{
        command::{
            Command, PanelName, Row,
            edit::{Action, Form, Heading, Tool},
        },
        event::MouseButton,
        icons,
    },
    board::Mark,
};

const fn row(action: Action, keys: &'static [&'static str], name: &'static str) -> Row {
    Row::new(Command::Edit(action), keys, name)
}

const fn color(index: u8, keys: &'static [&'static str], name: &'static str) -> Row {
    row(Action::Color(Mark::new(index).expect("there are five colours")), keys, name)
}

pub(super) const ROWS: &[Row] = &[
    row(Action::Tool(Tool::Mark), &["M"], "Mark blocks")
        .icon(icons::MARK)
        .topic("Mark, stack cubes, walls"),
    row(Action::Tool(Tool::Cube), &["C"], "Stack cubes").icon(icons::STACK).joined(),
    row(Action::Tool(Tool::Wall), &["W"], "Build and remove walls").icon(icons::WALL).joined(),
    row(Action::Tool(Tool::Erase), &["E"], "Erase")
        .icon(icons::ERASE)
        .topic("Erase, select, eyedropper"),
    row(Action::Tool(Tool::Select), &["Q"], "Select and move").icon(icons::SELECT).joined(),
    row(Action::Tool(Tool::Eyedropper), &["I"], "Pick from the picture")
        .icon(icons::EYEDROPPER)
        .joined(),
    row(Action::Tool(Tool::Start), &["A"], "Move the start")
        .icon(icons::START)
        .topic("Move start, goal, view"),
    row(Action::Tool(Tool::Goal), &["B"], "Move the goal").icon(icons::GOAL).joined(),
    row(Action::Tool(Tool::Pan), &["H"], "Drag the view").icon(icons::PAN).joined(),
    Row::new(Command::Panel(PanelName::Tools), &["F7"], "More tools").icon(icons::TOOLS),
    row(Action::Form(Form::Freehand), &["D"], "Freehand")
        .icon(icons::FREEHAND)
        .topic("Freehand, line, fill"),
    row(Action::Form(Form::Line), &["L"], "Line").icon(icons::LINE).joined(),
    row(Action::Form(Form::Fill), &["G"], "Fill").icon(icons::BUCKET).joined(),
    row(Action::Form(Form::Rectangle), &["P"], "Rectangle")
        .icon(icons::RECTANGLE)
        .topic("Rectangle, its outline"),
    row(Action::Form(Form::Outline), &["O"], "Outline").icon(icons::OUTLINE).joined(),
    row(Action::NextMirror, &["Y"], "Mirror").icon(icons::MIRROR),
    row(Action::Height(-1), &["["], "Lower stacks").repeating().topic("Height of new cubes"),
    row(Action::Height(1), &["]"], "Higher stacks").repeating().joined(),
    row(Action::Copy, &["Ctrl+C"], "Copy").icon(icons::COPY).topic("Copy, cut, paste"),
    row(Action::Cut, &["Ctrl+X"], "Cut").icon(icons::CUT).joined(),
    row(Action::Tool(Tool::Paste), &["Ctrl+V"], "Paste").icon(icons::PASTE).joined(),
    row(Action::SelectAll, &["Ctrl+A"], "Select all")
        .icon(icons::SELECT)
        .topic("Select all, delete"),
    row(Action::Delete, &["Delete", "Backspace"], "Delete").icon(icons::BIN).joined(),
    row(Action::ClearMarks, &["Shift+Delete"], "Clear all marks").icon(icons::ERASE),
    color(0, &["1"], "Colour 1").topic("The theme's colours"),
    color(1, &["2"], "Colour 2").joined(),
    color(2, &["3"], "Colour 3").joined(),
    color(3, &["4"], "Colour 4").joined(),
    color(4, &["5"], "Colour 5").joined(),
    Row::new(Command::Panel(PanelName::Color), &["K"], "Any colour")
        .icon(icons::COLORS)
        .topic("Any colour, lamps"),
    row(Action::Lamp, &["N"], "Cubes are lamps").icon(icons::LAMP).joined(),
    row(Action::ShowRoute, &["S"], "Show the route").icon(icons::ROUTE),
    row(Action::Move(Heading::Left), &["←"], "Cursor left").repeating().topic("Move the cursor"),
    row(Action::Move(Heading::Up), &["↑"], "Cursor up").repeating().joined(),
    row(Action::Move(Heading::Down), &["↓"], "Cursor down").repeating().joined(),
    row(Action::Move(Heading::Right), &["→"], "Cursor right").repeating().joined(),
    row(Action::Click(MouseButton::Left), &["Enter"], "Click there; hold to drag"),
    row(Action::Click(MouseButton::Right), &["X"], "Right-click there"),
];
