//! What a part of a layout holds: a number of rows, each with the fields of one of some forms.
//! A row is an entry of `values`, the columns of an edge, or a whole line of `queries`.

use std::fmt;

use smallvec::SmallVec;

use super::fields::{Field, Scope};
use super::promises::Relation;

/// What a table has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Vertices,
    /// The rows are in the order in which the input writes the edges.
    Edges,
    /// There are as many rows as this number of a header says.
    Letter(char),
}

impl Count {
    /// The header number that the count depends on.
    pub fn letter(self) -> char {
        if let Self::Letter(letter) = self { letter } else { 'n' }
    }

    pub fn rows(self, number: i64) -> i64 {
        if self == Self::Edges { number.saturating_sub(1) } else { number }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub count: Count,
    /// There is at least one form, and each has at least one field.
    pub forms: Vec<Vec<Field>>,
    /// No two rows are the same. Only a line of values with one form can be so.
    pub is_distinct: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// The index of the row's form.
    pub form: usize,
    /// The integer that each of the form's fields stands for.
    pub values: SmallVec<[i64; 3]>,
}

/// Why some words are no row.
pub struct Misread {
    /// The index of the first word that no form allows, which is past the last if one is missing.
    pub word: usize,
    /// What could stand there.
    pub expected: String,
}

impl Table {
    pub fn new(count: Count, forms: Vec<Vec<Field>>) -> Self {
        Self { count, forms, is_distinct: false }
    }

    /// Reads words by the first form that allows them all.
    pub fn read(&self, words: &[&str], scope: &Scope) -> Result<Row, Misread> {
        let allowed = |fields: &[Field]| allowed_values(fields, words, scope);
        for (form, fields) in self.forms.iter().enumerate() {
            let values = allowed(fields);
            if values.len() == fields.len() && values.len() == words.len() {
                return Ok(Row { form, values });
            }
        }
        // The forms that allow the most words are the ones that the writer may have meant.
        let word = self.forms.iter().map(|fields| allowed(fields).len()).max().unwrap_or(0);
        let mut choices: Vec<String> = Vec::new();
        for fields in self.forms.iter().filter(|fields| allowed(fields).len() == word) {
            let choice = match fields.get(word) {
                Some(field) => match (field.relation(), words.get(word)) {
                    (Some(relation), Some(found)) if field.read(found, scope).is_some() => {
                        format!("a vertex {} {}", relation.in_words(), words[word - 1])
                    }
                    _ => field.in_words(scope),
                },
                None => "the end of the line".to_owned(),
            };
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        Err(Misread { word, expected: choices.join(" or ") })
    }

    /// Makes each pair of a row's vertices keep its relation. The tree must have enough vertices.
    pub fn mend_pairs(&self, Row { form, values }: &mut Row) {
        for (index, field) in self.forms[*form].iter().enumerate() {
            if let Some(relation) = field.relation() {
                let pair = relation.mended(values[index - 1], values[index]);
                values[index - 1..=index].copy_from_slice(&pair);
            }
        }
    }

    /// The forms as a layout writes them, with their parentheses.
    pub(super) fn written_forms(&self) -> String {
        let form = |fields: &Vec<Field>| {
            let mut text = String::new();
            for field in fields {
                if !text.is_empty() && field.relation().is_none() {
                    text.push(' ');
                }
                text += &field.to_string();
            }
            text
        };
        let distinct = if self.is_distinct { "distinct " } else { "" };
        format!("({distinct}{})", Vec::from_iter(self.forms.iter().map(form)).join(" | "))
    }
}

/// Whether a form has a pair such as `u!=v`, which a lone vertex cannot be.
pub fn needs_two_vertices(form: &[Field]) -> bool {
    form.iter().filter_map(Field::relation).any(Relation::needs_two_vertices)
}

/// The values of the words, up to the first that a form does not allow.
fn allowed_values(form: &[Field], words: &[&str], scope: &Scope) -> SmallVec<[i64; 3]> {
    let mut values: SmallVec<[i64; 3]> = SmallVec::new();
    for (field, word) in form.iter().zip(words) {
        let Some(value) = field.read(word, scope) else { break };
        if field.relation().is_some_and(|it| !it.holds(values[values.len() - 1], value)) {
            break;
        }
        values.push(value);
    }
    values
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Edges => f.write_str("n-1"),
            _ => write!(f, "{}", self.letter()),
        }
    }
}
