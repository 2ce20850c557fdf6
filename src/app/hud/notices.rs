//! What floats over the maze and the bars: notices and tooltips.

use super::{
    layer::Primitive,
    parts::Button,
    rect::Rect,
    sketch::{BUTTON, Hotspot, RADIUS, Sketch, SpotAction},
    text::Style,
};
use crate::app::{command::Command, icons};

/// A sentence for the user, with the answers that it takes.
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub answers: Vec<Command>,
}

impl Sketch {
    /// Draws a notice at the top of `room`, and gives its height.
    pub fn notice(&mut self, notice: &Notice, room: Rect) -> f32 {
        const MARGIN: f32 = 14.0;
        const MOST_WIDTH: f32 = 760.0;
        const MOST_LINES: usize = 8;
        let style = Style::BODY;
        let answer = |&command: &Command| {
            let button = Button::new(command);
            match (command, self.table.key(command)) {
                (Command::CancelSaves, _) => button.named("Cancel"),
                (Command::Dismiss, _) | (_, None) => button,
                (_, Some(key)) => {
                    let name = format!("{} ({key})", self.caption(&button).name);
                    button.named(name)
                }
            }
        };
        let buttons: Vec<_> = notice.answers.iter().map(answer).collect();
        let answers: f32 = buttons.iter().map(|button| self.button_width(button) + 4.0).sum();
        let lead = MARGIN + if notice.is_warning { 26.0 } else { 0.0 };
        let most = room.width.min(MOST_WIDTH);
        let beside =
            buttons.len() <= 1 || lead + style.width(&notice.text) + MARGIN + answers <= most;
        let trail = MARGIN + if beside { answers } else { 0.0 };
        let mut lines = style.wrapped(&notice.text, most - lead - trail);
        lines.truncate(MOST_LINES);
        let text_width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
        let width = (lead + text_width + trail).max(answers + 2.0 * MARGIN).ceil();
        let text_height = lines.len() as f32 * style.leading() + 21.0;
        let height = text_height + if beside { 0.0 } else { BUTTON + 8.0 };
        let rect = Rect::new((room.center()[0] - width / 2.0).round(), room.y, width, height);

        self.sheet(rect, RADIUS);
        if notice.is_warning {
            let center = [rect.x + MARGIN + 8.0, rect.y + 20.0];
            self.draw(Primitive::Icon(center, icons::WARNING, self.inks.warning));
        }
        for (index, line) in lines.into_iter().enumerate() {
            let y = rect.y + 20.0 + index as f32 * style.leading();
            self.text([rect.x + lead, y], line, style, self.inks.text);
        }
        let (mut x, y) = match beside {
            true => (rect.right() - answers, rect.y + 4.0),
            false => ((rect.center()[0] - answers / 2.0 + 2.0).round(), rect.y + text_height - 2.0),
        };
        for button in buttons {
            let place = Rect::new(x, y, self.button_width(&button), BUTTON);
            if button.command != Command::Dismiss {
                self.draw(Primitive::Plate(place, RADIUS - 4.0, self.inks.rule()));
            }
            self.button(place, &button);
            x = place.right() + 4.0;
        }
        height
    }

    pub fn tooltip(&mut self, spot: &Hotspot) {
        const HEIGHT: f32 = 26.0;
        const GAP: f32 = 10.0;
        let key = match spot.action {
            SpotAction::Click(command) => self.table.key(command),
            _ => None,
        };
        let style = Style::SMALL;
        let key_width = key.as_deref().map_or(0.0, |key| style.width(key) + GAP);
        let width = (style.width(&spot.name) + key_width + 2.0 * GAP).ceil();
        let [x, y] = spot.rect.center();
        let clear = spot.rect.height / 2.0 + GAP + HEIGHT / 2.0;
        let center = if y < self.window.center()[1] / 2.0 {
            [x, y + clear]
        } else if spot.rect.right() > self.window.right() - BUTTON {
            [spot.rect.x - GAP - width / 2.0, y]
        } else {
            [x, y - clear]
        };
        let mut rect = Rect::around(center, width, HEIGHT);
        rect.x = rect.x.min(self.window.right() - width - 6.0).max(6.0).round();
        self.layer(rect);
        let ink = self.inks.sheet;
        self.draw(Primitive::Plate(rect, 6.0, self.inks.accent));
        self.text([rect.x + GAP, center[1]], &spot.name, style, ink);
        if let Some(key) = key {
            self.text([rect.right() - key_width, center[1]], key, style, ink.faded(0.68));
        }
    }
}
