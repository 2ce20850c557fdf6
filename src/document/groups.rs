//! Lists of blocks under headings, as one string: `[heading] blocks [heading] blocks`.
//!
//! A table for each list would not do. There can be as many colours as cubes, and a document has
//! only so many keys.

use super::block_list;
use crate::board::BlockId;

pub(super) fn write<'a>(groups: impl Iterator<Item = (String, &'a [BlockId])>) -> String {
    groups.map(|(heading, blocks)| format!("[{heading}] {}\n", block_list::write(blocks))).collect()
}

/// `group` makes a value of each heading and its blocks.
pub(super) fn read<T>(
    text: &str,
    group: impl Fn(&str, Vec<BlockId>) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let fault = |part: &str| format!("`{:.20}` has no heading in square brackets", part.trim());
    let mut parts = text.split('[');
    if let Some(stray) = parts.next().filter(|before| !before.trim().is_empty()) {
        return Err(fault(stray));
    }
    let read = |part: &str| {
        let (heading, blocks) = part.split_once(']').ok_or_else(|| fault(part))?;
        group(heading, block_list::read(blocks)?)
    };
    parts.map(read).collect()
}
