//! Maps of the Tiled editor, in JSON or XML.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use serde::Deserialize;
use serde_json::value::RawValue;
use zlib_rs::{InflateConfig, decompress_slice};

use super::json;
use crate::{
    board::Blocks,
    files::read::{
        error::{Fault, blank_blocks, excerpt},
        input::head,
        note::Note,
    },
};

/// The map, a group, a layer or an object. Each has only some of these.
#[derive(Default, Deserialize)]
#[serde(default)]
struct MapElement<'a> {
    name: String,
    orientation: String,
    infinite: bool,
    tilewidth: f64,
    tileheight: f64,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    /// Of an object that is a tile.
    gid: Option<f64>,
    encoding: String,
    compression: String,
    #[serde(borrow, deserialize_with = "as_written")]
    data: Option<&'a str>,
    #[serde(borrow, alias = "objects")]
    layers: Vec<MapElement<'a>>,
}

fn as_written<'a, D: serde::Deserializer<'a>>(json: D) -> Result<Option<&'a str>, D::Error> {
    Ok(Some(<&RawValue>::deserialize(json)?.get()))
}

pub fn is_map(text: &str) -> bool {
    json::is_object_with(text, &["\"layers\"", "\"tilewidth\""])
        || text.trim_start().starts_with('<') && head(text).contains("<map ")
}

pub fn read(text: &str, notes: &mut Vec<Note>) -> Result<Blocks, Fault> {
    if !text.trim_start().starts_with('<') {
        return blocks(&json::parse(text)?, notes);
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 1 << 20, ..Default::default() };
    let xml = Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| Fault::invalid(format!("the Tiled map is damaged: {error}")))?;
    let parts = xml.descendants().filter(|it| matches!(it.tag_name().name(), "layer" | "object"));
    blocks(
        &MapElement { layers: parts.map(element).collect(), ..element(xml.root_element()) },
        notes,
    )
}

fn element<'a>(node: Node<'a, '_>) -> MapElement<'a> {
    let data = node.children().find(|it| it.has_tag_name("data"));
    let word = |key| node.attribute(key).or_else(|| data?.attribute(key)).unwrap_or("").to_owned();
    let number = |key| word(key).parse().unwrap_or(0.0);
    MapElement {
        name: word("name"),
        orientation: word("orientation"),
        infinite: word("infinite") == "1",
        tilewidth: number("tilewidth"),
        tileheight: number("tileheight"),
        x: number("x"),
        y: number("y"),
        width: number("width"),
        height: number("height"),
        gid: word("gid").parse().ok(),
        encoding: word("encoding"),
        compression: word("compression"),
        data: data.map(|it| it.text().unwrap_or("")),
        layers: Vec::new(),
    }
}

/// The walls are the first layer with both tiles and gaps. Objects name the ends.
fn blocks(map: &MapElement, notes: &mut Vec<Note>) -> Result<Blocks, Fault> {
    if let kind @ ("hexagonal" | "staggered") = map.orientation.as_str() {
        return Err(Fault::invalid(format!("this map is {kind}, and only square ones are read")));
    } else if map.infinite {
        return Err(Fault::invalid("this map is in chunks: untick Infinite in its properties"));
    }
    let (mut all, mut unseen) = (Vec::new(), vec![map]);
    while let Some(element) = unseen.pop() {
        all.push(element);
        unseen.extend(element.layers.iter().rev());
    }
    let layers = || all.iter().filter(|it| it.data.is_some());
    let mut walls = None;
    for layer in layers() {
        let mut blocks = blank_blocks(layer.width as usize, layer.height as usize)?;
        let (width, tiles) = (blocks.width(), layer.tiles()?);
        (0..).zip(&tiles).for_each(|(at, &tile)| blocks.set_wall(at % width, at / width, tile));
        match [false, true].map(|tile| tiles.contains(&tile)) {
            [true, true] => {
                walls = Some((layer, blocks));
                break;
            }
            [true, false] => walls = walls.or(Some((layer, blocks))),
            _ => {}
        }
    }
    let (layer, mut blocks) = walls
        .ok_or_else(|| Fault::invalid("no layer has tiles for the walls and none for the floor"))?;
    if layers().count() > 1 {
        notes.push(Note::walls(format!("the tiles of the layer {}", excerpt(&layer.name))));
    }
    for object in all.iter().filter(|it| it.data.is_none() && it.layers.is_empty()) {
        let (x, y) = object.block(map);
        match object.name.to_lowercase().as_str() {
            _ if blocks.is_wall(x, y) => {}
            "start" => blocks.set_start(x, y),
            "goal" => blocks.add_goal(x, y),
            _ => {}
        }
    }
    Ok(blocks)
}

impl MapElement<'_> {
    /// Whether each block of a layer has a tile.
    fn tiles(&self) -> Result<Vec<bool>, Fault> {
        let (data, count) = (self.data.unwrap_or(""), self.width as usize * self.height as usize);
        let tiles: Vec<bool> = if self.encoding == "base64" {
            let is_digit = |it: &u8| it.is_ascii_alphanumeric() || b"+/".contains(it);
            let digits: Vec<u8> = data.bytes().filter(is_digit).collect();
            let mut bytes = BASE64_STANDARD_NO_PAD.decode(digits).unwrap_or_default();
            if !self.compression.is_empty() {
                // 32 more bits ask for either zlib or gzip.
                let (mut room, config) = (vec![0; 4 * count], InflateConfig { window_bits: 47 });
                let length = decompress_slice(&mut room, &bytes, config).0.len();
                room.truncate(length);
                bytes = room;
            }
            bytes.chunks(4).map(|id| id != [0; 4]).collect()
        } else {
            let ids =
                data.split(|c: char| !c.is_ascii_digit() && c != '.').filter(|id| !id.is_empty());
            ids.map(|id| id.parse() != Ok(0.0)).collect()
        };
        let packing = [&self.compression, &self.encoding].into_iter().find(|it| !it.is_empty());
        Some(tiles).filter(|tiles| tiles.len() == count).ok_or_else(|| {
            let (name, packing) = (excerpt(&self.name), excerpt(packing.map_or("none", |it| it)));
            Fault::invalid(format!(
                "the tiles of the layer {name} do not fill it, or their packing {packing} is not \
                 read: in Tiled's map properties, choose the layer format CSV"
            ))
        })
    }

    /// The block under an object's middle.
    fn block(&self, map: &Self) -> (u32, u32) {
        let is_isometric = map.orientation == "isometric";
        let tile = [if is_isometric { map.tileheight } else { map.tilewidth }, map.tileheight];
        // A tile hangs from its bottom corner, and a shape from its top left one.
        let [right, down] = match self.gid {
            Some(_) if is_isometric => tile.map(|side| -side),
            Some(_) => [self.width, -self.height],
            None => [self.width, self.height],
        };
        (((self.x + right / 2.0) / tile[0]) as u32, ((self.y + down / 2.0) / tile[1]) as u32)
    }
}
