//! Runs a function over many items on the build's threads.

use std::sync::OnceLock;

use rayon::prelude::*;

/// Applies `work` to each item, and returns the results in order.
pub fn map<'a, T: Sync, R: Send + Sync>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    for_each_index(items.len(), &|index| drop(results[index].set(work(&items[index]))));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Not generic, so that rayon's code is compiled only once.
fn for_each_index(count: usize, work: &(dyn Fn(usize) + Sync)) {
    // One item may take a hundred times as long as the rest, so each thread takes one at a time.
    (0..count).into_par_iter().with_max_len(1).for_each(work);
}
