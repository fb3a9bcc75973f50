//! Ordinary edits, requests and commands that are hard on the server, each beside its yardstick.

use std::ops::Range;
use std::process::Command;

use serde_json::{Value, json};

use crate::MILLION;
use crate::client::{BINARY, Client, URI, notification, opening, position, range};
use crate::commands::{self, Baselines, peak_memory_of};
use crate::editing::{self, Keystroke, hints_around, open_text, press, round_trip};
use crate::inputs::{Input, scratch};
use crate::report::{Report, Target, interleaved, median, repeated, timed, worst};

const RUNS: usize = 5;
const PLACES: usize = 40;
const TYPED: &str = "123 456";

struct Table(Report);

impl Table {
    fn compare(&mut self, row: &str, times: &[f64], beside: &str, yardstick: &[f64], most: f64) {
        self.0.times(row, times);
        self.0.text(row, beside);
        self.0.times(row, yardstick);
        let ratios = [median(times) / median(yardstick), worst(times) / worst(yardstick)];
        self.0.ratios(row, &ratios, Target::AtMost(most));
    }
}

pub fn times(baselines: &Baselines) {
    let columns = ["time", "beside", "its time", "medians' ratio", "worsts' ratio", "target"];
    let mut table = Table(Report::new("The hardest ordinary cases: time", &columns));
    let tree = Input::new("random", MILLION);
    typing(&mut table, &tree);
    messages(&mut table, &tree);
    overviews(&mut table);
    beside_a_large_file(&mut table, &tree);
    solving(&mut table, &tree, baselines);
    table.0.print();
}

/// Types an edge on a new line, and then deletes that line.
fn keys_at(line: usize) -> Vec<Keystroke> {
    let key = |start, end, text: &str| Keystroke { start, end, text: text.to_owned() };
    let mut keys = vec![key((line, 0), (line, 0), "\n")];
    keys.extend((0..TYPED.len()).map(|at| key((line, at), (line, at), &TYPED[at..=at])));
    keys.push(key((line, 0), (line + 1, 0), ""));
    keys
}

fn typing(table: &mut Table, tree: &Input) {
    let half = Input::new("random", MILLION / 2).text;
    let fifth = Input::new("random", MILLION / 5).text;
    let values: String = (0..MILLION).map(|value| format!("{value} ")).collect();
    let files = [
        ("Typing an edge in 2 tests of 500,000", format!("2\n{half}{half}")),
        ("Typing an edge in 5 tests of 200,000", format!("5\n{}", fifth.repeat(5))),
        (
            "Typing an edge below a line of 10⁶ values",
            tree.text.replacen('\n', &format!("\n{values}\n"), 1),
        ),
    ];
    // The first few are next to the long line, and at both ends of some tests.
    let mut lines = vec![2, 3, MILLION];
    for end in [MILLION / 5, MILLION / 2] {
        lines.extend([end, end + 1, end + 2]);
    }
    lines.extend((1..=PLACES).map(|place| place * MILLION / (PLACES + 1)));
    for (row, text) in files {
        let (mut client, mut plain) = (open_text(&text).0, editing::open(tree).0);
        let (mut times, mut plain_times) = (Vec::new(), Vec::new());
        for key in lines.iter().flat_map(|&line| keys_at(line)) {
            times.push(press(&mut client, &key));
            plain_times.push(press(&mut plain, &key));
        }
        table.compare(row, &times, "one tree", &plain_times, 4.0);
    }
}

/// A change to the start of each of some lines, from the last up, as editors send them.
fn at_line_starts(lines: Range<usize>, erased: usize, text: &str) -> Value {
    let change = |line| json!({ "range": range((line, 0), (line, erased)), "text": text });
    lines.rev().map(change).collect()
}

fn messages(table: &mut Table, tree: &Input) {
    let medium = Input::new("random", MILLION / 10);
    let extra: String =
        (1..=20_000).map(|at| format!("{at} {}\n", at * 7919 % 99_991 + 1)).collect();
    let mut commented = String::new();
    for (number, line) in tree.text.split_inclusive('\n').enumerate() {
        commented += if number < 12_000 { "# " } else { "" };
        commented += line;
    }
    let half = Input::new("random", MILLION / 2).text;
    let small = Input::new("random", 1000).text;
    let titled = format!("@tree\n{}", small.split_once('\n').unwrap().1).repeat(1000);
    let without_title =
        |tree: usize| json!({ "range": range((tree * 1000, 0), (tree * 1000 + 1, 0)), "text": "" });
    let messages = [
        (
            "Commenting out 300 lines of 10⁵, with 20,000 extra edges",
            medium.text.clone() + &extra,
            at_line_starts(1000..1300, 0, "# "),
        ),
        ("Uncommenting the top 12,000 lines of 10⁶", commented, at_line_starts(0..12_000, 2, "")),
        (
            "Indenting 100 lines of 10⁵, with a played-out game",
            with_game(&medium),
            at_line_starts(1000..1100, 0, "  "),
        ),
        (
            "Commenting out 5,000 lines of 10⁶",
            tree.text.clone(),
            at_line_starts(1000..6000, 0, "# "),
        ),
        (
            "Replacing a digit on 1,500 lines of 10⁶",
            tree.text.clone(),
            at_line_starts(1000..2500, 1, "7"),
        ),
        (
            "Replacing a digit on 20,000 lines of 10⁶",
            tree.text.clone(),
            at_line_starts(1000..21_000, 1, "7"),
        ),
        (
            "Replacing a digit on 20,000 lines of 10⁵",
            medium.text.clone(),
            at_line_starts(1000..21_000, 1, "7"),
        ),
        (
            "Joining 1,000 trees of 1,000 into one",
            titled,
            Value::from_iter((1..1000).rev().map(without_title)),
        ),
        (
            "Erasing the count of the second of 2 tests",
            format!("2\n{half}{half}"),
            at_line_starts(MILLION / 2 + 1..MILLION / 2 + 2, 6, ""),
        ),
    ];
    for (row, text, changes) in messages {
        let file = json!({ "uri": URI, "version": 1 });
        let params = json!({ "textDocument": file, "contentChanges": changes });
        let message = notification("textDocument/didChange", params);
        let (mut opens, mut times) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            let (mut client, open) = open_text(&text);
            opens.push(open);
            let edit = || {
                client.write(&message);
                hints_around(&mut client, 1000)
            };
            times.push(timed(edit).1);
        }
        table.compare(row, &times, "opening", &opens, 2.0);
    }
}

/// The tree with a game for its centroid, which lasts as long as a game can.
fn with_game(tree: &Input) -> String {
    let run = |args: &[&str]| {
        let output = Command::new(BINARY).arg(args[0]).arg(&tree.path).args(&args[1..]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let centroid = run(&["solve", "--format", "judge"]).find('1').unwrap() + 1;
    let explanation = run(&["explain", &centroid.to_string(), "--line"]);
    format!("{}{}\n", tree.text, explanation.lines().last().unwrap())
}

fn overviews(table: &mut Table) {
    let tests = Input::new("tiny trees", MILLION);
    let opens = repeated(RUNS, || editing::open(&tests).1);
    let (mut client, _) = editing::open(&tests);
    for (row, method) in [
        ("Lenses of 50,000 trees", "textDocument/codeLens"),
        ("Symbols of 50,000 trees", "textDocument/documentSymbol"),
        ("Folds of 50,000 trees", "textDocument/foldingRange"),
    ] {
        let mut times = Vec::new();
        for key in [105, 10_005, 500_005].into_iter().flat_map(keys_at) {
            press(&mut client, &key);
            times.push(timed(|| round_trip(&mut client, method, json!({}))).1);
        }
        table.compare(row, &times, "opening", &opens, 0.01);
    }
}

fn beside_a_large_file(table: &mut Table, tree: &Input) {
    let large = opening("file:///large.tree", &tree.text, "lastleaf");
    let mut wait = || {
        let (mut client, _) = open_text("a b");
        client.write(&large);
        timed(|| hints_around(&mut client, 0)).1
    };
    let [waits, opens] = interleaved(RUNS, [&mut wait, &mut || editing::open(tree).1]);
    table.compare("A small file's hints, while 10⁶ opens", &waits, "opening", &opens, 0.1);
}

fn solving(table: &mut Table, tree: &Input, baselines: &Baselines) {
    let (count, edges) = tree.text.split_once('\n').unwrap();
    let lines = edges.lines().zip(0..).map(|(edge, at)| format!("{edge} {}\n", at * 7 % 1000));
    let weighted = scratch("weighted");
    std::fs::write(&weighted, format!("{count}\n{}", String::from_iter(lines))).unwrap();
    let mut solve = || commands::time(Command::new(BINARY).arg("solve").arg(&weighted));
    let [ours, tuned] = interleaved(2 * RUNS, [&mut solve, &mut || baselines.tuned(tree)]);
    table.compare("`solve` on 10⁶ weighted edges", &ours, "tuned C++, no weights", &tuned, 1.5);

    let args = ["solve", "--format", "annotated"];
    let mut annotate = || commands::time(Command::new(BINARY).args(args).arg(&tree.path));
    let [ours, opens] = interleaved(RUNS, [&mut annotate, &mut || editing::open(tree).1]);
    table.compare("`solve --format annotated` on 10⁶", &ours, "opening", &opens, 3.0);
}

pub fn memory() {
    let columns = ["peak", "beside", "its memory", "ratio", "target"];
    let mut report = Report::new("The hardest ordinary cases: memory", &columns);
    let mut compare = |row: &str, peak: f64, beside: &str, yardstick: f64| {
        report.megabytes(row, peak);
        report.text(row, beside);
        report.megabytes(row, yardstick);
        report.ratios(row, &[peak / yardstick], Target::AtMost(2.0));
    };
    let hub: String = (1..MILLION).map(|leaf| format!("hub,{leaf}\n")).collect();
    let requests = [
        ("Formatting 10⁶ lines", "tree", &hub, "formatting"),
        ("Formatting 28 MiB of the shortest edges", "tree", &"a,b\n".repeat(7 << 20), "formatting"),
        ("Renaming a hub of 10⁶", "tree", &hub, "rename"),
        ("Renaming a hub of 10⁶ in CSV", "csv", &hub, "rename"),
    ];
    for (row, extension, text, method) in requests {
        let mut client = Client::with_capabilities(json!({}));
        client.uri = format!("file:///hub.{extension}");
        client.open(text);
        hints_around(&mut client, 0);
        let open = client.memory("VmRSS").map_or(f64::NAN, |bytes| bytes as f64);
        let context = json!({ "includeDeclaration": true });
        let params = json!({ "position": position((1, 0)), "newName": "x", "context": context });
        assert!(round_trip(&mut client, &format!("textDocument/{method}"), params) > MILLION);
        compare(row, editing::peak_memory(&client), "the open file", open);
    }

    let tests = scratch("one-vertex-tests");
    std::fs::write(&tests, format!("{MILLION}\n{}", "1\n".repeat(MILLION))).unwrap();
    let tree = Input::new("random", MILLION);
    for target in ["contest", "json"] {
        let [many, one] =
            [&*tests, &*tree.path].map(|it| peak_memory_of(&["convert", "--to", target], it));
        compare(
            &format!("`convert --to {target}`, 10⁶ tests of one vertex"),
            many,
            "one tree of 10⁶",
            one,
        );
    }
    report.print();
}
