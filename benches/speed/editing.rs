//! An editing session against the server.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::client::{Client, opening, position, range};
use crate::inputs::Input;
use crate::report::{Report, timed};

pub const PLACES: usize = 100;

pub struct Session {
    pub keys: Vec<f64>,
    pub hover: f64,
    pub peak_memory: f64,
    pub others: Vec<(&'static str, Vec<f64>)>,
}

#[derive(Clone)]
pub struct Keystroke {
    pub start: (usize, usize),
    pub end: (usize, usize),
    pub text: String,
}

pub fn peak_memory(client: &Client) -> f64 {
    client.memory("VmHWM").map_or(f64::NAN, |bytes| bytes as f64)
}

pub fn resident_memory(client: &Client) -> f64 {
    client.memory("VmRSS").map_or(f64::NAN, |bytes| bytes as f64)
}

/// Waits for a reply without parsing it, so that the client's own work is not measured.
pub fn round_trip(client: &mut Client, method: &str, mut params: Value) -> usize {
    params["textDocument"] = json!({ "uri": client.uri });
    client.ask(method, params);
    loop {
        let body = client.read_body();
        assert!(
            !body.starts_with(br#"{"jsonrpc":"2.0","error""#),
            "{}",
            String::from_utf8_lossy(&body)
        );
        if body.starts_with(br#"{"jsonrpc":"2.0","result""#) {
            return body.len();
        }
    }
}

pub fn hints_around(client: &mut Client, line: usize) -> usize {
    let first = line.saturating_sub(30);
    round_trip(
        client,
        "textDocument/inlayHint",
        json!({ "range": range((first, 0), (first + 60, 0)) }),
    )
}

pub fn open_text(text: &str) -> (Client, f64) {
    let symbols = json!({ "hierarchicalDocumentSymbolSupport": true });
    let outline = json!({ "textDocument": { "documentSymbol": symbols } });
    open_in(Client::with_capabilities(outline), text)
}

/// Returns the seconds from sending the text until the first hints.
pub fn open_in(mut client: Client, text: &str) -> (Client, f64) {
    let message = opening(&client.uri, text, "lastleaf");
    let (_, seconds) = timed(|| {
        client.write(&message);
        round_trip(
            &mut client,
            "textDocument/inlayHint",
            json!({ "range": range((0, 0), (60, 0)) }),
        )
    });
    (client, seconds)
}

pub fn open(input: &Input) -> (Client, f64) {
    open_text(&input.text)
}

pub fn press(client: &mut Client, Keystroke { start, end, text }: &Keystroke) -> f64 {
    let (reply, seconds) = timed(|| {
        client.edit(*start, *end, text);
        hints_around(client, start.0)
    });
    assert!(reply > 1000, "the reply holds no hints");
    seconds
}

pub fn script(input: &Input, places: usize) -> Vec<Vec<Keystroke>> {
    let lines = input.text.lines().enumerate().skip(3);
    let edge_lines = lines.filter(|(_, line)| line.contains(' ')).map(|(number, _)| number);
    script_on(&input.text, &Vec::from_iter(edge_lines), input, places)
}

/// At each random line of edges: type a new edge between vertices of `input`, erase it, delete the
/// line there, and restore it.
pub fn script_on(
    text: &str,
    edge_lines: &[usize],
    input: &Input,
    places: usize,
) -> Vec<Vec<Keystroke>> {
    let lines: Vec<&str> = text.lines().collect();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut scripts = Vec::new();
    while scripts.len() < places {
        let line = edge_lines[below(edge_lines.len())];
        let edge =
            format!("{0}{1} {0}{2}", input.prefix, 1 + below(input.size), 1 + below(input.size));
        let mut keys = type_and_erase(line, &edge);
        keys.push(key((line, 0), (line + 1, 0), ""));
        keys.push(key((line, 0), (line, 0), &format!("{}\n", lines[line])));
        scripts.push(keys);
    }
    scripts
}

fn key(start: (usize, usize), end: (usize, usize), text: &str) -> Keystroke {
    Keystroke { start, end, text: text.to_owned() }
}

/// Opens a line, types some ASCII on it, and takes all of that back.
pub fn type_and_erase(line: usize, code: &str) -> Vec<Keystroke> {
    let mut keys = vec![key((line, 0), (line, 0), "\n")];
    keys.extend((0..code.len()).map(|at| key((line, at), (line, at), &code[at..=at])));
    keys.extend((0..code.len()).rev().map(|at| key((line, at), (line, at + 1), "")));
    keys.push(key((line, 0), (line + 1, 0), ""));
    keys
}

pub fn keystrokes(client: &mut Client, input: &Input) -> Vec<f64> {
    script(input, PLACES).iter().flatten().map(|key| press(client, key)).collect()
}

pub fn session(input: &Input) -> Session {
    let (mut client, _) = open(input);
    let keys = keystrokes(&mut client, input);
    let others = unprompted(&mut client, input);
    Session { keys, peak_memory: peak_memory(&client), hover: slowest_hover(input), others }
}

/// On a freshly opened file: the vertices of most and of least degree, and 50 others.
fn slowest_hover(input: &Input) -> f64 {
    let mut mentions = std::collections::BTreeMap::<&str, (usize, (usize, usize))>::new();
    for (line, text) in input.text.lines().enumerate() {
        if let Some((a, b)) = text.split_once(' ') {
            mentions.entry(a).or_insert((0, (line, 0))).0 += 1;
            mentions.entry(b).or_insert((0, (line, a.len() + 1))).0 += 1;
        }
    }
    let extremes = [mentions.values().max(), mentions.values().min()].into_iter().flatten();
    let (mut client, _) = open(input);
    let hover = |&(_, at): &(usize, (usize, usize))| {
        let (text, seconds) = timed(|| client.hover(at));
        assert!(text.contains("wins"));
        seconds
    };
    extremes
        .chain(mentions.values().step_by(mentions.len().div_ceil(50)))
        .map(hover)
        .fold(0.0, f64::max)
}

/// The times of each request that an editor sends unasked after a keystroke.
fn unprompted(client: &mut Client, input: &Input) -> Vec<(&'static str, Vec<f64>)> {
    let requests = [
        ("Code lens", "textDocument/codeLens"),
        ("Symbols", "textDocument/documentSymbol"),
        ("Folding", "textDocument/foldingRange"),
        ("Highlight", "textDocument/documentHighlight"),
        ("Code actions", "textDocument/codeAction"),
        ("Completion", "textDocument/completion"),
    ];
    let mut samples = requests.map(|_| Vec::new());
    for key in script(input, 10).iter().flatten() {
        press(client, key);
        let at = (key.start.0, key.start.1 + key.text.len());
        let params = json!({ "position": position(at), "range": range(at, at), "context": { "diagnostics": [], "triggerKind": 2 } });
        for ((_, method), samples) in requests.iter().zip(&mut samples) {
            samples.push(timed(|| round_trip(client, method, params.clone())).1);
        }
    }
    let mut times = Vec::from_iter(requests.iter().map(|(name, _)| *name).zip(samples));

    let line = usize::from(input.text.lines().nth(1).is_some_and(|line| !line.contains(' ')));
    let last = input.size.to_string().len() - 1;
    let erase = Keystroke { start: (line, last), end: (line, last + 1), text: String::new() };
    let digit = input.size.to_string().split_off(last);
    let restore = Keystroke { end: erase.start, text: digit, ..erase.clone() };
    let retyping = [&erase, &restore].repeat(5).into_iter().map(|key| press(client, key));
    times.push(("Retyping a digit of the count", retyping.collect()));
    times
}

/// Resident memory over 200,000 edits that leave the text as it began, and after closing.
pub fn memory(input: &Input) {
    let mut report = Report::new("Resident memory, random tree of 10⁶ vertices", &["server"]);
    let (mut client, _) = open(input);
    let mut note = |row, client: &Client| report.megabytes(row, resident_memory(client));
    note("After opening", &client);
    let mut edits = 0;
    for keys in script(input, 20_000) {
        keys.iter().for_each(|key| client.edit(key.start, key.end, &key.text));
        hints_around(&mut client, keys[0].start.0);
        edits += keys.len();
        if edits >= 200_000 {
            break;
        }
    }
    note("After 200,000 edits", &client);
    client.close();
    client.take("");
    note("After closing", &client);
    report.print();
}
