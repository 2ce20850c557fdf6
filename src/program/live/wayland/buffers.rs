//! A screen's pixels, in memory that is shared with the compositor.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use smithay_client_toolkit::{
    reexports::client::{
        Dispatch, QueueHandle,
        protocol::{wl_buffer::WlBuffer, wl_shm::Format},
    },
    shm::{Shm, raw::RawPool},
};

use crate::{
    app::SquareSet,
    program::failure::Failure,
    scene::{Area, Size},
};

/// Whether the compositor may still be reading a buffer.
#[derive(Clone, Default)]
pub struct Lent(Arc<AtomicBool>);

impl Lent {
    pub fn end(&self) {
        self.0.store(false, Relaxed);
    }
}

/// Two buffers. Where the compositor hands each back at once, the second is never touched, and so
/// takes no memory.
pub struct Buffers {
    pool: RawPool,
    pub size: Size,
    pair: [(WlBuffer, Lent); 2],
    /// The one that was painted last.
    front: usize,
    /// Where the other differs from it.
    behind: SquareSet,
}

impl Buffers {
    pub fn new<D: Dispatch<WlBuffer, Lent> + 'static>(
        size: Size,
        shm: &Shm,
        queue: &QueueHandle<D>,
    ) -> Result<Self, Failure> {
        let (width, height) = (size.width() as i32, size.height() as i32);
        let both =
            width.checked_mul(height * 8).ok_or("a screen has too many pixels for Wayland")?;
        let mut pool = RawPool::new(both as usize, shm)?;
        let pair = [0, both / 2].map(|offset| {
            let (lent, format) = (Lent::default(), Format::Xrgb8888);
            (
                pool.create_buffer(offset, width, height, width * 4, format, lent.clone(), queue),
                lent,
            )
        });
        Ok(Self { pool, size, pair, front: 0, behind: SquareSet::none(size) })
    }

    pub fn has_free(&self) -> bool {
        !(self.is_lent(0) && self.is_lent(1))
    }

    fn is_lent(&self, index: usize) -> bool {
        self.pair[index].1.0.load(Relaxed)
    }

    /// Has the last picture painted over in a free buffer. Gives the areas that changed.
    pub fn paint(&mut self, paint: impl FnOnce(&mut [u32]) -> Vec<Area>) -> Vec<Area> {
        let must_swap = self.is_lent(self.front);
        self.front ^= usize::from(must_swap);
        let pixels: &mut [u32] = bytemuck::cast_slice_mut(self.pool.mmap());
        let (first, second) = pixels.split_at_mut(pixels.len() / 2);
        let (front, back) = if self.front == 0 { (first, second) } else { (second, first) };
        if must_swap {
            for row in self
                .behind
                .areas()
                .into_iter()
                .flat_map(|area| area.rows(self.size.width() as usize))
            {
                front[row.clone()].copy_from_slice(&back[row]);
            }
            self.behind.clear();
        }
        let areas = paint(front);
        areas.iter().for_each(|&area| self.behind.add(area));
        areas
    }

    /// The buffer with the last picture, which must then be sent.
    pub fn lend(&self) -> &WlBuffer {
        let (buffer, lent) = &self.pair[self.front];
        lent.0.store(true, Relaxed);
        buffer
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        self.pair.iter().for_each(|(buffer, _)| buffer.destroy());
    }
}
