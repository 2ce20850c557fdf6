//! Finds runs of pixels that have been seen a little earlier.

/// Bytes are read several at a time, and so up to this many past the last pixel.
pub(in crate::files::write) const SLACK: usize = 16;
pub(super) const LONGEST: usize = 258;
const WINDOW: usize = 1 << 15;
const SLOTS: usize = 1 << 15;
/// Only so many pixels at the end of a repeat are remembered, which keeps flat colour quick.
const REMEMBERED: usize = 16;

/// In bytes.
#[derive(Clone, Copy)]
pub(super) struct BackReference {
    pub start: u32,
    pub length: u16,
    pub distance: u16,
}

/// Where each run of twelve bytes, and each of six, was last seen, modulo 2^16. A stale place does
/// no harm, as the bytes there are compared.
struct Memory(Box<[[u16; SLOTS]; 2]>);

impl Memory {
    /// Notes the runs at a place, and gives the distance back to the last of each.
    #[inline(always)]
    fn note(&mut self, bytes: &[u8], at: usize) -> [usize; 2] {
        let (first, rest) = (word(bytes, at), word(bytes, at + 4));
        let mut swap = |table: usize, key: u64| {
            let slot = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOTS.ilog2());
            let last = std::mem::replace(&mut self.0[table][slot as usize], at as u16);
            at.wrapping_sub(usize::from(last) + 1) % WINDOW + 1
        };
        [swap(0, first.wrapping_mul(0xff51_afd7_ed55_8ccd) ^ rest), swap(1, first << 16)]
    }
}

/// In order. Each is of two or more whole pixels in one row.
pub(super) fn find<const PIXEL: usize>(rows: &[u8], width: usize) -> Vec<BackReference> {
    let (mut memory, row) = (Memory(Box::new([[0; SLOTS]; 2])), 1 + PIXEL * width);
    let mut repeats = Vec::with_capacity(rows.len() / 16);
    for end in (row..=rows.len() - SLACK).step_by(row) {
        let mut at = end - PIXEL * width;
        while at < end {
            let [far, near] = memory.note(rows, at);
            let most = (end - at).min(LONGEST);
            let reach = |distance| shared(rows, at, distance, most) / PIXEL * PIXEL;
            let (long, short) = (reach(far), reach(near));
            let (length, distance) = if long > short { (long, far) } else { (short, near) };
            if length < 2 * PIXEL {
                at += PIXEL;
                continue;
            }
            repeats.push(BackReference {
                start: at as u32,
                length: length as u16,
                distance: distance as u16,
            });
            let mut next = at + length.saturating_sub(REMEMBERED * PIXEL).max(PIXEL);
            at += length;
            while next < at {
                memory.note(rows, next);
                next += PIXEL;
            }
        }
    }
    repeats
}

/// How many bytes from `at` on are the same as those `distance` before them.
#[inline(always)]
fn shared(bytes: &[u8], at: usize, distance: usize, most: usize) -> usize {
    let Some(earlier) = at.checked_sub(distance) else { return 0 };
    let mut count = 0;
    while count < most {
        match word(bytes, earlier + count) ^ word(bytes, at + count) {
            0 => count += 8,
            change => return most.min(count + change.trailing_zeros() as usize / 8),
        }
    }
    most
}

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[at..at + 8]);
    u64::from_le_bytes(word)
}
