mod csv_cells;
mod csv_columns;
mod dot;
mod dot_labels;
mod json;
mod labels;
mod layouts;
mod newick;
mod outline;
mod roots;

use expect_test::Expect;
use proptest::prelude::*;

use super::*;
use crate::document::Document;
use crate::invariants;
use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::LabelUse;
use crate::reading::announced_reading;
use crate::testing::{at, reading as layout, seeded};
use crate::text::Place;

const CSV: Reading = Reading::CSV;
const MARKDOWN: Reading = Reading::Outline { is_markdown: true };

/// Writes facts down much as the lines of a `.tree` file.
#[derive(Default)]
struct Transcript(Vec<String>);

impl FactSink for Transcript {
    fn add(&mut self, facts: &Facts) -> Result<(), Limit> {
        for mark in &facts.marks {
            match &mark.kind {
                MarkKind::Title(None) => self.0.push("@tree".into()),
                MarkKind::Title(Some(title)) => self.0.push(format!("@tree {title}")),
                MarkKind::Number(count) => self.0.push(count.to_string()),
                _ => {}
            }
        }
        let names = |edge: &facts::Edge| edge.ends.map(|end| facts.mentions[end].name.spelled());
        let edges: Vec<[String; 2]> = facts.edges.iter().map(names).collect();
        for name in facts.mentions.iter().map(|mention| mention.name.spelled()) {
            if !edges.as_flattened().contains(&name) {
                self.0.push(format!("{name}:"));
            }
        }
        self.0.extend(edges.iter().map(|ends| ends.join(" - ")));
        Ok(())
    }

    fn start_tree(&mut self, _: Place) -> Result<(), Limit> {
        Ok(())
    }
}

/// Shows each input's facts with the notes, or else its errors of syntax and of layout.
fn check(inputs: &[&str], reading: Reading, expected: Expect) {
    let mut outcome = String::new();
    for input in inputs {
        let mut lines = vec![format!("{input:?}")];
        let document = Document::read(input, reading.clone());
        for found in &document.report().shown {
            if ["syntax", "count-mismatch", "test-count", "foreign-format", "unknown-parent"]
                .contains(&found.problem.code())
            {
                lines.push(format!("error at {}: {}", at(found.range), found.full_message()));
            }
        }
        if lines.len() == 1 {
            let (source, mut transcript) = (document.source(), Transcript::default());
            source.read_facts(&(Place::START..Place::END), &mut transcript).unwrap();
            lines.push(transcript.0.join(" / "));
            if reading == Reading::AnyLayout {
                lines.extend(source.layout_file().map(|file| file.layout().to_string()));
            }
            lines.extend(source.notes(LabelUse::Dropped));
        }
        outcome += &(lines.join("\n  ") + "\n");
    }
    expected.assert_eq(&outcome);
}

/// Each diagnostic's code, and the text that it points at.
fn problems(text: &str, reading: Reading) -> Vec<(&'static str, String)> {
    let document = Document::read(text, reading);
    let shown = document.report().shown.iter();
    shown.map(|found| (found.problem.code(), document.text().slice(found.range))).collect()
}

#[test]
fn a_problem_points_at_its_own_text_in_every_notation() {
    let cases = [
        (CSV, "from,to,w\r\na,b,1\r\n\r\n \"b\",c,2\r\n\"c\",a,3", ("cycle", "\"c\",a")),
        (CSV, "\u{feff}id;parent\né;\nb;é\n x ;\n", ("disconnected", "x")),
        (Reading::Json, "[[0,1], [1,2], [2, 0], [0,3]]", ("cycle", "[2, 0]")),
        (Reading::Json, "[[0,1], [1,2], [2, 1.5]]", ("syntax", "1.5")),
        (Reading::Json, "[[0,1], [1,2]; [2, 3]]", ("syntax", ";")),
        (
            Reading::Json,
            r#"{"trees":[{"vertices":["z"],"edges":[["a","b"]]}]}"#,
            ("disconnected", "\"z\""),
        ),
        (Reading::Newick, "((é:1,b:two),c);", ("syntax", "two")),
        (layout("n q, values, edges"), "3 0\n7 7 7\n1 2 5\n  2 9 5", ("out-of-range", "9")),
        (layout("n, children"), "3\n2 2 3\n0\n1 3", ("self-loop", "3")),
        (Reading::Dot, "graph { a -- b -- c\n c -- a [w=1] }", ("cycle", "c -- a")),
        (Reading::OUTLINE, "a\n  b\n- c", ("disconnected", "c")),
    ];
    for (reading, text, (code, culprit)) in cases {
        assert_eq!(problems(text, reading), [(code, culprit.to_owned())], "{text:?}");
    }
}

#[test]
fn a_parent_list_keeps_a_root_that_no_edge_touches() {
    let found = problems("[-1,2,1]", Reading::Json);
    assert_eq!(found, [("disconnected", "-1".into()), ("duplicate-edge", "1".into())]);
}

#[test]
fn unmistakable_content() {
    let cases = [
        ("[3,9,20,null,null,15,7]", Some("a level-order array")),
        ("root = [1,null,2]", Some("a level-order array")),
        ("[2,1,3]", Some("JSON")),
        ("Input: root = [2,1,3], k = 1", Some("a level-order array")),
        ("[1, None, 2]\n7", Some("a level-order array")),
        ("n = 2, edges = [[0,1]]", Some("JSON")),
        ("2\n[[0,1]]", Some("JSON")),
        ("3\n[1,2]\n[1,3]", None),
        ("1 2\n[[0,1]]", None),
        ("1;\n'old oak';\n(2)1;", Some("Newick")),
        ("a;\nb c;", None),
        ("source,target,tree\n1,2,1", Some("CSV")),
        ("source,target\ntarget,a", None),
        ("./shop\n./shop/tools\n./shop/paint", Some("a list of paths")),
        ("shop.tools\nshop.paint", None),
        ("-\n|-- *\n`-- +", Some("an outline")),
        ("+---+---+\n| a | b |", None),
        (
            "Auflistung der Ordnerpfade\nVolumeseriennummer : 1A2B-3C4D\nD:\\X\n    a",
            Some("an outline"),
        ),
        ("[null,0,0]", Some("JSON")),
        (".\n├── a", Some("an outline")),
        (".\n`-- a", Some("an outline")),
        ("- a\n  - b", None),
        ("/* plan */\ndigraph G\n{\n}", Some("Graphviz DOT")),
        ("graph a {}", None),
        ("graph a {'w': 3}", None),
        ("graph TD\n  a-->b", Some("a Mermaid diagram")),
        ("```mermaid\nflowchart LR\n  a[One] --- b", Some("a Mermaid diagram")),
        ("graph TD\nTD - \"a-->b\"", None),
        ("#NEXUS\nBEGIN TREES;\ntree t = (a,b);\nEND;", Some("NEXUS")),
        ("#NEXUS\na b", None),
        ("0 1 0\n1 0 1\n0 1 0", Some("an adjacency matrix")),
        ("3\n0 5 0\n5 0 2\n0 2 0", Some("an adjacency matrix")),
        ("  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0", Some("an adjacency matrix")),
        ("0 1 0 1\n1 0 1 0\n0 0 0 0\n0 0 0 0", Some("an adjacency matrix")),
        ("0 1 1\n2 0 1\n3 1 0", None),
        ("1 2 3\n1 4 5\n2 5 6\n3 7 8", None),
        ("0 1\n1 0", None),
    ];
    for (text, expected) in cases {
        assert_eq!(
            announced_reading(text).map(|it| it.to_string()).as_deref(),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn every_reading_has_a_name_that_reads_back() {
    let readings = invariants::every_reading();
    assert!(readings.contains(&MARKDOWN));
    for reading in readings.into_iter().filter(|it| *it != Reading::AnyLayout) {
        let extension = if reading == MARKDOWN { Some("md") } else { None };
        assert_eq!(layout(&reading.name()).in_file(extension), reading);
    }
}

#[test]
fn no_reader_recurses_on_depth() {
    const DEPTH: usize = 50_000;
    let nested =
        |open: &str, middle: &str, close: &str| open.repeat(DEPTH) + middle + &close.repeat(DEPTH);
    let cases = [
        (Reading::Newick, nested("(", "a", ")"), DEPTH + 1),
        (Reading::Json, nested("{\"children\":[", "{}", "]}"), DEPTH + 1),
        (Reading::Json, nested("{\"a\":{\"children\":[", "1", "]}}"), DEPTH + 1),
        (Reading::Json, nested("{\"children\":{\"a\":", "{}", "}}"), DEPTH + 1),
        (Reading::Json, format!("{{\"children\":[1],\"x\":{}}}", nested("[", "", "]")), 2),
        (Reading::LevelOrder, format!("[1{}]", ",null,1".repeat(DEPTH)), DEPTH + 1),
        (Reading::Dot, format!("graph {{ a -- {} }}", nested("{", "b", "}")), 2),
    ];
    for (reading, text, size) in cases {
        let document = Document::read(&text, reading);
        assert_eq!((document.tree(0).unwrap().size(), document.report().shown.len()), (size, 0));
    }
}

#[test]
fn a_reader_stops_at_the_vertex_limit() {
    let commas = format!("({});", ",".repeat(MAX_VERTICES));
    let parents = format!("2\n{}", "1 ".repeat(MAX_VERTICES + 1));
    for (reading, text) in [(Reading::Newick, commas), (layout("n, parents"), parents)] {
        assert!(
            matches!(parse(&text, &reading), Parsed::Failed(it) if it.kind == ErrorKind::TooLarge)
        );
    }
}

/// The tokens of some notations, in any order.
fn jumble(tokens: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(tokens), 0..16).prop_map(|tokens| tokens.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn readers_survive_any_text(text in "[0-3aé(),;:\\[\\]'\" \n\r-]{0,24}") {
        invariants::readers(&text);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn readers_survive_what_is_nearly_theirs(
        dot in jumble(&["a", "b ", " -> ", "--", "{", "}", ";", ",", "\"é\"", "[x=1]", "\n", ":p"]),
        json in jumble(&["{\"children\":[", "]}", "{\"name\":\"a\"}", "1", "null", ",", "{}", "None", "'é'", "(", "{\"a\":", "}"]),
        outline in jumble(&["a", "b\n", "\n", "  ", "\t", "- ", "├── ", "│   ", "1. ", "## ", "# ", "---\n", "```\n", "+", "C:.\n"]),
        table in jumble(&["a,", "b,", "a\n", "b\n", "c\n", "NA", ",", " \"x\"", "a/b", "id,parent\n", "\n"]),
        numbers in jumble(&["1 ", "2 ", "3 ", "0 ", "-1 ", "1\n", "2\n", "3\n", "1 2\n", "1 3\n"]),
    ) {
        for text in [format!("graph {{{dot}}}"), format!("[{json}]"), outline, table, numbers] {
            invariants::readers(&text);
        }
    }
}
