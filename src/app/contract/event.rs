//! What the shell tells the app.

use std::path::PathBuf;

use crate::{
    app::mazes::{day::Day, maze_record::MazeId},
    document::{Document, Opened},
    files::best_runs::{BestRun, Course},
    scene::{Pixel, Size},
};

/// Something that happened. Positions and sizes are in physical pixels.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// The window has this size, and this many physical pixels to a logical one.
    Resized(Size, f64),
    /// The window lies on a monitor of this size.
    Monitor(Size),
    /// The window went out of sight, or came back.
    Hidden(bool),
    /// The window lost the keyboard, so every key counts as released.
    Unfocused,
    /// The user asked to close the window.
    Close,
    /// The window is gone, or the process must end: there is no time to see a save through.
    Ended,
    /// The pointer is here. During a drag that may be outside the window.
    PointerMoved(Pixel),
    /// The pointer left the window.
    PointerLeft,
    /// A button went down.
    Pressed(MouseButton),
    /// A button came up.
    Released(MouseButton),
    /// A finger or a pen touched the screen, moved on it or left it.
    Touch(Touch),
    /// The wheel turned by this many notches, away from the user.
    Wheel(f64),
    /// Two fingers spread by this factor.
    Pinch(f64),
    /// A key changed, or repeated.
    Key(Keystroke, KeyAction),
    /// That key wrote this text, or it was pasted.
    Typed(String),
    /// These modifiers are now held.
    Modifiers(Modifiers),
    /// The deadline passed, or work on another thread has news.
    Tick,
    /// The reader of the file that is opened next had to assume this.
    Assumed(String),
    /// A file was chosen or dropped, and read.
    Opened(PathBuf, Opened),
    /// An earlier window left this unsaved work, and this many more mazes wait behind it.
    Recovered(Box<Document>, usize),
    /// An [`Effect::Store`](crate::app::Effect::Store) of this maze has been carried out, or has failed
    /// for this reason. Each is answered, in order.
    Stored(MazeId, Result<(), String>),
    /// This is the fastest run that has been kept of a course.
    BestRun(Course, BestRun),
    /// The maze of this day is wanted.
    Today(Day),
    /// The shell has done something, which this sentence tells the user.
    Done(String),
    /// Something that the shell did went wrong, for this reason.
    Failed(String),
}

/// What one finger did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The same from when it comes down until it leaves.
    pub finger: u64,
    /// What it did.
    pub phase: TouchPhase,
    /// Where it is.
    pub at: Pixel,
}

/// A step of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// It came down.
    Down,
    /// It is still down.
    Moved,
    /// It left.
    Up,
    /// The system took it for a gesture of its own.
    Cancelled,
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The wheel, pressed.
    Middle,
    /// The second button.
    Right,
}

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub ctrl: bool,
    /// Shift.
    pub shift: bool,
    /// Alt, which leaves the key to the desktop unless it types a sign, as Option does on macOS.
    pub alt: bool,
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    /// It went down.
    Press,
    /// It is still down.
    Repeat,
    /// It came up.
    Release,
}

/// One key, known both by its meaning and by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// What it means in the user's layout. Shortcuts go by this.
    pub key: Key,
    /// The key that has its place in the US layout. WASD and held keys go by this.
    pub place: Key,
}

/// The meaning of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the key of that name")]
pub enum Key {
    /// A character, the space among them. Letters are in lower case.
    Char(char),
    /// F1 and onward.
    Function(u8),
    Enter,
    Escape,
    Tab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self { key, place: key }
    }
}

impl Key {
    pub(in crate::app) fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// Whether it is a character of ASCII that is neither a letter, a digit nor the space.
    pub(in crate::app) fn is_sign(self) -> bool {
        matches!(self, Self::Char(character) if character.is_ascii_punctuation())
    }

    /// The name that the command tables use, such as `Ctrl+Shift+Z`.
    pub(in crate::app) fn chord(self, modifiers: Modifiers) -> String {
        let name = match self {
            Self::Char(' ') => "Space".to_owned(),
            Self::Char(character) => character.to_uppercase().collect(),
            Self::Function(number) => format!("F{number}"),
            Self::Escape => "Esc".to_owned(),
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            named => format!("{named:?}"),
        };
        // Layouts differ in which symbols need Shift, so there it means nothing.
        let is_symbol = matches!(self, Self::Char(character) if !character.is_alphabetic());
        let ctrl = if modifiers.ctrl { "Ctrl+" } else { "" };
        let shift = if modifiers.shift && !is_symbol { "Shift+" } else { "" };
        format!("{ctrl}{shift}{name}")
    }
}
