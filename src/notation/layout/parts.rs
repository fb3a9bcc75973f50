//! The parts of a layout, and how they are written.

use std::fmt;
use std::ops::RangeInclusive;

use super::fields::Field;
use super::mistake::LayoutMistake;
use super::promises::{Ends, Numbering};
use super::table::{Count, Table};

/// The ways to write a tree in which a vertex is told by the position of its entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    /// One line holds all the parents.
    Parents,
    /// Each vertex but the first has a line that starts with its parent.
    ParentLines,
    /// The root has such a line too.
    AllParentLines,
    Children,
    LeftRight,
}

/// What a list writes for the root's parent, or for a child that is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Zero,
    MinusOne,
    /// The root is its own parent.
    Itself,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeaderNumber {
    /// This is `_` if nothing refers to the number.
    pub letter: char,
    pub field: Option<Field>,
}

/// The description of a line of values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    /// Each form has one field.
    pub table: Table,
    /// Without a count, there is a value for each vertex, but a file may have any likely number.
    pub has_count: bool,
    /// The values are letters with nothing between them.
    pub is_string: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A line of numbers.
    Header(Vec<HeaderNumber>),
    Edges,
    List(List),
    Values(Option<Values>),
    /// One line, or as many as the named number says.
    Skip(Option<char>),
    /// Queries, or a line for each vertex or each edge.
    Lines(Table),
    Rest,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub has_tests: bool,
    /// The range of the number of tests.
    pub test_count: Option<Field>,
    pub parts: Vec<Part>,
    /// The number of the first vertex, if the user gave it.
    pub base: Option<u32>,
    /// The marker to write. A file may have another.
    pub marker: Option<Marker>,
    pub ends: Option<Ends>,
    /// Without one, a file may have any numbering, but a list is generated top-down.
    pub numbering: Option<Numbering>,
    /// What follows the vertices on each of the tree's lines.
    pub columns: Option<Table>,
}

impl Part {
    /// A header whose numbers have no ranges.
    pub fn header(letters: &[char]) -> Self {
        Self::Header(letters.iter().map(|&letter| HeaderNumber { letter, field: None }).collect())
    }

    pub fn holds_tree(&self) -> bool {
        matches!(self, Self::Edges | Self::List(_))
    }

    /// Whether the part's lines play no part in the shape of any tree.
    pub fn is_beside_tree(&self) -> bool {
        matches!(self, Self::Values(_) | Self::Skip(_) | Self::Lines(_) | Self::Rest)
    }

    pub fn is_values(&self) -> bool {
        matches!(self, Self::Values(_))
    }

    /// How many lines the part has, if it has any number of them and holds no tree.
    pub fn line_count(&self) -> Option<Count> {
        match self {
            Self::Skip(Some('n')) => Some(Count::Vertices),
            Self::Skip(Some(letter)) => Some(Count::Letter(*letter)),
            Self::Lines(table) => Some(table.count),
            _ => None,
        }
    }

    /// The part that holds a tree, with the number of its first vertex, as in `parents0`.
    pub fn numbered_from(&self, base: u32) -> String {
        let name = self.to_string();
        let (word, count) = name.split_at(name.find(' ').unwrap_or(name.len()));
        format!("{word}{base}{count}")
    }
}

impl Layout {
    /// A layout that describes no values.
    pub fn new(has_tests: bool, parts: Vec<Part>) -> Self {
        Self { has_tests, parts, ..Self::default() }
    }

    /// Whether the layout has only counts and edges, as a `.tree` file does.
    pub fn is_plain(&self) -> bool {
        *self == Self::new(self.has_tests, vec![Part::header(&['n']), Part::Edges])
    }

    /// The index of the one part that holds the tree.
    pub fn tree_part(&self) -> usize {
        self.parts.iter().position(Part::holds_tree).expect("a layout has a part for its tree")
    }

    /// Whether a part other than the tree has a value or a line for each vertex or each edge.
    pub fn has_part_for_each_vertex(&self) -> bool {
        let follows_n = |part: &Part| part.line_count().is_some_and(|count| count.letter() == 'n');
        self.parts.iter().any(|part| part.is_values() || follows_n(part))
    }

    /// Whether the lines below the header are edges, and perhaps then queries.
    pub fn starts_with_edges(&self) -> bool {
        self.parts.get(1) == Some(&Part::Edges) && !self.parts.iter().any(Part::is_values)
    }

    /// Whether the tree is a list of parents or of children, and not lines of edges.
    pub fn is_list(&self) -> bool {
        self.list().is_some()
    }

    pub fn list(&self) -> Option<List> {
        let Part::List(list) = self.parts[self.tree_part()] else { return None };
        Some(list)
    }

    /// What one of the layout's parts holds, if the layout describes that. A header has no table.
    pub fn table<'a>(&'a self, part: &'a Part) -> Option<&'a Table> {
        match part {
            Part::Edges | Part::List(_) => self.columns.as_ref(),
            Part::Values(values) => Some(&values.as_ref()?.table),
            Part::Lines(table) => Some(table),
            Part::Header(_) | Part::Skip(_) | Part::Rest => None,
        }
    }

    /// Whether any part has parentheses.
    pub fn describes_values(&self) -> bool {
        let is_described = |part: &Part| match part {
            Part::Header(numbers) => numbers.iter().any(|number| number.field.is_some()),
            _ => self.table(part).is_some(),
        };
        self.parts.iter().any(is_described)
    }

    /// Whether some way of numbering a tree or of writing its edges is ruled out.
    pub fn has_promise_about_tree(&self) -> bool {
        self.ends.is_some() || self.numbering == Some(Numbering::TopDown)
    }

    /// Whether a promise says so.
    pub fn is_rooted_at_first_vertex(&self) -> bool {
        self.ends == Some(Ends::Downward) || self.numbering == Some(Numbering::TopDown)
    }

    /// Whether the layout allows an input to have this many tests.
    pub fn allows_tests(&self, count: usize) -> bool {
        self.test_counts().contains(&(count as i64))
    }

    pub fn test_counts(&self) -> RangeInclusive<i64> {
        match &self.test_count {
            Some(field) => field.fixed_range(),
            None if self.has_tests => 1..=i64::MAX,
            None => 1..=1,
        }
    }

    /// A mistake in the part with this index.
    pub fn mistake_in(&self, index: usize, message: String) -> LayoutMistake {
        let (text, pieces) = (self.to_string(), self.written_parts());
        let index = index + usize::from(self.has_tests);
        let start: usize = pieces[..index].iter().map(|piece| piece.len() + ", ".len()).sum();
        LayoutMistake::new(&text, &text[start..start + pieces[index].len()], message)
    }

    /// Each part in full, with `tests` first.
    fn written_parts(&self) -> Vec<String> {
        let mut pieces = Vec::new();
        if self.has_tests {
            pieces.push(with_range("tests", self.test_count.as_ref()));
        }
        for part in &self.parts {
            let mut piece = match (part, self.base) {
                (Part::Header(numbers), _) => {
                    let written = |it: &HeaderNumber| with_range(it.letter, it.field.as_ref());
                    Vec::from_iter(numbers.iter().map(written)).join(" ")
                }
                (_, Some(base)) if part.holds_tree() => part.numbered_from(base),
                _ => part.to_string(),
            };
            if let (Part::List(list), Some(marker)) = (part, self.marker) {
                piece += &format!(" {}={marker}", list.marker_word());
            }
            piece += &self.table(part).map_or(String::new(), Table::written_forms);
            if part.holds_tree() {
                let promises =
                    [self.ends.map(Ends::written), self.numbering.map(Numbering::written)];
                for promise in promises.into_iter().flatten() {
                    piece += &format!(" {promise}");
                }
            }
            pieces.push(piece);
        }
        pieces
    }
}

fn with_range(name: impl fmt::Display, field: Option<&Field>) -> String {
    field.map_or(name.to_string(), |field| format!("{name}({field})"))
}

impl List {
    /// The word before the `=` of a marker.
    pub(super) fn marker_word(self) -> &'static str {
        if self == Self::LeftRight { "none" } else { "root" }
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Zero => "0",
            Self::MinusOne => "-1",
            Self::Itself => "self",
        })
    }
}

/// A part's name in a message, which is all but its parentheses.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header(numbers) => {
                let letters = numbers.iter().map(|number| number.letter.to_string());
                f.write_str(&Vec::from_iter(letters).join(" "))
            }
            Self::Edges => f.write_str("edges"),
            Self::List(List::Parents) => f.write_str("parents"),
            Self::List(List::ParentLines) => f.write_str("parent-lines"),
            Self::List(List::AllParentLines) => f.write_str("parent-lines n"),
            Self::List(List::Children) => f.write_str("children"),
            Self::List(List::LeftRight) => f.write_str("left-right"),
            Self::Values(None) => f.write_str("values"),
            Self::Values(Some(Values { table, has_count, is_string })) => {
                f.write_str(if *is_string { "string" } else { "values" })?;
                if *has_count { write!(f, " {}", table.count) } else { Ok(()) }
            }
            Self::Skip(None) => f.write_str("skip"),
            Self::Skip(Some(letter)) => write!(f, "skip {letter}"),
            Self::Lines(Table { count: Count::Letter(letter), .. }) => {
                write!(f, "queries {letter}")
            }
            Self::Lines(table) => write!(f, "lines {}", table.count),
            Self::Rest => f.write_str("rest"),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written_parts().join(", "))
    }
}
