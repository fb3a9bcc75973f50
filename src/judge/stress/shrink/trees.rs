//! The smaller trees that may fail as a given tree does.
//!
//! A vertex is taken out by merging it into its parent, which removes a leaf or contracts an edge.
//! A query that named the vertex then names the parent. The other vertices keep the order of their
//! numbers, and the edges keep their order and direction.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::gaps::{self, LONGEST_WITHOUT_EACH_ITEM, MOST_PARTS};
use super::relabel::{is_order_of_vertices, relabelled};
use super::rows;
use crate::forest::Vertex;
use crate::judge::contest::solve;
use crate::judge::input::{Schema, Test, indices_in};
use crate::notation::layout::{Count, Field, List, Row, Table};

/// Vertices to take out, by their *positions*, which are their indices in preorder.
pub struct Removal {
    positions: Vec<usize>,
    merge: Merge,
}

/// What becomes of the values of a vertex that is taken out, and of the edge above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    Drop,
    /// The queries that name the vertex go too.
    DropWithRows,
    /// The vertex's values replace its parent's.
    Lift,
    /// They are added to its parent's, and the edge's to those of the edges below. That keeps the
    /// sums along the paths.
    Add,
}

impl Removal {
    pub fn dropping(positions: impl IntoIterator<Item = usize>) -> Self {
        Self { positions: positions.into_iter().collect(), merge: Merge::Drop }
    }
}

/// For a tree of `n` vertices, the largest removals first. Each stretch is tried with each of the
/// `merges`.
pub fn removals(schema: &Schema, n: usize, merges: &[Merge]) -> Vec<Removal> {
    let mut removals = Vec::new();
    for stretch in gaps::stretches(1..n) {
        let removal = |&merge| Removal { positions: stretch.clone().collect(), merge };
        removals.extend(merges.iter().map(removal));
    }
    if n > LONGEST_WITHOUT_EACH_ITEM {
        // However large the tree is, it is also tried with the other parity.
        removals.push(Removal::dropping([n - 1]));
    } else if schema.has_values() {
        for merge in [Merge::Lift, Merge::Add] {
            removals.extend((1..n).map(|position| Removal { positions: vec![position], merge }));
        }
    }
    removals
}

/// What a tree keeps while its leaves are taken out.
#[derive(Clone, Copy)]
pub struct Trimming {
    /// Gives the vertex that matters most, which is never taken out.
    top: fn(&Test, &Schema) -> Vertex,
    /// Chooses this many vertices to take out.
    leaves: fn(&RootedTest<'_>, usize) -> Removal,
}

impl Trimming {
    pub const KEEPING_DEPTH: Self =
        Self { top: Test::root, leaves: |test, count| test.unimportant_leaves(count) };
    pub const KEEPING_BALANCE: Self =
        Self { top: |test, _| centroid(test), leaves: |test, count| test.balanced_leaves(count) };
}

fn centroid(test: &Test) -> Vertex {
    let centroid = solve(&test.tree).verdicts().position(|verdict| verdict.is_balanced());
    centroid.expect("every tree has a centroid") as Vertex
}

/// A test whose tree hangs from the top of a trimming.
pub struct RootedTest<'a> {
    schema: &'a Schema,
    test: &'a Test,
    trimming: Trimming,
    /// Each vertex, after its parent.
    preorder: Vec<(Option<Vertex>, Vertex)>,
}

impl<'a> RootedTest<'a> {
    pub fn new(schema: &'a Schema, test: &'a Test, trimming: Trimming) -> Self {
        let preorder = test.tree.preorder_from(&[(trimming.top)(test, schema)]);
        Self { schema, test, trimming, preorder }
    }

    pub fn size(&self) -> usize {
        self.preorder.len()
    }

    /// Each edge as its parent and its child, in the preorder of the children.
    fn links(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.preorder.iter().filter_map(|&(parent, it)| Some((parent? as usize, it as usize)))
    }

    /// Trims the tree to at most `2 * pairs` vertices, or to one more if its size is odd, so that
    /// it keeps its parity.
    pub fn with_pairs(&self, pairs: usize) -> Option<Test> {
        self.trimmed(self.size().min(2 * pairs + self.size() % 2))
    }

    /// Takes out leaves until `size` vertices are left.
    pub fn trimmed(&self, size: usize) -> Option<Test> {
        self.without(&(self.trimming.leaves)(self, self.size() - size))
    }

    /// Everything below each of the vertices that have most below them. What is left of the tree
    /// keeps its degrees, which a validator may ask for.
    pub fn largest_subtrees(&self) -> Vec<Removal> {
        let mut below = vec![0; self.size()];
        for (parent, vertex) in self.links().rev() {
            below[parent] += below[vertex] + 1;
        }
        let descendants = |top: usize| top + 1..top + 1 + below[self.preorder[top].1 as usize];
        let mut subtrees = Vec::from_iter((1..self.size()).map(descendants));
        subtrees.sort_by_key(|positions| Reverse(positions.len()));
        subtrees.into_iter().take(2 * MOST_PARTS).map(Removal::dropping).collect()
    }

    /// Removals in which the vertices with the same values go together, such as those of one colour.
    pub fn with_equal_values(&self) -> Vec<Removal> {
        let tables = self.schema.tables.iter().zip(&self.test.tables);
        let tables = tables.filter(|(table, _)| table.count == Count::Vertices);
        let mut groups: BTreeMap<Vec<&[i64]>, Vec<usize>> = BTreeMap::new();
        for (position, &(_, vertex)) in self.preorder.iter().enumerate() {
            let values = tables.clone().map(|(_, rows)| &rows[vertex as usize].values[..]);
            groups.entry(values.collect()).or_default().push(position);
        }
        // The top stays. The greatest values go first, since a range may shrink with the tree.
        let groups = Vec::from_iter(groups.into_values().rev().filter(|group| group[0] != 0));
        let stretches = gaps::stretches(0..groups.len()).into_iter();
        stretches.map(|stretch| Removal::dropping(groups[stretch].concat())).collect()
    }

    /// Takes equally many vertices from the largest branch and from the rest, for as long as the
    /// branch lasts. So a tie stays a tie, and a near tie stays a near tie.
    fn balanced_leaves(&self, count: usize) -> Removal {
        let branch = self.largest_branch();
        let from_branch = (count / 2).min(branch.len() - 1);
        let rest = (1..branch.start).chain(branch.end..self.size());
        let from_rest = rest.rev().take(count - from_branch);
        Removal::dropping(branch.rev().take(from_branch).chain(from_rest))
    }

    /// The positions in the top's largest branch.
    fn largest_branch(&self) -> Range<usize> {
        let (_, root) = self.preorder[0];
        let mut largest = 0..0;
        let mut start = 1;
        for branch in self.preorder[1..].chunk_by(|_, &(parent, _)| parent != Some(root)) {
            if branch.len() > largest.len() {
                largest = start..start + branch.len();
            }
            start += branch.len();
        }
        largest
    }

    /// Takes each vertex before its parent. The last to go are the paths down to the vertices that
    /// a query names, and before them the longest paths.
    fn unimportant_leaves(&self, count: usize) -> Removal {
        // Each vertex gets the best of its subtree: whether one is named, and the greatest depth.
        let mut best = vec![(false, 0); self.size()];
        self.test.clone().for_each_value(self.schema, |field, value| {
            if matches!(field, Field::Vertex(..)) {
                best[*value as usize].0 = true;
            }
        });
        for (parent, vertex) in self.links() {
            best[vertex].1 = best[parent].1 + 1;
        }
        for (parent, vertex) in self.links().rev() {
            best[parent] = (best[parent].0 || best[vertex].0, best[parent].1.max(best[vertex].1));
        }
        let mut positions = Vec::from_iter(1..self.size());
        positions.sort_by_key(|&it| (best[self.preorder[it].1 as usize], Reverse(it)));
        Removal::dropping(positions.into_iter().take(count))
    }

    pub fn without(&self, removal: &Removal) -> Option<Test> {
        let (schema, mut test) = (self.schema, self.test.clone());
        let stays = self.staying(removal);
        match removal.merge {
            Merge::Drop => {}
            Merge::DropWithRows => test = rows::of_vertices_that_stay(schema, test, &stays)?,
            Merge::Lift | Merge::Add => self.merge_values(&mut test, &stays, removal.merge),
        }
        let kept = Vec::from_iter((0..self.size() as Vertex).filter(|&it| stays[it as usize]));
        let mut numbers = indices_in(&kept, self.size());
        for (parent, vertex) in self.links() {
            if !stays[vertex] {
                numbers[vertex] = numbers[parent];
            }
            // A child that takes its parent's place takes its side too.
            if !stays[parent] && !test.is_right.is_empty() {
                test.is_right[vertex] = test.is_right[parent];
            }
        }
        let is_left = |&index: &usize| {
            let [a, b] = self.test.tree.edges[index];
            numbers[a as usize] != numbers[b as usize]
        };
        test.select_edges(schema, &Vec::from_iter((0..self.size() - 1).filter(is_left)));
        let mut test = relabelled(schema, test, &kept, &numbers);
        test.sort_list(schema);
        test.mended(schema)
    }

    /// Passes the values of the vertices that go up to their parents, and those of the edges above
    /// them down to the edges below.
    fn merge_values(&self, test: &mut Test, stays: &[bool], merge: Merge) {
        let parents = self.test.tree.parents(self.preorder[0].1);
        let mut edge_above = vec![0; self.size()];
        for (index, &[a, b]) in self.test.tree.edges.iter().enumerate() {
            let child = if parents[b as usize] == Some(a) { b } else { a };
            edge_above[child as usize] = index;
        }
        for (table, rows) in self.schema.tables.iter().zip(&mut test.tables) {
            if table.count == Count::Vertices && !is_order_of_vertices(table) {
                for (parent, vertex) in self.links().rev().filter(|&(_, it)| !stays[it]) {
                    merge_row(table, rows, vertex, parent, merge);
                }
            } else if table.count == Count::Edges && merge == Merge::Add {
                for (parent, vertex) in self.links().filter(|&(parent, _)| !stays[parent]) {
                    merge_row(table, rows, edge_above[parent], edge_above[vertex], merge);
                }
            }
        }
    }

    /// Whether each vertex stays. A binary tree has no room for two children in place of one, so
    /// a vertex stays if both of its branches do, unless it is the only one to go.
    fn staying(&self, removal: &Removal) -> Vec<bool> {
        let mut stays = vec![true; self.size()];
        for &position in &removal.positions {
            stays[self.preorder[position].1 as usize] = false;
        }
        if self.schema.layout.list() == Some(List::LeftRight) && removal.positions.len() > 1 {
            let mut branches = vec![0; self.size()];
            for &(parent, vertex) in self.preorder.iter().rev() {
                let vertex = vertex as usize;
                stays[vertex] |= branches[vertex] > 1;
                if let Some(parent) = parent {
                    branches[parent as usize] += u32::from(stays[vertex] || branches[vertex] > 0);
                }
            }
        }
        stays
    }
}

fn merge_row(table: &Table, rows: &mut [Row], from: usize, into: usize, merge: Merge) {
    let (removed, row) = (rows[from].clone(), &mut rows[into]);
    if merge == Merge::Lift {
        *row = removed;
    } else if row.form == removed.form {
        let fields = table.forms[row.form].iter();
        for ((field, sum), other) in fields.zip(&mut row.values).zip(removed.values) {
            if matches!(field, Field::Number(..)) {
                *sum = sum.saturating_add(other);
            }
        }
    }
}
