//! Makes every picture in `docs/pictures`.
//!
//! The README and the manual give each picture's command beside it. This runs those very
//! commands, so the two cannot drift apart. Build the program first:
//!
//! ```sh
//! cargo build --release && cargo run --release --example gallery
//! ```

use std::{env, error::Error, fs, path::Path, process::Command, time::Duration};

use isomaze::{
    app::{App, Event, MouseButton, Settings},
    document::Options,
    maze::Seed,
    scene::{Pixel, Size},
};
use jpeg_encoder::{ColorType, Encoder};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let mut pages = vec!["README.md".into()];
    for entry in fs::read_dir("docs")? {
        pages.push(entry?.path());
    }
    for page in pages.iter().filter(|page| page.extension().is_some_and(|ending| ending == "md")) {
        fs::read_to_string(page)?.lines().filter_map(picture_command).try_for_each(run)?;
    }
    draw_window(Path::new("docs/pictures/window.jpg"))
}

/// The command in a line that renders one of the manual's pictures, without the program's name.
fn picture_command(line: &str) -> Option<&str> {
    let (_, command) = line.split_once("isomaze ")?;
    let command = command.split(['`', '<']).next()?.trim_end().trim_end_matches("-->");
    (command.starts_with("render") && command.contains("-o docs/pictures/")).then_some(command)
}

fn run(command: &str) -> Outcome {
    println!("isomaze {command}");
    let words = shlex::split(command).ok_or("a quote is left open")?;
    let output = words.iter().skip_while(|word| *word != "-o").nth(1).ok_or("-o names no file")?;
    fs::create_dir_all(Path::new(output).with_file_name(""))?;
    // Cargo puts the program one folder above its examples.
    let program = env::current_exe()?.with_file_name("").with_file_name("isomaze");
    let status = Command::new(&program).args(words).arg("--no-config").status();
    match status.map_err(|cause| format!("build {} first: {cause}", program.display()))?.success() {
        true => Ok(()),
        false => Err("the command failed".into()),
    }
}

/// The window as it looks after a few clicks, drawn without a display.
fn draw_window(path: &Path) -> Outcome {
    let (width, height) = (1280, 800);
    let mut options = Options::default();
    (options.seed, options.cells) = (Some(Seed(12)), Some(14.into()));
    let mut app = App::new(options.generate()?, &Settings::default());
    let mut events = vec![Event::Resized(Size::new(width.into(), height.into())?, 1.0)];
    let at = |x, y| Event::PointerMoved(Pixel::new(x, y));
    events.extend([at(420.0, 350.0), Event::Pressed(MouseButton::Left), at(560.0, 430.0)]);
    events.extend([Event::Released(MouseButton::Left), at(760.0, 300.0)]);
    for event in events {
        app.update(event, Duration::ZERO);
    }
    let bytes: Vec<u8> = app.draw().pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
    Ok(Encoder::new_file(path, 92)?.encode(&bytes, width, height, ColorType::Bgra)?)
}
