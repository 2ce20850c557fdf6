//! Says what the HUD shows.

use super::{
    command::{Command, ModeName, PanelName, Table, ViewCommand},
    context::MessageKind,
    edit,
    hud::{Button, Content, Highlight, Item, Notice},
    offer::Offer,
    panels,
    state::App,
};
use crate::{
    board::{BlockId, Feature},
    scene::{Framing, Pixel},
    stage::Stage,
};

impl App {
    pub(super) fn describe(&mut self) {
        self.locate_pointer();
        let (cx, table) = (&self.cx, Table(self.mode().rows()));
        let mut parts = self.mode().parts(cx);
        parts.outline = parts.outline.filter(|_| self.intro.is_none());
        let mode = |name| Button::new(Command::Mode(name)).selected(name == self.mode);
        let opener = |name| Button::new(Command::Panel(name)).selected(self.panel == Some(name));
        let view = [
            ViewCommand::Zoom(1),
            ViewCommand::Zoom(-1),
            ViewCommand::Frame(Framing::Fit),
            ViewCommand::Turn(1),
        ];
        let message = cx.message.iter().map(|message| {
            let is_warning = message.kind != MessageKind::Remark;
            let answers = is_warning.then_some(Command::Dismiss).into_iter().collect();
            Notice { text: message.text.clone(), is_warning, answers }
        });
        let notices =
            [self.offer.as_ref().map(Offer::notice), self.exports.notice(), self.maker.notice()];
        let content = Content {
            modes: ModeName::ALL.map(mode).into(),
            actions: vec![
                Command::NewMaze.into(),
                opener(PanelName::Maze).into(),
                opener(PanelName::Look).into(),
                Item::Divider,
                Command::Save.into(),
                Command::SetWallpaper.into(),
                Item::Divider,
                opener(PanelName::Help).into(),
                opener(PanelName::Menu).into(),
            ],
            view: view.map(|command| Command::View(command).into()).into(),
            facts: facts(&cx.stage),
            panel: self.panel.map(|name| panels::panel(name, self)),
            notices: notices.into_iter().flatten().chain(message).collect(),
            outline: parts.outline.map(|block| outline(&cx.stage, block)).unwrap_or_default(),
            parts,
            has_bars: cx.has_hud,
        };
        self.hud.lay_out(&content, table, cx);
    }
}

fn facts(stage: &Stage) -> Vec<String> {
    let route = match stage.route().map(|route| route.len() - 1) {
        _ if stage.route_is_stale() => "Finding the route…".to_owned(),
        Some(1) => "Route 1 step".to_owned(),
        Some(steps) => format!("Route {steps} steps"),
        None => "No route".to_owned(),
    };
    let seed = stage.recipe().map(|recipe| format!("Seed {}", recipe.seed));
    let level = stage.level().map(|level| format!("Level {}", level + 1));
    [Some(route), level, seed].into_iter().flatten().collect()
}

/// The outline of a block and, for a gate or stairs, of the place that it leads to.
fn outline(stage: &Stage, block: BlockId) -> Highlight {
    let scene = stage.scene();
    let layout = stage.board().layout(stage.theme().wall_width());
    let joint = layout.tiles_of(block).iter().find_map(|tile| match tile.feature {
        Feature::Gate { .. } => Some(block),
        Feature::Stairs { stairs, .. } if !stage.board().is_solid(stairs) => Some(stairs),
        _ => None,
    });
    let mut polygons = scene.outline(block);
    let Some(joint) = joint else { return Highlight { polygons, link: None } };
    if joint != block {
        polygons.extend(scene.outline(joint));
    }
    let tiles = layout.tiles_of(joint);
    let ends = tiles.iter().filter(|tile| tile.feature != Feature::Plain);
    let ends: Vec<Pixel> = ends.map(|tile| scene.pixel_at(edit::middle(tile), 0.0)).collect();
    Highlight { polygons, link: ends.try_into().ok() }
}
