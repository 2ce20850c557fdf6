//! Toolbars, the direction pad and the status line.

use super::{
    layer::Primitive,
    parts::{Arm, Item, Slider},
    rect::Rect,
    sketch::{BUTTON, RADIUS, Sketch, SpotAction},
    text::Style,
};
use crate::theme::Color;

/// Between a bar's edge and its buttons.
const PADDING: f32 = 4.0;
/// The height of a bar of one row.
pub(super) const BAR: f32 = BUTTON + 2.0 * PADDING;
pub(super) const STATUS: f32 = 24.0;
pub(super) const PAD: f32 = 124.0;
/// The room at each end of a slider's track, which the knob may overhang.
pub(super) const SLIDER_END: f32 = 12.0;
const SLIDER_WIDTHS: [f32; 2] = [110.0, 300.0];
const DIVIDER: f32 = 13.0;

/// A toolbar, measured.
pub(super) struct Bar<'a> {
    rows: Vec<&'a [Item]>,
    pub width: f32,
    pub height: f32,
}

impl Sketch {
    fn item_width(&self, item: &Item) -> f32 {
        match item {
            Item::Button(button) => self.button_width(button),
            Item::Label(text, digits) => {
                let room = Style::BODY.width("0") * f32::from(*digits);
                (Style::BODY.width(text).max(room) + 14.0).ceil()
            }
            Item::Slider(_) => SLIDER_WIDTHS[0],
            Item::Divider => DIVIDER,
        }
    }

    /// The least width of a row, and how many sliders would take up more.
    fn row_width(&self, row: &[Item]) -> (f32, f32) {
        let sliders = row.iter().filter(|item| matches!(item, Item::Slider(_))).count();
        (row.iter().map(|item| self.item_width(item)).sum::<f32>() + 2.0 * PADDING, sliders as f32)
    }

    /// Breaks the items into rows of at most `room`: at a divider where there is one.
    pub fn measure<'a>(&self, mut items: &'a [Item], room: f32) -> Bar<'a> {
        let is_divider = |item: &Item| matches!(item, Item::Divider);
        let mut rows = Vec::new();
        while !items.is_empty() {
            let fits = |count: &usize| self.row_width(&items[..*count]).0 <= room;
            let fitting = (1..=items.len()).take_while(fits).last().unwrap_or(1);
            let divider = items.get(..=fitting).and_then(|row| row.iter().rposition(is_divider));
            let (row, rest) = items.split_at(divider.unwrap_or(fitting));
            rows.push(row);
            items = &rest[usize::from(divider.is_some())..];
        }
        let widths = rows.iter().map(|row| self.row_width(row));
        let stretch = SLIDER_WIDTHS[1] - SLIDER_WIDTHS[0];
        let width = widths.map(|(least, sliders)| least + sliders * stretch).fold(0.0, f32::max);
        Bar { width: width.min(room), height: rows.len() as f32 * BUTTON + 2.0 * PADDING, rows }
    }

    pub fn bar(&mut self, bar: &Bar, left: f32, top: f32) {
        self.sheet(Rect::new(left, top, bar.width, bar.height), RADIUS);
        for (index, row) in bar.rows.iter().enumerate() {
            let (least, sliders) = self.row_width(row);
            let spare = bar.width - least;
            let mut x = left + PADDING + if sliders == 0.0 { (spare / 2.0).floor() } else { 0.0 };
            for item in *row {
                let stretch = if matches!(item, Item::Slider(_)) { spare / sliders } else { 0.0 };
                let y = top + PADDING + index as f32 * BUTTON;
                let rect = Rect::new(x, y, self.item_width(item) + stretch, BUTTON);
                self.item(rect, item);
                x = rect.right();
            }
        }
    }

    /// Each item has a layer of its own, so that a moving slider repaints nothing else.
    fn item(&mut self, rect: Rect, item: &Item) {
        self.layer(rect);
        match item {
            Item::Button(button) => _ = self.button(rect, button),
            Item::Label(text, _) => self.centered(rect, text, Style::BODY, self.inks.text),
            Item::Slider(slider) => self.slider(rect, slider, &[], true),
            Item::Divider => {
                let rule = Rect::around(rect.center(), 1.0, 18.0);
                self.draw(Primitive::Plate(rule, 0.0, self.inks.rule()));
            }
        }
    }

    /// With `colors` the track shows them, and else how far the knob has come.
    pub fn slider(&mut self, rect: Rect, slider: &Slider, colors: &[Color], has_tip: bool) {
        let hovered = self.spot(rect, SpotAction::Slide(slider.command), slider.name, has_tip);
        let track = Rect::around(rect.center(), rect.width - 2.0 * SLIDER_END, 4.0);
        let filled = Rect { width: track.width * slider.share.clamp(0.0, 1.0) as f32, ..track };
        let side = if hovered { 14.0 } else { 12.0 };
        let knob = Rect::around([filled.right(), rect.center()[1]], side, side);
        if colors.is_empty() {
            self.draw(Primitive::Plate(track, 2.0, self.inks.text.faded(0.2)));
            self.draw(Primitive::Plate(filled, 2.0, self.inks.accent));
        } else {
            self.draw(Primitive::Ramp(track.grown(3.0), colors.to_vec()));
            self.draw(Primitive::Plate(knob.grown(2.0), side, self.inks.sheet));
        }
        self.draw(Primitive::Plate(knob, side, self.inks.accent));
    }

    /// Draws each arm as a key, with an arrowhead on its outer side.
    pub fn pad(&mut self, arms: &[Arm], rect: Rect) {
        self.sheet(rect, PAD / 2.0);
        let [x, y] = rect.center();
        for arm in arms {
            let length = arm.toward[0].hypot(arm.toward[1]);
            let [dx, dy] = arm.toward.map(|value| (value / length.max(1e-9)) as f32);
            let at = |out: f32, aside: f32| [x + dx * out - dy * aside, y + dy * out + dx * aside];
            let key = Rect::around(at(33.0, 0.0), 28.0, 28.0);
            let ink = self.inks.text.faded(if arm.open { 1.0 } else { 0.35 });
            self.draw(Primitive::Plate(key, 14.0, ink.faded(0.12)));
            if self.spot(key.grown(2.0), SpotAction::Press(arm.command), &arm.name, true) {
                self.highlight(key, 14.0);
            }
            self.centered(key, &arm.key, Style::HEADING, ink);
            if length > 0.0 {
                // Open, because a slanted triangle seems to point along another of its corners.
                let head = vec![at(50.5, -5.5), at(56.0, 0.0), at(50.5, 5.5)];
                self.draw(Primitive::Line(head, 2.0, ink));
            }
        }
    }

    /// Draws the status line. The facts at the right give way, last first, to the text at the left.
    pub fn status(&mut self, left: &str, facts: &[String]) {
        const MARGIN: f32 = 12.0;
        let strip = Rect::new(0.0, self.window.bottom() - STATUS, self.window.width, STATUS);
        self.layer(strip);
        self.draw(Primitive::Plate(strip, 0.0, self.inks.sheet));
        self.draw(Primitive::Plate(Rect { height: 1.0, ..strip }, 0.0, self.inks.rule()));
        self.spot(strip, SpotAction::Cover, "", false);
        let (style, y, dim) = (Style::SMALL, strip.center()[1], self.inks.dim);
        let room = strip.width - 2.0 * MARGIN;
        let left = style.elided(left, room);
        let mut choices = (1..=facts.len()).rev().map(|count| facts[..count].join("  ·  "));
        let right = choices.find(|text| style.width(text) + style.width(&left) + 24.0 <= room);
        let right = right.map(|text| (strip.right() - MARGIN - style.width(&text), text, dim));
        for (x, text, ink) in [(MARGIN, left, self.inks.text)].into_iter().chain(right) {
            self.layer(Rect { x, width: style.width(&text), ..strip }.grown(2.0).within(strip));
            self.text([x, y], text, style, ink);
        }
    }
}
