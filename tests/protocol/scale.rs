//! Large and hard inputs. These check answers and sizes; the benchmark measures time.

use expect_test::expect;
use serde_json::json;

use crate::client::{Client, position};
use crate::hard_inputs;

const MILLION: usize = 1_000_000;

#[test]
fn a_path_of_a_million_opens_with_progress_and_answers() {
    let mut client = Client::with_capabilities(json!({ "window": { "workDoneProgress": true } }));
    client.open(
        &(1..MILLION).map(|vertex| format!("{vertex} - {}\n", vertex + 1)).collect::<String>(),
    );
    assert_eq!(client.labels(499_999..500_000), ["Alice (500000)", "Alice (500000)"]);
    assert!(client.hover((0, 0)).contains("she wins at 500000 and 500001"));
    assert_eq!(client.labels(0..MILLION).len(), 20_000);
    let progress = client.take("$/progress");
    assert_eq!(
        progress.iter().map(|params| &params["value"]["kind"]).collect::<Vec<_>>(),
        ["begin", "end"]
    );
    let picture =
        client.about("lastleaf/draw", json!({ "position": position((9, 0)), "format": "text" }));
    assert!((3..20).contains(&picture["items"].as_array().unwrap().len()));
}

#[test]
fn a_star_of_a_million_opens_and_answers() {
    let mut client =
        Client::with_text(&(1..MILLION).map(|leaf| format!("hub {leaf}\n")).collect::<String>());
    assert_eq!(client.labels(700_000..700_001), ["Alice (1)", "Bob (999999)"]);
    assert!(client.hover((5, 0)).contains("999,997 more branches"));
    client.edit((0, 0), (1, 0), "");
    assert_eq!(client.labels(0..1), ["Bob (1)", "Bob (999998)"]);
}

#[test]
fn hard_inputs_get_short_answers() {
    let mut summary = String::new();
    for (name, text) in hard_inputs::all(100_000) {
        let mut client = Client::with_text(&text);
        client.edit((0, 0), (0, 0), "\n");
        let diagnostics = client.diagnostics();
        for found in &diagnostics {
            assert!((1..1000).contains(&found["message"].as_str().unwrap().len()), "{name}");
        }
        let line = if text.starts_with(['@', '9']) { 2 } else { 1 };
        let hover = client.hover((line, 0));
        let lenses = client.about("textDocument/codeLens", json!({}));
        let at = json!({ "position": position((line, 0)), "format": "svg" });
        let picture = client.about("lastleaf/draw", at);
        assert!(hover.len() < 3000 && lenses.to_string().len() < 500_000, "{name}");
        assert!(picture["content"].to_string().len() < 100_000, "{name}");
        summary += &format!(
            "{name}: {} diagnostics from {}, {} lenses, {} drawn, hover {:?}\n",
            diagnostics.len(),
            diagnostics.first().map_or("none", |found| found["code"].as_str().unwrap()),
            lenses.as_array().unwrap().len(),
            picture["items"].as_array().map_or(0, Vec::len),
            String::from_iter(hover.chars().take(20)),
        );
    }
    expect![[r#"
        A fan on one line: 0 diagnostics from none, 1 lenses, 7 drawn, hover "Bob wins if Alice pi"
        Bad lines: 100 diagnostics from syntax, 1 lenses, 2 drawn, hover "For now, Alice wins "
        A dense graph: 100 diagnostics from cycle, 1 lenses, 8 drawn, hover "Without a1 - b1, Bob"
        Copies of one edge: 100 diagnostics from duplicate-edge, 1 lenses, 2 drawn, hover "Alice wins if she pi"
        Separate pieces: 100 diagnostics from disconnected, 1 lenses, 8 drawn, hover "In this piece, Alice"
        One long cycle: 1 diagnostics from cycle, 1 lenses, 6 drawn, hover "Without v99999 - v0,"
        Trees of one vertex: 0 diagnostics from none, 1000 lenses, 1 drawn, hover "Alice wins if she pi"
        A count of 10²⁰: 1 diagnostics from count-mismatch, 1 lenses, 6 drawn, hover "For now, Bob wins if"
        One name of 10 × that many bytes: 1 diagnostics from disconnected, 1 lenses, 3 drawn, hover "In this piece, Alice"
        Binary junk, 10 × that many bytes: 100 diagnostics from syntax, 1 lenses, 4 drawn, hover ""
    "#]].assert_eq(&summary);
}

#[cfg(target_os = "linux")]
#[test]
fn a_request_about_every_line_leaves_no_memory_behind() {
    let mut client = Client::with_capabilities(json!({}));
    client.uri = "file:///hub.tree".into();
    client.open(&(1..200_000).map(|leaf| format!("hub,{leaf}\n")).collect::<String>());
    client.take("");
    let opened = client.memory("VmRSS").unwrap();
    let params = json!({
        "textDocument": { "uri": client.uri }, "position": position((0, 0)), "newName": "x",
        "context": { "includeDeclaration": true },
    });
    let mut count_in_reply = |method, item| {
        client.ask(&format!("textDocument/{method}"), params.clone());
        let count = String::from_utf8(client.read_body()).unwrap().matches(item).count();
        client.take("");
        (count, client.memory("VmHWM").unwrap(), client.memory("VmRSS").unwrap())
    };
    // Each of these is one edit, so it needs little memory even at its peak.
    for (method, item) in [("formatting", "hub 1"), ("rename", "x,1")] {
        let (count, peak, _) = count_in_reply(method, item);
        assert_eq!(count, 111_111);
        assert!(peak < 2 * opened, "{method}: {opened} grew to {peak}");
    }
    let (count, _, left) = count_in_reply("references", "\"uri\"");
    assert_eq!(count, 199_999);
    assert!(left < 2 * opened, "{opened} grew to {left}");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_follows_the_text_and_not_its_history() {
    let mut client = Client::with_text(
        &(1..200_000).map(|leaf| format!("v{} v{leaf}\n", leaf / 2)).collect::<String>(),
    );
    let labels = client.labels(0..9);
    let opened = client.memory("VmRSS").unwrap();
    let mut halfway = 0;
    for round in 0..100_000 {
        if round == 50_000 {
            halfway = client.memory("VmRSS").unwrap();
        }
        let line = round * 7919 % 199_000;
        client.edit(
            (line, 0),
            (line, 0),
            &format!("v{round} a_name_that_is_only_ever_used_once_{round}\n"),
        );
        client.edit((line, 0), (line + 1, 0), "");
        if round % 100 == 0 {
            client.take("textDocument/publishDiagnostics");
        }
    }
    assert_eq!(client.labels(0..9), labels);
    let edited = client.memory("VmRSS").unwrap();
    // A fresh document's chunks are full, so the first edit in each takes some room.
    assert!(halfway < opened + opened / 3, "{opened} grew to {halfway}");
    assert!(edited < halfway + halfway / 20, "{halfway} went on to {edited}");
    client.close();
    client.take("");
    let closed = client.memory("VmRSS").unwrap();
    assert!(closed < opened / 2, "{opened} only fell to {closed}");
}
