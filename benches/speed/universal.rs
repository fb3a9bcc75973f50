//! The universal package's worker beside the native server.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::MILLION;
use crate::client::Client;
use crate::editing::{self, PLACES, open_in, press};
use crate::inputs::{Input, SHAPES};
use crate::report::{Report, Target, interleaved, median, worst};

const OPENINGS: usize = 5;
const MOST_SLOWDOWN: f64 = 3.0;

fn native() -> Client {
    Client::declaring_only(json!({}))
}

fn universal() -> Client {
    let extension = Path::new(env!("CARGO_MANIFEST_DIR")).join("editors/vscode");
    assert!(extension.join("dist/universal").exists(), "run `npm run package:universal` first");
    let script = extension.join("scripts/serve-worker.mjs");
    let mut client = Client::spawn(Command::new("node").arg(script));
    client.initialize(json!({}));
    client
}

pub fn compare() {
    let mut report = Report::new("The universal package, at 10⁶ vertices", &SHAPES);
    for shape in SHAPES {
        let input = Input::new(shape, MILLION);
        let open = |start: fn() -> Client| open_in(start(), &input.text);
        let [native_opens, opens] =
            interleaved(OPENINGS, [&mut || open(native).1, &mut || open(universal).1]);

        let (mut program, mut worker) = (open(native).0, open(universal).0);
        let (mut native_keys, mut keys) = (Vec::new(), Vec::new());
        for place in editing::script(&input, PLACES) {
            native_keys.extend(place.iter().map(|key| press(&mut program, key)));
            keys.extend(place.iter().map(|key| press(&mut worker, key)));
        }

        report.times("Open, native", &native_opens);
        report.times("Open, universal", &opens);
        report.times("Keystroke, native", &native_keys);
        report.times("Keystroke, universal", &keys);
        let mut ratio = |row, ratio| report.ratio(row, ratio, Target::AtMost(MOST_SLOWDOWN));
        ratio("Open, medians' ratio", median(&opens) / median(&native_opens));
        ratio("Open, worsts' ratio", worst(&opens) / worst(&native_opens));
        ratio("Keystroke, medians' ratio", median(&keys) / median(&native_keys));
        ratio("Keystroke, worsts' ratio", worst(&keys) / worst(&native_keys));
        report.megabytes("Peak memory, universal", editing::peak_memory(&worker));
    }
    report.print();
}
