//! Tells whether the grid of an exported maze is still the one that its document gives.

use crate::board::Blocks;

pub(super) fn fingerprint(blocks: &Blocks) -> u32 {
    zlib_rs::crc32::crc32(0, blocks.to_string().as_bytes())
}
