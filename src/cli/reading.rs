//! The flags that say what format a source is in, and the choice of its reader.

use std::path::Path;

use clap::ValueEnum;

use super::source::Source;
use crate::convert::layout::Layout;
use crate::convert::{Converted, Misfit, contest, csv, guess, json, newick};
use crate::syntax::Foreign;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Tree,
    Csv,
    Newick,
    Json,
}

#[derive(Clone)]
enum LayoutChoice {
    Auto,
    Given(Layout),
}

fn parse_layout(text: &str) -> Result<LayoutChoice, String> {
    if text == "auto" { Ok(LayoutChoice::Auto) } else { text.parse().map(LayoutChoice::Given) }
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reading other formats")]
pub struct Reading {
    /// The input's format [default: by a .csv or .tsv extension, or Newick or JSON content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    /// A contest input's lines, such as 'tests, n q, values, edges, skip q'; or auto
    ///
    /// The parts: tests (a line with T; the rest repeats T times), a header of letters such as
    /// 'n q' or 'n _', edges (n - 1 lines), parents (one line), values (one ignored line), skip
    /// or 'skip q' (ignored lines), and rest (all that remains).
    #[arg(long, value_parser = parse_layout, conflicts_with_all = ["from", "header"])]
    layout: Option<LayoutChoice>,
    /// Whether a CSV file's first full row is a header [default: told from the rows]
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
}

impl Reading {
    /// Only `.tree` text, whatever the file's name or content suggests.
    pub fn tree_only() -> Self {
        Self { from: Some(Format::Tree), ..Self::default() }
    }

    fn format(&self, source: &Source, text: &str) -> Format {
        let extension = source
            .path
            .as_deref()
            .and_then(Path::extension)
            .map(|extension| extension.to_ascii_lowercase());
        let is_table = self.header.is_some()
            || extension.is_some_and(|extension| extension == "csv" || extension == "tsv");
        self.from.unwrap_or_else(|| match guess::format_of(text) {
            _ if is_table => Format::Csv,
            Some(Foreign::Newick) => Format::Newick,
            Some(Foreign::Json) => Format::Json,
            _ => Format::Tree,
        })
    }

    /// Whether a file's name or content shows it to be in another format.
    pub fn is_foreign(source: &Source) -> bool {
        let is_foreign = |text| Self::default().format(source, text) != Format::Tree;
        source.text.as_deref().is_some_and(is_foreign)
    }

    /// Whether `--from` is given, which rules out a flag for any other reading.
    pub fn names_format(&self) -> bool {
        self.from.is_some()
    }

    /// `None` for a source that is read as it is.
    pub fn convert(&self, source: &Source, text: &str) -> Result<Option<Converted>, Misfit> {
        let converted = match (&self.layout, self.format(source, text)) {
            (Some(LayoutChoice::Auto), _) => guess::layout(text).map(|(layout, mut converted)| {
                converted.notes.insert(0, format!("read as --layout '{layout}'"));
                converted
            }),
            (Some(LayoutChoice::Given(layout)), _) => contest::read(text, layout),
            (None, Format::Tree) => return Ok(None),
            (None, Format::Csv) => csv::read(text, self.header),
            (None, Format::Newick) => newick::read(text),
            (None, Format::Json) => json::read(text),
        };
        converted.map(Some)
    }
}
