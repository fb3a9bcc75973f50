//! Puts into words how a program has failed, where to look for the cause, and what it has used.

use crate::judge::input::{Test, depths, largest_size, total_rows, total_size};
use crate::judge::stress::{
    Cost, Counterexample, Ending, Extent, Failed, JudgeVerdict, Measure, Origin, Problem,
    Rejection, Repeats, Role, Shrinking, Symptom, Usage, tokens,
};
use crate::text::{Span, line_of_offset};
use crate::wording::{counted, excerpt, printable};

/// Python allows about 1,000 calls, which is the least of the usual languages.
const DEEP_TREE: usize = 500;
/// With more tests than this, it is more likely their number that the program fails on.
const MOST_TESTS_THAT_INTERFERE: usize = 8;
/// C++ says the first, and Python and Java the second.
const OUT_OF_MEMORY: [&str; 2] = ["std::bad_alloc", "MemoryError"];
const LONGEST_COMMENT: usize = 200;
/// Some brute forces are written for no more vertices, or no more queries or tests, than this.
const LARGEST_TRUSTED: usize = 10;
/// A crash that needs this many vertices and queries has to do with their number.
const TOO_LARGE_FOR_AN_ARRAY: usize = 100;

/// `abort` exits with this on Windows, if the program is built with MinGW.
const ABORTED: i32 = 3;
/// PowerShell needs the quotes because of the comma.
pub const LINKER_ADVICE: &str = "On Windows a program's stack is fixed when it is linked. To give \
    it 256 MiB, as a judge might, add `\"-Wl,--stack=268435456\"` for GCC, or `/link \
    /STACK:268435456` for MSVC. Python needs a thread, after `threading.stack_size(255 << 20)`.";

/// A paragraph on what has gone wrong, and on where to look for the cause.
pub fn summary(problem: &Problem, failed: &Failed) -> String {
    let mut sentences = vec![headline(problem, &failed.found)];
    sentences.extend(doubt(problem, &failed.found).map(String::from));
    sentences.extend(likely_cause(problem, failed));
    match failed.shrinking {
        Shrinking::Finished => {}
        Shrinking::CutShort => {
            sentences.push("The shrinking was cut short, so a smaller input may fail too.".into());
        }
        Shrinking::Undone if failed.found.symptom.verdict() == JudgeVerdict::MemoryLimit => {
            sentences.push(
                "A smaller input took much of that memory too, so this one has not been shrunk."
                    .into(),
            );
        }
        Shrinking::Undone => sentences.push(
            "It is slow and not stuck, since a smaller input took it much of that time. So the \
             input has not been shrunk."
                .into(),
        ),
    }
    sentences.extend(failed.origin.as_ref().map(|it| origin(problem, it)));
    sentences.join(" ")
}

fn origin(problem: &Problem, &Origin { seed, is_shrunk, is_repeatable }: &Origin) -> String {
    let mut origin = match (is_shrunk, &problem.validator) {
        (false, _) => format!("The generator made this input from the seed {seed}."),
        (true, Some(_)) => format!("The generator made the original input from the seed {seed}."),
        (true, None) => format!(
            "With no --validator, the shrunk input may break the generator's promises. The \
             original input, which fails too, came from the seed {seed}."
        ),
    };
    if !is_repeatable {
        origin += " That seed now gives another input, so see that the generator takes all its \
                   randomness from its last argument.";
    }
    origin
}

pub fn size(problem: &Problem, Counterexample { tests, .. }: &Counterexample) -> String {
    let mut size = counted(total_size(tests), "vertex");
    if problem.schema.layout.has_tests {
        size = format!("{} with {size}", counted(tests.len(), "test"));
    }
    match total_rows(&problem.schema, tests) {
        0 => size,
        rows => format!("{size} and {}", counted(rows, "query")),
    }
}

pub fn usage(Usage { peak, retimed }: Usage) -> String {
    let Some(Cost { time, memory }) = peak else { return "No run ended by itself.".into() };
    let (seconds, mebibytes) = (time.as_secs_f64(), memory.div_ceil(1 << 20));
    let mut usage = format!(
        "The slowest run took {seconds:.3} s of CPU time, and the peak memory was {mebibytes} MiB."
    );
    if retimed > 0 {
        let inputs = counted(retimed, "input");
        usage += &format!(" On {inputs}, it kept the time limit only at the second try.");
    }
    usage
}

/// A lone vertex is the likeliest input to be outside a problem's limits, unless a validator has
/// allowed it.
pub fn lone_vertex_advice(problem: &Problem, largest: usize) -> Option<String> {
    let most = problem.top(Measure::Vertices).max(2);
    let advice =
        format!("If the problem has no tree of one vertex, write `n(2..{most})` in the layout.");
    if largest == 1 && problem.validator.is_none() { Some(advice) } else { None }
}

fn headline(problem: &Problem, found: &Counterexample) -> String {
    let Counterexample { tests, expected, run, symptom, .. } = found;
    let expected = expected.as_deref().unwrap_or_default();
    match *symptom {
        Symptom::WrongVertex { test, vertex } => {
            let digit = |text| String::from_iter(token(text, test).chars().nth(vertex));
            differs(&place(problem, found), &digit(expected), &digit(&run.output))
        }
        Symptom::WrongToken { token: index, .. } => {
            differs(&place(problem, found), token(expected, index), token(&run.output, index))
        }
        Symptom::WrongLength { test } => {
            let token = token(&run.output, test);
            format!(
                "Wrong answer in test {}: expected {} with nothing between them, but the program \
                 printed {}, which has {}.",
                test + 1,
                counted(tests[test].size(), "digit"),
                excerpt(token),
                counted(token.chars().count(), "character")
            )
        }
        Symptom::NoAnswer { token: index, .. } => {
            let (place, right) = (place(problem, found), excerpt(token(expected, index)));
            format!("Wrong answer{place}: expected {right}, but the program's output had ended.")
        }
        Symptom::ExtraOutput => {
            let extra = excerpt(token(&run.output, tokens(expected).count()));
            format!("Wrong answer: the program printed {extra} after its last answer.")
        }
        Symptom::Rejected(ref rejection) => rejection_headline(rejection),
        Symptom::Ended(_) if cfg!(windows) && run.ending == Ending::Status(ABORTED) => {
            format!(
                "Crash: the program exited with status {ABORTED}, as `abort` and a failed `assert` do."
            )
        }
        Symptom::Ended(verdict) => {
            let verdict = match verdict {
                JudgeVerdict::WrongAnswer => "Wrong answer",
                JudgeVerdict::Crash => "Crash",
                JudgeVerdict::TimeLimit => "Time limit",
                JudgeVerdict::MemoryLimit => "Memory limit",
            };
            format!("{verdict}: the program {}.", run.ending.in_words())
        }
    }
}

fn rejection_headline(Rejection { message, full_score, .. }: &Rejection) -> String {
    let mut headline = if message.is_empty() || !fits_in_headline(message) {
        "Wrong answer: the checker rejects the output.".into()
    } else {
        format!("Wrong answer: the checker says `{}`.", printable(message))
    };
    if let Some(score) = full_score {
        headline += &format!(" It gives the reference's own answer a score of {score}.");
    }
    headline
}

pub fn fits_in_headline(message: &str) -> bool {
    !message.contains('\n') && message.chars().count() <= LONGEST_COMMENT
}

fn differs(place: &str, right: &str, wrong: &str) -> String {
    let [right, wrong] = [right, wrong].map(excerpt);
    format!("Wrong answer{place}: expected {right}, but the program printed {wrong}.")
}

/// Completes "Wrong answer", as in " at vertex 3 of test 1".
fn place(problem: &Problem, Counterexample { symptom, expected, .. }: &Counterexample) -> String {
    let test = symptom.test().filter(|_| problem.schema.layout.has_tests).map(|test| test + 1);
    let within = match (symptom.vertex(), symptom) {
        (Some(vertex), _) => Some(format!("vertex {}", vertex + problem.schema.base() as usize)),
        (_, Symptom::WrongToken { token: index, .. } | Symptom::NoAnswer { token: index, .. }) => {
            position(expected.as_deref().unwrap_or_default(), *index)
        }
        _ => None,
    };
    match (within, test) {
        (Some(vertex), Some(test)) if symptom.vertex().is_some() => {
            format!(" at {vertex} of test {test}")
        }
        (Some(line), Some(test)) => format!(" in test {test}, at {line}"),
        (Some(within), None) => format!(" at {within}"),
        (None, Some(test)) => format!(" in test {test}"),
        (None, None) => String::new(),
    }
}

/// Where a token stands in the answer, unless it is the only one.
fn position(expected: &str, index: usize) -> Option<String> {
    tokens(expected).nth(1)?;
    let start = Span::within(expected, token(expected, index)).start;
    let line_start = expected[..start].rfind('\n').map_or(0, |end| end + 1);
    let line = format!("line {}", line_of_offset(expected, start));
    if tokens(expected[line_start..].lines().next()?).count() == 1 {
        return Some(line);
    }
    Some(format!("token {} of {line}", tokens(&expected[line_start..start]).count() + 1))
}

pub fn token(output: &str, index: usize) -> &str {
    tokens(output).nth(index).unwrap_or_default()
}

/// Says when the fault may not be the solution's.
fn doubt(problem: &Problem, found: &Counterexample) -> Option<&'static str> {
    let has_reference = problem.command(Role::Reference).is_some();
    let is_large =
        Extent::of(&problem.schema, &found.tests).iter().any(|(_, it)| it > LARGEST_TRUSTED);
    if matches!(found.symptom, Symptom::Rejected(Rejection { may_be_crash: true, .. })) {
        Some(
            "A crash of the checker can give the same status, so see that its message is a verdict.",
        )
    } else if found.symptom.is_in_output()
        && has_reference
        && is_large
        && !found.run.has_lost_thread()
    {
        Some(if problem.validator.is_some() {
            "No smaller input that the validator allows was seen to fail in this way. On one so \
             large, the reference may be the one at fault."
        } else {
            "The difference showed only on large inputs, so the reference may be the one at fault."
        })
    } else {
        None
    }
}

/// These are the stacks that the limit which a program inherits does not raise.
pub fn stack_advice(ending: &Ending, errors: &str) -> Option<String> {
    if errors.contains("java.lang.StackOverflowError") {
        Some(
            "Java has overflowed its stack; to give it more, as judges do, pass `-Xss512m`.".into(),
        )
    } else if ending.is_stack_overflow() {
        Some(LINKER_ADVICE.into())
    } else {
        None
    }
}

/// The first cause that fits rules out the later ones.
fn likely_cause(
    problem: &Problem,
    Failed { found, shrinking, repeats, .. }: &Failed,
) -> Option<String> {
    let Counterexample { tests, run, expected, symptom, .. } = found;
    let (expected, Repeats { runs, alike }) = (expected.as_deref().unwrap_or_default(), *repeats);
    if let Some(advice) = stack_advice(&run.ending, &run.errors) {
        return Some(advice);
    }
    if alike < runs {
        let cause = match symptom.verdict() {
            JudgeVerdict::TimeLimit | JudgeVerdict::MemoryLimit => "It may be close to the limit.",
            _ => {
                "Look for a variable that is never set, an index out of range, or a random choice."
            }
        };
        return Some(format!(
            "But the program varies from run to run: on this same input, it failed so in {alike} \
             of {}. {cause}",
            counted(runs, "more run")
        ));
    }
    if let Ending::ClockLimit(_) = run.ending {
        let seconds = run.cost.time.as_secs_f64();
        return Some(format!(
            "It took only {seconds:.1} s of CPU time, so it may be waiting for something."
        ));
    }
    if OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign)) {
        return Some("It asked for more memory than it could get.".into());
    }
    if symptom.verdict() == JudgeVerdict::WrongAnswer {
        if run.has_lost_thread() {
            return Some("A thread of it had an uncaught exception.".into());
        }
        if run.output.trim().is_empty() {
            return Some("Only what it prints to standard output counts.".into());
        }
        let characters = |text| tokens(text).flat_map(str::chars);
        if characters(&run.output).eq(characters(expected))
            && tokens(&run.output).count() < tokens(expected).count()
        {
            return Some("The output is right but for a missing newline or space.".into());
        }
    }
    if let (JudgeVerdict::Crash, [test]) = (symptom.verdict(), &tests[..]) {
        let (root, depth) = root_and_depth(problem, test);
        if depth >= DEEP_TREE {
            let mut cause = format!(
                "The tree goes {} deep from vertex {root}, so a recursion may have overflowed the \
                 stack, unless an array is too small.",
                counted(depth, "edge")
            );
            if cfg!(windows) {
                cause += &format!(" {LINKER_ADVICE}");
            }
            return Some(cause);
        }
    }
    if symptom.verdict() == JudgeVerdict::Crash
        && *shrinking == Shrinking::Finished
        && total_size(tests) + total_rows(&problem.schema, tests) >= TOO_LARGE_FOR_AN_ARRAY
    {
        return Some("No smaller input crashed, so look for an array that is too small.".into());
    }
    let needs_several = problem.schema.layout.allows_tests(1)
        && (2..=MOST_TESTS_THAT_INTERFERE).contains(&tests.len());
    if needs_several && *shrinking == Shrinking::Finished {
        return Some(
            "This failure needs more than one test, so look for what one test leaves to the next, \
             such as an array that is not cleared."
                .into(),
        );
    }
    lone_vertex_advice(problem, largest_size(tests))
}

/// The root's number as it is written, and the greatest depth below it.
pub fn root_and_depth(problem: &Problem, test: &Test) -> (u32, usize) {
    let root = test.root(&problem.schema);
    (root + problem.schema.base(), depths(&test.tree, root).into_iter().max().unwrap_or(0))
}
