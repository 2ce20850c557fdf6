//! Keeps a copy of a long array up to date, and tells where it had fallen behind.

/// Makes `copy` equal to `original`, which is as long, and returns the indices that differed.
pub(crate) fn catch_up<T: Copy + Eq>(copy: &mut [T], original: &[T]) -> Vec<u32> {
    const RUN: usize = 64;
    let mut changed = Vec::new();
    for (run, (old, new)) in copy.chunks_mut(RUN).zip(original.chunks(RUN)).enumerate() {
        // With no early exit the comparison is vectorised, and nearly every run is equal.
        if old.iter().zip(new).fold(false, |differ, (old, new)| differ | (old != new)) {
            let differing = (0..old.len()).filter(|&index| old[index] != new[index]);
            changed.extend(differing.map(|index| (run * RUN + index) as u32));
            old.copy_from_slice(new);
        }
    }
    changed
}
