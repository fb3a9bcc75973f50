//! `lastleaf convert`.

use std::path::PathBuf;

use super::input::Draft;
use super::reading::Reading;
use super::source::Source;
use super::{Outcome, output};
use crate::convert::{self, Target};
use crate::document::Document;
use crate::syntax::{Extra, Kind};
use crate::wording::listed;

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// The format to write
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    to: Target,
    /// Number the vertices from 0 or 1, in listing order [default: as they are, else from 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u64).range(0..=1))]
    base: Option<u64>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Outcome {
    let source = Source::read(args.file.as_deref())?;
    let document = Draft::new(&source, &args.reading).load_sound()?;
    let (text, notes) = output::with_progress("Converting", document.text().len_bytes(), || {
        let trees =
            document.trees().filter(|tree| tree.size() > 0).map(|tree| document.plain(tree));
        let (text, mut notes) = convert::write(trees.collect(), args.to, args.base);
        notes.extend(unconverted(&document));
        (text, notes)
    });
    notes.iter().for_each(|note| output::note(note));
    output::print(&text)
}

/// What the file has besides its trees.
fn unconverted(document: &Document) -> Option<String> {
    let mut found = [false; 3];
    for line in document.text().lines(0) {
        found[0] |= line.statement.comment < line.text.len();
        found[1] |=
            matches!(line.statement.kind, Kind::Edge(Extra::Weight(_) | Extra::Attributes(_)));
        found[2] |= line.statement.kind == Kind::Play;
    }
    let kinds = ["comments", "weights", "games"].into_iter().zip(found).filter(|(_, found)| *found);
    let kinds: Vec<String> = kinds.map(|(kind, _)| kind.to_owned()).collect();
    (!kinds.is_empty()).then(|| format!("{} are not kept", listed(kinds, 0)))
}
