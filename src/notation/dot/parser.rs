//! The grammar of DOT. Open subgraphs are kept on a stack, so nothing recurses on their depth.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::attributes::{Attributes, Defaults, GraphAttributes, Subject};
use super::header::Header;
use super::label_text::unquote;
use super::lexer::Kind;
use super::subgraphs::Subgraphs;
use super::tokens::{Parsed, Tokens};
use crate::notation::error::ParseError;
use crate::notation::facts::{MarkKind, Role};
use crate::notation::labels::LabelUse;
use crate::notation::name::Name;
use crate::notation::record::{Record, Root, checked_name};
use crate::text::Span;
use crate::wording::excerpt;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
/// However short the text is, its subgraphs may join this many pairs of nodes.
const PAIRS_ALWAYS_ALLOWED: usize = 10_000;
const OTHER_ATTRIBUTES: &str =
    "of the attributes, only a node's `label` and an edge's `label` or `weight` are read";

pub fn read(text: &str) -> Parsed<Record> {
    let mut parser = Parser::new(text)?;
    parser.record.unquote = unquote;
    while parser.tokens.next.kind != Kind::End {
        parser.graph()?;
    }
    parser.record.refuse_mixed_padding(text)?;
    Ok(parser.record)
}

/// The id that reads back as a name.
pub fn id_for(name: &Name) -> String {
    let text = name.text();
    let is_word = text.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !text.starts_with(|c: char| c.is_ascii_digit())
        && !KEYWORDS.iter().any(|keyword| text.eq_ignore_ascii_case(keyword));
    if is_word || name.is_number() {
        text.into()
    } else {
        format!("\"{}\"", text.replace('"', "\\\""))
    }
}

/// A graph or a subgraph whose `}` has yet to come.
struct Block {
    brace: Span,
    /// The nodes inside it start at this index of [`Parser::nodes`].
    first_node: usize,
    /// The nodes before the link that leads to this subgraph, if one does.
    linked_from: Option<Range<usize>>,
    /// This holds again after the `}`.
    outer: Scope,
}

/// What has been read so far within the innermost block.
#[derive(Default)]
struct Scope {
    /// The block's index among the [`Subgraphs`].
    subgraph: usize,
    defaults: Defaults,
    /// The second end of each edge of the current statement, whose attributes have yet to come.
    edges: Vec<usize>,
}

struct Parser<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    record: Record,
    /// The mention of every node id of the current graph, in the order of the text.
    nodes: Vec<usize>,
    scope: Scope,
    subgraphs: Subgraphs,
    settings: GraphAttributes,
    /// Subgraphs can join far more pairs than the text has bytes, which no tree needs.
    pairs_allowed: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Parsed<Self> {
        Ok(Self {
            text,
            tokens: Tokens::new(text)?,
            record: Record::default(),
            nodes: Vec::new(),
            scope: Scope::default(),
            subgraphs: Subgraphs::default(),
            settings: GraphAttributes::default(),
            pairs_allowed: text.len().max(PAIRS_ALWAYS_ALLOWED),
        })
    }

    fn graph(&mut self) -> Parsed {
        let start = self.tokens.next.span;
        let header = Header::read(&mut self.tokens)?;
        self.record.start_tree();
        self.record.add_mark(MarkKind::Title(header.name), start);
        self.nodes.clear();
        self.scope = Scope::default();
        self.subgraphs = Subgraphs::default();

        let mut open = vec![self.open_block(None, None)];
        while let Some(innermost) = open.last() {
            if self.tokens.next.kind == Kind::End {
                return Err(ParseError::new(innermost.brace, "this `{` has no closing `}`"));
            }
            let subgraph = if self.tokens.eat(Kind::Symbol('}'))? {
                let closed = open.pop().expect("the innermost block is open");
                if open.is_empty() { None } else { self.after_subgraph(closed)? }
            } else {
                self.statement()?
            };
            open.extend(subgraph);
        }
        let mut merged = HashMap::new();
        if header.is_strict {
            merged = self.record.merge_repeated_edges(header.is_directed);
        }
        std::mem::take(&mut self.settings).record(&merged, &mut self.record);
        if header.is_directed {
            self.record.set_root(Root::OfArrows);
        }
        self.tokens.eat(Kind::Symbol(';'))?;
        Ok(())
    }

    /// Reads a statement up to its end, or else up to the `{` of a subgraph, which it gives.
    fn statement(&mut self) -> Parsed<Option<Block>> {
        if self.tokens.eat(Kind::Symbol(';'))? {
            return Ok(None);
        }
        if self.tokens.is_at_keyword(&["graph", "node", "edge"]) {
            self.defaults()?;
            return Ok(None);
        }
        if let Some(block) = self.open_subgraph(None)? {
            return Ok(Some(block));
        }

        let (name, start) = self.node_id()?;
        if self.tokens.eat(Kind::Symbol('='))? {
            self.tokens.id("a value")?;
            return Ok(None);
        }
        let nodes = self.node_list(name, start)?;
        let first_node = nodes.start;
        if self.tokens.next.kind != Kind::Link {
            self.set_on_nodes(nodes)?;
            return Ok(None);
        }
        let subgraph = self.links(nodes)?;
        let is_one_edge = subgraph.is_none() && self.nodes.len() == first_node + 2;
        if is_one_edge && self.record.last_edge_end() == Some(self.nodes[first_node + 1]) {
            self.tokens.eat(Kind::Symbol(';'))?;
            let statement = start.cover(self.tokens.last);
            // A comment within the statement would be removed with it.
            let words = statement.of(self.text);
            if !words.contains("/*") && !words.contains("//") {
                self.record.set_removal(statement);
            }
        }
        Ok(subgraph)
    }

    /// Reads a statement that starts with `graph`, `node` or `edge`.
    fn defaults(&mut self) -> Parsed {
        let keyword = self.tokens.advance()?.span.of(self.text);
        if self.tokens.next.kind != Kind::Symbol('[') {
            let remedy = "put it in quotes if it is a node";
            let message = format!("{} is a keyword of DOT", excerpt(keyword));
            return Err(ParseError::new(self.tokens.last, message).with_remedy(remedy));
        }
        let mut set = Defaults::default();
        if keyword.eq_ignore_ascii_case("node") {
            set.node = self.attributes(Subject::Nodes)?;
        } else if keyword.eq_ignore_ascii_case("edge") {
            set.edge = self.attributes(Subject::Edges)?;
        } else {
            self.attributes(Subject::Other)?;
        }
        self.scope.defaults = set.over(self.scope.defaults);
        let own = &mut self.subgraphs.get_mut(self.scope.subgraph).defaults;
        *own = set.over(*own);
        Ok(())
    }

    /// Reads the attributes of a statement that has only nodes.
    fn set_on_nodes(&mut self, nodes: Range<usize>) -> Parsed {
        let attributes = self.attributes(Subject::Nodes)?;
        for &mention in &self.nodes[nodes] {
            self.settings.set_on_node(mention, attributes);
        }
        Ok(())
    }

    fn open_subgraph(&mut self, linked_from: Option<Range<usize>>) -> Parsed<Option<Block>> {
        let mut name = None;
        if self.tokens.eat_keyword(&["subgraph"])? {
            if self.tokens.next.is_id() {
                name = Some(self.tokens.id("a name")?.0);
            }
            self.tokens.expect('{')?;
        } else if !self.tokens.eat(Kind::Symbol('{'))? {
            return Ok(None);
        }
        Ok(Some(self.open_block(name, linked_from)))
    }

    /// Starts the block whose `{` has just been read.
    fn open_block(&mut self, name: Option<Name>, linked_from: Option<Range<usize>>) -> Block {
        let subgraph = self.subgraphs.open(self.scope.subgraph, name);
        let defaults = self.subgraphs.get_mut(subgraph).defaults.over(self.scope.defaults);
        let inner = Scope { subgraph, defaults, edges: Vec::new() };
        let outer = std::mem::replace(&mut self.scope, inner);
        Block { brace: self.tokens.last, first_node: self.nodes.len(), linked_from, outer }
    }

    /// Goes on with the statement that a subgraph is part of.
    fn after_subgraph(&mut self, closed: Block) -> Parsed<Option<Block>> {
        let subgraph = std::mem::replace(&mut self.scope, closed.outer).subgraph;
        let mut nodes = closed.first_node..self.nodes.len();
        let blocks = &mut self.subgraphs.get_mut(subgraph).blocks;
        blocks.push(nodes.clone());
        // A link joins the nodes of all the blocks that the subgraph has had.
        if blocks.len() > 1 && (closed.linked_from.is_some() || self.tokens.next.kind == Kind::Link)
        {
            for block in blocks.clone() {
                self.spend(block.len() + 1)?;
                self.nodes.extend_from_within(block);
            }
            nodes = nodes.end..self.nodes.len();
        }
        if let Some(from) = closed.linked_from {
            self.join(from, nodes.clone())?;
        }
        self.links(nodes)
    }

    /// Reads the links that follow some nodes, up to the statement's end or a subgraph's `{`.
    fn links(&mut self, mut from: Range<usize>) -> Parsed<Option<Block>> {
        while self.tokens.eat(Kind::Link)? {
            if let Some(block) = self.open_subgraph(Some(from.clone()))? {
                return Ok(Some(block));
            }
            let (name, span) = self.node_id()?;
            let to = self.node_list(name, span)?;
            self.join(from, to.clone())?;
            from = to;
        }
        let subject = if self.scope.edges.is_empty() { Subject::Other } else { Subject::Edges };
        let attributes = self.attributes(subject)?;
        for end in self.scope.edges.drain(..) {
            self.settings.add_edge(end, attributes, &self.scope.defaults);
        }
        Ok(None)
    }

    fn node_id(&mut self) -> Parsed<(Name, Span)> {
        if self.tokens.is_at_keyword(&KEYWORDS) {
            return Err(self.tokens.unexpected("a node's id, in quotes if it is a keyword"));
        }
        self.tokens.id("a node's id")
    }

    /// Reads nodes with commas between them, the id of the first of which has been read.
    fn node_list(&mut self, mut name: Name, mut span: Span) -> Parsed<Range<usize>> {
        let first = self.nodes.len();
        loop {
            self.record.check_size()?;
            let mention = self.record.add_mention(checked_name(name, span)?, Role::Written, span);
            self.nodes.push(mention);
            self.settings.add_mention(mention, self.scope.defaults.node.or_id(self.text, span));
            while self.tokens.eat(Kind::Symbol(':'))? {
                self.tokens.id("a port")?;
            }
            if !self.tokens.eat(Kind::Symbol(','))? {
                return Ok(first..self.nodes.len());
            }
            (name, span) = self.node_id()?;
        }
    }

    fn attributes(&mut self, subject: Subject) -> Parsed<Attributes> {
        let mut attributes = Attributes::default();
        while self.tokens.eat(Kind::Symbol('['))? {
            let note = "attributes are ignored, so the vertices are named by their ids";
            self.record.notes.add_if(LabelUse::Dropped, note);
            while !self.tokens.eat(Kind::Symbol(']'))? {
                let (key, _) = self.tokens.id("an attribute or `]`")?;
                let mut is_read = false;
                if self.tokens.eat(Kind::Symbol('='))? {
                    let (value, span) = self.tokens.id("a value")?;
                    is_read = attributes.set(subject, &key.text(), &value.text(), span);
                }
                if !is_read {
                    self.record.notes.add_if(LabelUse::Shown, OTHER_ATTRIBUTES);
                }
                if !self.tokens.eat(Kind::Symbol(','))? {
                    self.tokens.eat(Kind::Symbol(';'))?;
                }
            }
        }
        Ok(attributes)
    }

    /// Adds an edge from each of some nodes to each of some others.
    fn join(&mut self, from: Range<usize>, to: Range<usize>) -> Parsed {
        let may_end_edge = |node| self.record.last_edge_end().is_none_or(|last| last < node);
        if from.len() == 1 && to.len() == 1 && may_end_edge(self.nodes[to.start]) {
            let ends = [self.nodes[from.start], self.nodes[to.start]];
            let [a, b] = ends.map(|end| self.record.mention_in_current(end).span);
            self.record.add_edge(ends, a.cover(b));
            self.scope.edges.push(ends[1]);
            return Ok(());
        }
        self.spend(from.len() + to.len())?;
        let (from, to) = (self.distinct(from), self.distinct(to));
        self.spend(from.len().saturating_mul(to.len()))?;
        for &start in &from {
            for &end in &to {
                self.record.check_size()?;
                // A mention can end only one edge, so each edge gets a copy of its own.
                let mention = self.record.mention_in_current(end);
                let (name, span) = (mention.name.clone(), mention.span);
                let copy = self.record.add_mention(name, Role::Reference, span);
                self.record.add_edge([start, copy], span);
                self.scope.edges.push(copy);
            }
        }
        Ok(())
    }

    /// The first mention of each different node among some.
    fn distinct(&self, nodes: Range<usize>) -> Vec<usize> {
        let mut seen = HashSet::new();
        let mut mentions = self.nodes[nodes].to_vec();
        mentions.retain(|&mention| seen.insert(&self.record.mention_in_current(mention).name));
        mentions
    }

    fn spend(&mut self, pairs: usize) -> Parsed {
        let message = "the subgraphs up to here are joined by far more edges than a tree can have";
        let left = self.pairs_allowed.checked_sub(pairs);
        self.pairs_allowed = left.ok_or_else(|| ParseError::new(self.tokens.last, message))?;
        Ok(())
    }
}
