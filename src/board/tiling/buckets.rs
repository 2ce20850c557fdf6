//! Finds the things near a region, at a cost that does not grow with their number.

use super::whole_numbers;
use crate::{
    board::{Ground, Region},
    maze::Lists,
};

/// The least side of a bucket, in x − y and x + y.
const LEAST_SIDE: f64 = 6.0;

/// Numbered things, sorted by their middles into a grid along the ground's diagonals.
#[derive(Debug)]
pub(super) struct Buckets {
    things: Vec<BucketItem>,
    lists: Lists<u32>,
    axes: [BucketAxis; 2],
    /// The greatest of any thing.
    reach: f64,
    repeats: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BucketItem {
    pub middle: Ground,
    /// How far it extends from there along either diagonal.
    pub reach: f64,
}

#[derive(Clone, Copy, Debug)]
struct BucketAxis {
    start: f64,
    side: f64,
    count: i64,
}

impl Buckets {
    /// With `periods`, the things repeat over the whole plane.
    pub fn new(mut things: Vec<BucketItem>, periods: Option<[f64; 2]>) -> Self {
        let middles = things.iter().map(|thing| thing.middle);
        let Region { across, along } = match periods {
            Some([across, along]) => Region { across: [0.0, across], along: [0.0, along] },
            None => Region::holding(middles),
        };
        let area = (across[1] - across[0]) * (along[1] - along[0]);
        let side = (area / (2 * things.len().max(1)) as f64).sqrt().max(LEAST_SIDE);
        let axes = [across, along].map(|[start, end]| {
            let count = ((end - start) / side).ceil().max(1.0);
            BucketAxis { start, side: ((end - start) / count).max(1e-3), count: count as i64 }
        });
        let center = Ground::on_diagonals([across[1] / 2.0, along[1] / 2.0]);
        things.iter_mut().for_each(|it| it.middle = it.middle.repeat_near(periods, center));

        let bucket = |thing: &BucketItem| {
            let [column, row] = [0, 1].map(|which| {
                let BucketAxis { start, side, count } = axes[which];
                (((thing.middle.diagonals()[which] - start) / side) as i64).clamp(0, count - 1)
            });
            (row * axes[0].count + column) as usize
        };
        let count = (axes[0].count * axes[1].count) as usize;
        let lists = Lists::grouped(count, things.iter().map(bucket).zip(0..));
        let reach = things.iter().map(|thing| thing.reach).fold(0.0, f64::max);
        Self { things, lists, axes, reach, repeats: periods.is_some() }
    }

    pub fn middle(&self, thing: u32) -> Ground {
        self.things[thing as usize].middle
    }

    /// Visits each thing that may meet the region, with its middle in that repeat.
    pub fn each_near(&self, region: Region, mut visit: impl FnMut(u32, Ground)) {
        const FAR: i64 = 1 << 40;
        let ends = [region.across, region.along];
        let [columns, rows] = [0, 1].map(|which| {
            let (BucketAxis { start, side, count }, [least, greatest]) =
                (self.axes[which], ends[which]);
            let span = [least - self.reach - side, greatest + self.reach];
            let limits = if self.repeats { -FAR..FAR } else { 0..count };
            whole_numbers(span.map(|end| (end - start) / side), limits)
        });
        let split = |index: i64, BucketAxis { side, count, .. }: BucketAxis| {
            (index.rem_euclid(count), (index - index.rem_euclid(count)) as f64 * side)
        };
        for (row, down) in rows.map(|row| split(row, self.axes[1])) {
            for (column, right) in columns.clone().map(|column| split(column, self.axes[0])) {
                for &number in self.lists.of((row * self.axes[0].count + column) as usize) {
                    let BucketItem { middle, reach } = self.things[number as usize];
                    let middle = middle + Ground::on_diagonals([right, down]);
                    let is_near = |(at, [least, greatest]): (f64, [f64; 2])| {
                        (least - reach..=greatest + reach).contains(&at)
                    };
                    if middle.diagonals().into_iter().zip(ends).all(is_near) {
                        visit(number, middle);
                    }
                }
            }
        }
    }
}
