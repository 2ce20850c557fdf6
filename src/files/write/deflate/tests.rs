//! zlib must give back exactly what went in.

use super::{SLACK, huffman, piece};
use crate::maze::{Random, Seed};

/// Noise of a few or of many values, flat runs, and copies from near and from past the window.
fn bytes(count: usize, random: &mut Random) -> Vec<u8> {
    let (mut bytes, values) = (vec![0], [2, 3, 16, 256][random.below(4)]);
    while bytes.len() < count {
        let (kind, back) = (random.below(3), 1 + random.below(40_000) % bytes.len());
        for _ in 0..random.below(700) {
            let choices = [random.below(values) as u8, 0, bytes[bytes.len() - back]];
            bytes.push(choices[kind]);
        }
    }
    bytes.truncate(count);
    bytes
}

#[test]
fn joined_pieces_inflate_to_their_rows() {
    let mut random = Random::new(Seed(1));
    for case in 0..60 {
        let (pixel, width) = (3 + case % 2, [1, 2, 87, 1000, 11_000][case % 5]);
        let compress = if pixel == 3 { piece::<3> } else { piece::<4> };
        let (mut all, mut stream) = (Vec::new(), vec![0x78, 0x9c]);
        for is_last in [false, false, true] {
            let count = (1 + pixel * width) * (1 + random.below(3));
            let rows = bytes(count + SLACK, &mut random);
            stream.extend(compress(&rows, width, is_last));
            all.extend_from_slice(&rows[..count]);
        }
        stream.extend(zlib_rs::adler32::adler32(1, &all).to_be_bytes());
        let mut room = vec![0; all.len() + 1];
        let (inflated, end) = zlib_rs::decompress_slice(&mut room, &stream, Default::default());
        assert!(end == zlib_rs::ReturnCode::Ok && *inflated == all, "case {case}: {end:?}");
    }
}

#[test]
fn the_most_uneven_counts_get_a_complete_code_of_at_most_15_bits() {
    let lengths = huffman::codes::<30>(std::array::from_fn(|i| 1 << i)).map(|code| code.1);
    assert!(lengths.iter().all(|length| (1..=15).contains(length)), "{lengths:?}");
    assert_eq!(lengths.iter().map(|length| 1 << (15 - length)).sum::<u32>(), 1 << 15);
}
