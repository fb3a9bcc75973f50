//! The structure view beside the game view, and the memory that labels take.

use serde_json::json;

use crate::MILLION;
use crate::client::{Client, position};
use crate::editing::{self, hints_around, press, round_trip};
use crate::inputs::Input;
use crate::readings::open_as;
use crate::report::{Report, Target, median, percentile, timed};

const SHAPES: [&str; 3] = ["random", "path", "star"];
const LAYOUT: &str = "n, values, edges";
const HOVERS: usize = 10;

fn edges(tree: &Input) -> impl Iterator<Item = (&str, &str)> {
    tree.text.lines().filter_map(|line| line.split_once(' '))
}

/// The tree with a value for each vertex and a weight on each edge.
fn labelled(tree: &Input) -> String {
    let weighted = edges(tree).map(|(a, b)| format!("{a} {b} 987654\n"));
    format!("{}\n{}\n{}", tree.size, "123456 ".repeat(tree.size), String::from_iter(weighted))
}

fn open_in_structure_view(reading: &str, text: &str) -> Client {
    let (mut client, _) = open_as(reading, text);
    client.configure(json!({ "view": "structure" }));
    client
}

fn draw(client: &mut Client, line: usize) -> usize {
    round_trip(client, "lastleaf/draw", json!({ "position": position((line, 0)), "format": "svg" }))
}

pub fn keystrokes() {
    let mut report = Report::new("The structure view, at 10⁶ vertices", &SHAPES);
    for shape in SHAPES {
        let tree = Input::new(shape, MILLION);
        let weighted = labelled(&tree);
        let lines = Vec::from_iter(3..=MILLION);
        for (file, reading, text) in
            [("`.tree`", "tree", &tree.text), ("labelled", LAYOUT, &weighted)]
        {
            let keys = editing::script_on(text, &lines, &tree, editing::PLACES).concat();
            let mut clients = [open_as(reading, text).0, open_in_structure_view(reading, text)];
            // The two servers take turns, so that both meet the same noise.
            let mut times = [Vec::new(), Vec::new()];
            for key in &keys {
                for (client, times) in clients.iter_mut().zip(&mut times) {
                    times.push(press(client, key));
                }
            }
            let [game, structure] = times;
            report.times(&format!("Keystroke, {file}, game"), &game);
            report.times(&format!("Keystroke, {file}, structure"), &structure);
            let row = format!("Structure ÷ game, {file}");
            report.ratio(
                &format!("{row}, median"),
                median(&structure) / median(&game),
                Target::AtMost(2.0),
            );
            let [game, structure] = [&game, &structure].map(|times| percentile(times, 99));
            report.ratio(&format!("{row}, 99th percentile"), structure / game, Target::AtMost(2.0));
        }

        let mut client = open_in_structure_view(LAYOUT, &weighted);
        let lines = || lines.iter().step_by(MILLION / HOVERS);
        let pictures = Vec::from_iter(lines().map(|&line| timed(|| draw(&mut client, line)).1));
        let hovers = Vec::from_iter(lines().map(|&line| timed(|| client.hover((line, 0))).1));
        report.times("Picture", &pictures);
        report.times("Hover on a vertex, with its weighted depth", &hovers);
        report.time("Hover on the count", timed(|| client.hover((0, 0))).1);
    }
    report.print();
}

/// A layout that gives its values ranges, beside one that does not.
pub fn ranges() {
    let mut report = Report::new("A layout with ranges, at 10⁶ vertices", &SHAPES);
    for shape in SHAPES {
        let tree = Input::new(shape, MILLION);
        let (text, lines) = (labelled(&tree), Vec::from_iter(3..=MILLION));
        let ranged_layout = "n, values(1..1e9), edges(1..1e9)";
        let layouts = [LAYOUT, ranged_layout, &format!("{ranged_layout} ends=downward")];
        let mut opened = layouts.map(|layout| open_as(layout, &text));
        let mut times = [Vec::new(), Vec::new(), Vec::new()];
        for key in editing::script_on(&text, &lines, &tree, editing::PLACES).concat() {
            for ((client, _), times) in opened.iter_mut().zip(&mut times) {
                times.push(press(client, &key));
            }
        }
        let [bare, ranged, promised] = times;
        report.times("Keystroke, without ranges", &bare);
        report.times("Keystroke, with ranges", &ranged);
        report.times("Keystroke, with ranges and `ends=downward`", &promised);
        let ratio = median(&ranged) / median(&bare);
        report.ratio("With ÷ without, median keystroke", ratio, Target::AtMost(2.0));
        let [bare_opening, ranged_opening, _] = opened.map(|(_, opening)| opening);
        report.ratio("With ÷ without, opening", ranged_opening / bare_opening, Target::AtMost(2.0));
    }
    report.print();
}

/// Each file is opened twice with the same size of text: once so that its labels are found, and
/// once so that they are passed over.
pub fn label_memory() {
    let tree = Input::new("random", MILLION);
    let weighted = labelled(&tree);
    let mut files =
        vec![("Contest input", [("n, skip, edges", weighted.clone()), (LAYOUT, weighted)])];
    for (name, reading) in [("CSV", "csv"), ("JSON records", "json")] {
        let texts =
            [["code", "unit"], ["name", "cost"]].map(|keys| (reading, records(reading, keys)));
        files.push((name, texts));
    }
    let columns = Vec::from_iter(files.iter().map(|&(name, _)| name));
    let mut report = Report::new("Resident memory with labels, at 10⁶ vertices", &columns);
    for (_, texts) in &files {
        let [without, with] = texts.each_ref().map(|(reading, text)| {
            let mut client = open_in_structure_view(reading, text);
            hints_around(&mut client, 0);
            draw(&mut client, 5);
            client.memory("VmRSS").map_or(f64::NAN, |bytes| bytes as f64)
        });
        report.megabytes("Labels passed over", without);
        report.megabytes("Labels shown", with);
        report.ratio("Shown ÷ passed over", with / without, Target::AtMost(1.1));
    }
    report.print();
}

/// A binary tree as records with two more fields, which have these keys.
fn records(reading: &str, [first, second]: [&str; 2]) -> String {
    let ids = 2..=MILLION;
    if reading == "csv" {
        let rows = ids.map(|id| format!("{id},{},part {id},7\n", id / 2));
        return format!("id,parent,{first},{second}\n1,,whole,\n{}", String::from_iter(rows));
    }
    let record = |id: usize| {
        format!(",\n{{\"id\":{id},\"parent\":{},\"{first}\":\"part {id}\",\"{second}\":7}}", id / 2)
    };
    format!("[{{\"id\":1,\"parent\":null}}{}]", String::from_iter(ids.map(record)))
}
