//! The little that is kept about each statement, so that a tree's edges can be counted unread.

use crate::notation::common::shape_list::ShapeTotals;
use crate::notation::tree::statement::Statement;

#[derive(Clone, Copy)]
pub struct StatementShape {
    /// How many names the statement puts into its tree.
    mentions: u32,
}

impl StatementShape {
    const ONE_EDGE: Self = Self { mentions: 2 };

    pub fn of(statement: &Statement) -> Self {
        let mentions = if statement.writes_vertices() { statement.names.len() } else { 0 };
        Self { mentions: mentions as u32 }
    }

    /// Tells the commonest kind of line, such as `12 34`, several times quicker than the parser.
    pub fn of_plain_edge(line: &str) -> Option<Self> {
        let bytes = line.as_bytes();
        let gap = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
        let second = &bytes[gap + 1..];
        let is_edge = gap > 0
            && bytes[gap] == b' '
            && !second.is_empty()
            && second.iter().all(u8::is_ascii_alphanumeric);
        if is_edge { Some(Self::ONE_EDGE) } else { None }
    }
}

pub struct StatementTotals {
    pub mentions: usize,
    pub edges: usize,
}

impl ShapeTotals for StatementTotals {
    type Shape = StatementShape;
    const NONE: Self = Self { mentions: 0, edges: 0 };

    fn add_line(&mut self, shape: StatementShape) {
        self.mentions += shape.mentions as usize;
        self.edges += shape.mentions.saturating_sub(1) as usize;
    }

    fn add(&mut self, other: &Self) {
        self.mentions += other.mentions;
        self.edges += other.edges;
    }
}
