//! One sort for the whole crate.
//!
//! The standard sorts are compiled afresh for each closure, and so made up a sixth of the
//! crate's code. Here the library sorts only indices, through `dyn`, and is compiled once.

use std::cmp::Ordering;

/// A stable sort that works out each key once, in the order of the items.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let swaps = sorting_swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    for (place, other) in swaps.into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, where the item that belongs there lies once the earlier swaps are made.
#[inline(never)]
fn sorting_swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item that started at an earlier place has been swapped away from it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for count in 0..200 {
            let mut items: Vec<u32> = (0..count).map(|_| rng.random()).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 8);
            sort_by_key(&mut items, |item| item % 8);
            assert_eq!(items, expected);
        }
    }
}
