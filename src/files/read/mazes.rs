//! Telling documents, pictures and the forms of maze apart.

use std::io::Read;

use super::{
    block_text,
    error::{Fault, ReadErrorKind},
    input::{self, Content, Limit, filled_lines, head},
    moving_ai, pixel_maze,
    png::Png,
    posts::{self, Stroke},
    symbol::Symbol,
};
use crate::{
    board::Blocks,
    document::{Document, Opened},
};

const ACCEPTED: &str = "isomaze opens a PNG or TOML document that it saved, block text (# for a \
    wall, space for floor), posts and walls (+--+), a Moving AI .map, or a black and white PNG";

pub(super) fn read(input: impl Read) -> Result<Opened, Fault> {
    match input::content(input, Limit::MAZE)? {
        Content::Png(bytes) => match Png::read(&bytes)?.document()? {
            Some(text) => Ok(Opened::Document(document(&text)?.into())),
            None => maze(pixel_maze::read(Png::read(&bytes)?)),
        },
        Content::OtherPicture(format) => {
            let cause = format!(
                "this {format} picture, like any photo, holds no maze to open: of the pictures \
                 that isomaze saves, only PNGs carry their document"
            );
            maze(Err(Fault::new(ReadErrorKind::PlainPicture, cause)))
        }
        Content::Text(text) if is_document(&text) => Ok(Opened::Document(document(&text)?.into())),
        Content::Text(text) if moving_ai::is_map(head(&text)) => maze(moving_ai::read(&text)),
        Content::Text(text) if has_posts(head(text.trim_start())) => maze(posts::read(&text)),
        Content::Text(text) => maze(block_text::read(&text)),
    }
}

pub(super) fn document(text: &str) -> Result<Document, Fault> {
    Document::from_toml(text).map_err(Fault::invalid)
}

/// One whose first line is damaged is still known by its last table.
fn is_document(text: &str) -> bool {
    text.contains("[picture.camera]") || text.contains('=') && Document::is_document(text)
}

fn maze(blocks: Result<Blocks, Fault>) -> Result<Opened, Fault> {
    blocks.map(Opened::Blocks).map_err(|fault| fault.accepting(ACCEPTED))
}

/// Whether more of the first rows are drawn with posts and walls than with blocks.
fn has_posts(text: &str) -> bool {
    let lines = filled_lines(text).take(64).map(|line| line.text);
    let strokes = lines.clone().filter(|line| {
        !posts::is_caption(line) && line.chars().take(256).any(|c| Stroke::of(c).is_some())
    });
    let blocks = lines.filter(|line| {
        !block_text::is_caption(line) && line.chars().next().and_then(Symbol::of).is_some()
    });
    strokes.count() > blocks.count()
}
