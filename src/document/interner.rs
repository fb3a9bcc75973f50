//! Numbers the names of one tree after another, in order of first mention.
//!
//! On a large tree nearly every look-up misses the cache. So names are queued, and each batch's
//! slots are read before any is needed, which lets the misses overlap. A library's table does not
//! show where its slots are.

use std::hash::BuildHasher;
use std::hint::black_box;

use hashbrown::DefaultHashBuilder;

use crate::forest::Vertex;
use crate::syntax::Name;

const BATCH: usize = 64;
const LEAST_SLOTS: usize = 4 * BATCH;

/// A word of up to 7 bytes is its own key, so that its slot alone decides a match. The key of any
/// other name is its hash with this bit set.
const HASHED: u64 = 1 << 63;

#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
struct Slot {
    key: u64,
    /// The vertex plus one, or 0 if the slot is free.
    entry: u32,
}

#[derive(Default)]
pub struct Interned {
    /// By vertex.
    pub names: Vec<Name>,
    /// By ticket.
    pub vertices: Vec<Vertex>,
}

pub struct Interner {
    done: Interned,
    queue: Vec<(Name, u64)>,
    /// For each small number, its vertex plus one.
    numbered: Vec<u32>,
    /// All other names, with linear probing. At most half full.
    slots: Vec<Slot>,
    slots_used: usize,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// The size of the text bounds the table of numbers, so no number can make it large.
    pub fn for_text(bytes: usize) -> Self {
        Self {
            done: Interned::default(),
            queue: Vec::new(),
            numbered: vec![0; bytes / 4 + 2],
            slots: vec![Slot::default(); LEAST_SLOTS],
            slots_used: 0,
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// How many different names there are, at least.
    pub fn known(&self) -> usize {
        self.done.names.len()
    }

    /// Returns a ticket for the name's vertex.
    pub fn queue(&mut self, name: Name) -> u32 {
        if self.queue.len() == BATCH {
            self.flush();
        }
        let key = match &name {
            Name::Word(word) if word.len() < 8 => {
                word.bytes().fold(1, |key, byte| key << 8 | u64::from(byte))
            }
            _ if self.small(&name).is_some() => 0,
            name => self.hasher.hash_one(name) | HASHED,
        };
        self.queue.push((name, key));
        (self.done.vertices.len() + self.queue.len() - 1) as u32
    }

    /// Hands over what has been queued, and starts again.
    pub fn take(&mut self) -> Interned {
        self.flush();
        for name in &self.done.names {
            if let Some(number) = self.small(name) {
                self.numbered[number] = 0;
            }
        }
        if std::mem::take(&mut self.slots_used) > 0 {
            self.slots = vec![Slot::default(); LEAST_SLOTS];
        }
        std::mem::take(&mut self.done)
    }

    fn small(&self, name: &Name) -> Option<usize> {
        let Name::Number(value) = *name else { return None };
        usize::try_from(value).ok().filter(|&number| number < self.numbered.len())
    }

    fn flush(&mut self) {
        self.reserve(BATCH);
        self.warm_up();
        let mut queue = std::mem::take(&mut self.queue);
        for (name, key) in queue.drain(..) {
            let entry = self.entry(&name, key);
            self.done.vertices.push(entry - 1);
            if entry as usize > self.done.names.len() {
                self.done.names.push(name);
            }
        }
        self.queue = queue;
    }

    /// The name's vertex plus one. A new name gets the next vertex.
    fn entry(&mut self, name: &Name, key: u64) -> u32 {
        let fresh = self.done.names.len() as u32 + 1;
        if let Some(number) = self.small(name) {
            if self.numbered[number] == 0 {
                self.numbered[number] = fresh;
            }
            return self.numbered[number];
        }
        let is_named = |entry: u32| key < HASHED || self.done.names[entry as usize - 1] == *name;
        let index = self.probe(key, |slot| slot.key == key && is_named(slot.entry));
        if self.slots[index].entry == 0 {
            self.slots[index] = Slot { key, entry: fresh };
            self.slots_used += 1;
        }
        self.slots[index].entry
    }

    fn warm_up(&self) {
        let entry = |name, key| match self.small(name) {
            Some(number) => self.numbered[number],
            None => self.slots[self.home(key)].entry,
        };
        for (name, key) in &self.queue {
            black_box(entry(name, *key));
        }
        for (name, key) in self.queue.iter().filter(|(_, key)| *key >= HASHED) {
            let likely_match = entry(name, *key).saturating_sub(1);
            black_box(self.done.names.get(likely_match as usize).map(Name::is_number));
        }
    }

    fn home(&self, key: u64) -> usize {
        self.hasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    /// The slot that matches, or else the first free one.
    fn probe(&self, key: u64, matches: impl Fn(Slot) -> bool) -> usize {
        let mut index = self.home(key);
        while self.slots[index].entry != 0 && !matches(self.slots[index]) {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    /// Makes room for this many more names.
    fn reserve(&mut self, names: usize) {
        let needed = (2 * (self.slots_used + names)).next_power_of_two();
        if needed > self.slots.len() {
            let old = std::mem::replace(&mut self.slots, vec![Slot::default(); needed]);
            for slot in old.into_iter().filter(|slot| slot.entry != 0) {
                let index = self.probe(slot.key, |_| false);
                self.slots[index] = slot;
            }
        }
    }
}
