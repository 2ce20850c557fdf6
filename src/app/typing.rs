//! The text in the field that has the keyboard.

use super::command::FieldName;

/// In bytes. It holds the longest lettering, and any folder that someone would type.
const LONGEST: usize = 1000;

pub(super) struct Typing {
    pub field: FieldName,
    pub text: String,
    /// Whether the text is still the old value, all of which the next key replaces.
    pub is_untouched: bool,
}

impl Typing {
    pub fn write(&mut self, text: &str) {
        for character in text.chars().filter(|character| !character.is_control()) {
            self.touch();
            self.text.extend((self.text.len() < LONGEST).then_some(character));
        }
    }

    pub fn erase(&mut self) {
        self.touch();
        self.text.pop();
    }

    fn touch(&mut self) {
        if std::mem::take(&mut self.is_untouched) {
            self.text.clear();
        }
    }
}
