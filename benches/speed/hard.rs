//! Inputs that are hard or foreign, each at two sizes: the cost should grow with the size alone.

use std::process::Command;

use crate::client::BINARY;
use crate::commands::time;
use crate::editing::{open_text, peak_memory};
use crate::inputs::{Input, scratch};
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
        for (format, flags) in [
            ("csv", ["--from", "csv"]),
            ("newick", ["--from", "newick"]),
            ("json", ["--from", "json"]),
            ("parents", ["--layout", "n, parents"]),
            ("contest", ["--layout", "auto"]),
        ] {
            let converted = Command::new(BINARY)
                .args(["convert", "--to", format])
                .arg(&input.path)
                .output()
                .unwrap();
            std::fs::write(&path, converted.stdout).unwrap();
            report.time(
                &format!("`{}`", flags.join(" ")),
                time(Command::new(BINARY).arg("solve").args(flags).arg(&path)),
            );
        }
    }
    report.print();
}
