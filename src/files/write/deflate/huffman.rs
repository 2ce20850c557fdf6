//! Deflate's prefix codes, and the stream of bits that they are written to.

use std::{array, cmp::Reverse, collections::BinaryHeap, iter};

const MOST_BITS: u32 = 15;

/// Bits, the first in the lowest place of the first byte.
pub(super) struct Bits {
    bytes: Vec<u8>,
    /// How many of the bytes are whole.
    length: usize,
    pending: u64,
    count: u32,
}

/// At most 56 bits, and how many there are.
#[derive(Clone, Copy, Default)]
pub(super) struct Code(pub u64, pub u32);

impl Code {
    pub fn highest_first(number: u64, bits: u32) -> Self {
        Self(number.reverse_bits() >> (u64::BITS - bits), bits)
    }

    #[inline(always)]
    pub fn then(self, next: Self) -> Self {
        Self(self.0 | next.0 << self.1, self.1 + next.1)
    }
}

impl Bits {
    pub fn with_room(bytes: usize) -> Self {
        Self { bytes: vec![0; bytes + 8], length: 0, pending: 0, count: 0 }
    }

    #[inline(always)]
    pub fn put(&mut self, Code(bits, count): Code) {
        self.pending |= bits << self.count;
        self.count += count;
        self.bytes[self.length..][..8].copy_from_slice(&self.pending.to_le_bytes());
        self.length += self.count as usize / 8;
        self.pending >>= self.count & !7;
        self.count &= 7;
    }

    /// Fills the last byte with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.length + usize::from(self.count > 0));
        self.bytes
    }
}

/// A code for each symbol that occurs, the shortest for the commonest.
pub(super) fn codes<const N: usize>(mut counts: [u32; N]) -> [Code; N] {
    // Decoders refuse a code of one symbol.
    counts[..2].iter_mut().for_each(|count| *count = (*count).max(1));
    let mut lengths = depths(&counts);
    while lengths.iter().any(|&length| length > MOST_BITS) {
        counts = counts.map(|count| count.div_ceil(2));
        lengths = depths(&counts);
    }
    let (mut codes, mut next) = ([Code::default(); N], 0u64);
    for length in 1..=MOST_BITS {
        next *= 2;
        for symbol in (0..N).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = Code::highest_first(next, length);
            next += 1;
        }
    }
    codes
}

/// Of each symbol in Huffman's tree.
fn depths<const N: usize>(counts: &[u32; N]) -> [u32; N] {
    let leaves = (0..N).filter(|&symbol| counts[symbol] > 0);
    let mut roots: BinaryHeap<_> = leaves.map(|symbol| Reverse((counts[symbol], symbol))).collect();
    let mut parents = vec![None; N];
    while let (Some(Reverse(a)), Some(Reverse(b))) = (roots.pop(), roots.pop()) {
        (parents[a.1], parents[b.1]) = (Some(parents.len()), Some(parents.len()));
        roots.push(Reverse((a.0 + b.0, parents.len())));
        parents.push(None);
    }
    array::from_fn(|leaf| iter::successors(parents[leaf], |&node| parents[node]).count() as u32)
}
