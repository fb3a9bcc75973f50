//! One test of an input: a tree, and the values that its schema describes.

use std::ops::{Range, RangeInclusive};

use smallvec::SmallVec;

use super::schema::{Purpose, Schema};
use crate::forest::Vertex;
use crate::model::EdgeList;
use crate::notation::layout::{Count, Ends, Field, List, Row, Scope, needs_two_vertices};

#[derive(Clone, Debug)]
pub struct Test {
    /// The edges are in the order of the text. Those of a list go from parent to child.
    pub tree: EdgeList,
    /// Whether each vertex is a right child. This is empty unless the tree is `left-right`.
    pub is_right: Vec<bool>,
    /// A value for each of the schema's numbers.
    pub header: SmallVec<[i64; 2]>,
    /// The rows of each of the schema's tables.
    pub tables: Vec<Vec<Row>>,
}

/// The sum of `n`.
pub fn total_size(tests: &[Test]) -> usize {
    tests.iter().map(Test::size).sum()
}

pub fn largest_size(tests: &[Test]) -> usize {
    tests.iter().map(Test::size).max().unwrap_or(0)
}

/// The sum of the rows that the headers count.
pub fn total_rows(schema: &Schema, tests: &[Test]) -> usize {
    tests.iter().map(|test| test.counted_rows(schema)).sum()
}

/// For each of `n` vertices, its index in the list. Those that are not in it get 0.
pub fn indices_in(list: &[Vertex], n: usize) -> Vec<Vertex> {
    let mut indices = vec![0; n];
    for (index, &vertex) in (0..).zip(list) {
        indices[vertex as usize] = index;
    }
    indices
}

/// How many edges lie between each vertex and the root.
pub fn depths(tree: &EdgeList, root: Vertex) -> Vec<usize> {
    let mut depths = vec![0; tree.names.len()];
    for (parent, vertex) in tree.preorder_from(&[root]) {
        if let Some(parent) = parent {
            depths[vertex as usize] = depths[parent as usize] + 1;
        }
    }
    depths
}

impl Test {
    pub fn size(&self) -> usize {
        self.tree.names.len()
    }

    /// How many lines and values the headers count, besides those of the vertices and edges.
    pub fn counted_rows(&self, schema: &Schema) -> usize {
        let tables = schema.tables.iter().zip(&self.tables);
        let counted = tables.filter(|(table, _)| matches!(table.count, Count::Letter(_)));
        counted.map(|(_, rows)| rows.len()).sum()
    }

    /// The root of a list, or the one that is promised. Other edges have none, but a problem likely
    /// hangs them from the one vertex that its header names, or else from the first.
    pub fn root(&self, schema: &Schema) -> Vertex {
        if schema.layout.is_rooted_at_first_vertex() {
            return 0;
        }
        if !schema.layout.is_list() {
            let numbers = schema.numbers.iter().zip(&self.header);
            let named =
                Vec::from_iter(numbers.filter(|(it, _)| matches!(it.field, Field::Vertex(..))));
            return if let [(_, &only)] = named[..] { only as Vertex } else { 0 };
        }
        let mut is_child = vec![false; self.size()];
        for &[_, child] in &self.tree.edges {
            is_child[child as usize] = true;
        }
        is_child.iter().position(|&is_child| !is_child).unwrap_or(0) as Vertex
    }

    /// Visits every value but `n` and the counts, always in the same order.
    pub fn for_each_value<'a>(
        &mut self,
        schema: &'a Schema,
        mut visit: impl FnMut(&'a Field, &mut i64),
    ) {
        for (number, value) in schema.numbers.iter().zip(&mut self.header) {
            if number.purpose == Purpose::Value {
                visit(&number.field, value);
            }
        }
        for (table, rows) in schema.tables.iter().zip(&mut self.tables) {
            for Row { form, values } in rows {
                for (field, value) in table.forms[*form].iter().zip(values) {
                    visit(field, value);
                }
            }
        }
    }

    /// The tables that have a row for each vertex, each edge, or each of what a letter counts.
    pub fn tables_of<'a>(
        &'a mut self,
        schema: &'a Schema,
        count: Count,
    ) -> impl Iterator<Item = &'a mut Vec<Row>> {
        let tables = schema.tables.iter().zip(&mut self.tables);
        tables.filter(move |(table, _)| table.count == count).map(|(_, rows)| rows)
    }

    /// Takes out some of the rows that the header's number with this index counts.
    pub fn remove_rows(&mut self, schema: &Schema, number: usize, removed: Range<usize>) {
        self.header[number] -= removed.len() as i64;
        for rows in self.tables_of(schema, Count::Letter(schema.numbers[number].letter)) {
            rows.drain(removed.clone());
        }
    }

    /// Keeps the edges with these indices, in this order, and their values with them.
    pub fn select_edges(&mut self, schema: &Schema, indices: &[usize]) {
        self.tree.edges = indices.iter().map(|&index| self.tree.edges[index]).collect();
        for rows in self.tables_of(schema, Count::Edges) {
            *rows = indices.iter().map(|&index| rows[index].clone()).collect();
        }
    }

    /// Puts the edges of a list in the order in which it writes them.
    pub fn sort_list(&mut self, schema: &Schema) {
        let Some(list) = schema.layout.list() else { return };
        let mut order = Vec::from_iter(0..self.tree.edges.len());
        order.sort_by_key(|&index| {
            let [parent, child] = self.tree.edges[index];
            match list {
                List::Children => (parent, false),
                List::LeftRight => (parent, self.is_right[child as usize]),
                List::Parents | List::ParentLines | List::AllParentLines => (child, false),
            }
        });
        self.select_edges(schema, &order);
    }

    /// Puts the ends of each edge in the order that the layout promises.
    pub fn turn_edges(&mut self, schema: &Schema) {
        match schema.layout.ends {
            Some(Ends::Ascending) => self.tree.edges.iter_mut().for_each(|it| it.sort_unstable()),
            Some(Ends::Downward) => self.tree.put_parents_first(0),
            None => {}
        }
    }

    /// Makes a changed test valid again: it sets `n`, brings each count and value into its range,
    /// and puts pairs and edges in order. Gives `None` if that cannot be done. A tree that has to
    /// be top-down must still be so.
    pub fn mended(mut self, schema: &Schema) -> Option<Self> {
        let mut scope = Scope::new(schema.base());
        for (index, number) in schema.numbers.iter().enumerate() {
            let (range, value) = (number.field.range(&scope), self.header[index]);
            match number.purpose {
                Purpose::Size => self.header[index] = self.size() as i64,
                // The last query is the likeliest to show the failure, so the first ones go.
                Purpose::Count { .. } => {
                    let surplus = value.saturating_sub(*range.end()).clamp(0, value);
                    self.remove_rows(schema, index, 0..surplus as usize);
                }
                Purpose::Value => self.header[index] = value.max(*range.start()).min(*range.end()),
            }
            if !range.contains(&self.header[index]) {
                return None;
            }
            scope.add(number.letter, number.field.as_written(self.header[index], schema.base()));
        }

        for (table, rows) in schema.tables.iter().zip(&mut self.tables) {
            if table.is_distinct {
                keep_distinct(rows, &table.forms[0][0].range(&scope))?;
            }
        }
        let mut is_valid = true;
        self.for_each_value(schema, |field, value| {
            let range = field.range(&scope);
            *value = (*value).max(*range.start()).min(*range.end());
            is_valid &= !range.is_empty();
        });
        if schema.layout.list() == Some(List::LeftRight) {
            self.settle_sides()?;
        }
        self.mend_pairs(schema)?;
        self.turn_edges(schema);
        if is_valid { Some(self) } else { None }
    }

    /// Gives `None` if a lone vertex is left with a pair such as `u!=v`.
    fn mend_pairs(&mut self, schema: &Schema) -> Option<()> {
        let is_lone = self.size() == 1;
        for (table, rows) in schema.tables.iter().zip(&mut self.tables) {
            for row in rows {
                if is_lone && needs_two_vertices(&table.forms[row.form]) {
                    return None;
                }
                table.mend_pairs(row);
            }
        }
        Some(())
    }

    /// Puts two children on different sides. Gives `None` if a vertex has more.
    fn settle_sides(&mut self) -> Option<()> {
        for family in self.tree.edges.chunk_by(|[a, _], [b, _]| a == b) {
            match *family {
                [_] => {}
                [[_, left], [_, right]] => {
                    self.is_right[left as usize] = false;
                    self.is_right[right as usize] = true;
                }
                _ => return None,
            }
        }
        Some(())
    }
}

/// If some value has left its range, this packs them all at its start and keeps their order, so a
/// permutation stays one. Gives `None` if two values are equal, or if the range is too short.
fn keep_distinct(rows: &mut [Row], range: &RangeInclusive<i64>) -> Option<()> {
    let mut values = Vec::from_iter(rows.iter_mut().map(|row| &mut row.values[0]));
    values.sort_unstable();
    if values.windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    if !values.iter().all(|value| range.contains(value)) {
        let mut free = range.clone();
        for value in values {
            *value = free.next()?;
        }
    }
    Some(())
}
