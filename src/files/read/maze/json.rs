//! JSON with keys of its own: what isomaze exports for programs, and Tiled's maps.

use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    board::Blocks,
    files::{
        fingerprint::fingerprint,
        read::{
            error::{Fault, TextPosition},
            input::{Limit, head},
            note::Note,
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

fn is_object_with(text: &str, keys: &[&str]) -> bool {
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
    let mut blocks = Blocks::new(rows.first().map_or(0, Vec::len), rows.len())?;
    let width = blocks.width();
    for (row, y) in rows.iter().zip(0..) {
        if row.len() != width as usize {
            return Err(Fault::invalid(format!("row {y} of `grid` is not as long as the first")));
        }
        row.iter().zip(0..).for_each(|(&value, x)| blocks.set_solid(x, y, value != 0));
    }
    let open = |blocks: &Blocks, id: u32| {
        Some((id % width, id / width)).filter(|&(x, y)| !blocks.is_solid(x, y))
    };
    if let Some((x, y)) = start.and_then(|id| open(&blocks, id)) {
        blocks.set_start(x, y);
    }
    let mut goals: Vec<_> = goals.iter().filter_map(|&id| open(&blocks, id)).collect();
    goals.sort_unstable_by_key(|&(x, y)| (y, x));
    goals.into_iter().for_each(|(x, y)| blocks.add_goal(x, y));
    Ok(blocks)
}

#[derive(Deserialize)]
struct Map {
    orientation: Option<String>,
    tilewidth: f64,
    tileheight: f64,
    layers: Vec<JsonLayer>,
}

#[derive(Deserialize)]
struct JsonLayer {
    #[serde(default)]
    name: String,
    #[serde(default)]
    width: usize,
    #[serde(default)]
    data: Vec<u32>,
    #[serde(default)]
    objects: Vec<Object>,
}

#[derive(Deserialize)]
struct Object {
    #[serde(default)]
    name: String,
    x: f64,
    y: f64,
}

pub fn is_tiled_map(text: &str) -> bool {
    is_object_with(text, &["\"layers\"", "\"tilewidth\""])
}

/// The walls are the first layer with both tiles and gaps. Objects name the ends.
pub fn read_tiled_map(text: &str, notes: &mut Vec<Note>) -> Result<Blocks, Fault> {
    if text.contains("\"base64\"") || text.contains("\"chunks\"") {
        let cause = "in Tiled's map properties, choose the layer format CSV and untick Infinite";
        return Err(Fault::invalid(cause).after("its tiles are packed"));
    }
    let Map { orientation, tilewidth, tileheight, layers } = parse(text)?;
    if let Some(kind @ ("hexagonal" | "staggered")) = orientation.as_deref() {
        return Err(Fault::invalid(format!("this map is {kind}, and only square ones are read")));
    }
    let tiled = || layers.iter().filter(|layer| !layer.data.is_empty());
    let walls =
        tiled().find(|layer| layer.data.contains(&0) && layer.data.iter().any(|&id| id > 0));
    let walls = walls
        .or(tiled().find(|layer| layer.data.contains(&0)))
        .ok_or_else(|| Fault::invalid("no layer has tiles for the walls and none for the floor"))?;
    if tiled().count() > 1 {
        notes.push(Note::walls(format!("the tiles of the layer `{}`", walls.name.escape_debug())));
    }
    let rows = walls.data.chunks(walls.width.max(1));
    let mut blocks = Blocks::new(walls.width, rows.len())?;
    for (row, y) in rows.zip(0..) {
        row.iter().zip(0..).for_each(|(&tile, x)| blocks.set_solid(x, y, tile != 0));
    }
    for Object { name, x, y } in layers.iter().flat_map(|layer| &layer.objects) {
        let (x, y) = ((x / tilewidth) as u32, (y / tileheight) as u32);
        match name.to_lowercase().as_str() {
            _ if blocks.is_solid(x, y) => {}
            "start" => blocks.set_start(x, y),
            "goal" => blocks.add_goal(x, y),
            _ => {}
        }
    }
    Ok(blocks)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| {
        let place = TextPosition { line: error.line(), column: error.column().max(1) };
        let message = error.to_string();
        Fault::at(place, message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}
