//! Inputs that are hard or foreign, each at two sizes: the cost should grow with the size alone.

use std::process::Command;

use crate::client::BINARY;
use crate::commands::time;
use crate::editing::{open_text, peak_memory};
use crate::inputs::{self, Input, scratch};
use crate::report::{Report, repeated, timed};
use crate::{MILLION, hard_inputs};

const RUNS: usize = 3;
const SIZES: [usize; 2] = [MILLION / 10, MILLION];

pub fn inputs() {
    let mut report = Report::new(
        "Hard inputs",
        &["open, 10⁵", "open, 10⁶", "keystroke, 10⁶", "peak memory, 10⁶"],
    );
    for size in SIZES {
        for (name, text) in hard_inputs::all(size) {
            report.times(name, &repeated(RUNS, || open_text(&text).1));
            if size == MILLION {
                let (mut client, _) = open_text(&text);
                let mut keystroke = || {
                    client.edit((0, 0), (0, 0), "x");
                    client.hover((0, 0))
                };
                report.times(name, &repeated(RUNS, || timed(&mut keystroke).1));
                report.megabytes(name, peak_memory(&client));
            }
        }
    }
    report.print();
}

pub fn readers() {
    let mut report = Report::new("`solve` on other inputs, a path", &["10⁵", "10⁶"]);
    for size in SIZES {
        let (input, path) = (Input::new("path", size), scratch("foreign"));
        let mut solve = |row: &str, text: &str, flags: &[&str]| {
            std::fs::write(&path, text).unwrap();
            let run = || time(Command::new(BINARY).arg("solve").args(flags).arg(&path));
            report.times(row, &repeated(RUNS, run));
        };
        let edges = input.text.lines().filter_map(|line| line.split_once(' '));
        let named: String = edges.map(|(a, b)| format!("vertex_{a} vertex_{b}\n")).collect();
        solve("Names like `vertex_123456`", &named, &[]);
        for (row, reading, text) in inputs::in_every_notation(size) {
            let flag = if reading.contains(',') { "--layout" } else { "--from" };
            solve(row, &text, &[flag, reading]);
        }
        // Each tier of the guess tries all that the one before it has.
        let with_queries = input.text.replacen('\n', " 1\n", 1) + "1 2 3\n";
        let with_count = input.text.clone() + "2\n1 2 3\n1 2 3\n";
        for (tier, text) in (1..).zip([&input.text, &with_queries, &with_count]) {
            solve(&format!("`--layout auto`, tier {tier}"), text, &["--layout", "auto"]);
        }
    }
    report.print();
}
