//! Opening a large file, and what a title, a cycle or many other files add to the clean case.

use std::io::Write;
use std::process::Command;

use serde_json::json;

use crate::MILLION;
use crate::client::{BINARY, Client, URI, frame, notification, opening};
use crate::commands::{self, Baselines, peak_memory_of};
use crate::editing::{open_in, peak_memory, resident_memory, round_trip};
use crate::inputs::Input;
use crate::report::{Report, Target, interleaved, median, timed, worst};

const SHAPES: [&str; 4] = ["random", "path", "star", "names"];
const TREE_FILE: &str = "file:///large.tree";
const RUNS: usize = 7;
const SMALL_FILE: usize = 20;
/// The exit status for a file with an error.
const BAD_INPUT: i32 = 1;

pub fn compare(baselines: &Baselines) {
    let mut report = Report::new("Opening, at 10⁶ vertices", &SHAPES);
    let random = Input::new("random", MILLION);
    for shape in SHAPES {
        let clean = Input::new(shape, MILLION);
        let with_cycle = clean.with_text(format!("{}{1}17 {1}4242\n", clean.text, clean.prefix));
        for (row, uri) in [("Open", TREE_FILE), ("Open untitled", URI)] {
            let times =
                interleaved(RUNS, [&mut || open(uri, &clean).1, &mut || baselines.plain(&random)]);
            report.quotient([row, "plain C++"], &times, Target::AtMost(0.7));
        }
        let (client, _) = open(TREE_FILE, &clean);
        let (resident, peak) = (resident_memory(&client), peak_memory(&client));
        report.ratio("Resident bytes a vertex", resident / MILLION as f64, Target::AtMost(200.0));
        report.ratio("Peak bytes a vertex", peak / MILLION as f64, Target::AtMost(280.0));
        drop(client);

        first_lens(&mut report, &with_cycle);
        title(&mut report, &clean);
        for command in ["solve", "check"] {
            cycle(&mut report, command, &clean, &with_cycle);
        }
        let small = Input::new(shape, SMALL_FILE);
        let times = interleaved(
            RUNS,
            [&mut || small_files(&small, 5000), &mut || small_files(&small, 500)],
        );
        report.quotient(["Open and close 5,000 files", "500 files"], &times, Target::AtMost(15.0));
    }
    report.print();
}

fn open(uri: &str, input: &Input) -> (Client, f64) {
    let mut client = Client::with_capabilities(json!({}));
    client.uri = uri.into();
    open_in(client, &input.text)
}

fn first_lens(report: &mut Report, with_cycle: &Input) {
    let (mut lenses, mut opens, mut growths) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let (mut client, seconds) = open(TREE_FILE, with_cycle);
        let peak = peak_memory(&client);
        opens.push(seconds);
        lenses.push(timed(|| round_trip(&mut client, "textDocument/codeLens", json!({}))).1);
        growths.push(peak_memory(&client) / peak);
        assert_eq!(client.about("textDocument/codeLens", json!({})).as_array().unwrap().len(), 1);
    }
    report.quotient(["First lens", "opening with a cycle"], &[lenses, opens], Target::AtMost(0.1));
    report.ratio("Peak memory after that lens ÷ before", worst(&growths), Target::AtMost(1.0));
}

fn title(report: &mut Report, clean: &Input) {
    let (_count, edges) = clean.text.split_once('\n').unwrap();
    let titled = clean.with_text(format!("@tree oak\n{edges}"));
    let times =
        interleaved(RUNS, [&mut || commands::solve(&titled), &mut || commands::solve(clean)]);
    report.quotient(["`solve` with `@tree oak`", "with the count"], &times, Target::AtMost(2.0));
}

fn cycle(report: &mut Report, command: &str, clean: &Input, with_cycle: &Input) {
    let run = |input: &Input, status| {
        commands::time_to_status(Command::new(BINARY).arg(command).arg(&input.path), status)
    };
    let times = interleaved(RUNS, [&mut || run(with_cycle, BAD_INPUT), &mut || run(clean, 0)]);
    let rows = [&format!("`{command}` with a cycle"), &format!("clean `{command}`")];
    report.quotient(rows.map(String::as_str), &times, Target::AtMost(12.0));
    let peaks = interleaved(
        3,
        [&mut || peak_memory_of(&[command], &with_cycle.path), &mut || {
            peak_memory(&open(TREE_FILE, clean).0)
        }],
    );
    let ratio = median(&peaks[0]) / median(&peaks[1]);
    report.ratio(&format!("Peak memory of that `{command}` ÷ opening"), ratio, Target::AtMost(1.0));
}

/// The seconds that it takes to open some copies of a file, and then to close them all.
fn small_files(input: &Input, count: usize) -> f64 {
    let uris = (0..count).map(|number| format!("file:///{number}.tree"));
    let closing =
        |uri| notification("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
    let opens: Vec<u8> =
        uris.clone().flat_map(|it| opening(&it, &input.text, "lastleaf")).collect();
    let closes: Vec<u8> = uris.flat_map(closing).collect();
    let mut client = Client::with_capabilities(json!({}));
    let (published, seconds) = timed(|| [opens, closes].map(|it| exchange(&mut client, it)));
    assert_eq!(published, [count; 2]);
    seconds
}

/// Sends many notifications, and counts what the server sends until it has dealt with them all.
fn exchange(client: &mut Client, mut messages: Vec<u8>) -> usize {
    messages.extend(frame(br#"{"jsonrpc":"2.0","id":"last","method":"$/barrier"}"#));
    // The server stops reading while its own messages are not read.
    let mut input = client.input.take().unwrap();
    let writer = std::thread::spawn(move || input.write_all(&messages).map(|()| input));
    let bodies = std::iter::repeat_with(|| client.read_body());
    let count = bodies.take_while(|body| !body.ends_with(br#""id":"last"}"#)).count();
    client.input = Some(writer.join().unwrap().unwrap());
    count
}
