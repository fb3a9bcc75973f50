//! Works out how an input is meant to be read, and refuses where that is not certain.

use super::contest::{Input, Reading};
use super::layout::Layout;
use super::{Converted, Misfit, csv, json, misfit, newick, statements};
use crate::document::{Diagnostic, Document, Problem};
use crate::syntax::{Foreign, is_digits};

const CANDIDATES_LISTED: usize = 6;

/// The format that the content announces beyond doubt.
pub fn format_of(source: &str) -> Option<Foreign> {
    let mut lines = statements(source).map(|(_, line)| line);
    let first = lines.next()?;
    if is_count_line(first) {
        return Foreign::announced_by(lines.next()?).filter(|format| *format == Foreign::Newick);
    }
    match Foreign::announced_by(first)? {
        // A comment on a line of its own may open a Newick file, and no JSON ends in `;`.
        Foreign::Json if super::bare(source).trim_end().ends_with(';') && source.contains('(') => {
            Some(Foreign::Newick)
        }
        format => Some(format),
    }
}

pub(super) fn is_count_line(line: &str) -> bool {
    line.split_whitespace().all(is_digits)
}

/// What the layouts that `auto` tries make of an input.
#[derive(Default)]
struct Survey {
    /// Those that account for every line: the plainest for each different set of valid trees.
    complete: Vec<(Layout, Reading)>,
    /// Advice on those that come close.
    near_misses: Vec<String>,
}

fn survey(source: &str) -> Survey {
    let (input, mut survey, mut seen) = (Input::new(source), Survey::default(), Vec::new());
    let mut flawed = None;
    for layout in Layout::candidates() {
        let Ok(reading) = input.read(&layout) else { continue };
        match (reading.is_valid(), reading.left_over) {
            (true, None) => {
                let trees = reading.fingerprint();
                if !seen.contains(&trees) {
                    seen.push(trees);
                    survey.complete.push((layout, reading));
                }
            }
            (true, Some(_)) => survey.near_misses.push(candidate(&layout.with_rest(), &reading)),
            (false, None) => _ = flawed.get_or_insert(layout),
            (false, Some(_)) => {}
        }
    }
    let flawed = flawed.map(|layout| {
        format!("\n--layout '{layout}' fits the lines, and shows why they make no tree")
    });
    survey.near_misses.splice(0..0, flawed);
    survey.near_misses.truncate(CANDIDATES_LISTED);
    survey
}

/// `--layout auto`: the plainest layout that accounts for every line, if all such agree.
pub fn layout(source: &str) -> Result<(Layout, Converted), Misfit> {
    let Survey { complete, near_misses } = survey(source);
    let none_fits = "no layout gives valid trees and accounts for every line";
    let message = match &complete[..] {
        [(layout, reading)] => return Ok((layout.clone(), reading.convert())),
        [] if near_misses.is_empty() => {
            format!(
                "{none_fits}; describe the file's lines, as in --layout 'n q, values, edges, skip q'"
            )
        }
        [] => format!("{none_fits}:{}", near_misses.concat()),
        several => {
            let candidates: String =
                several.iter().map(|(layout, reading)| candidate(layout, reading)).collect();
            format!("several layouts fit, and give different trees; choose one:{candidates}")
        }
    };
    misfit(statements(source).next().map_or(0, |(line, _)| line), message)
}

fn candidate(layout: &Layout, reading: &Reading) -> String {
    format!(
        "\n--layout '{layout}' would drop {}",
        reading.dropped().unwrap_or_else(|| "nothing".into())
    )
}

/// Another way to read a file, under which it has no errors.
pub struct Suggestion {
    /// Such as `Newick`.
    pub reading: String,
    /// What asks for it on the command line.
    pub flags: String,
    pub converted: Converted,
}

/// Whether a problem is of a kind that comes from reading another format as a `.tree` file.
pub fn may_be_misreading(diagnostic: &Diagnostic) -> bool {
    match diagnostic.problem {
        Problem::Game(_) | Problem::TooLarge(_) | Problem::LateFirst => false,
        problem => problem.is_error() || problem == Problem::MaybeHeader,
    }
}

pub fn suggestions(source: &str) -> Vec<Suggestion> {
    let suggestion = |reading: &str, flags: &str, converted: Result<Converted, Misfit>| {
        let converted = converted.ok()?;
        let document = Document::new(&converted.text);
        let is_sound = document.tree_count() > 0 && !document.diagnostics().has_error();
        is_sound.then(|| Suggestion { reading: reading.into(), flags: flags.into(), converted })
    };
    match format_of(source) {
        Some(Foreign::Newick) => {
            return Vec::from_iter(suggestion("Newick", "--from newick", newick::read(source)));
        }
        Some(Foreign::Json) => {
            return Vec::from_iter(suggestion("JSON", "--from json", json::read(source)));
        }
        Some(Foreign::Dot) => return Vec::new(),
        None => {}
    }
    let layouts = survey(source).complete;
    if !layouts.is_empty() {
        let suggest = |(layout, reading): (Layout, Reading)| Suggestion {
            reading: format!("the layout `{layout}`"),
            flags: format!("--layout '{layout}'"),
            converted: reading.convert(),
        };
        return layouts.into_iter().map(suggest).collect();
    }
    let is_row = |(_, line): &(usize, &str)| line.contains(csv::SEPARATORS.map(char::from));
    if statements(source).take(12).filter(is_row).count() < 2 {
        return Vec::new();
    }
    match csv::read(source, None) {
        Ok(converted) => Vec::from_iter(suggestion("CSV", "--from csv", Ok(converted))),
        Err(_) => [
            suggestion(
                "CSV with a header row",
                "--from csv --header yes",
                csv::read(source, Some(true)),
            ),
            suggestion(
                "CSV with no header row",
                "--from csv --header no",
                csv::read(source, Some(false)),
            ),
        ]
        .into_iter()
        .flatten()
        .collect(),
    }
}
