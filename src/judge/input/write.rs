//! Writes tests as a judge would: one space between two words, and LF after every line.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::schema::Schema;
use super::test::Test;
use crate::forest::Vertex;
use crate::notation::layout::{List, Marker, Part, Row, Table};

pub fn write(schema: &Schema, tests: &[Test]) -> String {
    let mut text = String::new();
    write_count(schema, tests.len(), &mut text);
    for test in tests {
        write_test(schema, test, &mut text);
    }
    text
}

/// Two inputs with the same text have the same hash.
pub fn hash_of(schema: &Schema, tests: &[Test]) -> u64 {
    let mut hasher = DefaultHasher::new();
    write(schema, tests).hash(&mut hasher);
    hasher.finish()
}

/// Appends the number of tests, if the layout has one.
pub fn write_count(schema: &Schema, tests: usize, text: &mut String) {
    if schema.layout.has_tests {
        *text += &format!("{tests}\n");
    }
}

pub fn write_test(schema: &Schema, test: &Test, text: &mut String) {
    Writer { schema, text }.test(test);
}

/// A table of the schema, with a test's rows.
type Rows<'a> = (&'a Table, &'a Vec<Row>);

/// Each word is followed by a space, which the end of its line takes back.
struct Writer<'a> {
    schema: &'a Schema,
    text: &'a mut String,
}

impl Writer<'_> {
    fn test(&mut self, test: &Test) {
        let (schema, layout) = (self.schema, &self.schema.layout);
        let mut numbers = schema.numbers.iter().zip(&test.header);
        let mut tables = schema.tables.iter().zip(&test.tables);
        for part in &layout.parts {
            let rows = layout.table(part).and_then(|_| tables.next());
            match (part, rows) {
                (Part::Header(header), _) => {
                    for (number, &value) in numbers.by_ref().take(header.len()) {
                        self.number(number.field.as_written(value, schema.base()));
                    }
                    self.end_line();
                }
                (Part::Edges, columns) => self.edges(test, columns),
                (Part::List(list @ (List::Children | List::LeftRight)), columns) => {
                    self.children(test, *list, columns);
                }
                (Part::List(list), columns) => self.parents(test, *list, columns),
                (Part::Values(Some(values)), Some((table, rows))) => {
                    for row in rows {
                        self.row(table, row);
                        if values.is_string {
                            self.text.pop();
                        }
                    }
                    self.end_line();
                }
                (_, Some((table, rows))) => {
                    for row in rows {
                        self.row(table, row);
                        self.end_line();
                    }
                }
                (_, None) => unreachable!("a schema describes every part"),
            }
        }
    }

    fn edges(&mut self, test: &Test, columns: Option<Rows<'_>>) {
        for (index, &[a, b]) in test.tree.edges.iter().enumerate() {
            self.vertex(a);
            self.vertex(b);
            self.end_with_columns(columns, index);
        }
    }

    fn parents(&mut self, test: &Test, list: List, columns: Option<Rows<'_>>) {
        let mut parents: Vec<Option<Vertex>> = vec![None; test.size()];
        for &[parent, child] in &test.tree.edges {
            parents[child as usize] = Some(parent);
        }
        let has_root_entry = list == List::AllParentLines || self.schema.layout.marker.is_some();
        let entries = (0..).zip(parents).skip(usize::from(!has_root_entry));
        for (index, (child, parent)) in entries.enumerate() {
            self.vertex_or_marker(parent, child);
            if list != List::Parents {
                self.end_with_columns(columns, index);
            }
        }
        if list == List::Parents {
            self.end_line();
        }
    }

    fn children(&mut self, test: &Test, list: List, columns: Option<Rows<'_>>) {
        let mut rest = &test.tree.edges[..];
        for vertex in 0..test.size() as Vertex {
            let family;
            (family, rest) = rest.split_at(rest.partition_point(|&[parent, _]| parent == vertex));
            let children = family.iter().map(|&[_, child]| child);
            if list == List::LeftRight {
                for side in [false, true] {
                    let child = children.clone().find(|&it| test.is_right[it as usize] == side);
                    self.vertex_or_marker(child, vertex);
                }
            } else {
                self.number(family.len() as i64);
                children.for_each(|child| self.vertex(child));
            }
            self.end_with_columns(columns, vertex as usize);
        }
    }

    /// `owner` is the vertex whose parent or child this is.
    fn vertex_or_marker(&mut self, vertex: Option<Vertex>, owner: Vertex) {
        let usual = if self.schema.base() == 0 { Marker::MinusOne } else { Marker::Zero };
        match (vertex, self.schema.layout.marker.unwrap_or(usual)) {
            (Some(vertex), _) => self.vertex(vertex),
            (None, Marker::Zero) => self.number(0),
            (None, Marker::MinusOne) => self.number(-1),
            (None, Marker::Itself) => self.vertex(owner),
        }
    }

    fn end_with_columns(&mut self, columns: Option<Rows<'_>>, index: usize) {
        if let Some((table, rows)) = columns {
            self.row(table, &rows[index]);
        }
        self.end_line();
    }

    fn row(&mut self, table: &Table, row: &Row) {
        for (field, &value) in table.forms[row.form].iter().zip(&row.values) {
            field.write(value, self.schema.base(), self.text);
            self.text.push(' ');
        }
    }

    fn vertex(&mut self, vertex: Vertex) {
        self.number((vertex + self.schema.base()).into());
    }

    fn number(&mut self, number: i64) {
        *self.text += itoa::Buffer::new().format(number);
        self.text.push(' ');
    }

    fn end_line(&mut self) {
        if self.text.ends_with(' ') {
            self.text.pop();
        }
        self.text.push('\n');
    }
}
