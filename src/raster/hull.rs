//! Rounding can dent a convex face, most of all where two of its corners nearly meet.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use crate::scene::{Corner, Face};

/// The least convex face that holds a face. It runs clockwise, or has fewer than three corners.
#[cold]
pub(super) fn hull(face: &Face) -> Face {
    let mut points: ArrayVec<_, { Face::MAX_CORNERS }> = face.corners().iter().copied().collect();
    points.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    let mut corners = ArrayVec::<_, { 2 * Face::MAX_CORNERS }>::new();
    // From left to right along the top, and back along the bottom.
    for _ in 0..2 {
        let start = corners.len();
        for &point in &points {
            while let [.., from, by] = corners[start..]
                && !is_clockwise([from, by, point])
            {
                corners.pop();
            }
            corners.push(point);
        }
        corners.pop();
        points.reverse();
    }
    Face::new(corners, *face.paint())
}

/// As it is seen, with y running down.
fn is_clockwise([from, by, to]: [Corner; 3]) -> bool {
    let [a, b] = [by, to].map(|end| [0, 1].map(|i| f64::from(end[i]) - f64::from(from[i])));
    a[0] * b[1] > a[1] * b[0]
}
