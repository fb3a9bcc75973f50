//! Editing under readings other than `tree`.

use serde_json::json;

use crate::MILLION;
use crate::client::Client;
use crate::editing::{self, Keystroke, hints_around, press};
use crate::inputs::{self, Input};
use crate::report::{Report, Target, percentile, timed};

const PLACES: usize = 100;
const BURST: usize = 20;

/// Each layout, with the number of tests that share the vertices.
pub const LAYOUTS: [(&str, usize); 4] = [
    ("n q, values, edges, skip q", 1),
    ("tests, n k, edges", 2),
    ("tests, n, values, edges", 2),
    ("tests, n q, edges, skip q", 50_000),
];

/// Also gives the time from sending the text to the first hints.
pub fn open_as(reading: &str, text: &str) -> (Client, f64) {
    let mut client = Client::with_capabilities(json!({}));
    client.uri = "file:///sample.in".into();
    client.configure(json!({ "readings": { "*.in": reading } }));
    let (mut client, seconds) = editing::open_in(client, text);
    assert!(client.about("textDocument/codeLens", json!({})).to_string().contains("Alice wins"));
    (client, seconds)
}

/// Copies of a tree under a layout, and the numbers of the lines that hold its edges.
pub fn contest_input(layout: &str, tests: usize, tree: &Input) -> (String, Vec<usize>) {
    let (n, edges) = (tree.size, || tree.text.lines().filter(|line| line.contains(' ')));
    let (mut lines, mut edge_lines) = (Vec::new(), Vec::new());
    for test in 0..tests {
        for part in layout.split(", ") {
            match part {
                "tests" if test == 0 => lines.push(tests.to_string()),
                "tests" => {}
                "n" => lines.push(n.to_string()),
                "values" => lines.push("123456 ".repeat(n)),
                "edges" => {
                    edge_lines.extend(lines.len()..lines.len() + n - 1);
                    lines.extend(edges().map(String::from));
                }
                // Queries that look just like edges are the hardest to tell from them.
                "skip q" => lines.extend((1..=n / 2).map(|query| format!("{query} {}", n - query))),
                _ => lines.push(format!("{n} {}", n / 2)),
            }
        }
    }
    (lines.join("\n") + "\n", edge_lines)
}

pub fn layouts() {
    let columns = LAYOUTS.map(|(layout, tests)| format!("`{layout}` × {tests}"));
    let columns = Vec::from_iter(columns.iter().map(String::as_str));
    let mut report = Report::new("Typing edges under a layout, at 10⁶ vertices", &columns);
    let plain = Input::new("random", MILLION);
    let plain_keys = editing::script(&plain, PLACES).concat();
    for (layout, tests) in LAYOUTS {
        let tree = Input::new("random", MILLION / tests);
        let (text, edge_lines) = contest_input(layout, tests, &tree);
        let keys = editing::script_on(&text, &edge_lines, &tree, PLACES).concat();
        let (mut client, open) = open_as(layout, &text);
        let (mut plain_client, _) = editing::open(&plain);
        // The two servers take turns, so that both meet the same noise.
        let (mut times, mut plain_times) = (Vec::new(), Vec::new());
        for (key, plain_key) in keys.iter().zip(&plain_keys) {
            times.push(press(&mut client, key));
            plain_times.push(press(&mut plain_client, plain_key));
        }

        report.time("Open to first hints", open);
        report.megabytes("Peak memory", editing::peak_memory(&client));
        report.times("Keystroke", &times);
        report.times("Keystroke in a `.tree` file", &plain_times);
        for (row, percent) in [("Median", 50), ("99th percentile", 99), ("Worst", 100)] {
            let [time, plain] = [&times, &plain_times].map(|times| percentile(times, percent));
            report.ratio(
                &format!("{row} ÷ the same in a `.tree` file"),
                time / plain,
                Target::AtMost(4.0),
            );
        }
        report.times("Retyping a digit of `T` or `q`", &retype_header(&mut client, &text));
    }
    report.print();
}

/// The times of erasing the first line's last digit and of typing it again, a few times over.
fn retype_header(client: &mut Client, text: &str) -> Vec<f64> {
    let end = text.find('\n').unwrap();
    let (before, after) = ((0, end - 1), (0, end));
    let erase = Keystroke { start: before, end: after, text: String::new() };
    let restore = Keystroke { start: before, end: before, text: text[end - 1..end].into() };
    let mut times = Vec::new();
    for key in [&erase, &restore].repeat(3) {
        // Without its count, the file may have no hints, which `press` would not accept.
        let (_, seconds) = timed(|| {
            client.edit(key.start, key.end, &key.text);
            hints_around(client, 0)
        });
        times.push(seconds);
    }
    times
}

/// The notations that are read again after an edit, and the lists of parents, which are not.
pub fn rereading() {
    let columns = [
        "keystroke, 10³",
        "keystroke, 10⁵",
        "keystroke, 10⁶",
        "burst of 20, 10⁶",
        "peak memory, 10⁶",
    ];
    let mut report = Report::new("Editing the other notations", &columns);
    for size in [1000, MILLION / 10, MILLION] {
        for (row, reading, text) in inputs::in_every_notation(size) {
            let (mut client, _) = open_as(reading, &text);
            // A space at the end of the last line changes the text in every notation, and no tree.
            let last = text.trim_end().lines().count() - 1;
            let end = (last, text.len());
            let key = Keystroke { start: end, end, text: " ".into() };
            let mut burst = |keys: usize| {
                let (_, seconds) = timed(|| {
                    (0..keys).for_each(|_| client.edit(key.start, key.end, &key.text));
                    client.hover((0, 0))
                });
                seconds
            };
            let times = [1; 3].map(&mut burst);
            report.times(row, &times);
            if size == MILLION {
                report.time(row, burst(BURST));
                report.megabytes(row, editing::peak_memory(&client));
            }
        }
    }
    report.print();
}
