//! sway.

use serde::Deserialize;

use crate::program::desktop::{
    backdrop::{Backdrop, Covers},
    call::Call,
    screen::{DeskRect, Screen},
};

#[derive(Deserialize)]
struct Output {
    name: String,
    active: Option<bool>,
    rect: Option<DeskRect>,
    current_mode: Option<OutputMode>,
}

#[derive(Deserialize)]
struct OutputMode {
    width: u32,
    height: u32,
}

pub fn screens() -> Result<Vec<Screen>, String> {
    let outputs = Call::new("swaymsg", &["-t", "get_outputs", "-r"]).listed::<Output>()?;
    let screens =
        outputs.into_iter().filter(|output| output.active != Some(false)).filter_map(|output| {
            let OutputMode { width, height } = output.current_mode?;
            Screen::new(output.name, output.rect?, [width, height])
        });
    Ok(screens.collect())
}

pub fn call(picture: &Backdrop) -> Call {
    let output = match &picture.covers {
        Covers::One(screen) => &screen.name,
        _ => "*",
    };
    let path = escaped(&picture.path.to_string_lossy());
    Call::new("swaymsg", &["output", output, "bg", &path, "fill"])
}

/// sway splits the command into words, takes off quotes, and then expands the path as a shell
/// would. Only backslashes get through the first two to protect it from the third.
fn escaped(path: &str) -> String {
    let is_plain = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "/-_.%".contains(c);
    path.chars().flat_map(|c| (!is_plain(c)).then_some('\\').into_iter().chain([c])).collect()
}
