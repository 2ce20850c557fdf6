//! Moves the camera. None of this enters the undo history.

use super::camera_rule::CameraRule;
use crate::{
    app::{
        command::{Command, ViewCommand},
        context::Context,
        hud,
    },
    scene::{Arrangement, Camera, Pixel, Size, Turn},
    stage::{MotionError, Stage},
    theme::Framing,
};

/// How much one notch of the wheel enlarges.
pub(in crate::app) const ZOOM_STEP: f64 = 1.15;
/// In logical pixels.
const PAN_STEP: f64 = 60.0;
/// The largest block in the window, in logical pixels. It leaves a saved picture room to be larger.
const LARGEST_BLOCK: f64 = 400.0;
/// In degrees: what a key turns a solid by, and what a drag along the window's shorter side does.
const TURN_STEP: f64 = 15.0;
const DRAGGED_TURN: f64 = 180.0;
const ISOMETRIC: f64 = 0.577;

fn sides(size: Size) -> [f64; 2] {
    [size.width().into(), size.height().into()]
}

impl Context {
    /// Puts the camera where the user or a mode wants it.
    pub fn set_camera(&mut self, camera: Camera) {
        if camera != self.stage.shown_camera() {
            self.rule = CameraRule::Center;
            self.stage.set_shown_camera(camera);
        }
    }

    /// The stage as it is saved. The window shows only the middle of an opened picture that has
    /// another shape, and keeps a fitted maze clear of its bars.
    pub(in crate::app) fn stage_as_saved(&self) -> Stage {
        let mut stage = self.stage.clone();
        stage.viewport = None;
        match self.rule {
            CameraRule::Picture(camera, size) => {
                stage.resize(size);
                stage.set_camera(camera);
            }
            CameraRule::Framed(framing) => stage.set_framing(framing),
            CameraRule::Corner | CameraRule::Center => {}
        }
        stage
    }

    /// The same at a size. While the camera is left alone, that is what `render` draws there.
    pub(in crate::app) fn picture_at(&self, size: Size) -> Stage {
        let mut stage = self.stage_as_saved();
        stage.rescale(size);
        if let CameraRule::Framed(framing) = self.rule {
            stage.set_framing(framing);
        }
        stage
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.set_camera(self.stage.shown_camera().panned(dx, dy));
    }

    /// Turns a solid. If it is framed, all of it stays in view.
    pub fn turn_solid(&mut self, turn: Turn) {
        self.change_lens(|stage| stage.turn_solid(turn));
    }

    /// Turns a solid so that its near side follows the pointer.
    pub(in crate::app) fn drag_solid(&mut self, dx: f64, dy: f64) {
        let ([width, height], turn) = (sides(self.stage.size()), self.stage.solid_turn());
        let elevation = self.stage.camera().perspective.asin() + turn.pitch().to_radians();
        let pace = DRAGGED_TURN / width.min(height);
        self.turn_solid(turn.by(-dx * pace * elevation.cos().signum(), dy * pace));
    }

    /// Brings a level into focus. A tower opens over it, and so needs other room.
    pub fn set_level(&mut self, level: Option<u8>) {
        match self.stage.is_solid() && level != self.stage.level() {
            true => self.change_lens(|stage| stage.set_level(level)),
            false => self.stage.set_level(level),
        }
    }

    /// The middle of the window, or of what a panel leaves of it.
    pub fn center(&self) -> Pixel {
        let middle = sides(self.stage.size()).map(|side| side / 2.0).into();
        self.stage.viewport.map_or(middle, |viewport| viewport.point(middle))
    }

    /// Pans just enough to bring a point within the middle `share` of the window.
    pub fn keep_in_view(&mut self, point: Pixel, share: f64) {
        let Pixel { x, y } = self.center();
        let shift =
            |at: f64, middle: f64| at.clamp(middle * (1.0 - share), middle * (1.0 + share)) - at;
        self.pan(shift(point.x, x), shift(point.y, y));
    }

    pub(in crate::app) fn zoom(&mut self, factor: f64, about: Pixel) {
        let camera = self.stage.shown_camera();
        let most = (LARGEST_BLOCK * self.scale / camera.block_size).max(1.0);
        self.set_camera(camera.zoomed(factor.min(most), about));
    }

    /// Fits the stage to a window of this size and scale.
    pub(in crate::app) fn resize(&mut self, size: Size, scale: f64) {
        let middle = |stage: &Stage| Pixel::from(sides(stage.size()).map(|side| side / 2.0));
        let (camera, before) = (self.stage.camera(), middle(&self.stage));
        let factor = scale / std::mem::replace(&mut self.scale, scale);
        self.stage.resize(size);
        let after = middle(&self.stage);
        let camera = match self.rule {
            CameraRule::Framed(framing) => self.framed(framing),
            CameraRule::Picture(camera, picture) => {
                let [width, height] = sides(picture);
                let factor = 2.0 * f64::max(after.x / width, after.y / height);
                let (x, y) = (after.x - factor * width / 2.0, after.y - factor * height / 2.0);
                camera.scaled(factor).panned(x, y)
            }
            CameraRule::Corner => camera.scaled(factor),
            CameraRule::Center => {
                camera.zoomed(factor, before).panned(after.x - before.x, after.y - before.y)
            }
        };
        self.stage.set_camera(camera);
    }

    pub(in crate::app) fn density(&self) -> hud::Density {
        hud::Density { scale: self.scale, is_touched: self.is_touched }
    }

    /// Places the camera again, after a change to the maze, the lens or the rule.
    pub(in crate::app) fn reframe(&mut self) {
        self.resize(self.stage.size(), self.scale);
    }

    /// The camera that frames the maze. A fitted one lies between the HUD's bars.
    pub(in crate::app) fn framed(&mut self, framing: Framing) -> Camera {
        self.stage.set_framing(framing);
        let [top, side, bottom] = hud::margins(self.stage.size(), self.density());
        let [width, height] = sides(self.stage.size());
        match Size::new((width - 2.0 * side) as u32, (height - top - bottom) as u32) {
            Ok(room) if framing == Framing::Fit && self.has_hud => {
                let (stage, lens) = (&self.stage, self.stage.camera().lens());
                let (maze, lens) = ((stage.board(), stage.theme()), (lens, stage.level()));
                stage.look().camera((framing, room), maze, lens, None).panned(side, top)
            }
            _ => self.stage.camera(),
        }
    }

    pub(in crate::app) fn change_view(&mut self, command: ViewCommand) {
        let Camera { perspective, wall_height, rotation, .. } = self.stage.camera();
        match command {
            ViewCommand::Zoom(steps) => {
                self.zoom(ZOOM_STEP.powi(2 * i32::from(steps)), self.center())
            }
            ViewCommand::Pan(right, down) => {
                let step = -PAN_STEP * self.scale;
                self.pan(step * f64::from(right), step * f64::from(down));
            }
            ViewCommand::Turn(quarters) => {
                self.change_lens(|stage| stage.turn(rotation.turned(quarters.into())));
            }
            ViewCommand::Spin(steps) => self.step_turn(steps, 0),
            ViewCommand::Tip(steps) => self.step_turn(0, steps),
            ViewCommand::Layout => self.swap_layout(),
            ViewCommand::Perspective(steps) => {
                let next = stepped(perspective, 0.05, steps);
                let passes = (perspective - ISOMETRIC) * (next - ISOMETRIC) < 0.0;
                let perspective = if passes { ISOMETRIC } else { next };
                self.change_lens(|stage| stage.set_lens(perspective, wall_height));
            }
            ViewCommand::WallHeight(steps) => {
                let wall_height = stepped(wall_height, 0.1, steps);
                self.change_lens(|stage| stage.set_lens(perspective, wall_height));
            }
            ViewCommand::Life if self.stage.look().life.is_some() => self.stage.set_life(None),
            ViewCommand::Life if self.stage.theme().is_lit() => {
                self.stage.set_life(Some(Default::default()))
            }
            ViewCommand::Life => self.refuse(MotionError::Unlit),
            ViewCommand::Transparency => {
                let mut look = self.stage.look();
                look.transparent = (look.transparent != Some(true)).then_some(true);
                self.stage.set_look(look);
                // A maze that fills the picture leaves no backdrop to take away.
                if look.transparent.is_some() && self.stage.framing() == Framing::Fill {
                    self.queue(Command::Frame(Framing::Fit));
                }
            }
            ViewCommand::Level(steps) => self.step_level(steps),
        }
    }

    /// Makes a change to the lens or the theme. A framed maze stays framed, an opened picture
    /// stays a whole picture, and any other view keeps its centre.
    pub(in crate::app) fn change_lens(&mut self, change: impl FnOnce(&mut Stage)) {
        let window = self.stage.size();
        if let CameraRule::Picture(..) = self.rule {
            self.stage = self.stage_as_saved();
        }
        change(&mut self.stage);
        self.rule = match self.rule {
            CameraRule::Framed(_) => self.rule,
            CameraRule::Picture(_, size) => CameraRule::Picture(self.stage.camera(), size),
            CameraRule::Corner | CameraRule::Center => CameraRule::Center,
        };
        self.resize(window, self.scale);
    }

    fn step_turn(&mut self, spin: i8, tip: i8) {
        if !self.stage.is_solid() {
            let why = self.stage.board().why_flat();
            return self.refuse(why.unwrap_or("only a solid turns freely: F9 folds this maze up"));
        }
        let turn = self.stage.solid_turn();
        let next = |angle, steps| if steps == 0 { angle } else { stepped(angle, TURN_STEP, steps) };
        self.turn_solid(Turn::new(next(turn.yaw(), spin), next(turn.pitch(), tip)));
    }

    fn swap_layout(&mut self) {
        if let Some(why) = self.stage.board().why_flat() {
            return self.refuse(why);
        }
        let mut look = self.stage.look();
        look.layout =
            Some(if self.stage.is_solid() { Arrangement::Flat } else { Arrangement::Solid });
        self.rule = CameraRule::Framed(self.stage.framing());
        self.change_lens(|stage| stage.set_look(look));
    }

    /// Goes round the levels, with all of them in focus between the last and the first.
    fn step_level(&mut self, steps: i8) {
        let levels = i16::from(self.stage.board().levels());
        if levels > 1 {
            let place = self.stage.level().map_or(levels, i16::from) + i16::from(steps);
            let level = place.rem_euclid(levels + 1);
            self.set_level((level < levels).then_some(level as u8));
        }
    }
}

/// The next multiple of `step` above the value, or with negative `steps` below it.
fn stepped(value: f64, step: f64, steps: i8) -> f64 {
    let count = value / step + f64::from(steps) * 1e-6;
    let count = if steps > 0 { count.ceil() } else { count.floor() };
    (count * step * 1000.0).round() / 1000.0
}
