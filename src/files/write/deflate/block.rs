//! One block with its own prefix codes, as RFC 1951 lays it out.

use super::{
    huffman::{self, Bits, Code},
    repeats::{BackReference, LONGEST},
};

/// The first alphabet has every byte, then the end of the block, then the lengths.
const END: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
const HEADER_BYTES: usize = 180;

pub(super) fn write(bytes: &[u8], repeats: &[BackReference], is_last: bool) -> Vec<u8> {
    let (mut symbols, mut distances) = ([0; SYMBOLS], [0; DISTANCES]);
    let mut room = HEADER_BYTES;
    for (plain, repeat) in stretches(bytes, repeats) {
        plain.iter().for_each(|&byte| symbols[usize::from(byte)] += 1);
        symbols[repeat.map_or(END, |it| of_length(it).0)] += 1;
        repeat.inspect(|it| distances[of_distance(it).0] += 1);
        room += 2 * plain.len() + 6;
    }
    let (symbols, distances) = (huffman::codes(symbols), huffman::codes(distances));

    let mut bits = Bits::with_room(room);
    put_header(&mut bits, symbols.iter().chain(&distances));
    for (plain, repeat) in stretches(bytes, repeats) {
        plain.iter().for_each(|&byte| bits.put(symbols[usize::from(byte)]));
        bits.put(repeat.map_or(symbols[END], |repeat| {
            let (length, distance) = (of_length(repeat), of_distance(repeat));
            symbols[length.0].then(length.1).then(distances[distance.0]).then(distance.1)
        }));
    }
    // An empty stored block ends on a whole byte.
    bits.put(Code(is_last.into(), 3));
    let mut block = bits.finish();
    block.extend([0, 0, 0xff, 0xff]);
    block
}

/// Each repeat with the plain bytes before it, and then those that are left.
fn stretches<'a>(
    bytes: &'a [u8],
    repeats: &'a [BackReference],
) -> impl Iterator<Item = (&'a [u8], Option<&'a BackReference>)> {
    let mut done = 0;
    (0..repeats.len() + 1).map(move |index| {
        let repeat = repeats.get(index);
        let (start, length) = repeat.map_or((bytes.len(), 0), |it| (it.start as usize, it.length));
        (&bytes[std::mem::replace(&mut done, start + usize::from(length))..start], repeat)
    })
}

/// Gives the length of every code in four plain bits, as packing them would save next to nothing.
fn put_header<'a>(bits: &mut Bits, codes: impl Iterator<Item = &'a Code>) {
    const NOT_LAST_AND_DYNAMIC: Code = Code(0b100, 3);
    let counts = Code(SYMBOLS as u64 - 257, 5).then(Code(DISTANCES as u64 - 1, 5));
    bits.put(NOT_LAST_AND_DYNAMIC.then(counts).then(Code(19 - 4, 4)));
    [0; 3].into_iter().chain([4; 16]).for_each(|length| bits.put(Code(length, 3)));
    codes.for_each(|&Code(_, length)| bits.put(Code::highest_first(length.into(), 4)));
}

#[inline(always)]
fn of_length(repeat: &BackReference) -> (usize, Code) {
    match (usize::from(repeat.length), split(repeat.length - 3, 2)) {
        (LONGEST, _) => (SYMBOLS - 1, Code::default()),
        (_, (class, rest)) => (END + 1 + class, rest),
    }
}

#[inline(always)]
fn of_distance(repeat: &BackReference) -> (usize, Code) {
    split(repeat.distance - 1, 1)
}

/// A number's class, which tells its highest bit and `kept` more, and the bits below those.
#[inline(always)]
fn split(number: u16, kept: u32) -> (usize, Code) {
    let number = u32::from(number);
    let low = (number | 1 << kept).ilog2() - kept;
    (((low << kept) + (number >> low)) as usize, Code((number & ((1 << low) - 1)).into(), low))
}
