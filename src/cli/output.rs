//! Results on standard output; notes, errors and progress on standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::failure::{Failure, Outcome, Status};
use crate::draw::text::{self, DEFAULT_WIDTH};
use crate::draw::{Kind, Scene};
use crate::features::explain::Passage;

/// Work on this many bytes or vertices takes long enough to report progress.
const LONG_JOB: usize = 1 << 20;
const SPINNER: &str = "{spinner} {msg} ({elapsed})";
const BAR: &str = "{bar:20} {msg} ({elapsed})";
const PERCENT: u64 = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

pub type Out = BufWriter<StdoutLock<'static>>;

pub fn to_stdout(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

pub fn print(text: &str) -> Outcome {
    to_stdout(|out| out.write_all(text.as_bytes()))
}

pub fn print_json(value: &impl serde::Serialize) -> Outcome {
    to_stdout(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a picture as text. A terminal gets the vertices that a game has removed in faint type.
pub fn print_scene(scene: &Scene) -> Outcome {
    let drawing = text::render(scene, width());
    let mut rows: Vec<String> = drawing.text.lines().map(String::from).collect();
    // Going backwards leaves the bytes of a row's earlier spots as they were.
    for spot in drawing.spots.iter().rev() {
        if matches!(scene.nodes[spot.node].face.kind, Kind::Removed(_)) {
            let (faint, row) = (Style::new().dimmed(), &mut rows[spot.row]);
            let words = format!("{faint}{}{faint:#}", &row[spot.bytes.clone()]);
            row.replace_range(spot.bytes.clone(), &words);
        }
    }
    Ok(writeln!(anstream::stdout(), "{}", rows.join("\n"))?)
}

/// The terminal's width. Output to a pipe never depends on it.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(DEFAULT_WIDTH, |(width, _)| width.0.into())
}

/// Prose wrapped to the terminal. In a pipe each paragraph stays one line.
pub fn wrapped(text: &str) -> String {
    if !io::stdout().is_terminal() {
        return text.to_owned();
    }
    let options = textwrap::Options::new(width().min(DEFAULT_WIDTH));
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// An explanation with its paragraphs wrapped.
pub fn prose(passages: Vec<Passage>) -> String {
    let passages = passages.into_iter().map(|passage| match passage {
        Passage::Paragraph(paragraph) => wrapped(&paragraph),
        Passage::Block(lines) => lines,
    });
    Vec::from_iter(passages).join("\n\n") + "\n"
}

/// Says what has not been said yet of an outcome, and gives its exit status.
pub fn conclude(outcome: Outcome) -> Status {
    let Err(failure) = outcome else { return Status::Success };
    if failure.status() != Status::Success && !matches!(failure, Failure::Reported) {
        say(AnsiColor::Red.on_default().bold(), "error", &failure.to_string());
    }
    failure.status()
}

pub fn note(message: &str) {
    say(AnsiColor::Cyan.on_default().bold(), "note", message);
}

fn say(style: Style, level: &str, message: &str) {
    to_stderr(&format!("{style}{level}{style:#}: {message}"));
}

fn to_stderr(line: &str) {
    // With standard error closed there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Does a job that prints nothing, with a spinner if it is long and standard error is a terminal.
pub fn with_progress<T>(doing: &str, size: usize, job: impl FnOnce() -> T) -> T {
    if size < LONG_JOB {
        return job();
    }
    let spinner = spinner();
    spinner.set_message(doing.to_owned());
    job()
}

/// The progress of a job that takes many steps. A terminal gets a spinner or a bar, and a log gets
/// a line for each step.
pub struct Steps {
    spinner: ProgressBar,
    current: String,
}

impl Steps {
    pub fn new() -> Self {
        Self { spinner: spinner(), current: String::new() }
    }

    /// `done` is the share of the job that is done, if that is known.
    pub fn show(&mut self, step: &str, detail: &str, done: Option<f64>) {
        let template = if done.is_some() { BAR } else { SPINNER };
        self.spinner.set_style(style(template));
        self.spinner.set_length(PERCENT);
        self.spinner.set_position((done.unwrap_or(0.0) * PERCENT as f64) as u64);
        self.spinner.set_message(format!("{step}: {detail}"));
        if self.spinner.is_hidden() && step != self.current {
            to_stderr(step);
            step.clone_into(&mut self.current);
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is well formed")
}

/// It is drawn only if standard error is a terminal, and is erased when it is dropped.
fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    if spinner.is_hidden() {
        return spinner;
    }
    spinner.set_style(style(SPINNER));
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner.with_finish(ProgressFinish::AndClear)
}
