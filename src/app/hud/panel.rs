//! A panel's sheet, title and scroll bar.

use super::{
    controls::Page,
    layer::Primitive,
    parts::{Button, Dock, Panel, PanelLine},
    rect::Rect,
    scroll::Scroll,
    sketch::{BUTTON, RADIUS, Sketch, SpotAction},
    text::Style,
};
use crate::app::icons;

const MARGIN: f32 = 16.0;
const HEADER: f32 = 44.0;

impl Sketch {
    /// Draws a panel within `room`.
    pub fn panel(&mut self, panel: &Panel, width: f32, room: Rect, reading: &mut Scroll) {
        if reading.title != panel.title {
            *reading = Scroll { title: panel.title.clone(), ..Scroll::default() };
        }
        let content = self.height_of(&panel.lines, width - 2.0 * MARGIN) + MARGIN - 4.0;
        let height = (HEADER + content).min(room.height);
        let rect = match panel.place {
            Dock::Center => Rect::around(room.center().map(f32::round), width, height),
            Dock::Side => Rect::new(room.right() - width, room.y, width, height),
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
        self.spot(body, SpotAction::Scroll, "", false);
        let top = body.y - reading.scroll;
        let mut page = Page { sketch: self, top, focus: reading.focus, stops: Vec::new() };
        page.lines(&panel.lines, Rect::new(body.x + MARGIN, top, width - 2.0 * MARGIN, 0.0));
        reading.stops = page.stops;
        if reading.overflows {
            let share = (body.height - RADIUS) / content;
            let (y, length) = (body.y + reading.scroll * share, body.height * share);
            let thumb = Rect::new(body.right() - 7.0, y, 3.0, length);
            self.draw(Primitive::Plate(thumb, 1.5, self.inks.text.faded(0.35)));
        }
    }

    /// Lays the lines out where nothing shows, to learn their height.
    fn height_of(&mut self, lines: &[PanelLine], width: f32) -> f32 {
        self.layer(Rect::default());
        let mut page = Page { sketch: self, top: 0.0, focus: None, stops: Vec::new() };
        let height = page.lines(lines, Rect::new(0.0, 0.0, width, 0.0));
        self.layers.pop();
        height
    }
}
