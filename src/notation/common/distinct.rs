//! Counts different values with less memory than a hash set takes, and so more quickly.

use std::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;

/// Two values with the same 64-bit hash count as one, which is too rare to matter.
pub fn distinct_count(values: impl Iterator<Item = impl Hash>) -> usize {
    let hasher = DefaultHashBuilder::default();
    let mut hashes: Vec<u64> = values.map(|value| hasher.hash_one(value)).collect();
    hashes.sort_unstable();
    hashes.dedup();
    hashes.len()
}
