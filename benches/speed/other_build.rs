//! This build beside another, which `LASTLEAF_BASELINE` names, to show that a change costs nothing.

use std::process::Command;

use serde_json::json;

use crate::MILLION;
use crate::client::Client;
use crate::editing::{self, PLACES, open_in, peak_memory, press};
use crate::inputs::{Input, SHAPES};
use crate::report::{Report, Target, interleaved, median};

const OPENINGS: usize = 5;
const TARGET: Target = Target::AtMost(1.25);

fn this_build() -> Client {
    Client::declaring_only(json!({}))
}

fn baseline() -> Client {
    let binary = std::env::var("LASTLEAF_BASELINE").expect("LASTLEAF_BASELINE names a binary");
    let mut client = Client::spawn(Command::new(binary).arg("serve"));
    client.initialize(json!({}));
    client
}

fn compare_times(report: &mut Report, row: &str, [ours, theirs]: [Vec<f64>; 2]) {
    report.times(row, &ours);
    report.times(&format!("{row}, baseline"), &theirs);
    report.ratio(&format!("{row}, medians' ratio"), median(&ours) / median(&theirs), TARGET);
}

pub fn compare() {
    let mut report = Report::new("This build beside the baseline", &SHAPES);
    for shape in SHAPES {
        for (size, vertices) in [("10³", 1000), ("10⁶", MILLION)] {
            let input = Input::new(shape, vertices);
            let open = |start: fn() -> Client| open_in(start(), &input.text);
            let mut clients = [open(this_build).0, open(baseline).0];
            let mut keys = [Vec::new(), Vec::new()];
            for place in editing::script(&input, PLACES) {
                for (client, keys) in clients.iter_mut().zip(&mut keys) {
                    keys.extend(place.iter().map(|key| press(client, key)));
                }
            }
            compare_times(&mut report, &format!("Keystroke, {size}"), keys);
            if vertices == MILLION {
                let [ours, theirs] = clients.map(|client| peak_memory(&client));
                report.ratio("Peak memory, 10⁶, ratio", ours / theirs, TARGET);
                let opens =
                    interleaved(OPENINGS, [&mut || open(this_build).1, &mut || open(baseline).1]);
                compare_times(&mut report, "Open, 10⁶", opens);
            }
        }
    }
    report.print();
}
