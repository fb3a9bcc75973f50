//! The edits that the server offers land where they should, and lose nothing.

use serde_json::{Value, json};

use crate::client::{Client, URI, position, range};

fn neovim(text: &str) -> Client {
    let mut client = Client::uninitialized();
    client.request("initialize", json!({ "capabilities": {}, "clientInfo": { "name": "Neovim" } }));
    client.open(text);
    client
}

fn rename(client: &mut Client, at: (usize, usize), name: &str) -> Value {
    let params =
        json!({ "textDocument": { "uri": URI }, "position": position(at), "newName": name });
    client.call("textDocument/rename", params)
}

fn renamed_ranges(client: &mut Client, at: (usize, usize)) -> Vec<Value> {
    let edits = rename(client, at, "x")["result"]["changes"][URI].take();
    edits.as_array().unwrap().iter().map(|edit| edit["range"].clone()).collect()
}

fn first_fix(text: &str, at: (usize, usize)) -> (Value, Value) {
    let params = json!({ "range": range(at, at), "context": { "diagnostics": [] } });
    let mut fix = Client::with_text(text).about("textDocument/codeAction", params)[0].take();
    (fix["title"].take(), fix["edit"]["changes"][URI].take())
}

#[test]
fn a_fix_names_its_edge_takes_its_copies_and_leaves_the_comment() {
    let removal = |start, end| json!({ "range": range(start, end), "newText": "" });
    assert_eq!(
        first_fix("a b\nb b # why\n", (1, 0)),
        (json!("Remove the self-loop `b - b`"), json!([removal((1, 0), (1, 4))]))
    );
    let (title, edits) = first_fix("a b\nb c\nc a\nc a\n", (2, 0));
    assert_eq!(title, "Remove the edge `c - a` and its copy");
    assert_eq!(edits, json!([removal((2, 0), (3, 0)), removal((3, 0), (4, 0))]));
    assert_eq!(first_fix("a - b - c - d - e\na: c e", (1, 5)).0, "Remove the edge `a - e`");
}

#[test]
fn a_rename_that_would_do_harm_says_why() {
    for (text, cause) in [("3\n3 2\n2 1", "count of 3"), ("a b\n3 b\n3 c d", "Line 3 holds `3`")] {
        let error = rename(&mut Client::with_text(text), (1, 0), "x")["error"].take();
        assert_eq!(error["code"], -32803);
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn a_lone_cr_ends_a_line_of_the_file_but_not_of_neovim() {
    let text = "a b\rb c\nc d\r\n";
    let mut client = Client::with_text(text);
    assert_eq!(renamed_ranges(&mut client, (2, 0)), [range((1, 2), (1, 3)), range((2, 0), (2, 1))]);

    let mut client = neovim(text);
    assert_eq!(renamed_ranges(&mut client, (1, 0)), [range((0, 6), (0, 7)), range((1, 0), (1, 1))]);
    // Neovim can type between a CR and an LF.
    client.edit((1, 4), (1, 4), "c e");
    assert_eq!(renamed_ranges(&mut client, (1, 0))[2], range((1, 4), (1, 5)));
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
}

#[test]
fn a_cr_that_is_typed_in_neovim_counts_too() {
    let mut client = neovim("a b\nb c\n");
    client.edit((0, 0), (0, 0), "z a\r");
    assert_eq!(renamed_ranges(&mut client, (1, 0)), [range((0, 6), (0, 7)), range((1, 0), (1, 1))]);
}

#[test]
fn where_neovims_lines_cannot_be_told_there_is_no_edit() {
    let mut client = neovim("a b\rb c\r");
    assert_eq!(rename(&mut client, (0, 2), "x")["result"], Value::Null);
    assert!(
        client.take("window/showMessage")[0]["message"].as_str().unwrap().contains("CR and no LF")
    );
}
