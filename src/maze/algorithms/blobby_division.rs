//! Recursive division along the line where two growing blobs meet.

use super::BuiltIn;
use crate::maze::{Action, Algorithm, Carver, CellId, Side, Site, Step, Topology};

/// Splits an open field by ragged walls with one gap each. It works on any shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlobbyDivision;

impl BuiltIn for BlobbyDivision {
    const NAME: &str = "blobby-division";
    const SUMMARY: &str = "Regions within regions, parted by ragged walls";
    const DESCRIPTION: &str = "It builds walls instead of carving them. Two blobs grow from \
        random cells until they fill a region, and a wall with one gap goes up where they meet. \
        Then each blob is divided in the same way.";
}

impl Algorithm for BlobbyDivision {
    type Carver = BlobbyDivisionRun;

    fn begin(&self, site: &mut Site) -> BlobbyDivisionRun {
        site.open_all();
        BlobbyDivisionRun {
            claims: vec![Claim::Untouched; site.topology().id_count()],
            ..BlobbyDivisionRun::default()
        }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        4.0 * topology.cell_count() as f64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    /// In a piece that has not been begun.
    Untouched,
    /// In the region being divided, and in neither blob yet.
    Free,
    /// In the first blob or the second.
    Blob(bool),
    /// In another region.
    Elsewhere,
}

#[derive(Clone, Debug, Default)]
pub struct BlobbyDivisionRun {
    claims: Vec<Claim>,
    /// Regions of two cells or more that wait to be divided.
    regions: Vec<Vec<CellId>>,
    blobs: [Vec<CellId>; 2],
    /// Claimed cells that have yet to claim their neighbours.
    growing: Vec<CellId>,
    /// How many of those take their turn in one step: about a rim's worth.
    pace: usize,
    /// The sides where the blobs have met.
    wall: Vec<Side>,
}

impl BlobbyDivisionRun {
    /// All the cells of the piece around `root`.
    fn gather(&mut self, root: CellId, topology: &Topology) -> Vec<CellId> {
        let (mut region, mut done) = (vec![root], 0);
        self.claims[root.index()] = Claim::Elsewhere;
        while let Some(&cell) = region.get(done) {
            for (_, next) in topology.neighbours(cell) {
                if self.claims[next.index()] == Claim::Untouched {
                    self.claims[next.index()] = Claim::Elsewhere;
                    region.push(next);
                }
            }
            done += 1;
        }
        region
    }

    fn sow(&mut self, mut region: Vec<CellId>, site: &mut Site) {
        region.iter().for_each(|cell| self.claims[cell.index()] = Claim::Free);
        self.pace = 2 * region.len().isqrt();
        for blob in [false, true] {
            if let Some(seed) = site.random().take(&mut region) {
                self.claim(seed, blob);
            }
        }
    }

    fn claim(&mut self, cell: CellId, blob: bool) {
        self.claims[cell.index()] = Claim::Blob(blob);
        self.blobs[usize::from(blob)].push(cell);
        self.growing.push(cell);
    }

    /// Lets one random cell claim its neighbours, and returns it.
    fn spread(&mut self, site: &mut Site) -> Option<CellId> {
        let cell = site.random().take(&mut self.growing)?;
        let blob = self.claims[cell.index()] == Claim::Blob(true);
        for (slot, next) in site.topology().neighbours(cell) {
            match self.claims[next.index()] {
                Claim::Free => self.claim(next, blob),
                Claim::Blob(false) if blob => self.wall.push(cell.side(slot)),
                _ => {}
            }
        }
        Some(cell)
    }

    /// Makes each blob a region of its own. A single cell is finished.
    fn part(&mut self, site: &mut Site) {
        for blob in std::mem::take(&mut self.blobs) {
            blob.iter().for_each(|cell| self.claims[cell.index()] = Claim::Elsewhere);
            match blob[..] {
                [cell] => _ = site.visit(cell),
                _ => self.regions.push(blob),
            }
        }
    }
}

impl Carver for BlobbyDivisionRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        if self.blobs[0].is_empty() {
            let region = match self.regions.pop() {
                Some(region) => region,
                None => self.gather(site.next_piece()?.root, site.topology()),
            };
            if let [cell] = region[..] {
                return Some(site.visit(cell));
            }
            self.sow(region, site);
        }
        let step = match (0..self.pace).map_while(|_| self.spread(site)).last() {
            Some(cell) if !self.growing.is_empty() => return Some(Step::new(cell, Action::Walked)),
            Some(cell) => {
                let _gap = site.random().take(&mut self.wall);
                Step::new(cell, Action::Walked)
            }
            None => site.wall(self.wall.pop()?),
        };
        if self.wall.is_empty() {
            self.part(site);
        }
        Some(step)
    }

    fn frontier(&self) -> &[CellId] {
        &self.blobs[0]
    }
}
