//! The JSON that isomaze exports for programs.

use serde::Deserialize;

use crate::{
    board::Blocks,
    files::{
        fingerprint::fingerprint,
        read::{
            error::{Fault, TextPosition, blank_blocks},
            input::{Limit, head},
        },
    },
};

/// What an export is opened as.
pub enum OpenedJson {
    Document(String),
    /// Its grid, which has been changed since.
    Blocks(Blocks),
}

#[derive(Deserialize)]
struct Exported {
    isomaze: Option<JsonOrigin>,
    grid: Option<Vec<Vec<u8>>>,
    start: Option<u32>,
    #[serde(default)]
    goals: Vec<u32>,
}

#[derive(Deserialize)]
struct JsonOrigin {
    document: String,
    fingerprint: Option<u32>,
}

/// An export of any size opens, as all that is needed comes before its route.
pub fn without_geometry(mut bytes: Vec<u8>) -> Vec<u8> {
    const ROUTE: &[u8] = b",\n\"route\":";
    if bytes.len() > Limit::MAZE.bytes
        && bytes.starts_with(b"{\"isomaze\":")
        && let Some(end) = bytes.windows(ROUTE.len()).position(|window| window == ROUTE)
    {
        bytes.truncate(end);
        bytes.push(b'}');
    }
    bytes
}

pub fn is_object_with(text: &str, keys: &[&str]) -> bool {
    head(text).trim_start().starts_with('{') && keys.iter().all(|key| text.contains(key))
}

pub fn is_export(text: &str) -> bool {
    is_object_with(text, &["\"isomaze\"", "\"document\""])
        || is_object_with(text, &["\"goals\"", "\"links\"", "\"polygons\""])
}

pub fn read_export(text: &str) -> Result<OpenedJson, Fault> {
    let Exported { isomaze, grid, start, goals } = parse(text)?;
    let blocks = grid.map(|rows| blocks_of(&rows, start, &goals)).transpose()?;
    match (isomaze, blocks) {
        (Some(origin), blocks)
            if blocks.as_ref().is_none_or(|it| Some(fingerprint(it)) == origin.fingerprint) =>
        {
            Ok(OpenedJson::Document(origin.document))
        }
        (_, Some(blocks)) => Ok(OpenedJson::Blocks(blocks)),
        _ => Err(Fault::invalid("it has neither its `isomaze` key nor a `grid`: export it again")),
    }
}

fn blocks_of(rows: &[Vec<u8>], start: Option<u32>, goals: &[u32]) -> Result<Blocks, Fault> {
    let mut blocks = blank_blocks(rows.first().map_or(0, Vec::len), rows.len())?;
    let width = blocks.width();
    for (row, y) in rows.iter().zip(0..) {
        if row.len() != width as usize {
            return Err(Fault::invalid(format!("row {y} of `grid` is not as long as the first")));
        }
        row.iter().zip(0..).for_each(|(&value, x)| blocks.set_wall(x, y, value != 0));
    }
    let open = |blocks: &Blocks, id: u32| {
        Some((id % width, id / width)).filter(|&(x, y)| !blocks.is_wall(x, y))
    };
    if let Some((x, y)) = start.and_then(|id| open(&blocks, id)) {
        blocks.set_start(x, y);
    }
    let mut goals: Vec<_> = goals.iter().filter_map(|&id| open(&blocks, id)).collect();
    goals.sort_unstable_by_key(|&(x, y)| (y, x));
    goals.into_iter().for_each(|(x, y)| blocks.add_goal(x, y));
    Ok(blocks)
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| {
        let place = TextPosition { line: error.line(), column: error.column().max(1) };
        let message = error.to_string();
        Fault::at(place, message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}
