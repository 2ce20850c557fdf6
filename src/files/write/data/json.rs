//! JSON for programs: every block with its polygons, the links between them, and the route.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    board::{BlockId, Blocks, Board, Cube, Ground},
    document::Document,
    files::{
        fingerprint::fingerprint,
        write::{OnProgress, WriteError, text},
    },
    maze::{CellId, Place},
    stage::Stage,
};

#[derive(Serialize)]
struct Block {
    id: BlockId,
    kind: &'static str,
    solid: bool,
    level: u8,
    polygons: Vec<Vec<[f64; 2]>>,
}

#[derive(Serialize)]
struct Cell {
    id: usize,
    block: BlockId,
    level: u8,
    place: Value,
    center: [f64; 2],
    neighbours: Vec<usize>,
}

pub fn write(
    stage: &Stage,
    out: &mut dyn Write,
    progress: OnProgress<'_>,
) -> Result<(), WriteError> {
    let (board, document) = (stage.shown_board(), text::document(stage)?);
    let blocks = board.to_blocks();
    // What reopens it comes first, so that a reader can stop before the bulk.
    let origin = json!({ "document": document, "fingerprint": blocks.as_ref().map(fingerprint) })
        .to_string();
    let grid_bytes =
        blocks.as_ref().map_or(0, |it| (2 * it.width() as usize + 3) * it.height() as usize);
    if origin.len() + grid_bytes + 10 * board.goals().len() + 100 > Document::MAX_BYTES {
        return Err(WriteError::DocumentSize);
    }
    write!(
        out,
        "{{\"isomaze\":{origin},\n\"start\":{},\n\"goals\":{}",
        board.start().0,
        json!(board.goals())
    )?;
    if let Some(blocks) = blocks {
        list(out, "grid", grid_rows(&blocks))?;
    }
    write!(out, ",\n\"route\":")?;
    serde_json::to_writer(&mut *out, &board.route()).map_err(io::Error::from)?;

    list(out, "links", links(board))?;

    let layout = board.full_layout();
    let corner = |&Ground { x, y }: &Ground| [x, y].map(|value| (value * 1e4).round() / 1e4);
    let block = |id: BlockId| {
        if id.0.is_multiple_of(4096) {
            progress(id.0 as f32 / board.block_count() as f32);
        }
        let tiles = layout.tiles_of(id);
        let polygons = tiles.iter().map(|tile| tile.outline.iter().map(corner).collect());
        Block {
            id,
            kind: kind(board, id),
            solid: board.is_wall(id),
            level: board.level_of(id),
            polygons: polygons.collect(),
        }
    };
    list(out, "blocks", board.blocks().map(block))?;

    if let Some(topology) = board.topology() {
        let cell = |id: CellId| {
            let block = board.cell_block(id)?;
            let neighbours = topology.neighbours(id).map(|(_, other)| other.index()).collect();
            let (place, center) = (place(topology.place_of(id)), corner(&layout.center(block)));
            Some(Cell {
                id: id.index(),
                block,
                level: board.level_of(block),
                place,
                center,
                neighbours,
            })
        };
        list(out, "cells", topology.cells().filter_map(cell))?;
    }
    let cube = |(block, level, cube): (BlockId, u8, Cube)| {
        let (color, finish) =
            (stage.theme().mark_color(cube.color).to_string(), cube.finish.name());
        json!({ "block": block, "level": level, "color": color, "lamp": cube.lamp, "finish": finish })
    };
    list(out, "cubes", board.cubes().map(cube))?;
    Ok(writeln!(out, "}}")?)
}

/// 1 for a wall, and 0 for floor.
pub(super) fn grid_rows(blocks: &Blocks) -> impl Iterator<Item = Vec<u8>> {
    (0..blocks.height())
        .map(|y| (0..blocks.width()).map(|x| u8::from(blocks.is_wall(x, y))).collect())
}

/// Each pair of open blocks that one can step between, once.
pub(super) fn links(board: &Board) -> impl Iterator<Item = [BlockId; 2]> {
    let open = board.blocks().filter(|&block| !board.is_wall(block));
    open.flat_map(|from| {
        let mut later: Vec<_> = board.neighbours(from).filter(|&to| to > from).collect();
        later.sort_unstable();
        later.dedup();
        later.into_iter().map(move |to| [from, to])
    })
}

fn kind(board: &Board, block: BlockId) -> &'static str {
    match block {
        _ if board.topology().is_none() => "block",
        _ if board.is_stairs(block) => "stairs",
        _ if board.is_bridge(block) => "bridge",
        _ if board.is_cell(block) => "cell",
        _ if board.is_post(block) => "post",
        _ => "side",
    }
}

fn place(place: Place) -> Value {
    match place {
        Place::Grid { column, row } => json!({ "column": column, "row": row }),
        Place::Plane { x, y } => json!({ "x": x, "y": y }),
        Place::Disc { disc, ring, sector } => {
            json!({ "disc": disc, "ring": ring, "sector": sector })
        }
        Place::Face { face, column, row } => json!({ "face": face, "column": column, "row": row }),
        Place::Polygon { index } => json!({ "index": index }),
    }
}

/// One more key, with an item on each line.
fn list(out: &mut dyn Write, key: &str, items: impl Iterator<Item: Serialize>) -> io::Result<()> {
    write!(out, ",\n\"{key}\":[")?;
    let mut line = Vec::new();
    for (index, item) in items.enumerate() {
        line.clear();
        line.extend_from_slice(if index == 0 { b"\n" } else { b",\n" });
        serde_json::to_writer(&mut line, &item)?;
        out.write_all(&line)?;
    }
    write!(out, "]")
}
