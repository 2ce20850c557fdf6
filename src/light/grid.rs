//! Values at the nodes of a facet, and between them.

use crate::theme::LinearColor;

/// Row by row, from edge to edge of a facet. One value stands for all.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NodeGrid<T> {
    /// Columns and rows.
    pub counts: [usize; 2],
    pub values: Vec<T>,
}

impl<T: Copy + PartialEq> NodeGrid<T> {
    pub fn even(value: T) -> Self {
        Self { counts: [1, 1], values: vec![value] }
    }

    pub fn new(counts: [usize; 2], values: Vec<T>) -> Self {
        match values.iter().all(|&value| value == values[0]) {
            true => Self::even(values[0]),
            false => Self { counts, values },
        }
    }

    pub fn is_even(&self) -> bool {
        self.values.len() == 1
    }
}

impl NodeGrid<LinearColor> {
    /// Red, green and blue on another grid, along smooth curves through the values.
    #[inline(always)]
    pub fn resampled(&self, [columns, rows]: [usize; 2]) -> [Vec<f32>; 3] {
        let mut channels = [const { Vec::new() }; 3];
        let across: Vec<_> = (0..columns).map(|to| weights(to, columns, self.counts[0])).collect();
        let mut wide = vec![0.0; columns * self.counts[1]];
        for (channel, fine) in channels.iter_mut().enumerate() {
            for (wide, row) in wide.chunks_mut(columns).zip(self.values.chunks(self.counts[0])) {
                for (value, taps) in wide.iter_mut().zip(&across) {
                    *value = taps.iter().map(|&(from, weight)| row[from].0[channel] * weight).sum();
                }
            }
            fine.resize(columns * rows, 0.0);
            for (to, row) in fine.chunks_mut(columns).enumerate() {
                for (from, weight) in weights(to, rows, self.counts[1]) {
                    for (value, wide) in row.iter_mut().zip(&wide[from * columns..]) {
                        *value += wide * weight;
                    }
                }
            }
        }
        channels
    }
}

/// The nodes that a Catmull–Rom curve through `from` of them blends at node `to` of `count`.
#[inline(always)]
fn weights(to: usize, count: usize, from: usize) -> [(usize, f32); 4] {
    let last = from - 1;
    let place = (to * last) as f32 / (count - 1).max(1) as f32;
    let node = (place as usize).min(last.saturating_sub(1));
    let (t, s) = (place - node as f32, 1.0 - (place - node as f32));
    let [before, after] = [-0.5 * t * s * s, -0.5 * s * t * t];
    let mut taps = [
        (node.saturating_sub(1), before),
        (node, s - 2.0 * before + after),
        ((node + 1).min(last), t - 2.0 * after + before),
        ((node + 2).min(last), after),
    ];
    // Past an end, the curve is taken to run on straight.
    if node == 0 {
        (taps[1].1, taps[2].1) = (taps[1].1 + before, taps[2].1 - before);
    }
    if node + 2 > last {
        (taps[2].1, taps[1].1) = (taps[2].1 + after, taps[1].1 - after);
    }
    taps
}
