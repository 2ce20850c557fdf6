//! The decoded pixels of a picture in any format.

use crate::{
    files::read::error::{Fault, ReadErrorKind},
    theme::Color,
};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    /// The colour as it looks on white paper.
    #[inline]
    pub fn on_white(self) -> Color {
        let [red, green, blue, opacity] = self.0;
        let laid = |ink: u8| 255 - (u16::from(255 - ink) * u16::from(opacity) / 255) as u8;
        Color([laid(red), laid(green), laid(blue)])
    }

    /// How bright it looks on white paper, 0 to 255.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.on_white().0.map(u16::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }
}

/// Rows of pixels, of one to four bytes each. A row that repeats the one above may share its bytes.
pub struct Pixels {
    pub width: usize,
    channels: usize,
    bytes: Vec<u8>,
    /// For each row, which of those in `bytes` it is.
    rows: Vec<u32>,
}

impl Pixels {
    /// The most that are held.
    pub const MAX: usize = 1 << 26;
    /// The most that are decoded in one piece, for which a decoder may need several copies.
    pub const MAX_WHOLE: usize = 50_000_000;

    /// From whole rows of grey, grey and opacity, RGB or RGBA.
    pub fn from_bytes(width: usize, channels: usize, bytes: Vec<u8>) -> Self {
        let rows = (0..(bytes.len() / (width * channels)) as u32).collect();
        Self { width, channels, bytes, rows }
    }

    /// Adds a row, unless there is no room for it.
    pub fn push_row(&mut self, row: &[u8]) -> Option<()> {
        if !self.bytes.ends_with(row) {
            (self.bytes.len() + row.len() <= 4 * Self::MAX).then_some(())?;
            self.bytes.extend_from_slice(row);
        }
        self.rows.push((self.bytes.len() / row.len() - 1) as u32);
        Some(())
    }

    pub fn too_many(width: usize, height: usize) -> Fault {
        let cause = format!(
            "its {width}×{height} pixels are too many to decompress: the limit is 50 million \
             pixels, or for a PNG 8192² pixels or 64 MiB of them"
        );
        Fault::new(ReadErrorKind::TooLarge, cause)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The rows that differ from the one above.
    pub fn new_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.height()).filter(|&y| !self.repeats(y))
    }

    /// Whether a row is the same as the one above.
    pub fn repeats(&self, y: usize) -> bool {
        y > 0 && (self.rows[y] == self.rows[y - 1] || self.row(y) == self.row(y - 1))
    }

    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Rgba {
        Rgba(match self.row(y)[x * self.channels..][..self.channels] {
            [red, green, blue] => [red, green, blue, 255],
            [.., 0] if self.channels > 1 => [255, 255, 255, 0],
            [grey] => [grey, grey, grey, 255],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => unreachable!("a pixel has one to four channels"),
        })
    }

    #[inline]
    fn row(&self, y: usize) -> &[u8] {
        let length = self.width * self.channels;
        &self.bytes[self.rows[y] as usize * length..][..length]
    }
}
