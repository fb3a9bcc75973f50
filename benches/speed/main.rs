//! Measures the release binary beside its baselines, and prints the figures as tables.
//!
//! `cargo bench` runs every part but `json` and `universal`, which need Node.js, and `baseline`.
//! `cargo bench -- solve editing` runs the parts named.

#[path = "../../tests/support/client.rs"]
mod client;
mod commands;
mod editing;
mod hard;
#[path = "../../tests/support/hard_inputs.rs"]
mod hard_inputs;
mod inputs;
mod json_server;
mod lists;
mod opening;
mod other_build;
mod readings;
mod report;
mod structure;
mod universal;
mod words;
mod worst_cases;

use commands::Baselines;
use inputs::Input;
use report::{Report, Target, median, repeated, worst};

const MILLION: usize = 1_000_000;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| {
        if asked.is_empty() {
            !["json", "universal", "baseline"].contains(&part)
        } else {
            asked.iter().any(|arg| arg == part)
        }
    };
    let baselines = Baselines::compile();
    if wanted("worst") {
        worst_cases::times(&baselines);
        worst_cases::memory();
    }
    if wanted("opening") {
        opening::compare(&baselines);
    }
    if wanted("editing") {
        editing();
    }
    if wanted("layouts") {
        readings::layouts();
    }
    if wanted("lists") {
        lists::compare();
    }
    if wanted("structure") {
        structure::keystrokes();
        structure::label_memory();
    }
    if wanted("ranges") {
        structure::ranges();
    }
    if wanted("rereading") {
        readings::rereading();
    }
    if wanted("solve") {
        solving(&baselines);
    }
    if wanted("scale") {
        scaling();
    }
    if wanted("hard") {
        hard::inputs();
    }
    if wanted("readers") {
        hard::readers();
    }
    if wanted("memory") {
        editing::memory(&Input::new("random", MILLION));
    }
    if wanted("json") {
        json_server::compare(&Input::new("random", MILLION / 10));
    }
    if wanted("universal") {
        universal::compare();
    }
    if wanted("baseline") {
        other_build::compare_readings();
        other_build::compare_on_words();
        other_build::compare();
    }
}

fn editing() {
    let mut report =
        Report::new("Editing, at 10⁶ vertices unless a row says otherwise", &inputs::SHAPES);
    for shape in inputs::SHAPES {
        let [small, medium] =
            [1000, MILLION / 10].map(|size| editing::session(&Input::new(shape, size)));
        let input = Input::new(shape, MILLION);
        let open = repeated(5, || editing::open(&input).1);
        let large = editing::session(&input);

        report.times("Keystroke, 10³", &small.keys);
        report.times("Keystroke, 10⁵", &medium.keys);
        report.times("Keystroke", &large.keys);
        report.times("Open to first hints", &open);
        let (open, key) = (median(&open), median(&large.keys));
        report.ratio("Median keystroke, 10⁶ ÷ 10³", key / median(&small.keys), Target::AtMost(4.0));
        report.ratio("Open ÷ median keystroke", open / key, Target::AtLeast(500.0));
        report.ratio("Open ÷ worst keystroke", open / worst(&large.keys), Target::AtLeast(50.0));
        report.ratio("Open ÷ first keystroke", open / large.keys[0], Target::AtLeast(50.0));
        report.ratio("Open ÷ slowest hover", open / large.hover, Target::AtLeast(50.0));
        report.megabytes("Peak memory", large.peak_memory);
        for (request, times) in large.others {
            report.times(request, &times);
        }
    }
    report.print();
}

fn solving(baselines: &Baselines) {
    let random = Input::new("random", MILLION);
    baselines.assert_agreement(&random);
    let mut report = Report::new("`solve`, at 10⁶ vertices", &inputs::SHAPES);
    for shape in inputs::SHAPES {
        let input = Input::new(shape, MILLION);
        let [tuned, solve] = report::interleaved(
            11,
            [&mut || baselines.tuned(&random), &mut || commands::solve(&input)],
        );
        report.times("`solve`", &solve);
        report.times("Tuned C++, random tree", &tuned);
        report.ratio("`solve` ÷ tuned C++", median(&solve) / median(&tuned), Target::AtMost(1.5));
    }
    report.print();
}

fn scaling() {
    let [small, large] = [MILLION, 10 * MILLION].map(|size| {
        let input = Input::new("random", size);
        let mut peak = 0.0;
        let opens = repeated(3, || {
            let (client, seconds) = editing::open(&input);
            peak = editing::peak_memory(&client);
            seconds
        });
        let solves = repeated(3, || commands::solve(&input));
        [(opens, peak), (solves, commands::peak_memory_of(&["solve"], &input.path))]
    });
    let mut report = Report::new("From 10⁶ to 10⁷ vertices, random tree", &["open", "`solve`"]);
    for ((small_times, small_memory), (times, memory)) in small.into_iter().zip(large) {
        let (small_time, time) = (median(&small_times), median(&times));
        report.times("Time at 10⁷", &times);
        report.megabytes("Peak memory at 10⁷", memory);
        report.ratio("Time a vertex, 10⁷ ÷ 10⁶", time / small_time / 10.0, Target::AtMost(2.0));
        report.ratio(
            "Memory a vertex, 10⁷ ÷ 10⁶",
            memory / small_memory / 10.0,
            Target::AtMost(2.0),
        );
    }
    report.print();
}
