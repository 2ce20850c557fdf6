//! A solid that goes once round, frame by frame.
//!
//! Light changes slowly as it turns. So it is lit only every few degrees, and a frame between blends
//! the pictures that it has under the light before and the light after.

use rayon::prelude::*;

use super::{Drawing, Stage, drawing::SolidLight, pixel::blend};
use crate::scene::Turn;

/// The most degrees from one light to the next.
const KEY_ANGLE: u32 = 9;

pub(crate) struct SpinFrames {
    first: Turn,
    frames: u32,
    /// The frames from one light to the next.
    stride: u32,
    /// The last two lights.
    keys: [Key; 2],
}

/// One light, and the last picture under it.
struct Key {
    number: Option<u32>,
    stage: Stage,
    drawing: Drawing,
    picture: Vec<u32>,
}

impl SpinFrames {
    /// None for a board that lies flat. `is_lossless` is as for [`Drawing::of_frames`].
    pub fn new(stage: Stage, frames: u32, is_lossless: bool) -> Option<Self> {
        let stride = if stage.theme().is_lit() { (frames * KEY_ANGLE / 360).max(1) } else { 1 };
        let keys = [(); 2].map(|()| Key {
            number: None,
            stage: stage.clone(),
            drawing: Drawing::of_frames(true, is_lossless),
            picture: Vec::new(),
        });
        stage.is_solid().then(|| Self { first: stage.solid_turn(), frames, stride, keys })
    }

    /// If it is alive, at a second of that.
    pub fn draw(&mut self, frame: u32, second: f64, pixels: &mut Vec<u32>) {
        let Self { first, frames, stride, keys } = self;
        let turn = |frame: u32| first.by(360.0 * f64::from(frame) / f64::from(*frames), 0.0);
        let (number, past) = (frame / *stride, frame % *stride);
        let numbers = [number, number + past.min(1)];
        let slot = |number: u32| if *stride > 1 { number as usize % 2 } else { 0 };
        // Side by side, as each leaves a core idle at times.
        keys.par_iter_mut().enumerate().for_each(|(at, key)| {
            let Some(number) = numbers.into_iter().find(|&it| slot(it) == at) else { return };
            let Key { number: known, stage, drawing, picture } = key;
            stage.set_life(stage.look().life.map(|clock| clock.rewound().after(second)));
            if known.replace(number) != Some(number) {
                stage.turn_solid(turn((number * *stride).min(*frames)));
                drawing.update(stage);
            }
            stage.turn_solid(turn(frame));
            drawing.update_with(stage, SolidLight::Kept);
            let whole = stage.size().area();
            picture.resize((whole.width() * whole.height()) as usize, 0);
            drawing.fill_all(stage, &[whole], picture);
        });
        let share = past as f32 / (*stride).min(*frames - number * *stride) as f32;
        let pictures = numbers.map(|it| &keys[slot(it)].picture[..]);
        pixels.resize(pictures[0].len(), 0);
        blend(pictures, share, pixels);
    }
}
