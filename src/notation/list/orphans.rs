//! Which of the vertices from 1 on are nobody's child, in lines of children.

use std::collections::BTreeMap;

use super::entry::PlacedEntry;

/// In a tree, every vertex but the root is a child once. So only the exceptions are kept, and they
/// are cheap to copy at a keystroke.
#[derive(Clone, Default)]
pub struct Orphans {
    /// How many entries have each number from 1 to `greatest`, unless exactly one has it.
    counts: BTreeMap<i64, u32>,
    greatest: i64,
}

impl Orphans {
    pub fn new(greatest: i64, entries: impl Iterator<Item = PlacedEntry>) -> Self {
        let mut counts = vec![0; greatest as usize];
        for number in entries.map(|entry| entry.shape.number) {
            if (1..=greatest).contains(&number) {
                counts[number as usize - 1] += 1;
            }
        }
        Self { counts: (1..).zip(counts).filter(|&(_, count)| count != 1).collect(), greatest }
    }

    /// Notes that `change` more entries have a number.
    pub fn add(&mut self, number: i64, change: i32) {
        if !(1..=self.greatest).contains(&number) {
            return;
        }
        let count = self.counts.remove(&number).unwrap_or(1).saturating_add_signed(change);
        if count != 1 {
            self.counts.insert(number, count);
        }
    }

    pub fn contains(&self, number: u32) -> bool {
        self.counts.get(&number.into()) == Some(&0)
    }

    pub fn first(&self) -> Option<u32> {
        let (&number, _) = self.counts.iter().find(|&(_, &count)| count == 0)?;
        Some(number as u32)
    }
}
