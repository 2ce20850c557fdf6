//! JPEG, with colour at full resolution, which keeps the edges of faces sharp.

use std::{
    cell::RefCell,
    io::{self, Write},
};

use jpeg_encoder::{
    Encoder, EncodingError, ImageBuffer, JpegColorType, SamplingFactor, rgb_to_ycbcr,
};

use super::{
    OnProgress, WriteError,
    strips::{self, Strips, rgb},
};
use crate::{
    scene::{Area, Size},
    stage::Stage,
};

pub(super) fn write(
    stage: &Stage,
    quality: u8,
    out: &mut dyn Write,
    progress: OnProgress<'_>,
) -> Result<(), WriteError> {
    let rows = Rows {
        size: stage.size(),
        strips: Strips::new(stage),
        current: RefCell::default(),
        progress: RefCell::new(progress),
    };
    let mut encoder = Encoder::new(out, quality);
    encoder.set_sampling_factor(SamplingFactor::F_1_1);
    encoder.encode_image(rows).map_err(|error| match error {
        EncodingError::IoError(cause) => cause.into(),
        other => io::Error::other(other).into(),
    })
}

/// Draws each strip when the encoder first asks for a row of it.
struct Rows<'a> {
    size: Size,
    strips: Strips<'a>,
    current: RefCell<(Area, Vec<u32>)>,
    progress: RefCell<OnProgress<'a>>,
}

impl ImageBuffer for Rows<'_> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.size.width() as u16
    }

    fn height(&self) -> u16 {
        self.size.height() as u16
    }

    fn fill_buffers(&self, y: u16, [luma, blue, red, _]: &mut [Vec<u8>; 4]) {
        let (y, width) = (u32::from(y), self.size.width() as usize);
        let (area, pixels) = &mut *self.current.borrow_mut();
        if !(area.top..area.bottom).contains(&y) {
            self.progress.borrow_mut()(y as f32 / self.size.height() as f32);
            *area = strips::starting_at(self.size, y);
            *pixels = self.strips.draw(*area);
        }
        let row = pixels[(y - area.top) as usize * width..][..width].iter();
        let row = row.map(|pixel| rgb(*pixel)).map(|[r, g, b]| rgb_to_ycbcr(r, g, b));
        luma.extend(row.clone().map(|pixel| pixel.0));
        blue.extend(row.clone().map(|pixel| pixel.1));
        red.extend(row.map(|pixel| pixel.2));
    }
}
