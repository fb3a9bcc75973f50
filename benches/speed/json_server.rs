//! Edit-to-hover in VS Code's JSON server, which re-reads its file at each edit.

use std::process::Command;

use serde_json::json;

use crate::client::{Client, opening};
use crate::editing;
use crate::inputs::Input;
use crate::report::{Report, Target, median, timed};

pub fn compare(input: &Input) {
    let server = std::env::var("JSON_SERVER")
        .expect("set JSON_SERVER to vscode-json-language-server's path");
    let edges: Vec<String> =
        input.text.lines().skip(1).map(|edge| format!("[{}]", edge.replace(' ', ", "))).collect();
    let mut client = Client::spawn(Command::new(server).arg("--stdio"));
    client.initialize(json!({}));
    client.write(&opening(&client.uri, &format!("[\n{}\n]", edges.join(",\n")), "json"));
    client.hover((1, 1));
    let edit_to_hover = |line: usize| {
        let edit = || {
            client.edit((line, 1), (line, 1), "1");
            client.hover((line, 1))
        };
        timed(edit).1
    };
    let theirs = Vec::from_iter((1..edges.len()).step_by(edges.len() / 30).map(edit_to_hover));
    drop(client);

    let mut report = Report::new("Beside the JSON server, at 10⁵ vertices", &crate::inputs::SHAPES);
    for shape in crate::inputs::SHAPES {
        let input = Input::new(shape, input.size);
        let ours = editing::keystrokes(&mut editing::open(&input).0, &input);
        report.times("JSON server, edit to hover, random tree", &theirs);
        report.ratio(
            "JSON server ÷ median keystroke",
            median(&theirs) / median(&ours),
            Target::AtLeast(100.0),
        );
    }
    report.print();
}
