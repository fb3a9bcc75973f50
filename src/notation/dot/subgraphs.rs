//! The subgraphs of one graph. One that has a name may be opened again, and is then the same one.

use std::ops::Range;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::attributes::Defaults;
use crate::notation::name::Name;

#[derive(Default)]
pub struct Subgraph {
    /// Where the nodes of each of its blocks lie among those of the graph.
    pub blocks: SmallVec<[Range<usize>; 1]>,
    /// What its own statements have set.
    pub defaults: Defaults,
}

#[derive(Default)]
pub struct Subgraphs {
    all: Vec<Subgraph>,
    /// A name means the same subgraph only within the same parent.
    named: HashMap<(usize, Name), usize>,
}

impl Subgraphs {
    /// Gives the index of the subgraph that a block opens.
    pub fn open(&mut self, parent: usize, name: Option<Name>) -> usize {
        let unused = self.all.len();
        let index = name.map_or(unused, |name| *self.named.entry((parent, name)).or_insert(unused));
        if index == unused {
            self.all.push(Subgraph::default());
        }
        index
    }

    pub fn get_mut(&mut self, index: usize) -> &mut Subgraph {
        &mut self.all[index]
    }
}
