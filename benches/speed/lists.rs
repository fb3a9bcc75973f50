//! Retyping a digit in a contest input whose tree is a list, beside the same under `edges`.

use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::json;

use crate::client::{BINARY, Client, opening, range};
use crate::editing::round_trip;
use crate::readings::open_as;
use crate::report::{Report, Target, median, timed, worst};

const SIZE: usize = 200_000;
const PLACES: usize = 100;
const OPENINGS: usize = 5;
/// An editor shows about this many lines and columns on either side of the cursor.
const LINES_NEAR: usize = 30;
const COLUMNS_NEAR: usize = 100;

/// How each list is generated, and how it is read. With this seed, the entries of the last fit both
/// numberings, so that each keystroke has to look for a cycle under both.
const SEED: &str = "3";
const LISTS: [(&str, &str); 6] = [
    ("parents", "parents"),
    ("parent-lines", "parent-lines"),
    ("parent-lines n numbering=any", "parent-lines n"),
    ("left-right numbering=any", "left-right"),
    ("children numbering=any", "children"),
    ("children0 numbering=any", "children"),
];

/// The part of the input that a digit is in.
#[derive(Clone, Copy)]
enum Part {
    Value,
    Tree,
    Query,
}

/// An open file of a header, a line of values, the tree and the queries.
struct File {
    client: Client,
    layout: String,
    text: String,
    lines: Vec<String>,
    random: ChaCha8Rng,
    /// Hints are asked for along the whole of a long line, and not only near the cursor.
    asks_for_whole_lines: bool,
}

impl File {
    fn open(generated: &str, tree: &str) -> Self {
        let described =
            format!("n q({SIZE}..{SIZE}), values(1..999999), {generated}, queries q(u v)");
        let mut generate = Command::new(BINARY);
        generate.args(["generate", &SIZE.to_string(), "--shuffle", "--seed", SEED]);
        let output = generate.args(["--layout", &described]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        let layout = format!("n q, values, {tree}, skip q");
        let (client, _) = open_as(&layout, &text);
        let lines = text.lines().map(String::from).collect();
        let random = ChaCha8Rng::seed_from_u64(2);
        Self { client, layout, text, lines, random, asks_for_whole_lines: false }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// The line and the column of a digit that is not its number's only one.
    fn digit_in(&mut self, part: Part) -> (usize, usize) {
        let first_query = self.lines.len() - SIZE;
        let lines = match part {
            Part::Value => 1..2,
            Part::Tree => 2..first_query,
            Part::Query => first_query + LINES_NEAR..self.lines.len(),
        };
        loop {
            let line = lines.start + self.below(lines.len());
            let column = self.below(self.lines[line].len());
            if let [b'0'..=b'9', b'0'..=b'9', ..] = self.lines[line].as_bytes()[column..] {
                return (line, column + 1);
            }
        }
    }

    /// The times of erasing a digit and of typing it again, each with the hints near it.
    fn retype(&mut self, part: Part) -> [f64; 2] {
        let (line, column) = self.digit_in(part);
        let digit = self.lines[line][column..=column].to_owned();
        let near = if self.lines[line].len() > 2 * COLUMNS_NEAR && !self.asks_for_whole_lines {
            range((line, column.saturating_sub(COLUMNS_NEAR)), (line, column + COLUMNS_NEAR))
        } else {
            range((line.saturating_sub(LINES_NEAR), 0), (line + LINES_NEAR, 0))
        };
        [(column + 1, ""), (column, &digit[..])].map(|(end, text)| {
            let (_, seconds) = timed(|| {
                self.client.edit((line, column), (line, end), text);
                round_trip(&mut self.client, "textDocument/inlayHint", json!({ "range": near }))
            });
            seconds
        })
    }

    /// The time from sending the text until the hints of its first line.
    fn opening(&mut self) -> f64 {
        self.client.close();
        self.client.take("");
        let message = opening(&self.client.uri, &self.text, "lastleaf");
        let near = json!({ "range": range((0, 0), (1, 0)) });
        let (_, seconds) = timed(|| {
            self.client.write(&message);
            round_trip(&mut self.client, "textDocument/inlayHint", near)
        });
        seconds
    }
}

pub fn compare() {
    let columns = LISTS.map(|(generated, _)| format!("`{generated}`"));
    let columns = Vec::from_iter(columns.iter().map(String::as_str));
    let mut report = Report::new("Retyping a digit, at n = q = 200,000", &columns);
    let mut edges = File::open("edges", "edges");
    for (generated, list) in LISTS {
        let mut file = File::open(generated, list);
        let openings = Vec::from_iter((0..OPENINGS).map(|_| file.opening()));
        // The two servers take turns, so that both meet the same noise.
        let mut beside_edges = |part, other_part| {
            let mut times = [Vec::new(), Vec::new()];
            for _ in 0..PLACES {
                times[0].extend(file.retype(part));
                times[1].extend(edges.retype(other_part));
            }
            times
        };
        let queries = beside_edges(Part::Query, Part::Query);
        let values = beside_edges(Part::Value, Part::Value);
        let entries = beside_edges(Part::Tree, Part::Query);
        file.asks_for_whole_lines = true;
        let with_whole_lines = Vec::from_iter((0..PLACES).flat_map(|_| file.retype(Part::Tree)));
        assert!(file.client.diagnostics().is_empty(), "{}", file.layout);

        report.quotient(["A query", "the same under `edges`"], &queries, Target::AtMost(4.0));
        report.quotient(["A value", "the same under `edges`"], &values, Target::AtMost(2.0));
        report.times("An entry", &entries[0]);
        report.times("An entry, with the hints of whole lines", &with_whole_lines);
        report.times("Opening", &openings);
        for (row, time) in
            [("An entry", median(&entries[0])), ("The worst entry", worst(&entries[0]))]
        {
            report.ratio(
                &format!("{row} ÷ opening"),
                time / median(&openings),
                Target::AtMost(0.15),
            );
        }
        let (row, target) = ("A line of the list ÷ a query under `edges`", Target::AtMost(5.0));
        if list == "parents" {
            report.no_ratio(row, target);
        } else {
            report.ratio(row, median(&entries[0]) / median(&entries[1]), target);
        }
    }
    report.print();
}
