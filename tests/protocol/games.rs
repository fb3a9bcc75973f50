//! The requests behind a game in a preview.

use serde_json::{Value, json};

use crate::client::{Client, URI, position, range};

fn draw(client: &mut Client, moves: Option<usize>) -> Value {
    let params = json!({ "position": position((1, 0)), "format": "svg", "moves": moves });
    client.about("lastleaf/draw", params)
}

fn names_where(picture: &Value, is_wanted: impl Fn(&Value) -> bool) -> Vec<&str> {
    let items = picture["items"].as_array().unwrap().iter();
    items.filter(|item| is_wanted(item)).map(|item| item["name"].as_str().unwrap()).collect()
}

#[test]
fn the_preview_draws_a_game_and_moves_in_it() {
    let mut client = Client::with_text("a - b - c - d\n@play b:");
    let picture = draw(&mut client, None);
    let game = json!({
        "line": 1, "mover": "alice", "result": null, "latest": true,
        "moves": 0, "legalMoves": 0, "illegal": null,
    });
    assert_eq!(picture["game"], game);
    assert_eq!(names_where(&picture, |item| item["playable"] == true), ["a", "d"]);
    assert_eq!(
        client.about("lastleaf/move", json!({ "line": 1, "vertex": "a", "reply": true }))["newText"],
        " a b"
    );
    let illegal = client
        .call("lastleaf/move", json!({ "textDocument": { "uri": URI }, "line": 1, "vertex": "c" }));
    assert!(illegal["error"]["message"].as_str().unwrap().contains("not a leaf"));
}

#[test]
fn any_position_of_a_game_is_drawn_on_the_whole_tree() {
    let mut client = Client::with_text("a - b - c - d\n@play b: a b");
    for (moves, removed) in [(0, &[][..]), (1, &["a"]), (2, &["b", "a"]), (9, &["b", "a"])] {
        let picture = draw(&mut client, Some(moves));
        assert_eq!(names_where(&picture, |item| item["stub"] == false), ["b", "a", "c", "d"]);
        assert_eq!(names_where(&picture, |item| item["removed"].is_number()), removed);
        assert_eq!(picture["game"]["latest"], moves >= 2);
        assert!(names_where(&picture, |item| item["playable"] == true).is_empty());
    }
}

#[test]
fn a_client_can_ask_to_play_on_from_an_earlier_position() {
    let mut client = Client::with_text("a - b - c - d\n@play b: a b");
    let params =
        json!({ "position": position((1, 0)), "format": "svg", "moves": 0, "playOn": true });
    let picture = client.about("lastleaf/draw", params);
    assert_eq!(names_where(&picture, |item| item["playable"] == true), ["a", "d"]);
    let edit = client.about("lastleaf/move", json!({ "line": 1, "moves": 0, "vertex": "d" }));
    assert_eq!(edit, json!({ "range": range((1, 7), (1, 12)), "newText": ": d" }));
    let edit = client.about("lastleaf/takeBack", json!({ "line": 1, "moves": 1, "reply": true }));
    assert_eq!(edit, json!({ "range": range((1, 10), (1, 12)), "newText": "" }));
}

#[test]
fn a_game_that_cannot_begin_says_why() {
    for (text, reason) in [
        ("a b\n@play z: a", "this tree has no vertex `z`"),
        ("a a\n@play a:", "its tree has errors"),
        ("a b\n@play", "its line is not of the form `@play target: moves`"),
    ] {
        let picture = draw(&mut Client::with_text(text), None);
        assert_eq!(picture["gameError"], format!("This game cannot be shown: {reason}."));
        assert!(picture["game"].is_null() && !names_where(&picture, |_| true).is_empty());
    }
    for text in ["a b\nb c", "a b\n@play a: z"] {
        assert!(draw(&mut Client::with_text(text), None)["gameError"].is_null());
    }
}

#[test]
fn a_vertex_on_the_board_has_its_true_winner() {
    let mut client = Client::with_text("a - b - c - d\n@play b: a b");
    for (moves, alices) in [(0, &["b", "c"][..]), (1, &["c"]), (2, &["c", "d"])] {
        let picture = draw(&mut client, Some(moves));
        assert_eq!(names_where(&picture, |item| item["winner"] == "alice"), alices);
        assert!(names_where(&picture, |item| item["winner"].is_null()).is_empty());
    }
}

#[test]
fn an_illegal_move_is_named_and_taken_back() {
    let mut client = Client::with_text("a - b - c - d\n@play b: d b a");
    let game = draw(&mut client, None)["game"].take();
    assert_eq!([&game["moves"], &game["legalMoves"]], [1, 1]);
    assert!(game["illegal"].as_str().unwrap().starts_with("Move 2 is illegal: `b` is not a leaf"));
    let edit = client.about("lastleaf/takeBack", json!({ "line": 1, "reply": true }));
    assert_eq!(edit, json!({ "range": range((1, 10), (1, 14)), "newText": "" }));
}

#[test]
fn a_new_game_goes_on_a_new_line() {
    let mut client = Client::with_text("a - 𝔸\n@play 𝔸: a");
    let new = client.about("lastleaf/newGame", json!({ "position": position((1, 0)) }));
    let edit = json!({ "range": range((1, 11), (1, 11)), "newText": "\n@play 𝔸:" });
    assert_eq!(new, json!({ "edit": edit, "end": position((2, 9)) }));
}

#[test]
fn a_game_goes_only_into_a_tree_file_or_an_untitled_buffer() {
    let start = |uri: &str, text: &str| {
        let mut client = Client::with_capabilities(json!({ "workspace": { "applyEdit": true } }));
        client.uri = uri.into();
        client.open(text);
        let at = (1, 0);
        let params = json!({ "range": range(at, at), "context": { "diagnostics": [] } });
        let actions = client.about("textDocument/codeAction", params);
        let params = json!({ "position": position(at), "orCopy": true });
        (client.about("lastleaf/newGame", params), actions.to_string().contains("Start a game"))
    };
    for uri in ["file:///b.tree", "untitled:Untitled-1", "file:///contest/untitled-12"] {
        let (new, is_offered_in_place) = start(uri, "2\n2 1\n");
        assert_eq!((&new["edit"]["newText"], is_offered_in_place), (&json!("\n@play 2:"), true));
    }
    for uri in ["file:///b.in", "file:///input", "file:///untitled-1.txt"] {
        let copy = json!({ "copy": "2\n2 1 # kept\n@play 2:\n", "end": position((2, 8)) });
        assert_eq!(start(uri, "2\n2 1 # kept\n"), (copy, false));
    }

    let (converted, _) = start("untitled:Untitled-1", "3\n2 1 5\n2 3 7\n");
    let lines = Vec::from_iter(converted["copy"].as_str().unwrap().lines());
    assert_eq!(lines[converted["end"]["line"].as_u64().unwrap() as usize], "@play 2:");
}
