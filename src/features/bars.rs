//! A vertex's largest branches, measured against half of the tree. Hovers and pictures share them.

use unicode_width::UnicodeWidthStr;

use super::short_names::{LONGEST_DRAWN, ShortNames};
use crate::forest::Vertex;
use crate::model::GameState;
use crate::wording::{counted, grouped};

/// In text, half of the tree takes up to this many cells.
pub const WIDEST_HALF: usize = 12;
/// The longer of the two remarks that the largest bar can get.
pub const NOT_OVER_HALF: &str = "is not over half";

#[derive(Clone)]
pub struct Bars {
    /// The largest comes first.
    pub bars: Vec<Bar>,
    /// The size of the piece, half of which no bar may pass for Alice to win.
    pub vertices: usize,
    is_balanced: bool,
    /// How many branches have no bar.
    unlisted: usize,
}

#[derive(Clone)]
pub struct Bar {
    pub via: Vertex,
    pub short_name: String,
    pub size: usize,
}

impl Bar {
    pub fn heading(&self) -> String {
        format!("via {}", self.short_name)
    }
}

impl Bars {
    pub fn new(state: GameState<'_>, vertex: Vertex, limit: usize) -> Self {
        let branches = state.branches(vertex, limit);
        let names = branches.iter().map(|branch| state.name(branch.via));
        let short_names = ShortNames::new(names, LONGEST_DRAWN);
        let mut bars = Vec::new();
        for branch in &branches {
            let short_name = short_names.of(state.name(branch.via));
            bars.push(Bar { via: branch.via, short_name, size: branch.size as usize });
        }
        let unlisted = state.degree(vertex) - bars.len();
        let verdict = state.verdict(vertex);
        Self { bars, vertices: verdict.vertices(), is_balanced: verdict.is_balanced(), unlisted }
    }

    /// The caption of the half-way mark, such as `n/2 = 4` or `n/2 = 3.5`.
    pub fn half(&self) -> String {
        let fraction = if self.vertices.is_multiple_of(2) { "" } else { ".5" };
        format!("n/2 = {}{fraction}", grouped(self.vertices / 2))
    }

    /// What a picture says after the size of the largest bar.
    pub fn remark(&self) -> &'static str {
        if self.is_balanced { NOT_OVER_HALF } else { "is over half" }
    }

    /// Tells of the branches that have no bar, if there are any.
    pub fn note(&self) -> Option<String> {
        if self.unlisted == 0 {
            return None;
        }
        Some(format!("and {}, none larger", counted(self.unlisted, "more branch")))
    }

    pub fn heading_width(&self) -> usize {
        self.bars.iter().map(|bar| bar.heading().width()).max().unwrap_or(0)
    }

    /// A line that marks the middle, and then the bars. Half of the piece takes `half` cells.
    pub fn lines(&self, half: usize) -> Vec<String> {
        let heading_width = self.heading_width();
        let indent = " ".repeat(heading_width + 1 + half);
        let mut lines = vec![format!("{indent}┌ {}", self.half())];
        for bar in &self.bars {
            // This is rounded up, so that the bar passes the line exactly when the branch does.
            let length = (bar.size * 2 * half).div_ceil(self.vertices);
            let [below, above] =
                [length.min(half), length.saturating_sub(half)].map(|cells| "█".repeat(cells));
            let heading = bar.heading();
            let padding = " ".repeat(heading_width - heading.width());
            lines.push(format!(
                "{heading}{padding} {below:half$}┊{above:half$} {}",
                grouped(bar.size)
            ));
        }
        lines
    }
}
