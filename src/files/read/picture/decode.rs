//! Hands a picture to its decoder, within the limits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{pixels::Pixels, png::Png, svg};
use crate::files::read::{
    error::{Fault, ReadErrorKind},
    input::{Encoding, Limit},
};

/// The text of the document that a picture carries. No pixel is decoded.
pub fn document(encoding: Encoding, bytes: &[u8]) -> Result<Option<String>, Fault> {
    match encoding {
        Encoding::Png => Png::read(bytes)?.document(),
        Encoding::Svg => svg::document(bytes),
        _ => Ok(None),
    }
}

/// Of an animation, the first picture.
pub fn pixels(encoding: Encoding, bytes: &[u8]) -> Result<Pixels, Fault> {
    match encoding {
        Encoding::Png => Png::read(bytes)?.pixels(),
        Encoding::Svg => svg::pixels(bytes),
        Encoding::Other(format) => decode(format, bytes),
        Encoding::Unread(name) => {
            let cause = format!("isomaze reads no {name} files: save it as a PNG");
            Err(Fault::new(ReadErrorKind::PlainPicture, cause))
        }
    }
}

fn decode(format: ImageFormat, bytes: &[u8]) -> Result<Pixels, Fault> {
    Limit::MAZE.check(bytes.len())?;
    let fault = |error| match error {
        ImageError::Limits(_) => Limit::MAZE.exceeded("it is too large once decompressed"),
        _ => Fault::invalid(format!("the picture is damaged: {error}")),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    match (width as usize).saturating_mul(height as usize) {
        0 => return Err(Fault::invalid("the picture has no pixels")),
        1..=Pixels::MAX_WHOLE => {}
        _ => return Err(Pixels::too_many(width as usize, height as usize)),
    }
    let orientation = decoder.orientation().map_err(fault)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(fault)?;
    picture.apply_orientation(orientation);
    // None of these formats has more than a byte to a channel.
    let (width, channels) = (picture.width(), picture.color().channel_count());
    Ok(Pixels::from_bytes(width as usize, channels.into(), picture.into_bytes()))
}
