//! From a source, in whichever format, to a checked document.

use std::path::Path;

use clap::ValueEnum;

use super::remarks::{self, Remark, Remarks};
use super::source::Source;
use super::{Failure, Outcome, output};
use crate::convert::layout::Layout;
use crate::convert::{Converted, Misfit, contest, csv, guess, json, newick};
use crate::document::{Code, Document, Limit};
use crate::syntax::Foreign;
use crate::wording::printable;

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

pub struct Input {
    /// `None` if the source could not even be converted.
    pub document: Option<Document>,
    pub remarks: Remarks,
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

    /// The source's text, if that is to be read as it is.
    pub fn unconverted<'a>(&self, source: &'a Source) -> Option<&'a str> {
        source
            .text
            .as_deref()
            .filter(|text| self.layout.is_none() && self.format(source, text) == Format::Tree)
    }

    fn convert(&self, source: &Source, text: &str) -> Result<Option<Converted>, Misfit> {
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

    /// Reads and checks a source. Notes on how it was read go to standard error.
    pub fn load(&self, source: &Source) -> Input {
        let file = source.name();
        let failed = |remark| Input {
            document: None,
            remarks: Remarks { shown: vec![remark], ..Remarks::default() },
        };
        let Some(text) = source.text.as_deref() else {
            return failed(Remark::on_line(&file, "", 0, Code::TooLarge, Limit::Bytes.message()));
        };
        let name = printable(&file);
        let doing = format!("Reading {name}");
        let converted =
            match output::with_progress(&doing, text.len(), || self.convert(source, text)) {
                Ok(converted) => converted,
                Err(Misfit { line, message }) => {
                    return failed(Remark::on_line(&file, text, line, Code::Syntax, message));
                }
            };
        for note in converted.iter().flat_map(|converted| &converted.notes) {
            output::note(&format!("{name}: {note}"));
        }
        let tree_text = converted.as_ref().map_or(text, |converted| &converted.text);
        let document = output::with_progress(&doing, text.len(), || Document::new(tree_text));

        if converted.is_none() && document.diagnostics().shown.iter().any(guess::may_be_misreading)
        {
            for suggestion in output::with_progress(&doing, text.len(), || guess::suggestions(text))
            {
                output::note(&format!(
                    "{name} can be read as {}: add {}",
                    suggestion.reading, suggestion.flags
                ));
            }
        }
        let origins = converted.as_ref().map(|converted| (text, converted.origins.as_slice()));
        Input { remarks: remarks::collect(&file, &document, origins), document: Some(document) }
    }

    /// A document with no errors and at least one vertex. Its diagnostics go to standard error.
    pub fn load_sound(&self, source: &Source) -> Outcome<Document> {
        let Input { document, remarks } = self.load(source);
        remarks.to_stderr();
        let document = document.filter(|_| !remarks.has_error()).ok_or(Failure::Reported)?;
        require_tree(&document, source)?;
        Ok(document)
    }
}

pub fn require_tree(document: &Document, source: &Source) -> Outcome {
    if document.trees().any(|tree| tree.size() > 0) {
        Ok(())
    } else {
        Err(Failure::Unsolvable(format!("{} has no tree", printable(&source.name()))))
    }
}
