//! Tells a contestant how their program has failed, and why the right answer is right.

use std::time::Duration;

use super::failure::Outcome;
use super::output;
use crate::document::Document;
use crate::draw::{Options, scene_of_tree};
use crate::export::contest_input;
use crate::features::explain;
use crate::features::prose::Style;
use crate::judge::stress::{Counterexample, MAX_OUTPUT, Shrinking, Symptom};
use crate::judge::total_size;
use crate::model::EdgeList;
use crate::notation::Name;
use crate::wording::{clipped, counted, excerpt, grouped, printable};

const LONGEST_SHORT_INPUT: usize = 50;
/// Of a longer output, this many lines are shown from its start and from its end.
const LINES_AT_EACH_END: usize = 8;
const WIDEST_ERROR: usize = 200;
/// Of a longer answer, only this many digits are shown, around the wrong one if there is one.
const DIGITS_SHOWN: usize = 60;
/// Python allows about 1,000 calls, which is the least of the usual languages.
const DEEP_TREE: usize = 500;
/// With more tests than this, it is more likely their number that the program fails on.
const FEW_TESTS: usize = 8;

pub fn print(found: &Counterexample, shrinking: Shrinking, time_limit: Duration) -> Outcome {
    let mut sections = vec![output::wrapped(&summary(found, shrinking, time_limit)) + "\n"];
    if is_short(&found.input) {
        sections.push(format!("Input:\n{}", found.input));
    } else {
        sections.push(format!("The input is too long to show: {}.\n", size(found)));
    }
    match found.symptom {
        Symptom::WrongVertex { test, vertex } if !is_shown_whole(&found.expected) => {
            sections.push(around_wrong_digit(found, test, vertex));
        }
        _ => {
            sections.push(format!("Expected:\n{}", abridged(&found.expected, DIGITS_SHOWN)));
            sections.push(format!("Output:\n{}", abridged(&found.run.output, DIGITS_SHOWN)));
        }
    }
    if !found.run.errors.trim().is_empty() {
        sections.push(format!("Standard error:\n{}", abridged(&found.run.errors, WIDEST_ERROR)));
    }
    output::print(&sections.join("\n"))?;
    if let Symptom::WrongVertex { test, vertex } = found.symptom {
        explain_vertex(&found.tests[test], vertex)?;
    }
    Ok(())
}

/// A paragraph on what has gone wrong, and on where to look for the cause.
pub fn summary(found: &Counterexample, shrinking: Shrinking, time_limit: Duration) -> String {
    let mut sentences = vec![headline(found, time_limit)];
    if !found.run.has_read_input && found.run.output.is_empty() {
        sentences.push("It did not read its standard input.".into());
    }
    if let (Symptom::Crash(_), [tree]) = (&found.symptom, &found.tests[..]) {
        let depth = depth_below_first_vertex(tree);
        if depth >= DEEP_TREE {
            sentences.push(format!(
                "The tree goes {} deep from vertex 1, so a recursion may have overflowed the stack.",
                counted(depth, "edge")
            ));
        }
    }
    match shrinking {
        Shrinking::Finished if (2..=FEW_TESTS).contains(&found.tests.len()) => sentences.push(
            "This failure needs more than one test, so look for what one test leaves to the next, \
             such as an array that is not cleared."
                .into(),
        ),
        Shrinking::Finished => {}
        Shrinking::CutShort => {
            sentences.push("The shrinking was cut short, so a smaller input may fail too.".into());
        }
        Shrinking::Undone => sentences.push(
            "It is slow and not stuck, since a smaller input took it much of that time. So the \
             input has not been shrunk."
                .into(),
        ),
    }
    sentences.join(" ")
}

pub fn size(found: &Counterexample) -> String {
    let vertices = counted(total_size(&found.tests), "vertex");
    format!("{} with {vertices}", counted(found.tests.len(), "test"))
}

pub fn is_short(input: &str) -> bool {
    input.lines().count() <= LONGEST_SHORT_INPUT
}

fn headline(found: &Counterexample, time_limit: Duration) -> String {
    let Counterexample { tests, expected, run, symptom, .. } = found;
    match *symptom {
        Symptom::WrongVertex { test, vertex } => {
            let [right, wrong] =
                [expected, &run.output].map(|text| excerpt(&digits(token(text, test), vertex, 1)));
            format!(
                "Wrong answer at vertex {} of test {}: expected {right}, but the program printed \
                 {wrong}.",
                vertex + 1,
                test + 1
            )
        }
        Symptom::WrongLength { test } => {
            let token = token(&run.output, test);
            format!(
                "Wrong answer in test {}: expected {} with nothing between them, but the program \
                 printed {}, which has {}.",
                test + 1,
                counted(tests[test].names.len(), "digit"),
                excerpt(token),
                counted(token.chars().count(), "character")
            )
        }
        Symptom::NoAnswer { test } => {
            format!("Wrong answer: the program printed no answer for test {}.", test + 1)
        }
        Symptom::ExtraOutput => {
            let extra = excerpt(token(&run.output, tests.len()));
            format!("Wrong answer: the program printed {extra} after its last answer.")
        }
        Symptom::OutputLimit => {
            let limit = MAX_OUTPUT >> 20;
            format!("Wrong answer: the program printed more than {limit} MiB, and was stopped.")
        }
        Symptom::Crash(ref how) => format!("Crash: the program {how}."),
        Symptom::TimeLimit => {
            let seconds = time_limit.as_secs_f64();
            format!("Time limit: the program was still running after {seconds} s, and was stopped.")
        }
    }
}

fn token(output: &str, index: usize) -> &str {
    output.split_ascii_whitespace().nth(index).unwrap_or_default()
}

fn digits(answer: &str, first: usize, count: usize) -> String {
    answer.chars().skip(first).take(count).collect()
}

fn is_shown_whole(answers: &str) -> bool {
    let is_narrow = answers.lines().all(|answer| answer.len() <= DIGITS_SHOWN);
    is_narrow && answers.lines().count() <= 2 * LINES_AT_EACH_END
}

fn around_wrong_digit(found: &Counterexample, test: usize, vertex: usize) -> String {
    let first = vertex.saturating_sub(DIGITS_SHOWN / 2);
    let [expected, output] = [&found.expected, &found.run.output]
        .map(|text| digits(token(text, test), first, DIGITS_SHOWN));
    format!(
        "Vertices {} to {} of test {}:\nExpected: {expected}\nOutput:   {}\n          {}^\n",
        first + 1,
        first + expected.len(),
        test + 1,
        printable(&output),
        " ".repeat(vertex - first)
    )
}

/// The start and the end of a program's text, made safe for a terminal.
fn abridged(text: &str, width: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.is_empty() {
        return "(nothing)\n".to_owned();
    }
    let gap;
    if lines.len() > 2 * LINES_AT_EACH_END + 1 {
        let hidden = LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END;
        gap = format!("… {} more lines", grouped(hidden.len()));
        lines.splice(hidden, [gap.as_str()]);
    }
    let shown = |line: &str| printable(&clipped(line, width).replace('\t', " ")).into_owned();
    lines.into_iter().map(|line| shown(line) + "\n").collect()
}

fn depth_below_first_vertex(tree: &EdgeList) -> usize {
    let mut depths = vec![0; tree.names.len()];
    for (parent, vertex) in tree.preorder_from(&[0]) {
        if let Some(parent) = parent {
            depths[vertex as usize] = depths[parent as usize] + 1;
        }
    }
    depths.into_iter().max().unwrap_or(0)
}

/// Prints what `draw` and `explain` would for the vertex at this index.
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
    output::print(&format!("\n{}", output::prose(explain::vertex(tree, vertex, Style::Plain))))
}
