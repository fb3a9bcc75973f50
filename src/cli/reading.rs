//! The flags that say how to read a file, and the reading that they name.

use clap::ValueEnum;

use super::failure::{Failure, Outcome};
use crate::judge::input::Schema;
use crate::notation::Reading;
use crate::notation::layout::{Layout, LayoutMistake};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Tree,
    Csv,
    Newick,
    Json,
    LevelOrder,
    Outline,
    Dot,
}

pub fn parse_layout(text: &str) -> Result<Layout, String> {
    text.parse().map_err(|mistake: LayoutMistake| mistake.pointed_at())
}

/// The schema of a layout from which inputs are to be made.
pub fn schema_of(layout: &Layout) -> Outcome<Schema> {
    Schema::new(layout.clone()).map_err(|mistake| Failure::Usage(mistake.pointed_at()))
}

fn parse_layout_or_auto(text: &str) -> Result<Reading, String> {
    if text == "auto" { Ok(Reading::AnyLayout) } else { parse_layout(text).map(Reading::Layout) }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading other formats")]
pub struct ReadingArgs {
    /// The input's format [default: by a .csv, .tsv or .md extension, or unmistakable content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    /// A contest input's lines, such as 'tests, n q, values, edges, skip q'; or auto
    ///
    /// The parts: tests (a line with T; the rest repeats T times), a header of letters such as
    /// 'n q' or 'n _', edges (n - 1 lines), parents (one line), parent-lines or
    /// 'parent-lines n' (a parent a line), children (a count and that many, a line), left-right
    /// (two children a line), values (one line, shown as labels), skip
    /// or 'skip q' (lines to pass over), and rest (all that remains). A value outside a range,
    /// as in 'n q, values(1..9), edges, queries q(u v)', is a warning. So is a broken promise:
    /// ends=ascending or ends=downward after edges, numbering=top-down (but not numbering=any) after
    /// edges or a list, and u!=v, u<v or u<=v in a query.
    #[arg(long, value_parser = parse_layout_or_auto, conflicts_with_all = ["from", "header"])]
    layout: Option<Reading>,
    /// Whether a CSV file's first full row is a header [default: told from the rows]
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
}

impl ReadingArgs {
    /// The reading that the flags name, if they name one.
    pub fn named(&self) -> Option<Reading> {
        let table = Reading::Csv { has_header: self.header };
        match self.from {
            Some(Format::Tree) => Some(Reading::Tree),
            Some(Format::Csv) => Some(table),
            Some(Format::Newick) => Some(Reading::Newick),
            Some(Format::Json) => Some(Reading::Json),
            Some(Format::LevelOrder) => Some(Reading::LevelOrder),
            Some(Format::Outline) => Some(Reading::OUTLINE),
            Some(Format::Dot) => Some(Reading::Dot),
            None if self.header.is_some() => Some(table),
            None => self.layout.clone(),
        }
    }
}
