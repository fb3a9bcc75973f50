//! Views, roots and overlays.

use serde_json::{Value, json};

use crate::client::{Client, position, range};

const PATHS: &str = include_str!("../../examples/paths.in");

fn open(uri: &str, text: &str, view: Option<&str>) -> Client {
    let refresh = json!({ "refreshSupport": true });
    let mut client = Client::with_capabilities(
        json!({ "workspace": { "inlayHint": refresh, "codeLens": refresh } }),
    );
    client.uri = uri.into();
    if let Some(view) = view {
        client.configure(json!({ "view": view }));
    }
    client.open(text);
    client
}

fn sample() -> Client {
    open("file:///paths.in", PATHS, Some("auto"))
}

fn lenses(client: &mut Client) -> Vec<Value> {
    let lenses = client.about("textDocument/codeLens", json!({}));
    lenses.as_array().unwrap().iter().map(|lens| lens["command"].clone()).collect()
}

fn lens_titles(client: &mut Client) -> Vec<Value> {
    lenses(client).into_iter().map(|mut lens| lens["title"].take()).collect()
}

fn actions(client: &mut Client, at: (usize, usize)) -> Value {
    client.about(
        "textDocument/codeAction",
        json!({ "range": range(at, at), "context": { "diagnostics": [] } }),
    )
}

fn draw(client: &mut Client, at: (usize, usize)) -> Value {
    client.about("lastleaf/draw", json!({ "position": position(at), "format": "text" }))
}

fn names_where(picture: &Value, field: &str) -> Vec<String> {
    let items = picture["items"].as_array().unwrap().iter().filter(|item| item[field] == true);
    items.map(|item| item["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_setting_and_the_reading_decide_the_view() {
    let views = [None, Some("game"), Some("structure"), Some("auto")].map(|setting| {
        [("file:///a.tree", "a b"), ("file:///a.in", PATHS)].map(|(uri, text)| {
            open(uri, text, setting).about("lastleaf/reading", json!({}))["view"].take()
        })
    });
    let (game, structure) = ("game", "structure");
    assert_eq!(views, [[game, game], [game, game], [structure, structure], [game, structure]]);

    let mut client = open("file:///a.tree", "a b", None);
    client.configure(json!({ "view": "structure" }));
    client.configure(json!({ "view": "tree" }));
    assert_eq!(client.labels(0..1), ["b · depth 1 · size 1"]);
    assert_eq!(client.take("workspace/inlayHint/refresh").len(), 1);
    let complaint = client.take("window/showMessage").remove(0)["message"].take();
    assert_eq!(complaint, "lastleaf.view must be game, structure or auto.");
}

#[test]
fn the_structure_view_says_nothing_of_the_game() {
    let mut client =
        open("file:///a.tree", "@tree t\na - b - c - d\n@play b: a ", Some("structure"));
    let mut replies = vec![client.hints(0..9), json!(lenses(&mut client))];
    replies.push(client.about("textDocument/documentSymbol", json!({})));
    for at in [(0, 1), (1, 0), (1, 4), (2, 1), (2, 9), (2, 11)] {
        replies.extend([json!(client.hover(at)), actions(&mut client, at)]);
        replies.push(draw(&mut client, at)["content"].take());
    }
    let all = json!(replies).to_string().to_lowercase();
    assert!(all.contains("depth") && !all.contains("alice") && !all.contains("bob"), "{all}");
}

#[test]
fn a_value_has_its_hint_before_it_and_is_not_dimmed() {
    let mut client = sample();
    let hint = json!({ "position": position((1, 2)), "label": "2:", "paddingRight": true });
    assert_eq!(client.hints(0..2)[1], hint);
    let ignored = client.about("lastleaf/reading", json!({}))["ignored"].take();
    assert_eq!(ignored, json!([range((8, 0), (10, 3))]));
    client.configure(json!({ "hints": { "show": "off" } }));
    assert_eq!(client.hints(0..9), json!([]));
}

#[test]
fn a_lens_switches_one_file_back_and_forth() {
    let mut client = sample();
    let summary = "7 vertices · root 1 · centroid 3";
    assert_eq!(lens_titles(&mut client), ["n q, values, edges, skip q", summary, "Show the game"]);
    for first_hint in ["Bob (4)", "vertex 2 · depth 1 · size 2"] {
        let lens = lenses(&mut client).remove(2);
        client.request("workspace/executeCommand", lens);
        assert_eq!(client.labels(2..3)[0], first_hint);
    }
    assert_eq!(client.take("workspace/codeLens/refresh").len(), 2);
    assert!(client.command("lastleaf.setView", json!("auto"))["error"].is_object());

    // Weights show that a `.tree` file may not be about the game.
    let counts = [(None, "a b 5"), (Some("auto"), "a b"), (Some("auto"), "a b 5")]
        .map(|(view, text)| lenses(&mut open("file:///a.tree", text, view)).len());
    assert_eq!(counts, [1, 1, 2]);
}

#[test]
fn a_root_is_pinned_by_position_name_or_action() {
    let mut client = sample();
    assert_eq!(client.command("lastleaf.setRoot", position((4, 2)))["result"], "4");
    assert_eq!(client.labels(2..4), ["vertex 2 · depth 3 · size 2", "vertex 1 · depth 2 · size 3"]);
    assert_eq!(draw(&mut client, (2, 0))["items"][0]["name"], "4");
    assert_eq!(actions(&mut client, (4, 2))[0]["title"], "Unpin the root");

    let action = actions(&mut client, (5, 2))[0].take();
    assert_eq!(action["title"], "Make `5` the root");
    client.request("workspace/executeCommand", action["command"].clone());
    client.command("lastleaf.setView", json!("game"));
    let picture = draw(&mut client, (2, 0));
    assert_eq!([&picture["items"][0]["name"], &picture["pinnedRoot"]], ["5", "5"]);

    assert_eq!(client.command("lastleaf.setRoot", position((0, 0)))["error"]["code"], -32803);
    client.command("lastleaf.setRoot", Value::Null);
    assert_eq!(client.about("lastleaf/reading", json!({}))["pinnedRoot"], Value::Null);
}

#[test]
fn a_query_is_told_and_marked() {
    let mut client = sample();
    let told = "As vertices 2 and 5: 2 - 1 - 3 - 5, 3 edges, weight 15, meeting at 1";
    assert_eq!(client.hover((8, 0)), told);
    assert_eq!(names_where(&draw(&mut client, (8, 0)), "marked"), ["1", "2", "3", "5"]);
}

#[test]
fn an_overlay_lasts_until_it_is_cleared_and_says_when_it_no_longer_fits() {
    let mut client = sample();
    let [output, expected] = [("out", "7 2 4 1 2 1 1"), ("ans", "7 2 4 1 9 1 1")]
        .map(|(name, text)| json!({ "name": name, "text": text }));
    client.command("lastleaf.setOverlay", json!({ "output": output, "expected": expected }));
    assert_eq!(names_where(&draw(&mut client, (0, 0)), "differs"), ["5"]);

    client.edit((7, 0), (8, 0), "");
    let picture = draw(&mut client, (0, 0));
    assert!(picture["overlayError"].as_str().unwrap().starts_with("out has 7 tokens"), "{picture}");
    client.command("lastleaf.setOverlay", Value::Null);
    assert_eq!(draw(&mut client, (0, 0))["overlayError"], Value::Null);
}

#[test]
fn every_difference_is_reached_by_its_number_in_any_test() {
    let star = String::from_iter((2..=300).map(|leaf| format!("1 {leaf}\n")));
    let mut client = open("file:///a.in", &format!("3\n2\n1 2\n300\n{star}2\n1 2\n"), Some("auto"));
    let mut output = vec!["0"; 304];
    for wrong in [2 + 49, 2 + 249, 303] {
        output[wrong] = "1";
    }
    let [output, expected] =
        [output.join(" "), "0 ".repeat(304)].map(|text| json!({ "name": "out", "text": text }));
    client.command("lastleaf.setOverlay", json!({ "output": output, "expected": expected }));

    let start = draw(&mut client, (1, 0));
    assert_eq!(start["differences"], json!({ "count": 3, "current": null, "next": 0 }));
    assert!(start["content"].as_str().unwrap().contains("first differs in test 2."), "{start}");
    let steps = [0, 1, 2, 99].map(|difference| {
        let params =
            json!({ "position": position((1, 0)), "format": "text", "difference": difference });
        let picture = client.about("lastleaf/draw", params);
        let Value::Object(differences) = &picture["differences"] else { panic!("{picture}") };
        json!([
            picture["tree"],
            names_where(&picture, "marked"),
            differences["current"],
            differences["next"]
        ])
    });
    let last = json!([2, ["2"], 2, 0]);
    assert_eq!(steps, [json!([1, ["50"], 0, 1]), json!([1, ["250"], 1, 2]), last.clone(), last]);

    // The stub hangs from vertex 1, and hides vertex 250.
    let at_cursor = draw(&mut client, (52, 2));
    assert_eq!(at_cursor["differences"], json!({ "count": 3, "current": 0, "next": 1 }));
    assert_eq!(names_where(&at_cursor, "differs"), ["50", "1"]);
    assert!(at_cursor["content"].as_str().unwrap().contains("1 differs"), "{at_cursor}");

    client.command("lastleaf.setOverlay", json!({ "output": output, "expected": output }));
    assert_eq!(draw(&mut client, (1, 0))["differences"], Value::Null);
}

#[test]
fn a_pinned_root_follows_its_renames_and_their_undoing() {
    let mut client = open("file:///a.tree", "a - b - c", None);
    let pinned = |client: &mut Client| draw(client, (0, 0))["pinnedRoot"].take();
    let rename = |client: &mut Client, column: usize, name: &str| {
        let params = json!({ "position": position((0, column)), "newName": name });
        client.about("textDocument/rename", params);
    };
    client.command("lastleaf.setRoot", json!("b"));
    rename(&mut client, 4, "x");
    assert_eq!(pinned(&mut client), "b", "the client has not made the edit yet");
    client.edit((0, 4), (0, 5), "x");
    assert_eq!(pinned(&mut client), "x");
    rename(&mut client, 4, "y");
    for name in ["y", "x", "b", "x"] {
        client.edit((0, 4), (0, 5), name);
        assert_eq!(pinned(&mut client), name);
    }

    rename(&mut client, 0, "z");
    client.edit((0, 0), (0, 5), "z");
    assert_eq!(pinned(&mut client), "x", "another vertex's new name is not the root's");
}
