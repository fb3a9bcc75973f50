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

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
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
    queue: Vec<(Name, u32)>,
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
        let hash = match &name {
            Name::Word(word) => self.hasher.hash_one(word.as_bytes()),
            _ if self.small(&name).is_some() => 0,
            name => self.hasher.hash_one(name),
        };
        self.queue.push((name, hash as u32));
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
        if 2 * (self.slots_used + BATCH) > self.slots.len() {
            self.grow();
        }
        self.warm_up();
        let mut queue = std::mem::take(&mut self.queue);
        for (name, hash) in queue.drain(..) {
            let fresh = self.done.names.len() as u32 + 1;
            let entry = if let Some(number) = self.small(&name) {
                &mut self.numbered[number]
            } else {
                let index = self.probe(hash, |slot| {
                    slot.hash == hash && self.done.names[slot.entry as usize - 1] == name
                });
                self.slots_used += usize::from(self.slots[index].entry == 0);
                self.slots[index].hash = hash;
                &mut self.slots[index].entry
            };
            if *entry == 0 {
                *entry = fresh;
                self.done.names.push(name);
            }
            self.done.vertices.push(*entry - 1);
        }
        self.queue = queue;
    }

    fn warm_up(&self) {
        let home = |hash: u32| self.slots[hash as usize & (self.slots.len() - 1)];
        for (name, hash) in &self.queue {
            black_box(
                self.small(name).map_or_else(|| home(*hash).entry, |number| self.numbered[number]),
            );
        }
        if self.slots_used > 0 {
            for &(_, hash) in &self.queue {
                let likely_match =
                    home(hash).entry.saturating_sub(1) * u32::from(home(hash).hash == hash);
                black_box(self.done.names[likely_match as usize].is_number());
            }
        }
    }

    /// The slot that matches, or else the first free one.
    fn probe(&self, hash: u32, matches: impl Fn(Slot) -> bool) -> usize {
        let mut index = hash as usize & (self.slots.len() - 1);
        while self.slots[index].entry != 0 && !matches(self.slots[index]) {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        for slot in
            std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.entry != 0)
        {
            let index = self.probe(slot.hash, |_| false);
            self.slots[index] = slot;
        }
    }
}
