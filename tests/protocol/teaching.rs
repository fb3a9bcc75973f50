//! Predict, then check: hidden answers, and hints that explain themselves.

use serde_json::{Value, json};

use crate::client::{Client, position, range};

const GAME: &str = "hub: a b c\na - d - e\n@play hub: b";

fn show_answers(client: &mut Client, show: Value) {
    let settings = json!({ "settings": { "lastleaf": { "answers": { "show": show } } } });
    client.notify("workspace/didChangeConfiguration", settings);
}

/// The reply to each request that an editor makes unprompted, or that a preview makes.
fn replies(client: &mut Client) -> Vec<String> {
    let mut replies = vec![client.hints(0..3)];
    for method in ["textDocument/codeLens", "textDocument/documentSymbol"] {
        replies.push(client.about(method, json!({})));
    }
    for at in [(0, 7), (2, 11)] {
        let (position, context) = (position(at), json!({ "diagnostics": [] }));
        replies.push(client.about("textDocument/completion", json!({ "position": position })));
        let params = json!({ "range": range(at, at), "context": context });
        replies.push(client.about("textDocument/codeAction", params));
        for format in ["svg", "text"] {
            let params = json!({ "position": position, "format": format });
            replies.push(client.about("lastleaf/draw", params));
        }
    }
    replies.iter().map(Value::to_string).collect()
}

fn tells_an_answer(reply: &str) -> bool {
    let words = ["wins", "Alice (", "Bob (", "blunder", "best", "longest", "n/2", "\"winner\":\""];
    words.iter().any(|word| reply.contains(word))
}

#[test]
fn hidden_answers_are_told_only_by_a_hover() {
    let refresh = json!({ "refreshSupport": true });
    let mut client = Client::with_capabilities(
        json!({ "workspace": { "inlayHint": refresh, "codeLens": refresh } }),
    );
    client.open(GAME);
    let shown = replies(&mut client);
    assert!(shown.iter().all(|reply| tells_an_answer(reply)), "{shown:#?}");

    show_answers(&mut client, json!(false));
    assert_eq!(replies(&mut client).into_iter().find(|reply| tells_an_answer(reply)), None);
    assert_eq!(client.labels(0..3), ["(A1)", "· Bob to move"]);
    let lens = client.about("textDocument/codeLens", json!({}))[0]["command"].take();
    assert_eq!([&lens["title"], &lens["arguments"]], [&json!("6 vertices"), &json!([])]);
    assert!(client.hover((0, 0)).starts_with("Alice wins if she picks hub"));
    for method in ["workspace/inlayHint/refresh", "workspace/codeLens/refresh"] {
        assert_eq!(client.take(method).len(), 1, "{method}");
    }

    show_answers(&mut client, json!("yes"));
    let complaint = client.take("window/showMessage")[0]["message"].take();
    assert_eq!(complaint, "lastleaf.answers.show must be true or false.");
    show_answers(&mut client, json!(true));
    assert_eq!(replies(&mut client), shown);
}

#[test]
fn a_hint_is_resolved_to_its_explanation() {
    let support = json!({ "resolveSupport": { "properties": ["tooltip"] } });
    let mut client = Client::uninitialized();
    let offer = client.initialize(json!({ "textDocument": { "inlayHint": support } }));
    assert_eq!(offer["capabilities"]["inlayHintProvider"]["resolveProvider"], true);
    client.open(GAME);
    let hint = client.hints(0..1)[1].take();
    let mut resolved = client.request("inlayHint/resolve", hint.clone());
    let tooltip = resolved.as_object_mut().unwrap().remove("tooltip").unwrap();
    assert!(tooltip["value"].as_str().unwrap().starts_with(&client.hover((0, 5))));
    assert_eq!(resolved, hint);

    // A hint that can no longer be explained is still a hint.
    client.close();
    assert_eq!(client.request("inlayHint/resolve", hint.clone()), hint);
    let bare = json!({ "position": hint["position"], "label": [{ "value": "Bob (3)" }] });
    assert_eq!(client.request("inlayHint/resolve", bare.clone()), bare);

    // A client that cannot resolve a hint gets nothing to carry back.
    assert_eq!(Client::with_text(GAME).hints(0..1)[2].get("data"), None);
}
