//! The little that has to be known of a line to tell which part of a layout it belongs to.

use crate::notation::common::lexical::{is_comment, is_gap_char};
use crate::notation::common::shape_list::ShapeTotals;
use crate::notation::tree::{self, Extra, Kind, Statement};

/// No header has more numbers than this, so nothing has to look further into a line.
pub const WIDEST_HEADER: u32 = 64;

#[derive(Clone, Copy)]
pub struct LineShape {
    pub fields: u32,
    /// How many whole numbers the line starts with.
    pub numbers: u32,
    /// How many characters the line has, if it is a single word.
    pub word_length: u32,
    /// How many edges the line would give in a `.tree` file, with any further columns ignored.
    pub edges: u32,
    /// These are known if the line is one edge between two numbers.
    pub ends: Option<[u32; 2]>,
    pub has_extra_columns: bool,
}

pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split(is_gap_char).filter(|field| !field.is_empty());
    fields.take_while(|field| !is_comment(field))
}

/// Whether the line is well formed, and gives an edge.
pub fn has_edge(statement: &Statement) -> bool {
    !statement.is_malformed() && statement.edge_count() > 0
}

impl LineShape {
    /// A blank line or a comment has no shape, and every layout passes over it.
    pub fn of(line: &str) -> Option<Self> {
        let mut shape = Self {
            fields: 0,
            numbers: 0,
            word_length: 0,
            edges: 0,
            ends: None,
            has_extra_columns: false,
        };
        for field in fields(line) {
            if shape.numbers == shape.fields && field.parse::<i64>().is_ok() {
                shape.numbers += 1;
            }
            shape.fields += 1;
        }
        match shape.fields {
            0 => return None,
            1 => shape.word_length = line.trim().chars().count() as u32,
            _ => {}
        }

        let statement = tree::parse_ignoring_columns(line);
        if has_edge(&statement) {
            shape.edges = statement.edge_count() as u32;
            shape.has_extra_columns = matches!(statement.kind, Kind::Edge(Extra::Ignored(_)));
        }
        if shape.edges == 1 {
            let (a, b) = (statement.names[0], statement.names[1]);
            // In `1 -2`, the `-` is more likely the sign of a value than a connector.
            let between = &line[a.end..b.start];
            let has_minus_sign = between.ends_with('-') && between.starts_with(is_gap_char);
            if !has_minus_sign && let (Ok(a), Ok(b)) = (a.of(line).parse(), b.of(line).parse()) {
                shape.ends = Some([a, b]);
            }
        }
        Some(shape)
    }

    pub fn is_only_numbers(self) -> bool {
        self.numbers == self.fields
    }

    /// Whether the line is this many numbers and nothing else.
    pub fn is_numbers(self, count: usize) -> bool {
        self.is_only_numbers() && self.fields as usize == count
    }
}

/// What the shapes of some lines add up to.
#[derive(Clone, Copy)]
pub struct LineTotals {
    pub edges: usize,
    pub lines_without_edge: usize,
    /// The lines that give edges, but are not one edge between two numbers.
    pub unnumbered_lines: usize,
    pub lines_without_number: usize,
    pub has_extra_columns: bool,
    /// The least and the greatest end of the edges between numbers.
    pub least: u32,
    pub greatest: u32,
    /// The fewest and the most fields that a line has.
    pub narrowest: u32,
    pub widest: u32,
}

impl ShapeTotals for LineTotals {
    type Shape = LineShape;
    const NONE: Self = Self {
        edges: 0,
        lines_without_edge: 0,
        unnumbered_lines: 0,
        lines_without_number: 0,
        has_extra_columns: false,
        least: u32::MAX,
        greatest: 0,
        narrowest: u32::MAX,
        widest: 0,
    };

    fn add_line(&mut self, shape: LineShape) {
        self.edges += shape.edges as usize;
        if let Some([a, b]) = shape.ends {
            self.least = self.least.min(a.min(b));
            self.greatest = self.greatest.max(a.max(b));
        } else if shape.edges == 0 {
            self.lines_without_edge += 1;
        } else {
            self.unnumbered_lines += 1;
        }
        self.lines_without_number += usize::from(shape.numbers == 0);
        self.has_extra_columns |= shape.has_extra_columns;
        self.narrowest = self.narrowest.min(shape.fields);
        self.widest = self.widest.max(shape.fields);
    }

    fn add(&mut self, other: &Self) {
        self.edges += other.edges;
        self.lines_without_edge += other.lines_without_edge;
        self.unnumbered_lines += other.unnumbered_lines;
        self.lines_without_number += other.lines_without_number;
        self.has_extra_columns |= other.has_extra_columns;
        self.least = self.least.min(other.least);
        self.greatest = self.greatest.max(other.greatest);
        self.narrowest = self.narrowest.min(other.narrowest);
        self.widest = self.widest.max(other.widest);
    }
}

impl LineTotals {
    /// Whether all the lines have the same number of fields.
    pub fn is_uniform(&self) -> bool {
        self.narrowest >= self.widest
    }

    pub fn is_all_numbered_edges(&self) -> bool {
        self.lines_without_edge == 0 && self.unnumbered_lines == 0
    }
}
