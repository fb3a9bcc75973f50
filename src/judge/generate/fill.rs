//! Makes a test of a tree, with the numbering and the values that a schema asks for.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::arrange::arrange;
use super::generator::Generator;
use super::values::Source;
use crate::judge::input::{Purpose, Schema, Test};
use crate::limits::MAX_VERTICES;
use crate::model::EdgeList;
use crate::notation::layout::{Field, Row, Scope, Table, needs_two_vertices};

/// One number's range may depend on another, so a header is drawn until all its ranges hold.
const HEADERS_TRIED: usize = 200;
/// Starting a program takes longer than this many queries do, so even a tiny tree may get them.
pub const QUERIES_ON_ANY_TREE: i64 = 30;

#[derive(Clone, Copy)]
pub enum Filling<'a> {
    /// Each count is as near to `n` as its range allows. A seed gives the same in every release.
    Regular,
    /// The same, but each count is as near as it can be to what this gives for its letter.
    Counted(&'a dyn Fn(char) -> usize),
    /// The counts and the habits of the values change from test to test.
    Varied,
}

/// Gives `None` if the schema's ranges allow no test of the tree's size.
pub fn fill(
    generator: &mut Generator,
    schema: &Schema,
    tree: EdgeList,
    filling: Filling<'_>,
) -> Option<Test> {
    let mut filler = Filler { generator, schema, n: tree.names.len(), filling };
    let (header, scope) = (0..HEADERS_TRIED).find_map(|_| filler.header())?;
    let mut test = Test { tree, is_right: Vec::new(), header: header.into(), tables: Vec::new() };
    arrange(&mut test, schema, filler.generator);
    test.tables = schema.tables.iter().map(|table| filler.rows(table, &scope)).collect();
    Some(test)
}

struct Filler<'a> {
    generator: &'a mut Generator,
    schema: &'a Schema,
    n: usize,
    filling: Filling<'a>,
}

impl Filler<'_> {
    fn header(&mut self) -> Option<(Vec<i64>, Scope)> {
        let (mut header, mut scope) = (Vec::new(), Scope::new(self.schema.base()));
        for number in &self.schema.numbers {
            let range = number.field.range(&scope);
            let value = match number.purpose {
                _ if range.is_empty() => return None,
                Purpose::Size => self.n as i64,
                Purpose::Count { fewest } => self.count(number.letter, fewest, &range)?,
                Purpose::Value => self.source(&number.field, &scope).next(self.generator),
            };
            if !range.contains(&value) {
                return None;
            }
            header.push(value);
            scope.add(number.letter, number.field.as_written(value, scope.base));
        }
        if self.schema.tables.iter().all(|table| can_fill(table, &scope)) {
            Some((header, scope))
        } else {
            None
        }
    }

    fn count(&mut self, letter: char, fewest: i64, range: &RangeInclusive<i64>) -> Option<i64> {
        let (least, n) = (fewest.max(*range.start()), self.n as i64);
        let count = match self.filling {
            Filling::Regular => n.min(*range.end()).max(least),
            Filling::Counted(wanted) => (wanted(letter) as i64).min(*range.end()).max(least),
            Filling::Varied => {
                let most = n.max(QUERIES_ON_ANY_TREE).min(*range.end()).max(least);
                let any = self.generator.between(least..=most);
                self.generator.pick(&[least, any, any, any, most, most, most])
            }
        };
        if count <= MAX_VERTICES as i64 { Some(count) } else { None }
    }

    fn rows(&mut self, table: &Table, scope: &Scope) -> Vec<Row> {
        let mut forms: Vec<(usize, Vec<Source>)> = Vec::new();
        for form in possible_forms(table, scope) {
            forms.push((form, table.forms[form].iter().map(|it| self.source(it, scope)).collect()));
        }
        let (mut rows, mut seen) = (Vec::new(), HashSet::new());
        for _ in 0..row_count(table, scope) {
            let drawn = self.generator.below(forms.len() as u32);
            let (form, sources) = &mut forms[drawn as usize];
            let values = sources.iter_mut().map(|source| source.next(self.generator)).collect();
            let mut row = Row { form: *form, values };
            while table.is_distinct && !seen.insert(row.values[0]) {
                row.values[0] = self.generator.between(table.forms[0][0].range(scope));
            }
            table.mend_pairs(&mut row);
            rows.push(row);
        }
        rows
    }

    fn source(&mut self, field: &Field, scope: &Scope) -> Source {
        match self.filling {
            Filling::Regular | Filling::Counted(_) => Source::mixed(field.range(scope)),
            Filling::Varied => Source::any(self.generator, field, field.range(scope), self.n),
        }
    }
}

fn can_fill(table: &Table, scope: &Scope) -> bool {
    let (rows, range) = (row_count(table, scope), table.forms[0][0].range(scope));
    let has_enough = !table.is_distinct
        || range.start().checked_add(rows - 1).is_some_and(|last| last <= *range.end());
    rows == 0 || (has_enough && !possible_forms(table, scope).is_empty())
}

fn row_count(table: &Table, scope: &Scope) -> i64 {
    table.count.rows(scope.number(table.count.letter()))
}

/// A lone vertex rules out the forms with a range such as `2..n`, or a pair such as `u!=v`.
fn possible_forms(table: &Table, scope: &Scope) -> Vec<usize> {
    let is_possible = |&form: &usize| {
        let fields = &table.forms[form];
        fields.iter().all(|it| !it.range(scope).is_empty())
            && (scope.number('n') > 1 || !needs_two_vertices(fields))
    };
    (0..table.forms.len()).filter(is_possible).collect()
}
