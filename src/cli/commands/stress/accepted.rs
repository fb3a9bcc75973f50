//! Says what an accepted program has met, and what it has not.

use std::path::Path;

use super::summary;
use crate::judge::stress::{Measure, Passed, Problem, Refusals, Retreat, Role};
use crate::wording::{counted, grouped, listed, printable};

/// One paragraph, which ends with what was covered. `given` is the user's own input.
pub fn paragraph(problem: &Problem, passed: &Passed, given: Option<&Path>) -> String {
    let inputs = counted(passed.inputs(), "input");
    let what = match given {
        Some(path) => printable(&path.to_string_lossy()).into_owned(),
        None if problem.schema.layout.has_tests => {
            format!("{} in {inputs}", counted(passed.tests, "test"))
        }
        None => inputs,
    };
    let mut sentences = vec![format!("Accepted: the program passed {what}.")];
    sentences.extend(generated(passed));
    if problem.validator.is_some() {
        sentences.extend(refusals(problem, passed));
    }
    if passed.matcher.has_allowed_error {
        sentences.push(format!(
            "Some decimals differed, but within the tolerance of {:e}.",
            problem.tolerance
        ));
    }
    if passed.matcher.has_ignored_case {
        sentences.push("Some `YES` or `NO` matched only in another case.".into());
    }
    if !passed.has_seen_output {
        sentences.push("It printed nothing at all, so see that it does not use `freopen`.".into());
    }
    sentences.push(summary::usage(passed.usage));
    sentences.push(coverage(problem, passed));
    if passed.has_seen_overflow {
        sentences.push(summary::LINKER_ADVICE.into());
    }
    if given.is_none() && problem.generator.is_none() {
        sentences.extend(shortfall(problem, passed));
    }
    sentences.join(" ")
}

fn generated(passed: &Passed) -> Option<String> {
    let (first, last) = passed.seeds.clone()?.into_inner();
    let mut sentence = format!("The generator got the seeds {first} to {last}.");
    if passed.inputs() + passed.refusals.all == 1 && first < last {
        sentence += " It always printed the same, so see that it uses its last argument.";
    }
    Some(sentence)
}

fn refusals(problem: &Problem, passed: &Passed) -> Vec<String> {
    let Refusals { all, large, large_asked, was_too_deep, ref reach } = passed.refusals;
    let mut count = format!("The validator refused {}", counted(all, "input"));
    if large > 0 {
        count +=
            &format!(", including {} of the {} large ones", grouped(large), grouped(large_asked));
    }
    let mut sentences = vec![count + "."];
    if was_too_deep {
        sentences.push(
            "Some were deep trees that passed its limit on recursion, so raise that to test them."
                .into(),
        );
    }
    if problem.generator.is_none() && (all > passed.inputs() || 2 * large > large_asked) {
        sentences.push(
            "Those that it allows by chance may be trivial, so a --generator would test more."
                .into(),
        );
    }
    if let Some(retreat) = reach.retreats.first() {
        sentences.push(format!("Large inputs were left out, because {}.", reason(retreat)));
    }
    sentences
}

fn reason(Retreat { role, ending, measure, amount, .. }: &Retreat) -> String {
    let size = amounts([(*measure, *amount)]);
    format!("the {} {} on an input with {size}", role.name(), ending.in_words())
}

fn coverage(problem: &Problem, passed: &Passed) -> String {
    let Passed { judged, unjudged, .. } = passed;
    let [judged_to, ran_to] = [judged, unjudged].map(|it| amounts(it.extent.iter()));
    let verb = if problem.command(Role::Checker).is_some() { "checked" } else { "compared" };
    if judged.inputs == 0 {
        return format!(
            "With no --reference, no output was compared: the program only ran, up to {ran_to}."
        );
    } else if unjudged.inputs == 0 {
        return format!("Outputs were {verb} up to {judged_to}.");
    }
    let mut reasons = Vec::new();
    if passed.was_too_deep {
        reasons.push("deep trees passed the reference's limit on recursion".into());
    }
    reasons.extend(passed.reach.retreats.iter().map(reason));
    let apart =
        if judged.extent.iter().count() > 1 { ", though not necessarily together" } else { "" };
    format!(
        "Outputs were {verb} up to {judged_to}{apart}. On {}, up to {ran_to}, the program only \
         ran, because {}.",
        counted(unjudged.inputs, "input"),
        listed(reasons, 0)
    )
}

/// Says where the inputs have stopped short of what a statement may allow.
fn shortfall(problem: &Problem, passed: &Passed) -> Vec<String> {
    let mut reached = passed.judged.extent.clone();
    reached.include(&passed.unjudged.extent);
    let has_range = |measure| match measure {
        Measure::Vertices => problem.schema.number('n').has_range,
        Measure::Count(letter) => problem.schema.number(letter).has_range,
        Measure::Tests => false,
    };
    let (mut unranged, mut is_capped) = (Vec::new(), false);
    for (measure, amount) in reached.iter() {
        match measure.stated_top(&problem.schema) {
            Some(stated) => is_capped |= problem.top(measure) < stated,
            None if problem.max_n.is_some() && measure != Measure::Tests => is_capped = true,
            // A range such as `q(1..n)` has no top only because another number has none.
            None if has_range(measure) => {}
            None => unranged.push((measure, amount)),
        }
    }
    let mut sentences = Vec::new();
    if let Some((first, _)) = unranged.first() {
        let example = match first {
            Measure::Vertices => "n(1..1e5)".into(),
            Measure::Count(letter) => format!("{letter}(1..1e5)"),
            Measure::Tests => "tests(1..1e4)".into(),
        };
        sentences.push(format!(
            "Testing stopped at {}, for want of a range such as `{example}` in the layout.",
            amounts(unranged)
        ));
    }
    if is_capped {
        sentences.push("A higher --max-n allows more.".into());
    }
    sentences
}

/// As in "n = 50, q = 30 and 10 tests".
fn amounts(amounts: impl IntoIterator<Item = (Measure, usize)>) -> String {
    let in_words = |(measure, amount)| match measure {
        Measure::Vertices => format!("n = {}", grouped(amount)),
        Measure::Count(letter) => format!("{letter} = {}", grouped(amount)),
        Measure::Tests => counted(amount, "test"),
    };
    listed(amounts.into_iter().map(in_words), 0)
}
