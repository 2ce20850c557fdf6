//! Typing into a panel's field, and what comes of the text.

use std::error::Error;

use super::{
    command::{Command, ExportChange, FieldName, edit::EditCommand},
    effect::Effect,
    event::Key,
    history::StepOrigin,
    panels,
    state::App,
    typing::Typing,
};
use crate::theme::Theme;

impl App {
    pub(super) fn begin_typing(&mut self, field: FieldName) {
        self.let_go_of_all();
        let text =
            panels::open_panel(self).and_then(|mut panel| Some(panel.field(field)?.text.clone()));
        self.typing = text.map(|text| Typing { field, text, is_untouched: true });
    }

    /// Acts on a key that writes nothing. The text of the others comes by itself.
    pub(super) fn type_key(&mut self, key: Key) {
        let Some(typing) = &mut self.typing else { return };
        match key {
            Key::Backspace | Key::Delete => typing.erase(),
            Key::Left | Key::Right | Key::End => typing.is_untouched = false,
            Key::Escape => self.typing = None,
            // Text that is refused stays, to be put right.
            Key::Enter | Key::Tab => self.typing = self.end_typing(),
            _ => {}
        }
    }

    /// Takes what was typed. If that is refused, this says why and gives it back.
    pub(super) fn end_typing(&mut self) -> Option<Typing> {
        let typing = self.typing.take().filter(|typing| !typing.is_untouched)?;
        let refusal = self.enter(typing.field, typing.text.trim()).err()?;
        self.cx.refuse(refusal);
        Some(typing)
    }

    fn enter(&mut self, field: FieldName, text: &str) -> Result<(), Box<dyn Error>> {
        let preferences = &mut self.exports.preferences;
        let given = Some(text).filter(|text| !text.is_empty());
        match (field, given) {
            (FieldName::Lettering, _) => self.set_lettering(text)?,
            (FieldName::Size, _) => preferences.size = given.map(str::parse).transpose()?,
            (FieldName::Folder, _) => {
                preferences.folder = given.map(Into::into);
                preferences.change(ExportChange::Replace(false), &self.cx.work);
            }
            (_, None) => {}
            (FieldName::Seed, _) => self.maze_of(text.parse()?, StepOrigin::Choice),
            (FieldName::Color, _) => {
                self.cx.queue(Command::Edit(EditCommand::Color(text.parse()?)))
            }
            (FieldName::ThemeName, _) => {
                check_theme_name(text)?;
                self.cx.effects.push(Effect::SaveTheme(self.themes.keep_as(text, &self.cx.stage)));
            }
        }
        Ok(())
    }
}

/// It becomes the name of a file, and a word on the command line.
fn check_theme_name(name: &str) -> Result<(), String> {
    let is_plain = |character: char| character.is_alphanumeric() || " -_".contains(character);
    if Theme::named(name).is_ok() {
        Err(format!("a built-in theme is called {name}: choose another name"))
    } else if name.chars().count() > 40 || !name.chars().all(is_plain) {
        Err("a theme's name is up to 40 letters, digits, spaces and dashes".to_owned())
    } else {
        Ok(())
    }
}
