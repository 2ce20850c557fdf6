//! APNG: the carving in full colour.

use std::io::Write;

use png::{BlendOp, ColorType, EncodingError, Writer};

use super::{
    Progress, Settings, WriteError,
    animation::{Animation, Screen},
    png::{encoder, failure},
    strips::rgb,
};
use crate::{document::Stage, scene::Area};

pub(super) fn write(
    stage: &Stage,
    settings: &Settings,
    out: &mut dyn Write,
    progress: Progress<'_>,
) -> Result<(), WriteError> {
    let animation = Animation::new(stage, settings, progress)?;
    let mut encoder = encoder(stage, ColorType::Rgba, out)?;
    encoder.set_animated(animation.picture_count(), 0).map_err(failure)?;
    encoder.set_blend_op(BlendOp::Over).map_err(failure)?;
    let mut writer = encoder.write_header().map_err(failure)?;
    let mut screen = Screen::new(stage.size().width());
    animation.play(progress, |picture, delay| {
        let opaque = picture.into_iter().map(rgb).map(|[r, g, b]| [r, g, b, u8::MAX]);
        let (area, pixels) = screen.update(opaque.collect(), [0; 4]);
        write_frame(&mut writer, area, pixels.as_flattened(), delay).map_err(failure)
    })?;
    writer.finish().map_err(failure)
}

fn write_frame(
    writer: &mut Writer<impl Write>,
    area: Area,
    bytes: &[u8],
    delay: u16,
) -> Result<(), EncodingError> {
    // The size is checked against the old position.
    writer.reset_frame_position()?;
    writer.set_frame_dimension(area.width(), area.height())?;
    writer.set_frame_position(area.left, area.top)?;
    writer.set_frame_delay(delay, 100)?;
    writer.write_image_data(bytes)
}
