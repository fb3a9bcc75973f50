//! A program's output, laid over the trees of its input: one token for each vertex, in listing
//! order, tree after tree.

use serde::Serialize;

use super::labels;
use super::short_names::{LONGEST_DRAWN, told_apart};
use crate::document::Document;
use crate::forest::Vertex;
use crate::model::Tree;
use crate::notation::LONGEST_SHOWN;
use crate::text::{BOM, CTRL_Z, Span};
use crate::wording::{counted, grouped, printable};

/// A file's words, as white space separates them.
pub struct Tokens {
    file_name: String,
    text: String,
    starts: Vec<usize>,
}

impl Tokens {
    pub fn new(file_name: &str, text: &str) -> Self {
        let text = text.trim_start_matches(BOM).trim_end_matches(CTRL_Z).to_owned();
        let starts =
            text.split_whitespace().map(|token| Span::within(&text, token).start).collect();
        Self { file_name: printable(file_name).into_owned(), text, starts }
    }

    fn get(&self, index: usize) -> &str {
        self.text[self.starts[index]..].split_whitespace().next().unwrap_or_default()
    }

    /// The name for a picture's notes, where a path would take too much room.
    fn short_name(&self) -> String {
        let last = self.file_name.rsplit(['/', '\\']).next().unwrap_or_default();
        labels::shortened(last, LONGEST_SHOWN)
    }
}

pub struct Overlay {
    output: Tokens,
    expected: Option<Tokens>,
    /// The indices at which the two differ, ascending.
    differences: Vec<usize>,
}

/// An overlay that has as many tokens as a document has vertices.
pub struct FittedOverlay<'a> {
    overlay: &'a Overlay,
    /// The index of each tree's first token.
    starts: Vec<usize>,
    tree_noun: &'static str,
}

/// One tree's share of an overlay.
pub struct TreeOverlay<'a> {
    overlay: &'a Overlay,
    /// The index of the tree's first token, and how far past that each vertex's is.
    start: usize,
    positions: Vec<u32>,
    /// The vertices at which the tokens differ, in listing order.
    pub differences: Vec<Vertex>,
    /// How many differences the earlier trees have.
    earlier_differences: usize,
    /// A sentence on what the tokens are, and where they differ.
    pub note: String,
}

/// Where a picture stands among the differences of a whole file, which are numbered from 0.
#[derive(Serialize)]
pub struct Differences {
    pub count: usize,
    /// The one at the chosen vertex.
    pub current: Option<usize>,
    /// The one that a step forward leads to. After the last comes the first.
    pub next: usize,
}

/// What a picture writes on a vertex or a stub.
#[derive(Clone, Default)]
pub struct Output {
    pub words: String,
    pub differs: bool,
}

impl Overlay {
    pub fn new(output: Tokens, expected: Option<Tokens>) -> Self {
        let mut differences = Vec::new();
        if let Some(expected) = &expected {
            let shared = 0..output.starts.len().min(expected.starts.len());
            differences.extend(shared.filter(|&index| output.get(index) != expected.get(index)));
        }
        Self { output, expected, differences }
    }

    pub fn fit(&self, document: &Document) -> Result<FittedOverlay<'_>, String> {
        let tree_noun = document.tree_noun();
        let (mut starts, mut vertices) = (Vec::new(), 0);
        for size in document.tree_sizes() {
            starts.push(vertices);
            vertices += size;
        }
        for tokens in [&self.output].into_iter().chain(&self.expected) {
            if tokens.starts.len() != vertices {
                let found = counted(tokens.starts.len(), "token");
                let mut wanted = counted(vertices, "vertex");
                if starts.len() > 1 {
                    wanted += &format!(" in {}", counted(starts.len(), tree_noun));
                }
                return Err(format!(
                    "{} has {found}, but the input has {wanted}, and each needs one",
                    tokens.file_name
                ));
            }
        }
        Ok(FittedOverlay { overlay: self, starts, tree_noun })
    }
}

impl<'a> FittedOverlay<'a> {
    /// The index of the tree that has a difference, and the vertex there. A number past the end
    /// gives the last, since the program may have been run again and have fewer now.
    pub fn difference(&self, document: &Document, number: usize) -> Option<(usize, Vertex)> {
        let differences = &self.overlay.differences;
        let &token = differences.get(number).or(differences.last())?;
        let index = self.tree_with(token);
        Some((index, document.tree(index)?.listing()[token - self.starts[index]]))
    }

    fn tree_with(&self, token: usize) -> usize {
        self.starts.partition_point(|&start| start <= token) - 1
    }

    /// Takes a pass over the tree, which must be the one with this index in the document.
    pub fn on_tree(&self, index: usize, tree: &Tree) -> TreeOverlay<'a> {
        let (overlay, start, listing) = (self.overlay, self.starts[index], tree.listing());
        let [first, end] = [start, start + listing.len()]
            .map(|bound| overlay.differences.partition_point(|&token| token < bound));
        let tokens = &overlay.differences[first..end];
        let differences = Vec::from_iter(tokens.iter().map(|token| listing[token - start]));

        let output = overlay.output.short_name();
        let note = match (overlay.expected.as_ref().map(Tokens::short_name), differences.first()) {
            (None, _) => format!("After each = is the vertex's token in {output}."),
            (Some(expected), Some(&vertex)) => format!(
                "{output} ≠ {expected} at {} of {}, first at {}.",
                grouped(differences.len()),
                counted(listing.len(), "vertex"),
                tree.name(vertex).shown()
            ),
            (Some(expected), None) => match overlay.differences.first() {
                None => format!("{output} agrees with {expected} at every vertex."),
                Some(&token) => {
                    let other =
                        format!("{} {}", self.tree_noun, grouped(self.tree_with(token) + 1));
                    format!("{output} agrees with {expected} here, and first differs in {other}.")
                }
            },
        };
        TreeOverlay {
            overlay,
            start,
            positions: tree.positions_in(&listing),
            differences,
            earlier_differences: first,
            note,
        }
    }
}

impl TreeOverlay<'_> {
    /// Gives `None` if the whole file has no difference.
    pub fn differences_around(&self, chosen: Option<Vertex>) -> Option<Differences> {
        let count = self.overlay.differences.len();
        if count == 0 {
            return None;
        }
        let in_tree = self.differences.iter().position(|&vertex| Some(vertex) == chosen);
        let current = in_tree.map(|number| self.earlier_differences + number);
        let next = current.map_or(self.earlier_differences, |current| current + 1) % count;
        Some(Differences { count, current, next })
    }

    pub fn at(&self, vertex: Vertex) -> Output {
        let index = self.start + self.positions[vertex as usize] as usize;
        let output = self.overlay.output.get(index);
        match self.overlay.expected.as_ref().map(|expected| expected.get(index)) {
            Some(expected) if expected != output => {
                let [output, expected] = told_apart([output, expected], LONGEST_DRAWN);
                Output { words: format!("{output} ≠ {expected}"), differs: true }
            }
            _ => {
                let words = format!("= {}", labels::shortened(output, LONGEST_DRAWN));
                Output { words, differs: false }
            }
        }
    }
}
