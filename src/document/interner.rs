//! Numbers the names of one tree after another, in order of first mention.

use std::hint::black_box;

use super::table::{BATCH, Key, Table};
use crate::forest::Vertex;
use crate::syntax::Name;

#[derive(Default)]
pub struct Interned {
    /// By vertex.
    pub names: Vec<Name>,
    /// By ticket.
    pub vertices: Vec<Vertex>,
}

#[derive(Default)]
pub struct Interner {
    done: Interned,
    queue: Vec<(Name, Key)>,
    /// For each small number, its vertex plus one.
    numbered: Vec<u32>,
    others: Table,
}

impl Interner {
    /// The size of the text bounds the table of numbers, so no number can make it large.
    pub fn for_text(bytes: usize) -> Self {
        Self { numbered: vec![0; bytes / 4 + 2], ..Self::default() }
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
        let key = match self.small(&name) {
            Some(_) => Key::default(),
            None => self.others.key(name.text_in(&mut itoa::Buffer::new())),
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
        self.others.clear();
        std::mem::take(&mut self.done)
    }

    fn small(&self, name: &Name) -> Option<usize> {
        let Name::Number(value) = *name else { return None };
        usize::try_from(value).ok().filter(|&number| number < self.numbered.len())
    }

    fn flush(&mut self) {
        self.others.reserve(self.queue.len());
        self.warm_up();
        let mut queue = std::mem::take(&mut self.queue);
        for (name, key) in queue.drain(..) {
            let vertex = self.vertex(&name, key);
            self.done.vertices.push(vertex);
            if vertex as usize == self.known() {
                self.done.names.push(name);
            }
        }
        self.queue = queue;
    }

    /// A new name gets the next vertex.
    fn vertex(&mut self, name: &Name, key: Key) -> Vertex {
        let fresh = self.known() as Vertex;
        let Some(number) = self.small(name) else {
            return self.others.vertex(key, fresh, |old| self.done.names[old as usize] == *name);
        };
        if self.numbered[number] == 0 {
            self.numbered[number] = fresh + 1;
        }
        self.numbered[number] - 1
    }

    fn warm_up(&self) {
        for (name, key) in &self.queue {
            match self.small(name) {
                Some(number) => _ = black_box(self.numbered[number]),
                None => self.others.warm_up(*key),
            }
        }
        for vertex in self.queue.iter().filter_map(|(_, key)| self.others.likely_match(*key)) {
            black_box(self.done.names[vertex as usize].is_number());
        }
    }
}
