//! How one list of facets differs from the one before.

use crate::world::{Facet, Vector};

pub(super) struct MeshChanges {
    /// For each old facet, its place in the new list.
    pub places: Vec<Option<u32>>,
    /// The corners of all facets that are gone, new or moved, before and after.
    pub reshaped: Vec<[Vector; 4]>,
    /// The corners of those that only look different.
    pub recolored: Vec<[Vector; 4]>,
}

impl MeshChanges {
    /// Both lists are in order of name.
    pub fn between(old: &[Facet], new: &[Facet]) -> Self {
        let (mut places, mut reshaped, mut recolored) =
            (Vec::with_capacity(old.len()), Vec::new(), Vec::new());
        let mut new = (0..).zip(new).peekable();
        for before in old {
            while let Some((_, added)) = new.next_if(|(_, facet)| facet.name < before.name) {
                reshaped.push(added.corners);
            }
            let after = new.next_if(|(_, facet)| facet.name == before.name);
            places.push(after.map(|(place, _)| place));
            match after {
                None => reshaped.push(before.corners),
                Some((_, after)) if after.corners != before.corners => {
                    reshaped.extend([before.corners, after.corners]);
                }
                Some((_, after)) => recolored.extend((after != before).then_some(after.corners)),
            }
        }
        reshaped.extend(new.map(|(_, added)| added.corners));
        Self { places, reshaped, recolored }
    }
}
