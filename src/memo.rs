//! Caches the results of slow, pure functions of text, so that the preview's next build need not repeat them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};

/// The default `Memo` caches nothing, which suits a single build.
#[derive(Clone, Default)]
pub struct Memo<T>(Option<Arc<Mutex<Results<T>>>>);

type Key = [u8; 32];

#[derive(Default)]
struct Results<T> {
    of_this_build: HashMap<Key, T>,
    of_last_build: HashMap<Key, T>,
}

impl<T: Clone + Default> Memo<T> {
    pub fn lasting() -> Self {
        Self(Some(Arc::default()))
    }

    /// The cached result of `work()`, which must depend only on `inputs`.
    pub fn of(&self, inputs: &[&str], work: impl FnOnce() -> T) -> T {
        let Some(results) = &self.0 else { return work() };
        let add = |hash: Sha256, input: &&str| hash.chain_update(input.len().to_le_bytes()).chain_update(input);
        let key: Key = inputs.iter().fold(Sha256::new(), add).finalize().into();
        let known = lock(results).find(&key);
        let result = known.unwrap_or_else(work);
        lock(results).of_this_build.insert(key, result.clone());
        result
    }

    /// Evicts the results that this build did not use.
    pub fn end_build(&self) {
        if let Some(mut results) = self.0.as_deref().map(lock) {
            results.of_last_build = std::mem::take(&mut results.of_this_build);
        }
    }
}

impl<T: Clone> Results<T> {
    fn find(&self, key: &Key) -> Option<T> {
        self.of_this_build.get(key).or(self.of_last_build.get(key)).cloned()
    }
}

fn lock<T>(results: &Mutex<T>) -> MutexGuard<'_, T> {
    results.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::Memo;

    #[test]
    fn a_result_lasts_while_each_build_asks_for_it() {
        let memo = Memo::lasting();
        assert_eq!([memo.of(&["a", "b"], || 1), memo.of(&["ab", ""], || 2)], [1, 2]);
        memo.end_build();
        assert_eq!(memo.of(&["a", "b"], || 3), 1);
        memo.end_build();
        assert_eq!([memo.of(&["a", "b"], || 4), memo.of(&["ab", ""], || 5)], [1, 5]);
    }
}
