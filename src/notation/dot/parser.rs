//! The grammar of DOT. Open subgraphs are kept on a stack, so nothing recurses on their depth.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::label_text::unquote;
use super::labels::{Attributes, Defaults, GraphLabels, Setting};
use super::lexer::{Kind, Lexer, Token};
use crate::notation::error::{Help, ParseError};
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

type Parsed<T = ()> = Result<T, ParseError>;

/// Whether the text starts as a graph does, up to its `{` and one token more.
pub fn has_header(text: &str) -> bool {
    let Ok(mut parser) = Parser::new(text) else { return false };
    let start = parser.token.span;
    let Ok(Header { name, .. }) = parser.header() else { return false };
    // `graph a {}` and `graph a {'w': 3}` are edges with attributes in a `.tree` file.
    let is_one_line = !start.cover(parser.last).of(text).contains(['\n', '\r']);
    let may_be_edge = is_one_line && name.is_some() && !text[..start.start].contains("/*");
    !(may_be_edge && matches!(parser.token.kind, Kind::Symbol('}' | '\'')))
}

pub fn read(text: &str) -> Parsed<Record> {
    let mut parser = Parser::new(text)?;
    parser.record.unquote = unquote;
    while parser.token.kind != Kind::End {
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

struct Header {
    name: Option<Name>,
    /// A strict graph has each edge once, however often it is written.
    is_strict: bool,
    is_directed: bool,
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
    defaults: Defaults,
    /// The second end of each edge of the current statement, whose attributes have yet to come.
    edges: Vec<usize>,
}

/// What a list of attributes is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// A graph or a subgraph.
    Other,
    Nodes,
    Edges,
}

struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    /// This has yet to be read.
    token: Token,
    /// The span of the token before it.
    last: Span,
    record: Record,
    /// The mention of every node id of the current graph, in the order of the text.
    nodes: Vec<usize>,
    scope: Scope,
    labels: GraphLabels,
    /// Subgraphs can join far more pairs than the text has bytes, which no tree needs.
    pairs_allowed: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Parsed<Self> {
        let mut lexer = Lexer::new(text);
        Ok(Self {
            text,
            token: lexer.next_token()?,
            lexer,
            last: Span::default(),
            record: Record::default(),
            nodes: Vec::new(),
            scope: Scope::default(),
            labels: GraphLabels::default(),
            pairs_allowed: text.len().max(PAIRS_ALWAYS_ALLOWED),
        })
    }

    fn advance(&mut self) -> Parsed<Token> {
        let token = std::mem::replace(&mut self.token, self.lexer.next_token()?);
        self.last = token.span;
        Ok(token)
    }

    fn eat(&mut self, kind: Kind) -> Parsed<bool> {
        let is_next = self.token.kind == kind;
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    fn expect(&mut self, symbol: char) -> Parsed {
        if self.eat(Kind::Symbol(symbol))? {
            Ok(())
        } else {
            Err(self.unexpected(&format!("`{symbol}`")))
        }
    }

    fn is_at_keyword(&self, keywords: &[&str]) -> bool {
        let written = self.token.span.of(self.text);
        self.token.kind == Kind::Word && keywords.iter().any(|it| written.eq_ignore_ascii_case(it))
    }

    fn eat_keyword(&mut self, keywords: &[&str]) -> Parsed<bool> {
        Ok(self.is_at_keyword(keywords) && self.eat(Kind::Word)?)
    }

    fn unexpected(&self, expected: &str) -> ParseError {
        let found = match self.token.kind {
            Kind::End => "the end of the file".to_owned(),
            _ => excerpt(self.token.span.of(self.text)),
        };
        ParseError::new(self.token.span, format!("expected {expected}, found {found}"))
    }

    /// Quoted strings that are joined by `+` make one id.
    fn id(&mut self, expected: &str) -> Parsed<(Name, Span)> {
        if !self.token.is_id() {
            return Err(self.unexpected(expected));
        }
        let first = self.advance()?;
        let mut id = first.id(self.text);
        while first.kind == Kind::Quoted && self.eat(Kind::Symbol('+'))? {
            if self.token.kind != Kind::Quoted {
                return Err(self.unexpected("a quoted string after `+`"));
            }
            id.to_mut().push_str(&self.advance()?.id(self.text));
        }
        Ok((Name::new(&id), first.span.cover(self.last)))
    }

    /// Reads up to the graph's `{`.
    fn header(&mut self) -> Parsed<Header> {
        let is_strict = self.eat_keyword(&["strict"])?;
        let is_directed = self.is_at_keyword(&["digraph"]);
        if !self.eat_keyword(&["graph", "digraph"])? {
            return Err(self.unexpected("`graph` or `digraph`"));
        }
        let mut name = None;
        if self.token.is_id() {
            let (id, span) = self.id("a name")?;
            name = checked_name(id, span).ok();
        }
        self.expect('{')?;
        Ok(Header { name, is_strict, is_directed })
    }

    fn graph(&mut self) -> Parsed {
        let start = self.token.span;
        let header = self.header()?;
        self.record.start_tree();
        self.record.add_mark(MarkKind::Title(header.name), start);
        self.nodes.clear();
        self.scope = Scope::default();

        let mut open = vec![self.open_block(None)];
        while let Some(innermost) = open.last() {
            if self.token.kind == Kind::End {
                return Err(ParseError::new(innermost.brace, "this `{` has no closing `}`"));
            }
            let subgraph = if self.eat(Kind::Symbol('}'))? {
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
        std::mem::take(&mut self.labels).record(&merged, &mut self.record);
        if header.is_directed {
            self.record.set_root(Root::OnlySource);
        }
        self.eat(Kind::Symbol(';'))?;
        Ok(())
    }

    /// Reads a statement up to its end, or else up to the `{` of a subgraph, which it gives.
    fn statement(&mut self) -> Parsed<Option<Block>> {
        if self.eat(Kind::Symbol(';'))? {
            return Ok(None);
        }
        if self.is_at_keyword(&["graph", "node", "edge"]) {
            self.defaults()?;
            return Ok(None);
        }
        if let Some(block) = self.open_subgraph(None)? {
            return Ok(Some(block));
        }

        let (name, start) = self.node_id()?;
        if self.eat(Kind::Symbol('='))? {
            self.id("a value")?;
            return Ok(None);
        }
        let nodes = self.node_list(name, start)?;
        let first_node = nodes.start;
        if self.token.kind != Kind::Link {
            self.label_nodes(nodes)?;
            return Ok(None);
        }
        let subgraph = self.links(nodes)?;
        let is_one_edge = subgraph.is_none() && self.nodes.len() == first_node + 2;
        if is_one_edge && self.record.ends_last_edge(self.nodes[first_node + 1]) {
            self.eat(Kind::Symbol(';'))?;
            let statement = start.cover(self.last);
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
        let keyword = self.advance()?.span.of(self.text);
        if self.token.kind != Kind::Symbol('[') {
            let remedy = Help::Remedy("put it in quotes if it is a node".into());
            let message = format!("{} is a keyword of DOT", excerpt(keyword));
            return Err(ParseError::new(self.last, message).with_help(remedy));
        }
        let Defaults { node, edge } = self.scope.defaults;
        if keyword.eq_ignore_ascii_case("node") {
            self.scope.defaults.node = self.attributes(Subject::Nodes)?.over(node);
        } else if keyword.eq_ignore_ascii_case("edge") {
            self.scope.defaults.edge = self.attributes(Subject::Edges)?.over(edge);
        } else {
            self.attributes(Subject::Other)?;
        }
        Ok(())
    }

    /// Reads the attributes of a statement that has only nodes.
    fn label_nodes(&mut self, nodes: Range<usize>) -> Parsed {
        if let Some(label) = self.attributes(Subject::Nodes)?.label {
            for &mention in &self.nodes[nodes] {
                self.labels.label_node(mention, label.span);
            }
        }
        Ok(())
    }

    fn open_subgraph(&mut self, linked_from: Option<Range<usize>>) -> Parsed<Option<Block>> {
        if self.eat_keyword(&["subgraph"])? {
            if self.token.is_id() {
                self.id("a name")?;
            }
            self.expect('{')?;
        } else if !self.eat(Kind::Symbol('{'))? {
            return Ok(None);
        }
        Ok(Some(self.open_block(linked_from)))
    }

    /// Starts the block whose `{` has just been read.
    fn open_block(&mut self, linked_from: Option<Range<usize>>) -> Block {
        let inner = Scope { defaults: self.scope.defaults, edges: Vec::new() };
        let outer = std::mem::replace(&mut self.scope, inner);
        Block { brace: self.last, first_node: self.nodes.len(), linked_from, outer }
    }

    /// Goes on with the statement that a subgraph is part of.
    fn after_subgraph(&mut self, closed: Block) -> Parsed<Option<Block>> {
        self.scope = closed.outer;
        let nodes = closed.first_node..self.nodes.len();
        if let Some(from) = closed.linked_from {
            self.join(from, nodes.clone())?;
        }
        self.links(nodes)
    }

    /// Reads the links that follow some nodes, up to the statement's end or a subgraph's `{`.
    fn links(&mut self, mut from: Range<usize>) -> Parsed<Option<Block>> {
        while self.eat(Kind::Link)? {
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
            self.labels.add_edge(end, attributes, &self.scope.defaults);
        }
        Ok(None)
    }

    fn node_id(&mut self) -> Parsed<(Name, Span)> {
        if self.is_at_keyword(&KEYWORDS) {
            return Err(self.unexpected("a node's id, in quotes if it is a keyword"));
        }
        self.id("a node's id")
    }

    /// Reads nodes with commas between them, the id of the first of which has been read.
    fn node_list(&mut self, mut name: Name, mut span: Span) -> Parsed<Range<usize>> {
        let first = self.nodes.len();
        loop {
            self.record.check_size()?;
            let mention = self.record.add_mention(checked_name(name, span)?, Role::Written, span);
            self.nodes.push(mention);
            self.labels.add_mention(mention, &self.scope.defaults);
            while self.eat(Kind::Symbol(':'))? {
                self.id("a port")?;
            }
            if !self.eat(Kind::Symbol(','))? {
                return Ok(first..self.nodes.len());
            }
            (name, span) = self.node_id()?;
        }
    }

    fn attributes(&mut self, subject: Subject) -> Parsed<Attributes> {
        let mut attributes = Attributes::default();
        while self.eat(Kind::Symbol('['))? {
            let note = "attributes are ignored, so the vertices are named by their ids";
            self.record.notes.add_if(LabelUse::Dropped, note);
            while !self.eat(Kind::Symbol(']'))? {
                let (key, _) = self.id("an attribute or `]`")?;
                let mut setting = None;
                if self.eat(Kind::Symbol('='))? {
                    let (value, span) = self.id("a value")?;
                    setting = Some(Setting::new(&value, span));
                }
                match (key.text().as_ref(), subject) {
                    ("label", Subject::Nodes | Subject::Edges) => attributes.label = setting,
                    ("weight", Subject::Edges) => attributes.weight = setting,
                    _ => self.record.notes.add_if(LabelUse::Shown, OTHER_ATTRIBUTES),
                }
                if !self.eat(Kind::Symbol(','))? {
                    self.eat(Kind::Symbol(';'))?;
                }
            }
        }
        Ok(attributes)
    }

    /// Adds an edge from each of some nodes to each of some others.
    fn join(&mut self, from: Range<usize>, to: Range<usize>) -> Parsed {
        if from.len() == 1 && to.len() == 1 {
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
        self.pairs_allowed = left.ok_or_else(|| ParseError::new(self.last, message))?;
        Ok(())
    }
}
