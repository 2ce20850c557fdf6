//! What stands for one block, in a drawing or in a grid of numbers.

use std::fmt;

use crate::files::read::error::{Fault, TextPosition, excerpt};

const EXPECTED: &str = "a wall (# X █ @ 1), floor (space . 0), S, G or E";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Number(i64),
    /// Any but a digit.
    Character(char),
}

impl Token {
    /// A field of a table: one character, a truth value, or a whole number in any notation.
    pub fn of_field(field: &str) -> Option<Self> {
        let number = || field.parse().ok().and_then(Self::whole);
        match field {
            "True" | "true" | "TRUE" => Some(Self::Number(1)),
            "False" | "false" | "FALSE" => Some(Self::Number(0)),
            _ => field.parse::<char>().ok().map(Self::from).or_else(number),
        }
    }

    pub fn parse(field: &str, place: impl FnOnce() -> TextPosition) -> Result<Self, Fault> {
        Self::of_field(field).ok_or_else(|| {
            let found = excerpt(field);
            Fault::at(place(), format!("found {found} where a whole number or one sign should be"))
        })
    }

    pub fn whole(number: f64) -> Option<Self> {
        (number.fract() == 0.0).then_some(Self::Number(number as i64))
    }

    pub fn is_any_of(self, characters: &str) -> bool {
        characters.chars().any(|character| Self::from(character) == self)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Whether it is a wall, unless its file shows otherwise.
    pub fn is_usual_wall(self) -> bool {
        self.is_any_of("#Xx█@1%▓▒■")
    }

    /// Whether it is floor, unless its file shows otherwise.
    pub fn is_usual_floor(self) -> bool {
        self.is_any_of(" \u{a0}.0")
    }

    /// Whether it always marks the start or a goal.
    pub fn is_end(self) -> bool {
        matches!(self, Self::Character('S' | 'G' | 'E'))
    }

    /// Whether it has one of the usual meanings.
    pub fn is_usual(self) -> bool {
        self.is_usual_wall() || self.is_usual_floor() || self.is_end()
    }

    pub fn stray(self, place: Option<TextPosition>) -> Fault {
        match self {
            Self::Character(character) => Fault::stray(place, character, EXPECTED),
            Self::Number(_) => Fault::at(place, format!("found {self} where {EXPECTED} should be")),
        }
    }
}

impl From<char> for Token {
    fn from(character: char) -> Self {
        character
            .to_digit(10)
            .map_or(Self::Character(character), |digit| Self::Number(digit.into()))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "`{number}`"),
            Self::Character(' ') => f.write_str("space"),
            Self::Character(character) => write!(f, "`{}`", character.escape_debug()),
        }
    }
}
