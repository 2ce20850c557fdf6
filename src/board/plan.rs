//! What never changes about a board: its sheets of ground, and the joins between their blocks.
//!
//! A block's id is its site on its sheet, counted on from the sheets before. Stairs and bridge
//! decks cover no ground of their own, and are numbered after the last sheet.

use std::collections::HashMap;

use super::{
    BlockId, Ground,
    tiling::{Grid, Site, Tiling},
};

/// Bare ground between two sheets, in block lengths.
const GAP: f64 = 5.0;

#[derive(Debug)]
pub(super) struct Plan {
    pub tiling: Box<dyn Tiling>,
    /// Sites on each sheet.
    pub sites: u32,
    pub sheets: u32,
    pub levels: u8,
    /// Sheets lie in rows of this many.
    columns: u32,
    /// From one sheet to the next in a row, and from one row to the next.
    stride: Ground,
    pub links: HashMap<BlockId, Link>,
    pub spans: Vec<Span>,
    /// The corners of the convex hull of every tile.
    pub hull: Vec<Ground>,
    /// The grid, where blocks can be named by column and row.
    pub grid: Option<Grid>,
    /// Whether some site is masked out or linked, so that tiles need looking over.
    pub irregular: bool,
    /// Whether walls and corridors alternate, so that the walls can be thinned.
    pub lattice: bool,
    pub endless: bool,
}

/// What ties a site to a block that does not lie beside it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    /// One of the two sites of a side that wraps. The lower one names the block.
    Gate { twin: BlockId, label: u16 },
    /// A cell at one end of `stairs`.
    Landing { stairs: BlockId, up: bool, label: u16 },
    /// A side that climbs from `cell` to `deck`, which stands over `crossing`.
    Ramp { cell: BlockId, deck: BlockId, crossing: BlockId },
    /// The ground beneath `deck`.
    Crossing { deck: BlockId, ramps: [BlockId; 2] },
}

/// A block off the ground: stairs or a bridge deck.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// The blocks that it joins.
    pub ends: [BlockId; 2],
    /// The block that it stands over: the crossing, or the foot of the stairs.
    pub over: BlockId,
}

impl Plan {
    /// Equal sheets with nothing masked or joined, and no hull yet.
    pub fn new(tiling: impl Tiling + 'static, sheets: u32, levels: u8) -> Self {
        let [least, greatest] = tiling.bounds();
        // Even strides keep the posts of every square sheet on one lattice.
        let stride = |length: f64| ((length + GAP) / 2.0).ceil() * 2.0;
        Self {
            sites: tiling.site_count(),
            tiling: Box::new(tiling),
            sheets,
            levels,
            columns: if sheets > levels.into() { 2 } else { (sheets - 1).isqrt() + 1 },
            stride: Ground::new(stride(greatest.x - least.x), stride(greatest.y - least.y)),
            links: HashMap::new(),
            spans: Vec::new(),
            hull: Vec::new(),
            grid: None,
            irregular: false,
            lattice: true,
            endless: false,
        }
    }

    /// How many ids belong to sites.
    pub fn ground_count(&self) -> u32 {
        self.sites * self.sheets
    }

    /// The id of a site of a sheet.
    pub fn id(&self, sheet: u32, site: Site) -> BlockId {
        BlockId(sheet * self.sites + site)
    }

    /// The sheet and the site that a block lies on or stands over.
    pub fn place(&self, block: BlockId) -> (u32, Site) {
        let id = self.span(block).map_or(block, |span| span.over).0;
        if self.sheets == 1 { (0, id) } else { (id / self.sites, id % self.sites) }
    }

    pub fn span(&self, block: BlockId) -> Option<&Span> {
        self.spans.get(block.0.checked_sub(self.ground_count())? as usize)
    }

    /// The sites that share an edge with the site `id`.
    pub fn adjacent(&self, id: BlockId) -> impl Iterator<Item = BlockId> {
        let (sheet, site) = self.place(id);
        self.tiling.adjacent(site).into_iter().map(move |site| self.id(sheet, site))
    }

    /// The middle of the site `id`.
    pub fn center(&self, id: BlockId) -> Ground {
        let (sheet, site) = self.place(id);
        self.tiling.center(site) + self.origin(sheet)
    }

    pub fn level(&self, sheet: u32) -> u8 {
        (sheet / (self.sheets / u32::from(self.levels))) as u8
    }

    /// How far a sheet is moved from the first.
    pub fn origin(&self, sheet: u32) -> Ground {
        let (column, row) = (sheet % self.columns, sheet / self.columns);
        Ground::new(f64::from(column) * self.stride.x, f64::from(row) * self.stride.y)
    }

    /// The only sheet that can hold `point`.
    pub fn sheet_at(&self, point: Ground) -> Option<u32> {
        if self.sheets == 1 {
            return Some(0);
        }
        let from_corner = point - self.tiling.bounds()[0];
        let column = (from_corner.x / self.stride.x).clamp(0.0, f64::from(self.columns - 1));
        let row = (from_corner.y / self.stride.y).clamp(0.0, f64::from(self.sheets));
        let sheet = row as u32 * self.columns + column as u32;
        (sheet < self.sheets).then_some(sheet)
    }
}
