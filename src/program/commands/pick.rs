//! `isomaze pick`.

use serde::Serialize;

use crate::{
    board::{BlockId, Board},
    program::{arguments::PickArgs, failure::Failure, request::Request},
    scene::{Hit, Pixel, Surface},
};

#[derive(Serialize)]
struct PickReport {
    block: Option<BlockId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    face: Option<&'static str>,
    /// The level of the cube that is seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    cube: Option<u8>,
}

pub fn run(pick: &PickArgs) -> Result<String, Failure> {
    let request = Request::new(&pick.subject)?;
    let stage = request.stage()?;
    request.report_seed();

    let (scene, size) = (stage.scene(), stage.size());
    let is_within = |at: &Pixel| {
        (0.0..f64::from(size.width())).contains(&at.x)
            && (0.0..f64::from(size.height())).contains(&at.y)
    };
    let mut lines = String::new();
    for &at in &pick.at {
        let hit = Some(at).filter(is_within).and_then(|at| scene.pick(at));
        lines += &match (pick.json, hit) {
            (true, _) => serde_json::to_string(&answer(stage.board(), hit))?,
            (false, Some(hit)) => format!("{} {}", stage.board().block_name(hit.block), face(hit)),
            (false, None) => "none".to_owned(),
        };
        lines.push('\n');
    }
    Ok(lines)
}

fn answer(board: &Board, hit: Option<Hit>) -> PickReport {
    let (x, y) = hit.and_then(|hit| board.position(hit.block)).unzip();
    PickReport {
        block: hit.map(|hit| hit.block),
        x,
        y,
        face: hit.map(face),
        cube: hit.and_then(|hit| hit.cube),
    }
}

fn face(hit: Hit) -> &'static str {
    match hit.surface {
        Surface::Top => "top",
        Surface::Side => "side",
        Surface::Floor => "floor",
    }
}
