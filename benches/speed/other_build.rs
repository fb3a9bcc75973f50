//! This build beside another, which `LASTLEAF_BASELINE` names, to show that a change costs nothing.

use std::process::Command;

use serde_json::json;

use crate::MILLION;
use crate::client::Client;
use crate::editing::{self, Keystroke, PLACES, open_in, peak_memory, press};
use crate::inputs::{Input, SHAPES, in_every_notation};
use crate::readings::{LAYOUTS, contest_input};
use crate::report::{Report, Target, interleaved, median};
use crate::words::{self, CASES};

const OPENINGS: usize = 5;
const TARGET: Target = Target::AtMost(1.25);
const KEYSTROKE_TARGET: Target = Target::AtMost(1.1);
const SIZES: [(&str, usize); 2] = [("10³", 1000), ("10⁶", MILLION)];

fn this_build() -> Client {
    Client::declaring_only(json!({}))
}

fn baseline() -> Client {
    let binary = std::env::var("LASTLEAF_BASELINE").expect("LASTLEAF_BASELINE names a binary");
    let mut client = Client::spawn(Command::new(binary).arg("serve"));
    client.initialize(json!({}));
    client
}

fn compare_times(report: &mut Report, row: &str, [ours, theirs]: [Vec<f64>; 2], target: Target) {
    report.times(row, &ours);
    report.times(&format!("{row}, baseline"), &theirs);
    report.ratio(&format!("{row}, medians' ratio"), median(&ours) / median(&theirs), target);
}

/// The times of each build's keystrokes. The two alternate from place to place.
fn take_turns(clients: &mut [Client; 2], script: &[Vec<Keystroke>]) -> [Vec<f64>; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for place in script {
        for (client, times) in clients.iter_mut().zip(&mut times) {
            times.extend(place.iter().map(|key| press(client, key)));
        }
    }
    times
}

pub fn compare() {
    let mut report = Report::new("This build beside the baseline", &SHAPES);
    for shape in SHAPES {
        for (size, vertices) in SIZES {
            let input = Input::new(shape, vertices);
            let open = |start: fn() -> Client| open_in(start(), &input.text);
            let mut clients = [open(this_build).0, open(baseline).0];
            let keys = take_turns(&mut clients, &editing::script(&input, PLACES));
            compare_times(&mut report, &format!("Keystroke, {size}"), keys, KEYSTROKE_TARGET);
            if vertices == MILLION {
                let [ours, theirs] = clients.map(|client| peak_memory(&client));
                report.ratio("Peak memory, 10⁶, ratio", ours / theirs, TARGET);
                let opens =
                    interleaved(OPENINGS, [&mut || open(this_build).1, &mut || open(baseline).1]);
                compare_times(&mut report, "Open, 10⁶", opens, TARGET);
            }
        }
    }
    report.print();
}

/// Opens contest inputs whose layouts have to be guessed, and then each of the other notations.
pub fn compare_readings() {
    let mut files = Vec::new();
    for (layout, tests) in LAYOUTS {
        let (text, _) = contest_input(layout, tests, &Input::new("random", MILLION / tests));
        files.push((format!("Guessing `{layout}` × {tests}"), "auto", text));
    }
    for (notation, reading, text) in in_every_notation(MILLION) {
        files.push((notation.to_owned(), reading, text));
    }
    let mut report = Report::new("Opening under other readings, beside the baseline", &["10⁶"]);
    for (row, reading, text) in files {
        let open = |start: fn() -> Client| {
            let mut client = start();
            client.uri = "file:///sample.in".into();
            client.configure(json!({ "readings": { "*.in": reading } }));
            open_in(client, &text).1
        };
        let opens = interleaved(OPENINGS, [&mut || open(this_build), &mut || open(baseline)]);
        compare_times(&mut report, &row, opens, TARGET);
    }
    report.print();
}

/// Keystrokes in a tree whose names are words, where a separate piece starts a search for a slip.
pub fn compare_on_words() {
    let mut report = Report::new("Among words, beside the baseline", &CASES.map(|case| case.name));
    for case in CASES {
        for (size, vertices) in SIZES {
            let (text, script) = words::session(case, vertices);
            let mut clients = [this_build, baseline].map(|start| open_in(start(), &text).0);
            let keys = take_turns(&mut clients, &script);
            compare_times(&mut report, &format!("Keystroke, {size}"), keys, KEYSTROKE_TARGET);
        }
    }
    report.print();
}
