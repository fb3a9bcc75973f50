//! A parsed line of a file, and the facts that it gives.

use std::sync::{Arc, OnceLock};

use super::advice::explain;
use super::cursor::Cursor;
use super::statement::{Extra, Kind, Statement};
use crate::notation::common::lexical::split_at_gaps;
use crate::notation::error::ParseError;
use crate::notation::facts::{Edge, Facts, LocatedMention, Mark, MarkKind, Mention, Role};
use crate::notation::name::{Name, is_name_char};
use crate::text::{Place, Point, Range, Span};

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub place: Place,
    pub text: String,
    pub statement: Statement,
    /// Explaining takes several passes over the line, so a long one keeps its explanation.
    explanation: OnceLock<ParseError>,
}

impl Line {
    pub fn new(number: usize, place: Place, text: String, statement: Statement) -> Self {
        Self { number, place, text, statement, explanation: OnceLock::new() }
    }

    /// What is wrong with the line, if it is malformed.
    pub fn syntax_error(&self) -> Option<&ParseError> {
        let error = self.statement.error?;
        Some(self.explanation.get_or_init(|| explain(error, &self.text, &self.statement)))
    }

    pub fn name(&self, index: usize) -> Name {
        Name::from_token(self.statement.names[index].of(&self.text))
    }

    /// The mention of the name with this index. The line must have such a name, and must not be an
    /// `@tree` line.
    pub fn mention(&self, index: usize) -> LocatedMention {
        let role = match self.statement.kind {
            Kind::Number => Role::Count,
            Kind::Play => Role::InGame,
            _ => Role::Written,
        };
        let (place, range) = (self.place.with_index(index), self.name_range(index));
        LocatedMention { place, name: self.name(index), role, range }
    }

    /// The mentions that end within a range, or at either end of it.
    pub fn mentions_in(self: Arc<Self>, range: Range) -> impl Iterator<Item = LocatedMention> {
        let names = &self.statement.names;
        let first = names.partition_point(|name| self.point(name.end) < range.start);
        let last = names.partition_point(|name| self.point(name.end) <= range.end);
        (first..last).map(move |index| self.mention(index))
    }

    pub fn point(&self, column: usize) -> Point {
        Point { line: self.number, column }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.point(span.start), end: self.point(span.end) }
    }

    pub fn name_range(&self, index: usize) -> Range {
        self.range(self.statement.names[index])
    }

    /// The line without its indentation, its final commas and its comment.
    pub fn code(&self) -> &str {
        self.statement.code.of(&self.text)
    }

    /// The columns after the ends of the line's edge, with one space between them. Attributes in
    /// braces are given as they are written.
    pub fn edge_label(&self) -> Option<String> {
        let Kind::Edge(Extra::Weight(extra) | Extra::Ignored(extra)) = self.statement.kind else {
            return None;
        };
        let columns = self.text.get(extra.start..extra.end.min(self.comment_start()))?.trim_end();
        if columns.starts_with('{') {
            return if columns == "{}" { None } else { Some(columns.to_owned()) };
        }
        let columns = Vec::from_iter(split_at_gaps(columns));
        if columns.is_empty() { None } else { Some(columns.join(" ")) }
    }

    /// Where the comment starts, even among columns that the parser has not looked into.
    pub fn comment_start(&self) -> usize {
        match self.statement.kind {
            Kind::Edge(Extra::Ignored(_)) => Cursor::find_comment(&self.text),
            _ => self.statement.comment,
        }
    }

    /// Whether a name stands anywhere outside the comment. The line may be malformed.
    pub fn holds(&self, name: &Name) -> bool {
        let mut cursor = Cursor::new(self.code());
        if cursor.eat("@") {
            cursor.eat_while(is_name_char);
        }
        while let Some(next) = cursor.rest().chars().next() {
            let start = cursor.at;
            match cursor.name() {
                Ok(span) if Name::from_token(span.of(self.code())) == *name => return true,
                Ok(_) => {}
                Err(_) => cursor.at = start + next.len_utf8(),
            }
        }
        false
    }

    pub fn code_range(&self) -> Range {
        self.range(self.statement.code)
    }
}

/// Adds the facts of one statement, with spans in its own line.
pub fn add_facts(line: Place, text: &str, statement: &Statement, facts: &mut Facts) {
    add_vertices(line, text, statement, facts);
    if let Some(kind) = mark_kind(text, statement) {
        facts.marks.push(Mark { place: line, kind, span: statement.mark_span() });
    }
}

/// Adds a statement's mentions, and the edges between them.
pub fn add_vertices(line: Place, text: &str, statement: &Statement, facts: &mut Facts) {
    if !statement.writes_vertices() {
        return;
    }
    let first = facts.mentions.len();
    for (index, &span) in statement.names.iter().enumerate() {
        let (place, name) = (line.with_index(index), Name::from_token(span.of(text)));
        facts.mentions.push(Mention { place, name, role: Role::Written, span });
        if index > 0 {
            let ends = [first + statement.edge_start(index), first + index];
            facts.edges.push(Edge { ends, span: statement.edge_span(index) });
        }
    }
}

fn mark_kind(text: &str, statement: &Statement) -> Option<MarkKind> {
    if statement.is_malformed() {
        let is_game = statement.kind == Kind::Play;
        return Some(if is_game { MarkKind::MalformedGame } else { MarkKind::Malformed });
    }
    let mut names = statement.names.iter().map(|span| Name::from_token(span.of(text)));
    match statement.kind {
        Kind::Tree => Some(MarkKind::Title(names.next())),
        Kind::Number => names.next().map(MarkKind::Number),
        Kind::First(player) => Some(MarkKind::First(player)),
        Kind::Play => Some(MarkKind::Game(names.collect())),
        Kind::Edge(Extra::Weight(_)) => Some(MarkKind::Weight),
        Kind::Blank | Kind::Vertex | Kind::Edge(_) | Kind::Chain | Kind::Fan | Kind::Unknown => {
            None
        }
    }
}
