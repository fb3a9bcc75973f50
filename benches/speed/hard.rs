//! Inputs that are hard or foreign, each at two sizes: the cost should grow with the size alone.

use std::process::Command;

use crate::client::BINARY;
use crate::commands::time;
use crate::editing::{open_text, peak_memory};
use crate::inputs::{self, Input, scratch};
use crate::report::{Report, timed};
use crate::{MILLION, hard_inputs};

const SIZES: [usize; 2] = [MILLION / 10, MILLION];

pub fn inputs() {
    let mut report = Report::new(
        "Hard inputs",
        &["open, 10⁵", "open, 10⁶", "keystroke, 10⁶", "peak memory, 10⁶"],
    );
    for size in SIZES {
        for (name, text) in hard_inputs::all(size) {
            let (mut client, open) = open_text(&text);
            report.time(name, open);
            if size == MILLION {
                let keystroke = || {
                    client.edit((0, 0), (0, 0), "x");
                    client.hover((0, 0))
                };
                report.time(name, timed(keystroke).1);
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
        for (row, prefix, suffix) in
            [("Names like `vertex_123456`", "vertex_", ""), ("Weighted edges", "", " 7")]
        {
            let edges = input.text.lines().filter_map(|line| line.split_once(' '));
            let text: String =
                edges.map(|(a, b)| format!("{prefix}{a} {prefix}{b}{suffix}\n")).collect();
            std::fs::write(&path, text).unwrap();
            report.time(row, time(Command::new(BINARY).arg("solve").arg(&path)));
        }
        for (row, reading, text) in inputs::in_every_notation(size) {
            std::fs::write(&path, text).unwrap();
            let flag = if reading.contains(',') { "--layout" } else { "--from" };
            report.time(row, time(Command::new(BINARY).args(["solve", flag, reading]).arg(&path)));
        }
        // Each tier of the guess tries all that the one before it has.
        let with_queries = input.text.replacen('\n', " 1\n", 1) + "1 2 3\n";
        let with_count = input.text.clone() + "2\n1 2 3\n1 2 3\n";
        for (tier, text) in (1..).zip([&input.text, &with_queries, &with_count]) {
            std::fs::write(&path, text).unwrap();
            let seconds = time(Command::new(BINARY).args(["solve", "--layout", "auto"]).arg(&path));
            report.time(&format!("`--layout auto`, tier {tier}"), seconds);
        }
    }
    report.print();
}
