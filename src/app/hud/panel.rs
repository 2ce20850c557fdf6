//! Panels: their lines, their scrolling, and the line that has the keyboard.

use super::{
    inks::Ink,
    layer::Shape,
    parts::{Button, Line, Panel, Place, Stepper},
    rect::Rect,
    sketch::{Action, BUTTON, RADIUS, Sketch},
    text::Style,
};
use crate::app::{command::Command, event::Key, icons};

/// How far a notch of the wheel, or an arrow key, scrolls.
pub(super) const SCROLL_STEP: f32 = 40.0;
const MARGIN: f32 = 16.0;
const HEADER: f32 = 44.0;
const ROW: f32 = 30.0;
const COLUMN_GAP: f32 = 28.0;
const LEAST_COLUMN: f32 = 300.0;

/// How the user has moved about the open panel.
#[derive(Clone, Default)]
pub(super) struct Reading {
    pub title: String,
    pub scroll: f32,
    /// An index into `stops`.
    pub focus: Option<usize>,
    pub stops: Vec<Stop>,
    /// The height in view.
    pub page: f32,
    pub overflows: bool,
    pub close: Option<Command>,
}

/// A line that the keyboard can stop at, and what Left, Right and Enter do there.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// Its top and bottom, from the top of the first line.
    pub span: [f32; 2],
    pub less: Option<Command>,
    pub more: Option<Command>,
    pub enter: Option<Command>,
}

impl Reading {
    /// See [`Hud::key`](super::Hud::key). A mode's own panel leaves the arrow keys to the mode.
    pub fn key(&mut self, key: Key, has_keyboard: bool) -> Option<Option<Command>> {
        let close = self.close?;
        let stop = self.focus.and_then(|focus| self.stops.get(focus));
        match key {
            Key::Escape => return Some(Some(close)),
            Key::PageUp if self.overflows => self.scroll -= self.page - SCROLL_STEP,
            Key::PageDown if self.overflows => self.scroll += self.page - SCROLL_STEP,
            _ if !has_keyboard => return None,
            Key::Up | Key::Down => self.step(key == Key::Down),
            Key::Left | Key::Right | Key::Enter if stop.is_none() => self.step(true),
            Key::Left => return Some(stop?.less),
            Key::Right => return Some(stop?.more),
            Key::Enter => return Some(stop?.enter),
            _ => return None,
        }
        Some(None)
    }

    /// Moves to the next stop or the one before, or scrolls a panel that has none.
    fn step(&mut self, down: bool) {
        let count = self.stops.len();
        if count == 0 {
            self.scroll += if down { SCROLL_STEP } else { -SCROLL_STEP };
            return;
        }
        let focus = match down {
            true => self.focus.map_or(0, |focus| focus + 1),
            false => self.focus.unwrap_or(0) + count - 1,
        } % count;
        let [top, bottom] = self.stops[focus].span;
        self.scroll = self.scroll.max(bottom + MARGIN - self.page).min(top - ROW);
        self.focus = Some(focus);
    }
}

impl Sketch {
    /// Draws a panel within `room`.
    pub fn panel(&mut self, panel: &Panel, room: Rect, reading: &mut Reading) {
        if reading.title != panel.title {
            *reading = Reading { title: panel.title.clone(), ..Reading::default() };
        }
        let width = panel.width.min(room.width);
        let content = self.height_of(&panel.lines, width - 2.0 * MARGIN) + MARGIN - 4.0;
        let height = (HEADER + content).min(room.height);
        let rect = match panel.place {
            Place::Center => Rect::around(room.center().map(f32::round), width, height),
            Place::Side => Rect::new(room.right() - width, room.y, width, height),
        };
        self.sheet(rect, RADIUS);
        let title = Style::TITLE.elided(&panel.title, width - MARGIN - HEADER);
        self.text([rect.x + MARGIN, rect.y + 24.0], title, Style::TITLE, self.inks.text);
        let close = Button::new(panel.close).icon(icons::CROSS).named("Close");
        self.button(Rect::new(rect.right() - BUTTON - 7.0, rect.y + 8.0, BUTTON, BUTTON), &close);

        let body = Rect::new(rect.x, rect.y + HEADER, width, (height - HEADER - 1.0).max(0.0));
        reading.page = body.height;
        reading.overflows = HEADER + content > height;
        reading.close = Some(panel.close);
        reading.scroll = reading.scroll.min(content - body.height - 1.0).max(0.0).round();
        self.layer(body);
        self.spot(body, Action::Scroll, "", false);
        let top = body.y - reading.scroll;
        let mut page = Page { sketch: self, top, focus: reading.focus, stops: Vec::new() };
        page.lines(&panel.lines, Rect::new(body.x + MARGIN, top, width - 2.0 * MARGIN, 0.0));
        reading.stops = page.stops;
        if reading.overflows {
            let share = (body.height - RADIUS) / content;
            let (y, length) = (body.y + reading.scroll * share, body.height * share);
            let thumb = Rect::new(body.right() - 7.0, y, 3.0, length);
            self.draw(Shape::Plate(thumb, 1.5, self.inks.text.faded(0.35)));
        }
    }

    /// Lays the lines out where nothing shows, to learn their height.
    fn height_of(&mut self, lines: &[Line], width: f32) -> f32 {
        self.layer(Rect::default());
        let mut page = Page { sketch: self, top: 0.0, focus: None, stops: Vec::new() };
        let height = page.lines(lines, Rect::new(0.0, 0.0, width, 0.0));
        self.layers.pop();
        height
    }
}

/// A panel's lines being drawn. Each method takes the line's place, and gives its height.
struct Page<'a> {
    sketch: &'a mut Sketch,
    top: f32,
    focus: Option<usize>,
    stops: Vec<Stop>,
}

impl Page<'_> {
    fn lines(&mut self, lines: &[Line], at: Rect) -> f32 {
        let inks = self.sketch.inks;
        let mut height = 0.0;
        for line in lines {
            let at = Rect { y: at.y + height, ..at };
            height += match line {
                Line::Heading(text) => {
                    let space = if height == 0.0 { 2.0 } else { 10.0 };
                    let at = Rect { y: at.y + space, ..at };
                    space + self.paragraph(text, at, Style::HEADING, inks.dim) + 5.0
                }
                Line::Text(text) => self.paragraph(text, at, Style::BODY, inks.text) + 8.0,
                Line::Note(text) => {
                    let at = Rect { y: at.y + 4.0, ..at };
                    self.paragraph(text, at, Style::SMALL, inks.dim) + 8.0
                }
                Line::Keys(keys, meaning) => self.keys(keys, meaning, at),
                Line::Entry(button) => self.entry(button, at),
                Line::Choices(buttons, columns) => self.choices(buttons, *columns, at),
                Line::Stepper(stepper) => self.stepper(stepper, at),
                Line::Columns(columns) => self.columns(columns, at),
            };
        }
        height
    }

    fn paragraph(&mut self, text: &str, at: Rect, style: Style, ink: Ink) -> f32 {
        let mut height = 0.0;
        for line in style.wrapped(text, at.width) {
            self.sketch.text([at.x, at.y + height + style.leading() / 2.0], line, style, ink);
            height += style.leading();
        }
        height
    }

    fn keys(&mut self, keys: &str, meaning: &str, at: Rect) -> f32 {
        let inks = self.sketch.inks;
        let split = (at.width * 0.45).min(150.0).round();
        let left = Rect { width: split - 8.0, ..at };
        let right = Rect { x: at.x + split, width: at.width - split, ..at };
        let keys = self.paragraph(keys, left, Style::SMALL, inks.dim);
        keys.max(self.paragraph(meaning, right, Style::SMALL, inks.text)) + 3.0
    }

    fn columns(&mut self, columns: &[Vec<Line>], at: Rect) -> f32 {
        let count = columns.len() as f32;
        let width = ((at.width + COLUMN_GAP) / count - COLUMN_GAP).floor();
        let mut height: f32 = 0.0;
        for (index, lines) in columns.iter().enumerate() {
            if width >= LEAST_COLUMN {
                let x = at.x + index as f32 * (width + COLUMN_GAP);
                height = height.max(self.lines(lines, Rect { x, width, ..at }) + 8.0);
            } else {
                height += self.lines(lines, Rect { y: at.y + height, ..at }) + 8.0;
            }
        }
        height
    }

    /// Lets the keyboard stop at `rect`, and rings it when it does.
    fn stop(&mut self, rect: Rect, [less, more, enter]: [Option<Command>; 3]) {
        if self.focus == Some(self.stops.len()) {
            self.sketch.draw(Shape::Border(rect, RADIUS - 3.0, self.sketch.inks.dim));
        }
        let span = [rect.y - self.top, rect.bottom() - self.top];
        self.stops.push(Stop { span, less, more, enter });
    }

    fn entry(&mut self, button: &Button, at: Rect) -> f32 {
        let rect = Rect::new(at.x - 8.0, at.y, at.width + 16.0, ROW);
        self.sketch.button(rect, &button.clone().captioned());
        if let Some(key) = self.sketch.table.key(button.command) {
            let place = [at.right() - Style::SMALL.width(&key), rect.center()[1]];
            self.sketch.text(place, key, Style::SMALL, self.sketch.inks.dim);
        }
        self.stop(rect, [None, None, button.enabled.then_some(button.command)]);
        ROW
    }

    fn choices(&mut self, buttons: &[Button], columns: usize, at: Rect) -> f32 {
        let height = buttons.len().div_ceil(columns) as f32 * ROW;
        let whole = Rect::new(at.x - 6.0, at.y, at.width + 12.0, height);
        let width = whole.width / columns as f32;
        for (index, button) in buttons.iter().enumerate() {
            let (x, y) = ((index % columns) as f32 * width, (index / columns) as f32 * ROW);
            let rect = Rect::new(whole.x + x, whole.y + y, width, ROW);
            self.sketch.button(rect.grown(-1.0), &button.clone().captioned());
        }
        let selected = buttons.iter().position(|button| button.selected).unwrap_or(0);
        let others = || buttons.iter().skip(selected + 1).chain(buttons.iter().take(selected));
        let others = || others().filter(|button| button.enabled).map(|button| button.command);
        self.stop(whole.grown(2.0), [others().next_back(), others().next(), None]);
        height + 4.0
    }

    fn stepper(&mut self, stepper: &Stepper, at: Rect) -> f32 {
        let inks = self.sketch.inks;
        let rect = Rect::new(at.x - 8.0, at.y, at.width + 16.0, ROW);
        let fixed = stepper.less.is_none() && stepper.more.is_none();
        let ink = inks.text.faded(if fixed { 0.45 } else { 1.0 });
        self.sketch.text([at.x, rect.center()[1]], stepper.name, Style::BODY, ink);
        let width = (rect.width * 0.64 - 2.0 * ROW).round();
        let value = Rect::new(rect.right() - ROW - width, at.y, width, ROW);
        self.sketch.centered(value, &stepper.value, Style::BODY, ink);
        let arrows = [
            (stepper.less, icons::LESS, "previous", value.x - ROW),
            (stepper.more, icons::GREATER, "next", value.right()),
        ];
        for (command, icon, way, x) in arrows {
            let rect = Rect::new(x, at.y, ROW, ROW).grown(-2.0);
            let name = format!("{}: {way}", stepper.name);
            if command.is_some_and(|run| self.sketch.spot(rect, Action::Click(run), &name, false)) {
                self.sketch.highlight(rect, RADIUS - 4.0);
            }
            let ink = inks.text.faded(if command.is_some() { 1.0 } else { 0.25 });
            self.sketch.draw(Shape::Icon(rect.center(), icon, ink));
        }
        self.stop(rect, [stepper.less, stepper.more, stepper.more.or(stepper.less)]);
        ROW
    }
}
