//! `lastleaf solve`.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::batch::{Solution, solve_document};
use crate::cli::failure::Outcome;
use crate::cli::file::InputFile;
use crate::cli::input::{ParsedFile, Purpose};
use crate::cli::output::{self, Out};
use crate::cli::reading::ReadingArgs;
use crate::cli::report;
use crate::cli::select::Selection;
use crate::features::hints::{annotated, annotated_tree};
use crate::game::Player;
use crate::notation::{Name, spell};
use crate::wording::{is_unprintable, needs_formula_guard, printable};

/// On a terminal, a longer name does not widen every row.
const WIDEST_COLUMN: usize = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A row for each vertex: name, winner, largest component
    #[default]
    Table,
    /// The same as JSON
    Json,
    /// A line for each tree, with 1 where Alice wins and 0 where Bob does
    Judge,
    /// The file with its hints written in
    Annotated,
}

#[derive(clap::Args)]
pub struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Outcome {
    let file = InputFile::read(&args.file)?;
    let input = ParsedFile::new(&file, &args.reading, Purpose::Answer)?;
    if args.format == Format::Annotated {
        let mut document = input.load_sound()?;
        let chosen = args.selection.chosen(&document)?;
        return output::print(&output::with_progress("Solving", file.size(), || match chosen {
            Some(trees) => trees.iter().map(|&tree| annotated_tree(&mut document, tree)).collect(),
            None => annotated(&mut document),
        }));
    }
    let (chosen, mut solutions) = match input.solve_if_clean() {
        Some(solved) => {
            report::to_stderr(&file, &solved.text, &solved.report);
            (args.selection.chosen_among(&solved.solutions)?, solved.solutions)
        }
        None => {
            let document = input.load_sound()?;
            let chosen = args.selection.chosen(&document)?;
            (chosen, output::with_progress("Solving", file.size(), || solve_document(&document)))
        }
    };
    if let Some(trees) = chosen {
        solutions.retain(|solution| trees.binary_search(&(solution.number - 1)).is_ok());
    }
    match args.format {
        Format::Judge => output::to_stdout(|out| judge(out, &solutions)),
        Format::Json => output::to_stdout(|out| json(out, &solutions)),
        _ if io::stdout().is_terminal() => Ok(aligned(&mut anstream::stdout().lock(), &solutions)?),
        _ => output::to_stdout(|out| tabbed(out, &solutions)),
    }
}

fn judge(out: &mut Out, solutions: &[Solution]) -> io::Result<()> {
    for solution in solutions {
        writeln!(out, "{}", solution.judge_line())?;
    }
    Ok(())
}

/// This writes piece by piece, because a value of 10⁷ objects would take gigabytes.
fn json(out: &mut Out, solutions: &[Solution]) -> io::Result<()> {
    let comma = |index| if index > 0 { "," } else { "" };
    write!(out, r#"{{"trees":["#)?;
    for (index, solution) in solutions.iter().enumerate() {
        let title = serde_json::to_string(&solution.title.as_ref().map(Name::text))?;
        write!(
            out,
            r#"{}{{"name":{title},"first":"{}","vertices":["#,
            comma(index),
            solution.first.keyword()
        )?;
        for (index, (name, verdict)) in solution.names.iter().zip(solution.verdicts()).enumerate() {
            write!(out, r#"{}{{"name":"#, comma(index))?;
            serde_json::to_writer(&mut *out, &name.text())?;
            write!(
                out,
                r#","winner":"{}","largest":{}}}"#,
                verdict.winner().keyword(),
                verdict.largest()
            )?;
        }
        write!(out, "]}}")?;
    }
    writeln!(out, "]}}")
}

/// A name as it is, unless it could pass for a heading, a formula or more than one cell.
fn cell(name: &str) -> Cow<'_, str> {
    if name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.bytes().all(|byte| byte.is_ascii_graphic())
    {
        return Cow::Borrowed(name);
    }
    let shown = if name.starts_with(['#', '"', '\'']) || name.contains(is_unprintable) {
        Cow::Owned(printable(&spell(name)).into_owned())
    } else {
        Cow::Borrowed(name)
    };
    if needs_formula_guard(name) { Cow::Owned(format!("'{shown}")) } else { shown }
}

fn heading(out: &mut impl Write, solution: &Solution, trees: usize) -> io::Result<()> {
    match &solution.title {
        _ if trees == 1 => Ok(()),
        Some(title) => writeln!(out, "# {}", cell(&title.text())),
        None => writeln!(out, "# tree {}", solution.number),
    }
}

fn tabbed(out: &mut Out, solutions: &[Solution]) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for solution in solutions {
        heading(out, solution, solutions.len())?;
        for (vertex, verdict) in solution.verdicts().enumerate() {
            out.write_all(cell(solution.names.text(vertex, &mut digits)).as_bytes())?;
            match verdict.winner() {
                Player::Alice => out.write_all(b"\tAlice\t")?,
                Player::Bob => out.write_all(b"\tBob\t")?,
            }
            out.write_all(digits.format(verdict.largest()).as_bytes())?;
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

fn aligned(out: &mut impl Write, solutions: &[Solution]) -> io::Result<()> {
    let bold = Style::new().bold();
    for solution in solutions {
        heading(out, solution, solutions.len())?;
        let width = solution
            .names
            .iter()
            .map(|name| cell(&name.text()).width())
            .max()
            .unwrap_or(0)
            .clamp("vertex".len(), WIDEST_COLUMN);
        writeln!(out, "{bold}{:width$}  winner  largest{bold:#}", "vertex")?;
        for (name, verdict) in solution.names.iter().zip(solution.verdicts()) {
            let style = if verdict.winner() == Player::Alice {
                AnsiColor::Green.on_default().bold()
            } else {
                Style::new()
            };
            let name = name.text();
            let (name, winner, largest) = (cell(&name), verdict.winner(), verdict.largest());
            let padding = width.saturating_sub(name.width());
            writeln!(out, "{style}{name}{:padding$}  {winner:6}  {largest:7}{style:#}", "")?;
        }
    }
    Ok(())
}
