//! Files as editors on Windows name and save them. A server in WebAssembly meets these on any
//! platform, so only the test that looks at the disk needs Windows.

use serde_json::{Value, json};

use crate::client::{Client, range};

const SPELLINGS: [&str; 4] = [
    "file:///c%3A/my%20contest/t.tree",
    "file:///C:/my%20contest/t.tree",
    "file://server/share/%C3%A9.tree",
    "file://wsl%24/Ubuntu/t.tree",
];

fn next(client: &mut Client, method: &str) -> Value {
    client.wait_for(|message| message["method"] == method)["params"].take()
}

#[test]
fn each_spelling_comes_back_as_it_was_sent() {
    let mut client = Client::with_capabilities(json!({}));
    for uri in SPELLINGS {
        client.uri = uri.into();
        client.open("a b\r\nb c\r\nc a\r\n");
        let published = next(&mut client, "textDocument/publishDiagnostics");
        assert_eq!(published["uri"], uri);
        assert_eq!(published["diagnostics"][0]["range"], range((2, 0), (2, 3)));

        client.change(json!([{ "range": range((2, 2), (2, 3)), "text": "d" }]));
        assert_eq!(client.diagnostics(), [] as [Value; 0]);
        let position = json!({ "line": 0, "character": 0 });
        let renamed =
            client.about("textDocument/rename", json!({ "position": position, "newName": "z" }));
        assert_eq!(renamed["changes"][uri][0]["newText"], "z", "{renamed}");
    }
}

fn reading_of(client: &mut Client, uri: &str) -> Value {
    client.uri = uri.into();
    client.open("a b");
    client.about("lastleaf/reading", json!({}))["reading"].take()
}

#[test]
fn a_glob_may_have_backslashes_a_drive_or_a_share() {
    let mut client = Client::with_capabilities(json!({}));
    let globs = json!({
        r"tests\*.x": "newick",
        r".\data\**\*.x": "json",
        r"C:\my contest\*.x": "level-order",
        r"\\SERVER\share\*.x": "outline",
    });
    client.notify("workspace/didChangeConfiguration", json!({ "settings": { "readings": globs } }));
    for (uri, reading) in [
        ("file:///c%3A/a/tests/t.x", "newick"),
        ("file:///home/tests/t.x", "newick"),
        ("file://server/tests/t.x", "newick"),
        ("file:///c%3A/tests/deeper/t.x", "tree"),
        ("file:///D:/data/a/b/t.x", "json"),
        ("file:///c%3A/my%20contest/t.x", "level-order"),
        ("file:///C:/my%20contest/t.x", "level-order"),
        ("file:///d%3A/my%20contest/t.x", "tree"),
        ("file://server/share/t.x", "outline"),
        ("file://other/share/t.x", "tree"),
        ("vscode-vfs://host/t.csv", "csv"),
    ] {
        assert_eq!(reading_of(&mut client, uri), reading, "{uri}");
    }
}

#[cfg(windows)]
#[test]
fn a_copy_takes_no_name_that_is_on_the_drive() {
    let folder = tempfile::Builder::new().prefix("my contest é").tempdir().unwrap();
    std::fs::write(folder.path().join("A.TREE"), "").unwrap();
    let plain = tower_lsp::lsp_types::Url::from_file_path(folder.path()).unwrap().to_string();
    let (drive, rest) = plain["file:///".len()..].split_once(':').unwrap();
    for folder in [format!("file:///{}%3A{rest}", drive.to_lowercase()), plain.clone()] {
        let edits = json!({ "documentChanges": true, "resourceOperations": ["create"] });
        let workspace = json!({ "applyEdit": true, "workspaceEdit": edits });
        let mut client = Client::with_capabilities(json!({ "workspace": workspace }));
        client.uri = format!("{folder}/a.csv");
        client.open("from,to\r\na,b\r\n");
        let command = json!({ "command": "lastleaf.convert", "arguments": [client.uri, "csv"] });
        client.request("workspace/executeCommand", command);
        let edit = next(&mut client, "workspace/applyEdit");
        assert_eq!(edit["edit"]["documentChanges"][0]["uri"], format!("{folder}/a-2.tree"));
    }
}
