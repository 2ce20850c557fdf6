//! Finds the corners that are the same point.

use super::point::TilingPoint;

/// The distinct points in order of first use, and which of them each corner is. Corners that lie
/// within `tolerance` of one another are one point.
pub(super) fn weld(corners: &[TilingPoint], tolerance: f64) -> (Vec<TilingPoint>, Vec<u32>) {
    let mut sorted: Vec<_> = corners.iter().copied().zip(0..).collect();
    let mut numbers = vec![0; corners.len()];
    // Parting by x, by y and by x again leaves no two that only a chain of others held together.
    part(&mut sorted, &[0, 1, 0], tolerance, &mut |same| {
        let first = same.iter().map(|&(_, index)| index).min().unwrap_or(0);
        same.iter().for_each(|&(_, index)| numbers[index as usize] = first);
    });
    let mut points = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let first = numbers[index] as usize;
        numbers[index] = if first == index { points.len() as u32 } else { numbers[first] };
        points.extend((first == index).then_some(corner));
    }
    (points, numbers)
}

type Numbered = (TilingPoint, u32);

fn part(all: &mut [Numbered], axes: &[usize], tolerance: f64, found: &mut dyn FnMut(&[Numbered])) {
    let Some((&axis, later)) = axes.split_first() else { return found(all) };
    all.sort_unstable_by(|a, b| a.0[axis].total_cmp(&b.0[axis]));
    for run in all.chunk_by_mut(|a, b| b.0[axis] - a.0[axis] <= tolerance) {
        part(run, later, tolerance, found);
    }
}
