//! Odd clients and broken messages: the server carries on, or exits as the specification says.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::client::{BINARY, Client, URI, frame, notification};

const PAIR: [&str; 2] = ["Alice (1)", "Alice (1)"];

fn error_code(client: &mut Client) -> Value {
    client.wait_for(|message| message.get("error").is_some())["error"]["code"].take()
}

#[test]
fn exit_ends_the_process_while_its_input_is_open() {
    for params in [Value::Null, json!({})] {
        let mut client = Client::with_text("a b");
        assert_eq!(client.request("shutdown", params), Value::Null);
        assert_eq!(client.call("textDocument/hover", json!({}))["error"]["code"], -32600);
        client.notify("exit", Value::Null);
        assert_eq!(client.exit_status(), Some(0));
    }
    let mut client = Client::with_text("a b");
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_status(), Some(1));
}

#[test]
fn it_exits_quietly_when_either_pipe_closes() {
    for closes_output in [true, false] {
        let mut client = Client::spawn(Command::new(BINARY).arg("serve").stderr(Stdio::piped()));
        client.initialize(json!({}));
        if closes_output {
            client.output = None;
            // Another test's child may hold the pipe for a moment, so one write proves nothing.
            let request = frame(br#"{"jsonrpc":"2.0","id":9,"method":"unknown"}"#);
            let input = client.input.as_mut().unwrap();
            assert!((0..1_000_000).any(|_| input.write_all(&request).is_err()));
        } else {
            client.input = None;
        }
        let complaints = client.log();
        assert_eq!((client.exit_status(), complaints.as_str()), (Some(1), ""));
    }
}

#[test]
fn initialize_tolerates_odd_values_and_must_come_first() {
    let mut client = Client::uninitialized();
    assert_eq!(client.call("textDocument/hover", json!({}))["error"]["code"], -32002);
    let odd = json!({ "capabilities": {}, "trace": "compact", "rootUri": "", "initializationOptions": null });
    assert_eq!(client.request("initialize", odd)["serverInfo"]["name"], "lastleaf");
}

#[test]
fn initialize_keeps_what_it_knows_beside_what_it_does_not() {
    let capabilities = json!({ "general": { "positionEncodings": [7, "utf-8"], "markdown": {} } });
    let odd = json!({ "capabilities": capabilities, "processId": -1, "workspaceFolders": [{ "uri": "" }] });
    for (params, encoding) in [(odd, "utf-8"), (json!({}), "utf-16"), (Value::Null, "utf-16")] {
        let offer = Client::uninitialized().request("initialize", params);
        assert_eq!(offer["capabilities"]["positionEncoding"], encoding);
    }
}

#[test]
fn a_field_that_the_server_does_not_read_may_be_missing_or_wrong() {
    let mut client = Client::with_capabilities(json!({}));
    let file = json!({ "uri": URI, "version": 0, "text": "a  b" });
    client.notify("textDocument/didOpen", json!({ "textDocument": file }));
    let at = json!({ "line": 0, "character": 0 });
    let range = json!({ "start": at, "end": at });
    for (method, params) in [
        ("formatting", json!({})),
        ("formatting", json!({ "options": { "tabSize": -1 } })),
        ("codeAction", json!({ "range": range, "context": {} })),
        (
            "codeAction",
            json!({ "range": range, "context": { "diagnostics": [{ "severity": "x" }] } }),
        ),
    ] {
        let answer = client.about(&format!("textDocument/{method}"), params.clone());
        assert_eq!(answer.as_array().unwrap().len(), 1, "{method} {params}");
    }
    let list = client.about("textDocument/completion", json!({ "position": at, "context": {} }));
    assert_eq!(list["isIncomplete"], true);
}

#[test]
fn bad_messages_get_an_error_and_no_more() {
    let mut client = Client::with_text("a b");
    for (body, code) in
        [("{\"id\": 1,", -32700), ("", -32700), ("[1]", -32600), ("{\"id\":7}", -32600)]
    {
        client.write(&frame(body.as_bytes()));
        assert_eq!(error_code(&mut client), code, "{body}");
    }
    for method in ["$/unknown", "unknown"] {
        assert_eq!(client.call(method, json!({}))["error"]["code"], -32601);
    }
    assert_eq!(
        client.call("textDocument/hover", json!({ "position": 1 }))["error"]["code"],
        -32602
    );
    client.write(&frame(br#"{"jsonrpc":"2.0","id":99,"result":null}"#));
    assert_eq!(client.labels(0..1), PAIR);
}

#[test]
fn headers_may_be_in_any_case_and_have_company() {
    let mut client = Client::with_text("a b");
    let body = r#"{"jsonrpc":"2.0","id":77,"method":"shutdown"}"#;
    client.write(
        format!("X-Extra: 1\r\ncontent-LENGTH:{}\r\nContent-Type: a/b\r\n\r\n{body}", body.len())
            .as_bytes(),
    );
    assert_eq!(client.reply(77).get("result"), Some(&Value::Null));
}

#[test]
fn bad_bytes_and_lone_surrogates_keep_their_columns() {
    let mut client = Client::with_capabilities(json!({}));
    let text = [br#"\"\ud800\\ud800\ud83c\udf33"#.as_slice(), &[0xff], br#"\" b"#].concat();
    let start = format!(
        r#"{{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{{"textDocument":{{"uri":"{URI}","languageId":"","version":0,"text":""#
    );
    client.write(&frame(&[start.as_bytes(), &text, b"\"}}}"].concat()));
    client.edit((0, 2), (0, 3), "");
    assert!(
        client.hover((0, 1)).starts_with("Alice wins if she picks \"\u{fffd}ud800🌳\u{fffd}\" ")
    );
}

#[test]
fn after_a_lost_edit_there_are_no_answers_until_the_whole_text_comes() {
    let malformed = json!({ "textDocument": { "uri": URI, "version": 1 }, "contentChanges": [{ "range": 5, "text": "x" }] });
    let losses = [
        notification("textDocument/didChange", malformed),
        frame(br#"{"method":"textDocument/didChange","params":{"#),
        b"Content-Length: 99999999999999\r\n\r\n{}".to_vec(),
    ];
    for loss in losses {
        let mut client = Client::with_text("a b\na a");
        assert_eq!(client.diagnostics().len(), 1);
        client.write(&loss);
        client.edit((0, 0), (0, 0), "c");
        assert_eq!(client.hints(0..1), Value::Null);
        assert!(
            client.take("window/showMessage")[0]["message"].as_str().unwrap().contains("reopen")
        );
        assert_eq!(client.diagnostics().len(), 0);
        client.change(json!([{ "text": "x y" }]));
        assert_eq!(client.labels(0..1), PAIR);
    }
}

#[test]
fn a_client_that_answers_late_or_never_blocks_nothing() {
    let capabilities =
        json!({ "workspace": { "configuration": true, "inlayHint": { "refreshSupport": true } } });
    let mut client = Client::with_capabilities(capabilities);
    client.open("a b");
    for _ in 0..300 {
        client.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
    }
    assert_eq!(client.labels(0..1), PAIR);

    let question = client.wait_for(|message| message["method"] == "workspace/configuration");
    let answer = json!({ "jsonrpc": "2.0", "id": question["id"], "result": [{ "hints": { "show": "off" } }] });
    client.write(&frame(answer.to_string().as_bytes()).repeat(2));
    client.wait_for(|message| message["method"] == "workspace/inlayHint/refresh");
    assert_eq!(client.labels(0..1), [""; 0]);
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_fails_one_request() {
    let mut client = Client::spawn(Command::new(BINARY).arg("serve").stderr(Stdio::null()));
    client.initialize(json!({}));
    client.open("a b");
    let params = json!({ "textDocument": { "uri": URI } });
    assert_eq!(client.call("lastleaf/panic", params)["error"]["code"], -32603);
    assert_eq!(client.labels(0..1), PAIR);
}
