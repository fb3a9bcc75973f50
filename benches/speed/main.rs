//! Measures the release binary beside its baselines, and prints `docs/performance.md`'s tables.
//!
//! `cargo bench` runs every part but `json`; `cargo bench -- solve editing` runs the parts named.

#[path = "../../tests/support/client.rs"]
mod client;
mod commands;
mod editing;
mod hard;
#[path = "../../tests/support/hard_inputs.rs"]
mod hard_inputs;
mod inputs;
mod json_server;
mod name_table;
mod readings;
mod report;

/// The name table is compiled into the benchmark, and takes this type from the crate around it.
mod forest {
    pub type Vertex = u32;
}

use commands::Baselines;
use inputs::Input;
use report::{Report, Target};

const MILLION: usize = 1_000_000;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted =
        |part: &str| asked.iter().any(|arg| arg == part) || (asked.is_empty() && part != "json");
    let baselines = Baselines::compile();
    if wanted("editing") {
        editing(&baselines);
    }
    if wanted("layouts") {
        readings::layouts();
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
    if wanted("table") {
        name_table::compare();
    }
    if wanted("memory") {
        editing::memory(&Input::new("random", MILLION));
    }
    if wanted("json") {
        json_server::compare(&Input::new("random", MILLION / 10));
    }
}

fn editing(baselines: &Baselines) {
    let random = Input::new("random", MILLION);
    let mut report =
        Report::new("Editing, at 10⁶ vertices unless a row says otherwise", &inputs::SHAPES);
    for shape in inputs::SHAPES {
        let [small, medium] =
            [1000, MILLION / 10].map(|size| editing::session(&Input::new(shape, size)));
        let input = Input::new(shape, MILLION);
        let [plain, open] = report::interleaved(
            5,
            [&mut || baselines.plain(&random), &mut || editing::open(&input).1],
        );
        let large = editing::session(&input);

        report.time("Median keystroke, 10³", small.median);
        report.time("Median keystroke, 10⁵", medium.median);
        report.time("Median keystroke", large.median);
        report.time("Open to first hints", open);
        report.time("Plain C++, random tree", plain);
        report.ratio("Keystroke, 10⁶ ÷ 10³", large.median / small.median, Target::AtMost(4.0));
        report.ratio("Open ÷ median keystroke", open / large.median, Target::AtLeast(500.0));
        report.ratio("Open ÷ 99th percentile", open / large.p99, Target::AtLeast(50.0));
        report.ratio("Open ÷ first keystroke", open / large.first, Target::AtLeast(50.0));
        report.ratio("Open ÷ slowest hover", open / large.hover, Target::AtLeast(50.0));
        report.ratio("Open ÷ plain C++", open / plain, Target::AtMost(1.25));
        report.ratio(
            "Peak bytes a vertex",
            large.peak_memory / MILLION as f64,
            Target::AtMost(400.0),
        );
        for (request, time) in large.others {
            report.time(request, time);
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
        report.time("`solve`", solve);
        report.time("Tuned C++, random tree", tuned);
        report.ratio("`solve` ÷ tuned C++", solve / tuned, Target::AtMost(1.5));
    }
    report.print();
}

fn scaling() {
    let [small, large] = [MILLION, 10 * MILLION].map(|size| {
        let input = Input::new("random", size);
        let (client, open) = editing::open(&input);
        let peak = editing::peak_memory(&client);
        drop(client);
        [[open, peak], [commands::solve(&input), commands::solve_memory(&input)]]
    });
    let mut report = Report::new("From 10⁶ to 10⁷ vertices, random tree", &["open", "`solve`"]);
    for ([small_time, small_memory], [time, memory]) in small.into_iter().zip(large) {
        report.time("Time at 10⁷", time);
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
