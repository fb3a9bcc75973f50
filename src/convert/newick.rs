//! Newick, the parenthesised format of phylogenetics. Nothing here recurses on the depth.

use hashbrown::{HashMap, HashSet};

use super::{Converted, LineCounter, Misfit, bare, foreign_name, guess, misfit, statements, tree};
use crate::document::PlainTree;
use crate::game::Player;
use crate::syntax::{Name, is_decimal};
use crate::wording::{counted, excerpt};

const PUNCTUATION: [char; 8] = ['(', ')', '[', ']', '\'', ':', ';', ','];

struct Node {
    parent: Option<usize>,
    label: Option<Name>,
    line: usize,
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
    lines: LineCounter<'a>,
    converted: Converted,
}

pub fn read(source: &str) -> Result<Converted, Misfit> {
    let source = bare(source);
    let mut parser = Parser {
        source,
        rest: "",
        lines: LineCounter::new(source),
        converted: Converted::default(),
    };
    let mut lines = statements(source).peekable();
    if let Some((line, _)) =
        lines.next_if(|(_, text)| guess::is_count_line(text) && source.contains('('))
    {
        parser
            .converted
            .notes
            .push(format!("line {} is taken as a count line, and ignored", line + 1));
    }
    if let Some((_, first)) = lines.next() {
        parser.rest = &source[first.as_ptr().addr() - source.as_ptr().addr()..];
    }

    let mut trees = Vec::new();
    while parser.peek()?.is_some() {
        trees.push(parser.tree()?);
    }
    let (mut converted, has_others) = (parser.converted, trees.len() > 1);
    let mut renamed = 0;
    for mut nodes in trees {
        tree::heading(&mut converted, nodes[0].line, None, Player::Alice, has_others);
        let names = distinct_names(&mut nodes, &mut renamed);
        for (node, name) in nodes.iter().zip(&names) {
            match node.parent {
                Some(parent) => converted.edge(node.line, &names[parent], name),
                None if nodes.len() == 1 => converted.vertex(node.line, name),
                None => {}
            }
        }
    }
    if renamed > 0 {
        let nodes = counted(renamed, "unnamed or repeated node");
        converted.notes.push(format!("made up names, such as `node1` or `a_2`, for {nodes}"));
    }
    Ok(converted)
}

impl Parser<'_> {
    fn line(&mut self) -> usize {
        self.lines.line_at(self.source.len() - self.rest.len())
    }

    /// The next character after spaces and comments, which may nest.
    fn peek(&mut self) -> Result<Option<char>, Misfit> {
        loop {
            self.rest = self.rest.trim_start();
            if !self.rest.starts_with('[') {
                return Ok(self.rest.chars().next());
            }
            let mut depth = 0;
            let Some(end) = self.rest.bytes().position(|byte| {
                depth += i64::from(byte == b'[') - i64::from(byte == b']');
                depth == 0
            }) else {
                return misfit(self.line(), "this comment has no closing `]`");
            };
            self.rest = &self.rest[end + 1..];
            self.converted.note_once("comments are ignored");
        }
    }

    fn eat(&mut self, token: char) -> Result<bool, Misfit> {
        let found = self.peek()? == Some(token);
        self.rest = &self.rest[usize::from(found)..];
        Ok(found)
    }

    /// The nodes, parents first.
    fn tree(&mut self) -> Result<Vec<Node>, Misfit> {
        let (mut nodes, mut parent) = (Vec::<Node>::new(), None);
        loop {
            let (has_children, mut node) = (self.eat('(')?, nodes.len());
            nodes.push(Node { parent, label: None, line: self.line() });
            if has_children {
                parent = Some(node);
                continue;
            }
            loop {
                nodes[node].label = self.label()?;
                self.length()?;
                parent = nodes[node].parent;
                match (parent, self.peek()?) {
                    (Some(_), Some(',')) => break self.rest = &self.rest[1..],
                    (Some(parent), Some(')')) => (node, self.rest) = (parent, &self.rest[1..]),
                    (None, Some(';') | None) => return self.eat(';').map(|_| nodes),
                    (_, found) => {
                        let expected =
                            if parent.is_some() { "`,` or `)`" } else { "`;` after the tree" };
                        let next = self.rest.lines().next().unwrap_or_default();
                        let found = found.map_or("the end of the file".into(), |_| excerpt(next));
                        return misfit(self.line(), format!("expected {expected}, found {found}"));
                    }
                }
            }
        }
    }

    /// Some programs wrap long lines anywhere, even inside a label.
    fn unquoted(&mut self) -> String {
        let text;
        (text, self.rest) =
            self.rest.split_at(self.rest.find(PUNCTUATION).unwrap_or(self.rest.len()));
        if text.trim_end().contains(char::is_whitespace) {
            self.converted
                .note_once("words with only a space or a line break between them are read as one");
        }
        text.trim_end().replace(['\n', '\r'], "")
    }

    fn label(&mut self) -> Result<Option<Name>, Misfit> {
        let text = if self.eat('\'')? {
            let mut parts = Vec::new();
            loop {
                let Some((part, rest)) = self.rest.split_once('\'') else {
                    return misfit(self.line(), "this label has no closing `'`");
                };
                parts.push(part);
                self.rest = rest.strip_prefix('\'').unwrap_or(rest);
                if !rest.starts_with('\'') {
                    break parts.join("'");
                }
            }
        } else {
            self.unquoted()
        };
        (!text.is_empty()).then(|| foreign_name(&text, self.line())).transpose()
    }

    fn length(&mut self) -> Result<(), Misfit> {
        if self.eat(':')? {
            self.peek()?;
            let length = self.unquoted();
            // PAML writes a mark, such as `#1`, after a length.
            let number = length.split(['#', '$']).next().unwrap_or_default().trim_end();
            if !number.is_empty() && !is_decimal(number) {
                return misfit(
                    self.line(),
                    format!("expected a branch length, found {}", excerpt(&length)),
                );
            }
            self.converted.note_once("branch lengths are ignored");
        }
        Ok(())
    }
}

fn distinct_names(nodes: &mut [Node], renamed: &mut usize) -> Vec<Name> {
    let mut taken = HashSet::new();
    let is_first: Vec<bool> = nodes
        .iter()
        .map(|node| node.label.clone().is_some_and(|label| taken.insert(label)))
        .collect();
    let mut serials = HashMap::<Option<Name>, usize>::new();
    let mut name = |label: Option<Name>, is_first| match label {
        Some(label) if is_first => label,
        label => {
            *renamed += 1;
            let stem = label.as_ref().map_or("node".to_owned(), |label| format!("{label}_"));
            let start = usize::from(label.is_some());
            let serial = serials.entry(label).or_insert(start);
            loop {
                *serial += 1;
                let name = Name::new(&format!("{stem}{serial}"));
                if taken.insert(name.clone()) {
                    break name;
                }
            }
        }
    };
    nodes
        .iter_mut()
        .zip(is_first)
        .map(|(node, is_first)| name(node.label.take(), is_first))
        .collect()
}

/// A line for each tree, rooted at its first vertex.
pub fn write(trees: &[PlainTree]) -> String {
    let mut text = String::new();
    for tree in trees {
        let close = |text: &mut String, (vertex, has_children): (u32, bool)| {
            let name = tree.labels.get(vertex as usize).to_string();
            // Other programs read an unquoted `_` as a space.
            let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '.' || c == '-');
            text.extend(has_children.then_some(')'));
            *text += &if is_plain { name } else { format!("'{}'", name.replace('\'', "''")) };
        };
        let mut open: Vec<(u32, bool)> = Vec::new();
        for (parent, vertex) in tree.hang_from([0].into_iter()) {
            while let Some(finished) = open.pop_if(|(last, _)| Some(*last) != parent) {
                close(&mut text, finished);
            }
            if let Some((_, has_children)) = open.last_mut() {
                text.push(if std::mem::replace(has_children, true) { ',' } else { '(' });
            }
            open.push((vertex, false));
        }
        open.into_iter().rev().for_each(|finished| close(&mut text, finished));
        text += ";\n";
    }
    text
}
