//! Small pictures for the HUD.

use std::{fmt, sync::Arc};

use tiny_skia::{ColorU8, IntSize, Pixmap};

use crate::scene::Size;

/// A small picture. It is equal only to its own clones, which is quick to tell.
#[derive(Clone)]
pub(crate) struct Thumbnail(pub(super) Arc<Pixmap>);

impl Thumbnail {
    /// Its width over its height.
    pub(super) const ASPECT: f32 = 1.6;

    /// The size to draw one at, for this many physical pixels to a logical one. It is shown at
    /// about half of that, so it stays sharp in a panel of any width.
    pub fn size(scale: f64) -> Size {
        let height = (170.0 * scale.clamp(1.0, 2.0)) as f32;
        Size::new((height * Self::ASPECT) as u32, height as u32).expect("it is within the limits")
    }

    /// `pixels` are as a stage gives them, row by row.
    pub fn new(size: Size, pixels: &[u32]) -> Option<Self> {
        let premultiplied = |pixel: &u32| {
            let [clear, red, green, blue] = pixel.to_be_bytes();
            let color = ColorU8::from_rgba(red, green, blue, !clear).premultiply();
            [color.red(), color.green(), color.blue(), color.alpha()]
        };
        let bytes = pixels.iter().flat_map(premultiplied).collect();
        let pixmap = Pixmap::from_vec(bytes, IntSize::from_wh(size.width(), size.height())?)?;
        Some(Self(Arc::new(pixmap)))
    }
}

impl PartialEq for Thumbnail {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Thumbnail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Thumbnail({}x{})", self.0.width(), self.0.height())
    }
}
