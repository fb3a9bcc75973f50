//! Puts a problem into words: what is wrong here, in the user's names, and what to write.

use super::checks::Finding;
use super::{
    Diagnostic, Document, Limit, Line, MAX_BYTES, MAX_VERTICES, Place, Problem, Range, Text, Tree,
};
use crate::forest::Vertex;
use crate::syntax::{Extra, Foreign, Kind, Name};
use crate::wording::{counted, excerpt, grouped, listed};

const RELATED_EDGES: usize = 10;
const MISSING_NUMBERS: usize = 5;
const HEADER_ADVICE: &str = ". If this line is a header, put `#` before it";

impl Diagnostic {
    /// The message for a converted file, whose own format may have no comments.
    pub fn message_for_any_format(&self) -> String {
        self.message.replace(HEADER_ADVICE, "")
    }
}

impl Limit {
    pub fn message(self) -> String {
        match self {
            Self::Bytes => format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20),
            Self::Vertices => {
                format!("the file has more than the limit of {}", counted(MAX_VERTICES, "vertex"))
            }
        }
    }
}

/// Describes a problem of the whole file.
pub fn describe_file(document: &Document, (place, problem): Finding) -> Diagnostic {
    let line = || document.text.line_at(place);
    let (range, message) = match problem {
        Problem::TooLarge(limit) => (Range::default(), limit.message()),
        Problem::Foreign(format) => {
            let advice = match format {
                Foreign::Dot => "keep only its edges, such as `a -> b`, one statement a line",
                Foreign::Newick | Foreign::Json => {
                    "convert it with the code action or `lastleaf convert`"
                }
            };
            (
                line().code_range(),
                format!("this file is {}, not a `.tree` file: {advice}", format.name()),
            )
        }
        _ => {
            let (claimed, found) = (line().name(0).shown(), counted(document.tree_count(), "tree"));
            (line().code_range(), format!("the test count is {claimed}, but the file has {found}"))
        }
    };
    Diagnostic { problem, place, range, message, related: Vec::new() }
}

/// Describes a problem of one tree.
pub fn describe(text: &Text, tree: &Tree, (place, problem): Finding) -> Diagnostic {
    let line = text.line_at(place);
    let mut about = Subject { text, tree, line: &line, index: place.index(), related: Vec::new() };
    let range = match (problem, line.statement.kind) {
        (Problem::Malformed, Kind::Invalid(fault)) => line.range(fault.span),
        (Problem::Weight, Kind::Edge(Extra::Weight(weight))) => line.range(weight),
        (Problem::SelfLoop | Problem::Cycle | Problem::Duplicate, _) => edge_range(text, place),
        (Problem::Disconnected { .. } | Problem::OutOfRange { .. } | Problem::Game(_), _) => {
            line.name_range(place.index())
        }
        _ => line.code_range(),
    };
    let message = about.message(problem);
    Diagnostic { problem, place, range, message, related: about.related }
}

fn edge_range(text: &Text, place: Place) -> Range {
    let line = text.line_at(place);
    line.range(line.statement.edge_span(place.index()))
}

struct Subject<'a> {
    text: &'a Text,
    tree: &'a Tree,
    line: &'a Line,
    index: usize,
    related: Vec<(Range, String)>,
}

impl Subject<'_> {
    fn message(&mut self, problem: Problem) -> String {
        let code = || excerpt(self.line.code());
        let name = |index| self.line.name(index).shown();
        match problem {
            Problem::Malformed => self.malformed(),
            Problem::LateFirst => format!(
                "{} stands below this tree's first vertex, so it could be meant for the next tree: \
                 move it above the edges, or below the next `@tree`",
                code()
            ),
            Problem::StrayNumber => format!(
                "{} stands alone, but an edge needs two vertices; write `{}:` for a lone vertex. \
                 Several counted trees need a test count on the first line that says how many",
                code(),
                name(0)
            ),
            Problem::SelfLoop => format!("this edge joins `{}` to itself; an edge needs two different vertices", name(self.index)),
            Problem::Cycle => self.cycle(),
            Problem::Duplicate => self.duplicate(),
            Problem::Disconnected { size } => self.disconnected(size as usize),
            Problem::CountMismatch => self.count_mismatch(),
            Problem::OutOfRange { vertex, others } => self.out_of_range(vertex, others),
            Problem::Header | Problem::MaybeHeader => format!(
                "{} is read as an edge, but looks like a contest header, since the other lines write {}: \
                 write `{n}` for a count, or `{n} - {k}` for an edge",
                code(),
                counted(self.tree.graph.edges_written - 1, "edge"),
                n = name(0),
                k = name(1),
            ),
            Problem::Label => format!(
                "{} is read as an edge, but looks like a label, since every other vertex is a number: \
                 put `#` before it, or write `{} - {}` for an edge",
                code(),
                name(0),
                name(1)
            ),
            Problem::Game(fault) => fault.message(self.tree, &self.line.name(self.index)),
            Problem::Weight => "the third column is ignored: weights play no part in the game".into(),
            Problem::Empty if self.tree.marks.title.is_none() && self.tree.count().is_none() => {
                "this line belongs to an unnamed tree with no vertices: write edges below it, or move it below `@tree`".into()
            }
            _ => "this tree has no vertices: write an edge such as `a b` below this line".into(),
        }
    }

    fn malformed(&self) -> String {
        let Kind::Invalid(fault) = self.line.statement.kind else { return String::new() };
        let message = fault.message(&self.line.text, &self.line.statement);
        let code = self.line.code();
        let is_on_top = self.tree.heading() == Some(self.line.place);
        if is_on_top && !code.starts_with('@') && code.contains(char::is_alphabetic) {
            message + ". If the line is a title, put `#` before it"
        } else {
            message
        }
    }

    /// The ends of the edge, as the line writes them.
    fn ends(&self) -> [Vertex; 2] {
        let indices = [self.line.statement.edge_start(self.index), self.index];
        indices.map(|index| self.tree.vertex(&self.line.name(index)).unwrap_or_default())
    }

    fn shown(&self, vertex: Vertex) -> String {
        self.tree.name(vertex).shown()
    }

    fn cycle(&mut self) -> String {
        let [from, to] = self.ends();
        let mut forest = self.tree.graph.forest.borrow_mut();
        let length = forest.path_length([from, to]);
        let mut way = vec![from];
        while way.len() < length.min(RELATED_EDGES + 1) {
            let step = forest.first_step([way[way.len() - 1], to]);
            let [a, b] = step.ends.map(|end| self.shown(end));
            self.related.push((
                edge_range(self.text, Place(step.key)),
                format!("`{a} - {b}` is on the cycle"),
            ));
            way.push(step.ends[1]);
        }
        let mut names: Vec<String> = way.iter().map(|&vertex| self.shown(vertex)).collect();
        if length > 8 {
            names.truncate(5);
            names.extend(["…".into(), self.shown(to)]);
        }
        format!(
            "this edge closes a cycle of {}, `{} - {}`: a tree has none, so remove one of its edges",
            counted(length, "vertex"),
            names.join(" - "),
            self.shown(from)
        )
    }

    fn duplicate(&mut self) -> String {
        let (ends, graph) = (self.ends(), &self.tree.graph);
        let first = graph.left_out.first_copy(&mut graph.forest.borrow_mut(), ends);
        self.related.extend(
            first.map(|key| (edge_range(self.text, Place(key)), "first written here".into())),
        );
        let [a, b] = ends.map(|end| self.shown(end));
        format!("`{a}` and `{b}` are already joined, so this copy of the edge is ignored")
    }

    fn disconnected(&self, size: usize) -> String {
        let name = self.line.name(self.index).cited();
        let main = self
            .tree
            .main_piece()
            .map(|first| self.text.line_at(first).name(first.index()).cited());
        let message = format!(
            "{name} is in a separate piece of {}: join it to the piece that holds {} with an edge",
            counted(size, "vertex"),
            main.unwrap_or_default()
        );
        if self.tree.is_lone_opening(self.line, size) { message + HEADER_ADVICE } else { message }
    }

    fn count_mismatch(&self) -> String {
        let (count, names) = (self.line.name(0), &self.tree.graph.names);
        let message = format!(
            "the count is {}, but the tree has {}",
            count.shown(),
            counted(self.tree.size(), "vertex")
        );
        if !self.tree.is_numbered() || self.tree.size() == 0 {
            return message;
        }
        let count = if let Name::Number(count) = count { count } else { u64::MAX };
        let missing = names.missing().take_while(|&number| number - names.base() < count);
        let mut missing: Vec<String> =
            missing.take(MISSING_NUMBERS + 1).map(|number| number.to_string()).collect();
        if let Some(one_too_many) = missing.get_mut(MISSING_NUMBERS) {
            *one_too_many = "more".into();
        }
        match missing.len() {
            0 => message,
            1 => format!("{message}: {} is missing", missing[0]),
            many => format!("{message}: {} are missing", listed(missing, many)),
        }
    }

    fn out_of_range(&self, vertex: Vertex, others: usize) -> String {
        let (name, base) = (self.tree.name(vertex), self.tree.graph.names.base());
        let range = match self.tree.count().map(|(_, count)| count) {
            Some(Name::Number(0)) | None => "the range that a count of 0 allows".into(),
            Some(Name::Number(count)) if base == 0 => {
                format!("0..{} (0 is used, so numbering starts there)", count - 1)
            }
            Some(count) => format!("{base}..{}", count.shown()),
        };
        let message = match self.tree.names_from(&Name::Number(0)).next() {
            Some((number, _)) if !name.is_number() => format!(
                "{} is not a number, but {} is, so every vertex of this counted tree must be a number in {range}",
                name.cited(),
                number.cited()
            ),
            _ => format!("{} is outside {range}", name.cited()),
        };
        match others {
            0 => message,
            1 => format!("{message}; 1 other vertex is outside too"),
            _ => format!("{message}; {} other vertices are outside too", grouped(others)),
        }
    }
}

impl Tree {
    /// Whether a piece of `size` vertices is the opening line and nothing else, as a header is.
    pub fn is_lone_opening(&self, line: &Line, size: usize) -> bool {
        let is_only_here = |index| {
            let vertex = self.vertex(&line.name(index));
            vertex.is_some_and(|vertex| {
                self.mentions(vertex, Place::START..Place::END).nth(1).is_none()
            })
        };
        self.opening_line() == Some(line.place)
            && size == line.statement.names.len()
            && (0..size).all(is_only_here)
    }
}
