//! Shows a contestant the input on which their program fails, with both outputs and the tree.

use std::ffi::OsString;
use std::path::Path;

use super::shell;
use super::summary::{self, token};
use crate::cli::failure::Outcome;
use crate::cli::output;
use crate::document::Document;
use crate::draw::{Options, scene_of_tree, tree_heading};
use crate::export::contest_input;
use crate::features::explain;
use crate::features::overlay::{Overlay, Tokens};
use crate::features::prose::Style;
use crate::features::view::View;
use crate::judge::input::total_size;
use crate::judge::stress::{
    Counterexample, Failed, Matcher, Problem, Symptom, generator_command, tokens,
};
use crate::model::EdgeList;
use crate::notation::{Name, Reading};
use crate::wording::{clipped, grouped, printable};

const MOST_LINES_SHOWN: usize = 50;
const MOST_BYTES_SHOWN: usize = 2000;
/// Of a longer output, this many lines are shown from its start and from its end.
const LINES_AT_EACH_END: usize = 8;
const WIDEST_LINE: usize = 200;
/// A checker's message is shown whole, unless it is a dump of this many lines or characters in one.
const LONGEST_MESSAGE: usize = 2000;
/// Of a longer answer in the leaf game, only this many digits are shown, around the wrong one.
const DIGITS_SHOWN: usize = 60;
const MOST_VERTICES_DRAWN: usize = 200;
/// Of more tests than this, only the one that is to blame is drawn.
const MOST_TESTS_DRAWN: usize = 3;

/// `file` holds the input, if it has been saved.
pub fn print(problem: &Problem, failed: &Failed, file: Option<&Path>) -> Outcome {
    let found = &failed.found;
    let mut sections = vec![output::wrapped(&summary::summary(problem, failed)) + "\n"];
    if is_short(&found.input) {
        sections.push(format!("Input:\n{}", found.input));
    } else {
        let depths = found.tests.iter().map(|test| summary::root_and_depth(problem, test).1);
        let (size, depth) = (summary::size(problem, found), grouped(depths.max().unwrap_or(0)));
        sections.push(format!("The input is too long to show: {size}, and a depth of {depth}.\n"));
    }
    sections.extend(what_the_checker_said(&found.symptom));
    match (&found.symptom, &found.expected) {
        (&Symptom::WrongVertex { test, vertex }, Some(expected)) if !is_shown_whole(expected) => {
            sections.push(around_wrong_digit(expected, &found.run.output, test, vertex));
        }
        (_, expected) => {
            sections.extend(expected.as_ref().map(|it| format!("Expected:\n{}", abridged(it))));
            sections.push(format!("Output:\n{}", abridged(&found.run.output)));
        }
    }
    if !found.run.errors.trim().is_empty() {
        sections.push(format!("Standard error:\n{}", abridged(&found.run.errors)));
    }
    output::print(&sections.join("\n"))?;
    if let Symptom::WrongVertex { test, vertex } = found.symptom {
        explain_vertex(&found.tests[test].tree, vertex)?;
    } else if total_size(&found.tests) <= MOST_VERTICES_DRAWN {
        draw_trees(problem, found)?;
    }
    output::print(&format!("\n{}\n", output::wrapped(&summary::usage(failed.usage))))?;
    if let Some(original) = command_for_original(problem, failed) {
        output::print(&format!("\n{original}\n"))?;
    }
    match command_to_repeat(&problem.solution, &found.input, file) {
        Some(again) => output::print(&format!("\n{again}\n")),
        None => Ok(()),
    }
}

pub fn is_short(input: &str) -> bool {
    input.len() <= MOST_BYTES_SHOWN && input.lines().count() <= MOST_LINES_SHOWN
}

/// A command with its heading. There is none for a long input that has no file.
pub fn command_to_repeat(command: &[OsString], input: &str, file: Option<&Path>) -> Option<String> {
    if file.is_none() && !is_short(input) {
        return None;
    }
    Some(shell::titled("To run it again", &shell::call_with_input(command, input, file)))
}

/// A command with its heading, if the generator has made the input that was then shrunk.
pub fn command_for_original(problem: &Problem, failed: &Failed) -> Option<String> {
    let origin = failed.origin.as_ref().filter(|it| it.is_shrunk && it.is_repeatable)?;
    let line = shell::call(&generator_command(problem, origin.seed));
    Some(shell::titled("To make the original input", &line))
}

/// A message that the headline quotes whole is not shown again.
pub fn what_the_checker_said(symptom: &Symptom) -> Option<String> {
    match symptom {
        Symptom::Rejected(rejection) if !summary::fits_in_headline(&rejection.message) => {
            Some(format!("The checker said:\n{}", whole(&rejection.message)))
        }
        _ => None,
    }
}

fn is_shown_whole(answers: &str) -> bool {
    let is_narrow = answers.lines().all(|answer| answer.len() <= DIGITS_SHOWN);
    is_narrow && answers.lines().count() <= 2 * LINES_AT_EACH_END
}

fn around_wrong_digit(expected: &str, output: &str, test: usize, vertex: usize) -> String {
    let first = vertex.saturating_sub(DIGITS_SHOWN / 2);
    let [expected, output] = [expected, output]
        .map(|text| String::from_iter(token(text, test).chars().skip(first).take(DIGITS_SHOWN)));
    format!(
        "Vertices {} to {} of test {}:\nExpected: {expected}\nOutput:   {}\n          {}^\n",
        first + 1,
        first + expected.len(),
        test + 1,
        printable(&output),
        " ".repeat(vertex - first)
    )
}

pub fn abridged(text: &str) -> String {
    ends_of(text, LINES_AT_EACH_END, WIDEST_LINE)
}

pub fn whole(message: &str) -> String {
    ends_of(message, LONGEST_MESSAGE / 2, LONGEST_MESSAGE)
}

/// The start and the end of a program's text, made safe for a terminal.
fn ends_of(text: &str, lines_at_each_end: usize, width: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.is_empty() {
        return "(nothing)\n".to_owned();
    }
    let gap;
    if lines.len() > 2 * lines_at_each_end + 1 {
        let hidden = lines_at_each_end..lines.len() - lines_at_each_end;
        gap = format!("… {} more lines", grouped(hidden.len()));
        lines.splice(hidden, [gap.as_str()]);
    }
    let shown = |line: &str| printable(&clipped(line, width).replace('\t', " ")).into_owned();
    lines.into_iter().map(|line| shown(line) + "\n").collect()
}

/// Prints what `draw` would in the structure view, with the outputs as its overlay if they fit.
fn draw_trees(problem: &Problem, found: &Counterexample) -> Outcome {
    let document = Document::read(&found.input, Reading::Layout(problem.schema.layout.clone()));
    let expected = as_matched(problem, found);
    let [output, expected] = [("output", &found.run.output), ("expected", &expected)]
        .map(|(name, text)| Tokens::new(name, text));
    let overlay = Overlay::new(output, Some(expected));
    let overlay = overlay.fit(&document).ok().filter(|_| found.is_per_vertex);
    for (index, tree) in document.trees().enumerate() {
        if found.tests.len() > MOST_TESTS_DRAWN && found.symptom.test() != Some(index) {
            continue;
        }
        let overlay = overlay.as_ref().map(|overlay| overlay.on_tree(index, &tree));
        let (root, _) = summary::root_and_depth(problem, &found.tests[index]);
        // A picture hangs from the first vertex by itself, and would call that root pinned.
        let root = Some(Name::Number(root.into())).filter(|_| root != problem.schema.base());
        let (view, root, overlay) = (View::Structure, root.as_ref(), overlay.as_ref());
        let heading = tree_heading(&document, index, &tree);
        let options =
            Options { heading: heading.as_deref(), view, root, overlay, ..Options::default() };
        output::print("\n")?;
        output::print_scene(&scene_of_tree(document.source(), &tree, options))?;
    }
    Ok(())
}

/// The answer, with the output's own token wherever that will do. A picture marks the rest.
fn as_matched(problem: &Problem, found: &Counterexample) -> String {
    let (mut matcher, mut printed) = (Matcher::new(problem.tolerance), tokens(&found.run.output));
    let answers = tokens(found.expected.as_deref().unwrap_or_default());
    let matched = answers
        .map(|answer| printed.next().filter(|it| matcher.matches(it, answer)).unwrap_or(answer));
    Vec::from_iter(matched).join("\n")
}

/// Prints what `draw` would for the vertex at this index, and why its winner wins.
fn explain_vertex(test: &EdgeList, index: usize) -> Outcome {
    let document = Document::new(&contest_input(std::slice::from_ref(test), false));
    let tree = document.tree(0).expect("a test is a tree");
    let vertex = tree.vertex(&Name::Number(index as u64 + 1)).expect("the answer has its digit");
    let options = Options { chosen: Some([vertex; 2]), ..Options::default() };
    let mut scene = scene_of_tree(document.source(), tree, options);
    // The explanation has the bars too, and says what their notes would.
    scene.bars = None;
    scene.notes.clear();
    output::print("\n")?;
    output::print_scene(&scene)?;
    output::print(&format!("\n{}", output::prose(explain::winner(tree, vertex, Style::Plain))))
}
