//! Numbered signs that pair the two ends of a stair or of a wrapped opening. They face the
//! viewer and are drawn over everything, so no wall hides one.

use super::{
    Pixel, Scene,
    drawn::order::BackToFront,
    polygon::{Bounds, PixelPolygon, edges},
};
use crate::{
    board::{BlockId, Feature, Ground, Tile},
    world::{FormPanel, Mount},
};

/// A dot of the lettering, in block sizes.
const DOT: f64 = 0.15;

/// Five rows of three dots, one octal digit a row.
type Glyph = u16;
const DIGITS: [Glyph; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
const UP: Glyph = 0o27222;
const DOWN: Glyph = 0o22272;

pub(super) struct Sign {
    pub block: BlockId,
    pub level: u8,
    pub plate: Bounds,
    pub label: u16,
    glyphs: Vec<Glyph>,
}

impl Scene<'_> {
    /// The signs that may show within `bounds`, back to front.
    pub(super) fn signs_over(&self, bounds: Bounds) -> Vec<Sign> {
        let mut signs = Vec::new();
        if let Some(mount) = &self.world.mount {
            self.add_tower_signs(mount, bounds, &mut signs);
        } else if self.world.layout.has_signs() && !self.is_distant() {
            let tiles = BackToFront::new(self, bounds);
            tiles.visit(self, tiles.steps(), &mut |tile| {
                self.add_sign(tile, &self.projection.footprint(tile), &mut signs);
            });
        }
        signs
    }

    /// A solid shows where its ways lead, but for the wrapped levels of a tower. Only the level
    /// that nothing hides has signs.
    fn add_tower_signs(&self, mount: &Mount, bounds: Bounds, signs: &mut Vec<Sign>) {
        let world = &self.world;
        let is_wrapped = world.board.topology().is_some_and(|it| it.wrap().is_some());
        if world.board.levels() == 1 || !is_wrapped {
            return;
        }
        let level = world.overlay.level.unwrap_or(world.board.levels() - 1);
        let reach = self.projection.rise(4.0);
        for tile in self.solid_tiles_in(mount, bounds.grown(reach, reach, reach)) {
            if let Feature::Gate { outward, label } = tile.feature
                && let Some((from, to)) = edges(&tile.outline).nth(outward.into())
                && tile.level == level
                && world.is_open(tile.block)
                && mount.facing(FormPanel(level.into()), from) > 0.0
            {
                let Ground { x, y } = (to - from) * (0.9 / from.distance(to));
                let center = self.pixel_at(from.toward(to, 0.5) + Ground::new(y, -x), 0.3);
                signs.push(self.sign_at(center, (tile.block, level), label, None));
            }
        }
    }

    /// Adds a tile's sign, if it has one. In an inner corner both ends of a gate share a sign.
    fn add_sign(&self, tile: &Tile, footprint: &PixelPolygon, signs: &mut Vec<Sign>) {
        let Some(sign) = self.sign(tile, footprint) else { return };
        let is_gate = sign.block == tile.block;
        if !is_gate
            || !signs.iter().any(|other| other.block == sign.block && other.plate.meets(sign.plate))
        {
            signs.push(sign);
        }
    }

    fn sign(&self, tile: &Tile, footprint: &PixelPolygon) -> Option<Sign> {
        let projection = &self.projection;
        let (block, label, arrow, center) = match tile.feature {
            Feature::Stairs { stairs, up, label }
                if self.world.is_open(stairs) && self.world.is_open(tile.block) =>
            {
                let foot = projection.pixel(self.world.layout.center(tile.block));
                let center =
                    projection.raised(foot, self.world.wall_top() + if up { 1.6 } else { 1.0 });
                (stairs, label, Some(if up { UP } else { DOWN }), center)
            }
            Feature::Gate { outward, label } if self.world.is_open(tile.block) => {
                let (from, to) = edges(footprint).nth(outward.into())?;
                let inward = projection.heading(from, to).inward();
                // On the far rim a sign must clear the walls, and on the near rim the opening.
                let height = if inward.near > 0.0 { self.world.wall_top() } else { -0.1 };
                let center = projection.moved(from.toward(to, 0.5), inward, -0.75);
                (tile.block, label, None, projection.raised(center, height))
            }
            _ => return None,
        };
        Some(self.sign_at(center, (block, tile.level), label, arrow))
    }

    fn sign_at(
        &self,
        center: Pixel,
        (block, level): (BlockId, u8),
        label: u16,
        arrow: Option<Glyph>,
    ) -> Sign {
        let number = (u32::from(label) + 1).to_string();
        let digits = number.bytes().map(|digit| DIGITS[usize::from(digit - b'0')]);
        let glyphs: Vec<Glyph> = arrow.into_iter().chain(digits).collect();
        let dot = self.projection.rise(DOT);
        let (sideways, up) = (dot * (2.0 * glyphs.len() as f64 + 0.7), dot * 3.6);
        let plate = Bounds::around([center]).grown(sideways, up, up);
        Sign { block, level, plate, label, glyphs }
    }
}

impl Sign {
    /// The dots of its lettering.
    pub fn dots(&self) -> impl Iterator<Item = Bounds> {
        let dot = self.plate.height() / 7.2;
        let corner = move |column: usize, row: usize| {
            let Pixel { x, y } = self.plate.min;
            Pixel::new(x + dot * (column as f64 + 1.2), y + dot * (row as f64 + 1.1))
        };
        self.glyphs.iter().enumerate().flat_map(move |(place, glyph)| {
            (0..15).filter(move |bit| glyph >> (14 - bit) & 1 == 1).map(move |bit| {
                let (column, row) = (4 * place + bit % 3, bit / 3);
                Bounds { min: corner(column, row), max: corner(column + 1, row + 1) }
            })
        })
    }
}
