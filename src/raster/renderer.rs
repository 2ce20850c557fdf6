//! The way in: a frame and an area become pixels, on all cores.

use fearless_simd::Level;
use rayon::prelude::*;

use super::{
    Supersample,
    band::{Band, Bands},
    finish::Finish,
    masks::MaskFiller,
    pane::{Pane, WIDTH, overlap},
    skia::SkiaFiller,
};
use crate::scene::{Area, Frame};

/// Sums the light of the samples in each pixel.
pub(super) trait Filler<'a> {
    /// Takes the faces of the band whose panes come next, from left to right.
    fn begin(&mut self, band: Band<'a>);

    /// Overwrites the wanted pixels of the pane.
    fn fill(&mut self, pane: &mut Pane);
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Masks,
    Skia(Supersample),
}

/// Draws frames without seams. It holds no pixels, and is cheap to make and to copy.
///
/// ```
/// use isomaze::raster::Renderer;
/// use isomaze::scene::{Color, Face, Frame, Paint, Size};
///
/// let mut frame = Frame::new(Size::new(2, 1)?, Color([0, 0, 0]));
/// let white = Paint::Flat(Color([255; 3]).into());
/// frame.faces.push(Face::new([[0.0, 0.0], [1.5, 0.0], [1.5, 1.0], [0.0, 1.0]], white));
/// assert_eq!(Renderer::default().pixels(&frame), [0xffffff, 0xbcbcbc]);
/// # Ok::<(), isomaze::scene::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Renderer {
    method: Method,
    level: Level,
}

impl Default for Renderer {
    fn default() -> Self {
        Self { method: Method::Masks, level: Level::new() }
    }
}

impl Renderer {
    /// The fastest renderer for this machine: coverage masks at 4×4, and tiny-skia otherwise.
    pub fn new(supersample: Supersample) -> Self {
        match supersample == Supersample::default() {
            true => Self::default(),
            false => Self::reference(supersample),
        }
    }

    /// Fills with tiny-skia, even at 4×4: slower, and a second opinion for tests.
    pub fn reference(supersample: Supersample) -> Self {
        Self { method: Method::Skia(supersample), level: Level::new() }
    }

    /// The 4×4 renderer on each instruction set that this machine runs, by name, the best first.
    pub fn on_each_instruction_set() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("baseline", Some(Level::baseline())),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("baseline", Some(best))];
        let on = |level| Self { method: Method::Masks, level };
        levels.into_iter().filter_map(|(name, level)| Some((name, on(level?)))).collect()
    }

    /// The whole picture, row by row, each pixel as `0x00RRGGBB`.
    pub fn pixels(&self, frame: &Frame) -> Vec<u32> {
        let (width, height) = (frame.size.width() as usize, frame.size.height() as usize);
        let mut pixels = vec![0; width * height];
        self.fill(frame, frame.size.area(), &mut pixels, width);
        pixels
    }

    /// Draws one area of the picture as `0x00RRGGBB`. The area's top left pixel goes to
    /// `pixels[0]`, and each row starts `stride` after the one above. Nothing else is written.
    ///
    /// # Panics
    ///
    /// If `stride` is less than the area's width, or `pixels` is too short to hold the area.
    pub fn fill(&self, frame: &Frame, area: Area, pixels: &mut [u32], stride: usize) {
        if area.is_empty() {
            return;
        }
        let (width, height) = (area.width() as usize, area.height() as usize);
        assert!(stride >= width, "the stride is less than the area's width");
        assert!(pixels.len() >= (height - 1) * stride + width, "the pixels do not hold the area");

        let bands = Bands::new(&frame.faces, area);
        let mut rest = pixels;
        let jobs = bands.iter().map(|band| {
            let length = (band.area.height() as usize * stride).min(rest.len());
            (band, rest.split_off_mut(..length).unwrap_or_default())
        });
        let (jobs, level) = (jobs.collect(), self.level);
        match self.method {
            Method::Masks => {
                let finish = Finish::new(frame, Supersample::default(), level);
                fill_bands(jobs, stride, &finish, || MaskFiller::new(frame.size, level));
            }
            Method::Skia(supersample) => {
                let finish = Finish::new(frame, supersample, level);
                fill_bands(jobs, stride, &finish, || SkiaFiller::new(supersample));
            }
        }
    }
}

fn fill_bands<'a, F: Filler<'a>>(
    jobs: Vec<(Band<'a>, &mut [u32])>,
    stride: usize,
    finish: &Finish,
    new_filler: impl Fn() -> F + Sync,
) {
    let tools = || (new_filler(), Pane::new());
    jobs.into_par_iter().for_each_init(tools, |(filler, pane), (band, pixels)| {
        filler.begin(band);
        for column in band.area.left / WIDTH..band.area.right.div_ceil(WIDTH) {
            let whole = Area { left: column * WIDTH, right: (column + 1) * WIDTH, ..band.area };
            pane.wanted = overlap(whole, band.area);
            filler.fill(pane);
            let offset = (pane.wanted.left - band.area.left) as usize;
            finish.write(pane, &mut pixels[offset..], stride);
        }
    });
}
