//! What the built-in algorithms have in common.

use std::{fmt, str::FromStr};

/// What a built-in algorithm adds to `Algorithm`: words for people, and settings by name.
pub trait BuiltIn: Default {
    const NAME: &str;
    const SUMMARY: &str;
    const DESCRIPTION: &str;

    fn settings(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
        Vec::new()
    }
}

/// A value that can be read from text and written back.
pub trait Setting: fmt::Display {
    fn set(&mut self, text: &str) -> Result<(), String>;
}

impl<T: FromStr<Err: fmt::Display> + fmt::Display> Setting for T {
    fn set(&mut self, text: &str) -> Result<(), String> {
        *self = text.parse().map_err(|error: T::Err| error.to_string())?;
        Ok(())
    }
}
