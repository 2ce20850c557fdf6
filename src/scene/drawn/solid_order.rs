//! Puts faces that do not pass through each other in order, from back to front.

use crate::scene::{
    Pixel,
    polygon::{Bounds, Slope, edges, middle},
    solid::FacingPlate,
};
use crate::world::polygon::intersection;

/// Faces that overlap by less than this many pixels only touch.
const TOUCH: f64 = 0.01;
/// Faces that are no farther apart in depth lie level with each other.
const LEVEL: f64 = 1e-5;
const MOST_SQUARES: f64 = 512.0;

/// Each face comes after all that it hides a part of. A ring of faces that each hide the next,
/// which takes faces much longer than a block, is cut at its farthest.
pub(in crate::scene) fn back_to_front(faces: &[&FacingPlate], area: Bounds) -> Vec<usize> {
    let mut hidden = vec![Vec::new(); faces.len()];
    each_near_pair(faces, area, |a, b| match lead(faces[a], faces[b]) {
        Some(lead) if lead >= LEVEL => hidden[a].push(b),
        Some(lead) if lead < -LEVEL => hidden[b].push(a),
        _ => {}
    });
    let nearness = |index: &usize| faces[*index].nearness.iter().sum::<f64>();
    let mut by_nearness: Vec<usize> = (0..faces.len()).collect();
    by_nearness.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));

    let (mut order, mut path, mut is_taken) = (Vec::new(), Vec::new(), vec![false; faces.len()]);
    for first in by_nearness {
        path.extend((!std::mem::replace(&mut is_taken[first], true)).then_some(first));
        while let Some(&face) = path.last() {
            match hidden[face].pop() {
                Some(behind) if !std::mem::replace(&mut is_taken[behind], true) => {
                    path.push(behind)
                }
                Some(_) => {}
                None => order.extend(path.pop()),
            }
        }
    }
    order
}

/// Visits each pair whose rectangles meet once, through a grid of squares about a face wide.
fn each_near_pair(faces: &[&FacingPlate], area: Bounds, mut visit: impl FnMut(usize, usize)) {
    let bounds: Vec<_> = faces.iter().map(|it| it.bounds()).collect();
    let mean = bounds.iter().map(|it| it.width() + it.height()).sum::<f64>() / faces.len() as f64;
    let side = (mean / 2.0).max(area.width().max(area.height()) / MOST_SQUARES).max(1e-3);
    let [columns, rows] = [area.width(), area.height()].map(|it| (it / side) as usize + 1);
    let square = |x: f64, y: f64| {
        let step = |offset: f64, count: usize| ((offset / side) as usize).min(count - 1);
        [step(x - area.min.x, columns), step(y - area.min.y, rows)]
    };
    let mut squares = vec![Vec::<(usize, Bounds)>::new(); columns * rows];
    for (index, own) in bounds.iter().enumerate() {
        let [[left, top], [right, bottom]] = [own.min, own.max].map(|it| square(it.x, it.y));
        for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            for &(other, bounds) in squares[y * columns + x].iter().filter(|it| it.1.meets(*own)) {
                let Pixel { x: other_left, y: other_top } = bounds.min;
                if square(own.min.x.max(other_left), own.min.y.max(other_top)) == [x, y] {
                    visit(index, other);
                }
            }
            squares[y * columns + x].push((index, *own));
        }
    }
}

/// At least how much nearer the first face is than the second where they overlap; none if they do not.
fn lead(first: &FacingPlate, second: &FacingPlate) -> Option<f64> {
    let parts = |one: &FacingPlate, other: &FacingPlate| {
        edges(&one.outline).any(|(from, to)| {
            let (x, y) = (to.x - from.x, to.y - from.y);
            let slack = TOUCH * (x.abs() + y.abs());
            slack > 0.0
                && other.outline.iter().all(|it| x * (it.y - from.y) - y * (it.x - from.x) < slack)
        })
    };
    if parts(first, second) || parts(second, first) {
        return None;
    }
    // Most pairs of a deep stack need no clipping: all of one is nearer than all of the other.
    let gap = |near: &FacingPlate, far: &FacingPlate| {
        let [near, far] = [near, far].map(|it| it.nearness[..it.outline.len()].iter().copied());
        Some(near.fold(f64::MAX, f64::min) - far.fold(f64::MIN, f64::max)).filter(|&it| it > LEVEL)
    };
    if let Some(lead) = gap(first, second).or_else(|| Some(-gap(second, first)?)) {
        return Some(lead);
    }
    let shared = Some(intersection(&first.outline, &second.outline)).filter(|it| it.len() > 2)?;
    let nearness = |face: &FacingPlate| {
        Slope::through([0, 1, 2].map(|i| (face.outline[i], face.nearness[i]))).at(middle(&shared))
    };
    Some(nearness(first) - nearness(second))
}
