//! Tells an outline by its first lines.

use super::items::{self, Item, items};
use super::margins::Margins;
use crate::notation::common::lexical::{is_count_line, significant_lines};
use crate::notation::common::list_items::has_branch;
use crate::notation::tree::{self, Kind};

/// An outline shows its nature within this many lines.
const LINES_SAMPLED: usize = 12;
/// A drawing that is pasted further down in a `.tree` file is a mistake in that file.
const LINES_TO_FIRST_BRANCH: usize = 4;

/// Whether the text starts as only a drawing does, with a branch or with the banner of Windows.
pub fn is_drawn(text: &str) -> bool {
    let Margins { banner, body, .. } = Margins::of(text);
    banner.is_some() || significant_lines(body).take(LINES_TO_FIRST_BRANCH).any(has_branch)
}

/// Whether a Markdown file has headings or lists, beyond a title.
pub fn has_markup(text: &str) -> bool {
    let is_marked = |item: &Item<'_>| !item.is_verbatim && item.kind != items::Kind::Plain;
    items(Margins::of(text).body, true).filter(is_marked).nth(1).is_some()
}

/// Whether the text is worth trying as an outline. Edges that happen to be indented are not.
pub fn looks_like_outline(text: &str) -> bool {
    let sample = items(Margins::of(text).body, false).take(LINES_SAMPLED);
    let (headings, lines): (Vec<Item<'_>>, Vec<Item<'_>>) = sample.partition(Item::is_heading);
    let is_nested = lines.windows(2).any(|pair| pair[0].indent.wide < pair[1].indent.wide);
    let is_list = !headings.is_empty() && lines.iter().any(|it| it.kind == items::Kind::Listed);
    (is_nested || is_list) && !are_statements(&lines)
}

/// A name such as `e-bike` or `Note: red` is a statement too, so one of those is not enough.
fn are_statements(lines: &[Item<'_>]) -> bool {
    let (mut with_edges, mut opens_with_edges) = (0, false);
    for (index, item) in lines.iter().enumerate() {
        let statement = tree::parse(item.line);
        match statement.kind {
            _ if statement.is_malformed() => {}
            Kind::Tree | Kind::First(_) | Kind::Play => return true,
            Kind::Edge(_) if is_count_line(item.line) => return true,
            Kind::Edge(_) => with_edges += 1,
            Kind::Chain | Kind::Fan if statement.names.len() > 1 => {
                with_edges += 1;
                opens_with_edges |= index == 0;
            }
            _ => {}
        }
    }
    opens_with_edges && 2 * with_edges > lines.len()
}
