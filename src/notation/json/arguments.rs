//! The arguments of a function, as LeetCode prints them: `n = 2, edges = [[0,1]]`, or one on each
//! line with no names. Plain JSON is a single argument.

use hashbrown::HashSet;

use super::values::{Json, body, first_value, is_scalar, items};
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::facts::Role;
use crate::notation::name::Name;
use crate::notation::record::Record;
use crate::wording::{counted, excerpt, listed};

const MOST_ARGUMENTS: usize = 16;
const TREE_NAMES: [&str; 8] =
    ["edges", "root", "tree", "parent", "parents", "manager", "roads", "connections"];

/// How likely an argument is to be the tree, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Scalar,
    Collection,
    ShapedAsTree,
    NamedAsTree,
}

#[derive(Clone, Copy)]
pub struct Argument<'a> {
    /// This is empty if there is none.
    pub name: &'a str,
    pub value: &'a str,
}

impl<'a> Argument<'a> {
    /// The argument that a text starts with. Its value runs on to the end of that text.
    fn at_start_of(text: &'a str) -> Self {
        let text = text.strip_prefix("Input:").unwrap_or(text).trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        match rest.trim_start().strip_prefix('=') {
            Some(value) => {
                Self { name: &text[..text.len() - rest.len()], value: value.trim_start() }
            }
            None => Self { name: "", value: text },
        }
    }

    /// Whether the value starts as a list of edges or of parents does, or has a missing node.
    pub fn has_shape_of_tree(self) -> bool {
        let Some(inside) = self.value.strip_prefix('[').map(str::trim_start) else { return false };
        let first_line = inside.lines().next().unwrap_or_default();
        ["[", "(", "-1"].iter().any(|start| inside.starts_with(start))
            || ["null", "None"].iter().any(|word| first_line.contains(word))
    }

    fn likelihood(self, is_shaped_so: fn(Self) -> bool) -> Likelihood {
        let name = self.name.trim_end_matches(|c: char| c.is_ascii_digit());
        if is_scalar(self.value) {
            Likelihood::Scalar
        } else if TREE_NAMES.iter().any(|it| name.eq_ignore_ascii_case(it)) {
            Likelihood::NamedAsTree
        } else if is_shaped_so(self) {
            Likelihood::ShapedAsTree
        } else {
            Likelihood::Collection
        }
    }

    fn cited(self) -> String {
        excerpt(if self.name.is_empty() { self.value } else { self.name })
    }
}

/// The first argument that is a list, found without reading that list. Its value runs on to the
/// end of the text.
pub fn first_list(text: &str) -> Option<Argument<'_>> {
    let mut rest = body(text);
    for _ in 0..MOST_ARGUMENTS {
        let argument = Argument::at_start_of(rest);
        if argument.value.starts_with('[') {
            return Some(argument);
        }
        if !is_scalar(argument.value) {
            return None;
        }
        let value = first_value(argument.value)?;
        rest = argument.value[value.len()..].trim_start_matches([' ', '\t']);
        // Two values on a line with no names are an edge of a `.tree` file.
        if argument.name.is_empty() && !rest.starts_with(['\n', '\r']) {
            return None;
        }
        rest = after_separator(rest);
    }
    None
}

pub fn has_list_argument(text: &str) -> bool {
    first_list(text).is_some_and(|list| !list.name.is_empty() || list.has_shape_of_tree())
}

fn after_separator(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(',').unwrap_or(text).trim_start()
}

pub struct Arguments<'a> {
    json: Json<'a>,
    pub tree: &'a str,
    others: Vec<Argument<'a>>,
    /// A statement's example goes on with its output.
    output: &'a str,
}

impl<'a> Arguments<'a> {
    /// Checks the syntax of all arguments, and finds the one that holds the tree. Where no name
    /// tells, that is the only one that `is_shaped_so` takes.
    pub fn read(
        json: Json<'a>,
        is_shaped_so: fn(Argument<'a>) -> bool,
    ) -> Result<Self, ParseError> {
        let (mut all, mut rest) = (Vec::new(), body(json.text));
        while all.is_empty() || !(rest.is_empty() || rest.starts_with("Output")) {
            let Argument { name, value: onwards } = Argument::at_start_of(rest);
            let value = match first_value(onwards) {
                Some(value) if all.len() < MOST_ARGUMENTS => value,
                _ => json.checked(onwards)?,
            };
            all.push(Argument { name, value });
            rest = after_separator(&onwards[value.len()..]);
        }

        let best = all.iter().map(|argument| argument.likelihood(is_shaped_so)).max();
        let mut likeliest =
            (0..all.len()).filter(|&index| Some(all[index].likelihood(is_shaped_so)) == best);
        let index = likeliest.next().expect("some argument is the likeliest");
        if let Some(rival) = likeliest.next() {
            let [a, b] = [all[index].cited(), all[rival].cited()];
            let message = format!("the tree could be in {a} or in {b}");
            let remedy = "keep one of them, or write `edges =` or `root =` before just one";
            let error = ParseError::new(json.span(all[rival].value), message);
            return Err(error.with_remedy(remedy));
        }
        Ok(Self { json, tree: all.remove(index).value, others: all, output: rest.trim_end() })
    }

    /// Notes what has been ignored, and holds the tree to the size that `n` gives it.
    pub fn account_for(&self, record: &mut Record) -> Result<(), ParseError> {
        if !self.others.is_empty() {
            let others = listed(self.others.iter().map(|other| other.cited()), 0);
            record.notes.add(format!("only one argument holds the tree; ignored {others}"));
        }
        if !self.output.is_empty() {
            record.ignore(self.json.text, self.output, "the example's output");
        }
        let Some(n) = self.others.iter().find(|other| other.name == "n") else { return Ok(()) };
        let span = self.json.span(n.value);
        if n.value == "1" && items(self.tree).next().is_none() {
            record.add_mention(Name::Number(0), Role::Implied, span);
        }
        let size = record.names_in_current().collect::<HashSet<_>>().len();
        if n.value.parse().is_ok_and(|n: usize| n != size) {
            let message =
                format!("`n` is {}, but the tree has {}", n.value, counted(size, "vertex"));
            return Err(ParseError { kind: ErrorKind::Miscount, ..ParseError::new(span, message) });
        }
        Ok(())
    }
}
