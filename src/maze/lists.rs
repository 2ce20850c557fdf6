//! Many short lists in one allocation.

use std::ops::Range;

/// A list for each number from 0. The items of all of them are also numbered as one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lists<T> {
    /// Where each list begins, and last where all end.
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl<T> Lists<T> {
    /// `count` lists, with each item in the one that it names, in the order given.
    pub fn grouped(count: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Self
    where
        T: Copy,
    {
        let mut starts = vec![0; count + 2];
        items.clone().for_each(|(list, _)| starts[list + 2] += 1);
        for list in 2..starts.len() {
            starts[list] += starts[list - 1];
        }
        let total = starts[count + 1] as usize;
        let mut placed = items.clone().next().map_or(Vec::new(), |(_, any)| vec![any; total]);
        items.for_each(|(list, item)| {
            placed[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        });
        starts.pop();
        Self { starts, items: placed }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    /// The number of lists.
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where a list lies among the items.
    #[inline]
    pub fn range(&self, list: usize) -> Range<usize> {
        self.starts[list] as usize..self.starts[list + 1] as usize
    }

    #[inline]
    pub fn of(&self, list: usize) -> &[T] {
        &self.items[self.range(list)]
    }

    pub fn of_mut(&mut self, list: usize) -> &mut [T] {
        let range = self.range(list);
        &mut self.items[range]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.count()).map(|list| self.of(list))
    }

    /// Lists of the same lengths, with other items.
    pub fn with_items<U>(self, items: Vec<U>) -> Lists<U> {
        assert_eq!(items.len(), self.items.len());
        Lists { starts: self.starts, items }
    }
}
