//! Parent lists, whose numbering has to be told from the list itself.

use crate::forest::Peeling;

/// The parents of all `n` vertices, or of all but the first.
pub struct ParentList {
    parents: Vec<i64>,
    has_root_entry: bool,
    /// The number of the first vertex, which is 0 or 1.
    pub base: u32,
    /// Numbering from 0 and from 1 both give a tree. The list is then numbered from 0.
    pub is_ambiguous: bool,
}

/// What one entry of a list says.
#[derive(Clone, Copy)]
pub struct Link {
    pub child: u32,
    /// This is `None` if the entry marks the root, or is no vertex.
    pub parent: Option<u32>,
}

/// Why a list cannot describe a tree. A cycle is no flaw here: the diagnostics find those.
pub struct Flaw {
    /// The index of the entry that is at fault.
    pub entry: usize,
    pub message: String,
}

impl ParentList {
    /// Without a `base`, this takes the numbering that gives a tree.
    pub fn new(parents: Vec<i64>, has_root_entry: bool, base: Option<u32>) -> Self {
        let mut list = Self { parents, has_root_entry, base: 0, is_ambiguous: false };
        if let Some(base) = base {
            list.base = base;
            return list;
        }
        let likelier = list.likelier_base();
        let (mut flawless, mut trees) = (Vec::new(), Vec::new());
        for base in [likelier, 1 - likelier] {
            list.base = base;
            if list.flaw().is_none() {
                flawless.push(base);
                if is_tree(list.edges(), list.vertex_count(), base) {
                    trees.push(base);
                }
            }
        }
        list.base = *trees.first().or(flawless.first()).unwrap_or(&likelier);
        if trees.len() > 1 && list.vertex_count() > 1 {
            list.base = 0;
            list.is_ambiguous = true;
        }
        list
    }

    /// There is one for each entry, in order.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        self.children().map(|(child, parent)| {
            let is_edge = !self.marks_root(child, parent) && self.is_vertex(parent);
            Link { child, parent: if is_edge { Some(parent as u32) } else { None } }
        })
    }

    /// Every parent must be a vertex, and a list of all vertices must mark one root.
    pub fn flaw(&self) -> Option<Flaw> {
        let mut roots = Vec::new();
        for (entry, (child, parent)) in self.children().enumerate() {
            if self.marks_root(child, parent) {
                roots.push(entry);
            } else if !self.is_vertex(parent) {
                let (first, last) = (self.base, self.base as usize + self.vertex_count() - 1);
                let message = format!(
                    "the parent of vertex {child} is {parent}, which is outside {first}..{last}"
                );
                return Some(Flaw { entry, message });
            }
        }
        if !self.has_root_entry || roots.len() == 1 {
            return None;
        }
        let message = format!(
            "a list of all {} parents marks one root, by 0, -1 or itself, but this one marks {}",
            self.vertex_count(),
            roots.len()
        );
        Some(Flaw { entry: roots.get(1).copied().unwrap_or(0), message })
    }

    fn vertex_count(&self) -> usize {
        if self.has_root_entry { self.parents.len() } else { self.parents.len() + 1 }
    }

    fn edges(&self) -> impl Iterator<Item = [u32; 2]> + Clone {
        self.links().filter_map(|link| Some([link.parent?, link.child]))
    }

    /// A 0 is a vertex, unless it is what marks the root.
    fn likelier_base(&self) -> u32 {
        let zero_marks_root = self.has_root_entry && !self.parents.contains(&-1);
        if self.parents.contains(&0) && !zero_marks_root { 0 } else { 1 }
    }

    /// Each entry, after the vertex whose parent it gives.
    fn children(&self) -> impl Iterator<Item = (u32, i64)> + Clone {
        let first = if self.has_root_entry { self.base } else { self.base + 1 };
        (first..).zip(self.parents.iter().copied())
    }

    fn is_vertex(&self, number: i64) -> bool {
        let first = i64::from(self.base);
        (first..first + self.vertex_count() as i64).contains(&number)
    }

    fn marks_root(&self, child: u32, parent: i64) -> bool {
        let is_no_vertex = parent == -1 || (parent == 0 && self.base == 1);
        self.has_root_entry && (is_no_vertex || parent == i64::from(child))
    }
}

/// Whether some edges make a tree on the `n` vertices from `base` on.
pub fn is_tree(edges: impl Iterator<Item = [u32; 2]> + Clone, n: usize, base: u32) -> bool {
    let from_zero = edges.map(move |ends| ends.map(|end| end.wrapping_sub(base)));
    from_zero.clone().count() + 1 == n
        && from_zero.clone().flatten().all(|end| (end as usize) < n)
        && Peeling::new(n, from_zero).is_some()
}
