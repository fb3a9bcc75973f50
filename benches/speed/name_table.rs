//! The hand-written table of names against `hashbrown`'s, which is what justifies keeping it.

#[allow(dead_code, unused_imports, reason = "the benchmark uses only a part of the module")]
#[path = "../../src/model/interner/table.rs"]
mod table;

use std::hash::BuildHasher;
use std::hint::black_box;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::MILLION;
use crate::inputs::Input;
use crate::report::{Report, Target, percentile, timed};
use table::NameTable;

const BATCH: usize = 128;
const RUNS: usize = 15;

/// Numbers some names of up to 7 bytes, and returns how many different ones there are.
type Numbering = fn(&[&str]) -> u32;

pub fn compare() {
    let input = Input::new("names", MILLION);
    let names: Vec<&str> =
        input.text.split_whitespace().skip(1).filter(|name| name.len() <= 7).collect();
    let ways: [Numbering; 3] = [by_hand, batched_hashbrown, plain_hashbrown];
    let mut samples = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        for (way, samples) in ways.iter().zip(&mut samples) {
            let (count, seconds) = timed(|| way(&names));
            assert_eq!(count as usize, MILLION - 1);
            samples.push(seconds);
        }
    }
    let columns = ["by hand", "`hashbrown`, same keys and batches", "`hashbrown`, plain map"];
    let mut report = Report::new("Numbering the names of 10⁶ vertices", &columns);
    for times in &samples {
        let median = percentile(times, 50);
        report.times("Time", times);
        report.ratio(
            "Median ÷ by hand",
            median / percentile(&samples[0], 50),
            Target::AtLeast(1.0),
        );
    }
    report.print();
}

fn by_hand(names: &[&str]) -> u32 {
    let mut table = NameTable::default();
    table.reserve(MILLION);
    let mut count = 0;
    for batch in names.chunks(BATCH) {
        let keys: Vec<_> = batch.iter().map(|name| table.key(name)).collect();
        for &key in &keys {
            table.warm_up(key);
        }
        for key in keys {
            if table.vertex(key, count, |_| true) == count {
                count += 1;
            }
        }
    }
    count
}

/// The nearest that the library comes to a warm-up is a look-up whose result is not used.
fn batched_hashbrown(names: &[&str]) -> u32 {
    let (packer, hasher) = (NameTable::default(), DefaultHashBuilder::default());
    let mut table = HashTable::with_capacity(MILLION);
    for batch in names.chunks(BATCH) {
        let keys: Vec<_> = batch.iter().map(|name| packer.key(name)).collect();
        for &key in &keys {
            black_box(table.find(hasher.hash_one(key), |&(other, _)| other == key).is_some());
        }
        for key in keys {
            let fresh = table.len() as u32;
            let rehash = |(key, _): &(_, u32)| hasher.hash_one(key);
            let entry = table.entry(hasher.hash_one(key), |&(other, _)| other == key, rehash);
            black_box(entry.or_insert((key, fresh)).get().1);
        }
    }
    table.len() as u32
}

fn plain_hashbrown(names: &[&str]) -> u32 {
    let mut map = HashMap::with_capacity(MILLION);
    for name in names {
        let fresh = map.len() as u32;
        black_box(*map.entry(*name).or_insert(fresh));
    }
    map.len() as u32
}
