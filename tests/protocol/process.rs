//! The server as a process: its log, and its tie to the editor's process.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::client::{BINARY, Client, URI, frame};

fn log_at(level: Option<&str>) -> String {
    let mut command = Command::new(BINARY);
    command.arg("serve").env_remove("LASTLEAF_LOG").stderr(Stdio::piped());
    let mut client = Client::spawn(command.envs(level.map(|level| ("LASTLEAF_LOG", level))));
    client.request("initialize", json!({ "capabilities": {}, "clientInfo": { "name": "Probe" } }));
    client.open("secret b");
    client.hover((0, 0));
    client.write(&frame(b"{"));
    client.notify("exit", Value::Null);
    client.log()
}

#[test]
fn the_log_tells_as_much_as_its_level_asks_and_never_the_text() {
    assert_eq!(log_at(Some("off")), "");
    let usual = log_at(None);
    assert!(usual.lines().count() == 1 && usual.contains("is not JSON"), "{usual}");
    let info = log_at(Some("INFO"));
    for expected in [env!("CARGO_PKG_VERSION"), "Probe", URI, "reading=\"tree\""] {
        assert!(info.contains(expected), "{expected}: {info}");
    }
    let all = log_at(Some("trace"));
    assert!(!info.contains("textDocument/hover") && all.contains("textDocument/hover"));
    assert!(!all.contains("secret") && !all.contains('\u{1b}'));
    assert!(log_at(Some("loud")).contains("LASTLEAF_LOG must be"));
}

#[test]
fn it_exits_when_the_editors_process_is_gone() {
    for is_by_flag in [true, false] {
        // Another server stands in for the editor, since it lives until it is ended.
        let editor = Client::uninitialized();
        let id = editor.process_id();
        let mut command = Command::new(BINARY);
        command.arg("serve").args(is_by_flag.then(|| format!("--clientProcessId={id}")));
        let mut client = Client::spawn(command.stderr(Stdio::null()));
        let process_id = if is_by_flag { Value::Null } else { id.into() };
        client.request("initialize", json!({ "capabilities": {}, "processId": process_id }));
        client.open("a b");
        assert_eq!(client.labels(0..1).len(), 2);

        drop(editor);
        assert_eq!(client.exit_status(), Some(1));
    }
}
