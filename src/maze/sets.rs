//! Keeps track of which cells are joined.

use prefetch_index::prefetch_index;

use super::CellId;

/// Union-find, with union by size and path halving.
#[derive(Clone, Debug)]
pub(super) struct DisjointSets {
    /// A cell's parent, or for a root its set's size, negated. One array halves the cache misses.
    parents: Vec<i32>,
}

impl DisjointSets {
    /// Each of `count` ids alone in its set.
    pub fn new(count: usize) -> Self {
        Self { parents: vec![-1; count] }
    }

    /// The cell that stands for the set which holds `cell`.
    #[inline]
    pub fn root(&mut self, cell: CellId) -> CellId {
        let mut at = cell.index();
        while let Ok(parent) = usize::try_from(self.parents[at]) {
            let Ok(grandparent) = usize::try_from(self.parents[parent]) else {
                return CellId(parent as u32);
            };
            self.parents[at] = grandparent as i32;
            at = grandparent;
        }
        CellId(at as u32)
    }

    /// Starts to bring the cell that lies `depth` steps toward the root into the cache.
    #[inline]
    pub fn prefetch(&self, cell: CellId, depth: usize) {
        let up = |at: usize, _| usize::try_from(self.parents[at]).unwrap_or(at);
        prefetch_index(&self.parents, (0..depth).fold(cell.index(), up));
    }

    /// The number of cells in the set which holds `cell`.
    pub fn size(&mut self, cell: CellId) -> usize {
        let root = self.root(cell);
        self.parents[root.index()].unsigned_abs() as usize
    }

    /// Merges two sets, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, one: CellId, other: CellId) -> bool {
        let (one, other) = (self.root(one).index(), self.root(other).index());
        if one != other {
            let larger_first = self.parents[one] <= self.parents[other];
            let (larger, smaller) = if larger_first { (one, other) } else { (other, one) };
            self.parents[larger] += self.parents[smaller];
            self.parents[smaller] = larger as i32;
        }
        one != other
    }
}
