//! A small LSP client that drives the real binary over its standard input and output.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lastleaf");
pub const URI: &str = "untitled:tree";

/// A server that makes the client wait this long is ended, so that its test fails and does not hang.
const PATIENCE: Duration = Duration::from_secs(180);

struct Server {
    process: Child,
    /// The time at which the client began to wait, if it is waiting.
    waiting_since: Option<Instant>,
}

fn watch(server: Weak<Mutex<Server>>) {
    while let Some(shared) = server.upgrade() {
        let mut server = shared.lock().unwrap();
        if server.waiting_since.is_some_and(|since| since.elapsed() > PATIENCE) {
            _ = server.process.kill();
        }
        drop(server);
        std::thread::sleep(Duration::from_secs(1));
    }
}

pub struct Client {
    server: Arc<Mutex<Server>>,
    pub input: Option<ChildStdin>,
    pub output: Option<BufReader<ChildStdout>>,
    /// What the server has sent besides the replies that were waited for.
    pub received: Vec<Value>,
    /// The file that the methods here are about.
    pub uri: String,
    pub version: i64,
    /// Whether the server's requests to report progress are accepted as they are read.
    pub accepts_progress: bool,
    next_id: i64,
}

pub fn position((line, character): (usize, usize)) -> Value {
    json!({ "line": line, "character": character })
}

pub fn range(start: (usize, usize), end: (usize, usize)) -> Value {
    json!({ "start": position(start), "end": position(end) })
}

pub fn frame(body: &[u8]) -> Vec<u8> {
    [format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()
}

pub fn notification(method: &str, params: Value) -> Vec<u8> {
    let mut message = json!({ "jsonrpc": "2.0", "method": method });
    message["params"] = params;
    frame(message.to_string().as_bytes())
}

pub fn opening(uri: &str, text: &str, language: &str) -> Vec<u8> {
    let file = json!({ "uri": uri, "languageId": language, "version": 0, "text": text });
    notification("textDocument/didOpen", json!({ "textDocument": file }))
}

fn read_frame(output: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut headers = String::new();
    while !headers.ends_with("\r\n\r\n") {
        if output.read_line(&mut headers).unwrap() == 0 {
            return None;
        }
    }
    let mut body = vec![0; headers.split_whitespace().nth(1).unwrap().parse().unwrap()];
    output.read_exact(&mut body).ok()?;
    Some(body)
}

impl Client {
    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (process.stdin.take(), process.stdout.take().map(BufReader::new));
        let server = Arc::new(Mutex::new(Server { process, waiting_since: None }));
        let watched = Arc::downgrade(&server);
        std::thread::spawn(|| watch(watched));
        Self {
            server,
            input,
            output,
            received: Vec::new(),
            uri: URI.into(),
            version: 0,
            accepts_progress: true,
            next_id: 0,
        }
    }

    pub fn process_id(&self) -> u32 {
        self.server.lock().unwrap().process.id()
    }

    /// Does something that waits for the server, which is ended if that takes too long.
    fn with_time_limit<T>(&mut self, wait: impl FnOnce(&mut Self) -> T) -> T {
        let start = Instant::now();
        self.server.lock().unwrap().waiting_since = Some(start);
        let result = wait(self);
        self.server.lock().unwrap().waiting_since = None;
        assert!(start.elapsed() < PATIENCE, "the server was silent for {PATIENCE:?}");
        result
    }

    pub fn exit_status(&mut self) -> Option<i32> {
        self.with_time_limit(|client| {
            loop {
                if let Some(status) = client.server.lock().unwrap().process.try_wait().unwrap() {
                    return status.code();
                }
                std::thread::sleep(Duration::from_millis(10));
            }
        })
    }

    /// Waits for the server to exit, and gives all that it has written to a piped standard error.
    pub fn log(&mut self) -> String {
        let errors = self.server.lock().unwrap().process.stderr.take().unwrap();
        self.with_time_limit(|_| std::io::read_to_string(errors).unwrap())
    }

    pub fn uninitialized() -> Self {
        Self::spawn(Command::new(BINARY).args(["serve", "--stdio"]).env("LASTLEAF_LOG", "error"))
    }

    /// Declares what every editor of today does, and the capabilities that are given.
    pub fn with_capabilities(mut capabilities: Value) -> Self {
        let kinds = json!({ "codeActionKind": { "valueSet": ["quickfix", "refactor"] } });
        let text = &mut capabilities["textDocument"];
        text["codeAction"] =
            json!({ "codeActionLiteralSupport": kinds, "isPreferredSupport": true });
        text["publishDiagnostics"] = json!({ "relatedInformation": true });
        Self::declaring_only(capabilities)
    }

    pub fn declaring_only(capabilities: Value) -> Self {
        let mut client = Self::uninitialized();
        client.initialize(capabilities);
        client
    }

    pub fn with_text(text: &str) -> Self {
        let mut client = Self::with_capabilities(json!({}));
        client.open(text);
        client
    }

    pub fn initialize(&mut self, capabilities: Value) -> Value {
        let reply = self.request("initialize", json!({ "capabilities": capabilities }));
        self.notify("initialized", json!({}));
        reply
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.with_time_limit(|client| client.input.as_mut().unwrap().write_all(bytes)).unwrap();
    }

    pub fn send(&mut self, message: &Value) {
        self.write(&frame(message.to_string().as_bytes()));
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.write(&notification(method, params));
    }

    /// Sends a request without waiting, and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> i64 {
        self.next_id += 1;
        let message =
            json!({ "jsonrpc": "2.0", "id": self.next_id, "method": method, "params": params });
        self.send(&message);
        self.next_id
    }

    pub fn read_body(&mut self) -> Vec<u8> {
        let body = self.with_time_limit(|client| read_frame(client.output.as_mut().unwrap()));
        body.expect("the server has gone")
    }

    /// The first message that matches, whether it has come already or is yet to.
    pub fn wait_for(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.received.iter().position(&matches) {
            return self.received.remove(index);
        }
        loop {
            let message: Value = serde_json::from_slice(&self.read_body()).unwrap();
            if self.accepts_progress && message["method"] == "window/workDoneProgress/create" {
                self.send(&json!({ "jsonrpc": "2.0", "id": message["id"], "result": null }));
            }
            if matches(&message) {
                return message;
            }
            self.received.push(message);
        }
    }

    pub fn reply(&mut self, id: i64) -> Value {
        self.wait_for(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        self.reply(id)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.call(method, params);
        assert_eq!(reply.get("error"), None, "{method}");
        reply["result"].take()
    }

    /// A request about the open file, with `params` beside its identifier.
    pub fn about(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri });
        self.request(method, params)
    }

    pub fn open(&mut self, text: &str) {
        self.write(&opening(&self.uri, text, "lastleaf"));
    }

    /// Runs a command that takes the open file and a value, and gives the whole reply.
    pub fn command(&mut self, command: &str, value: Value) -> Value {
        let params = json!({ "command": command, "arguments": [self.uri, value] });
        self.call("workspace/executeCommand", params)
    }

    pub fn read_as(&mut self, reading: &str) -> Value {
        self.command("lastleaf.readAs", reading.into())
    }

    /// Sends some of the settings in the section `lastleaf`.
    pub fn configure(&mut self, settings: Value) {
        let params = json!({ "settings": { "lastleaf": settings } });
        self.notify("workspace/didChangeConfiguration", params);
    }

    pub fn close(&mut self) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri } }));
    }

    pub fn change(&mut self, changes: Value) {
        self.version += 1;
        let file = json!({ "uri": self.uri, "version": self.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": file, "contentChanges": changes }),
        );
    }

    pub fn edit(&mut self, start: (usize, usize), end: (usize, usize), text: &str) {
        self.change(json!([{ "range": range(start, end), "text": text }]));
    }

    pub fn hints(&mut self, lines: std::ops::Range<usize>) -> Value {
        self.about(
            "textDocument/inlayHint",
            json!({ "range": range((lines.start, 0), (lines.end, 0)) }),
        )
    }

    pub fn labels(&mut self, lines: std::ops::Range<usize>) -> Vec<String> {
        let hints = self.hints(lines);
        hints
            .as_array()
            .unwrap()
            .iter()
            .map(|hint| hint["label"].as_str().unwrap().to_owned())
            .collect()
    }

    pub fn hover(&mut self, at: (usize, usize)) -> String {
        let hover = self.about("textDocument/hover", json!({ "position": position(at) }));
        hover["contents"]["value"].as_str().unwrap_or_default().to_owned()
    }

    /// Takes the parameters of every such message that the server has sent up to now.
    pub fn take(&mut self, method: &str) -> Vec<Value> {
        self.call("$/barrier", json!({}));
        let taken = self.received.extract_if(.., |message| message["method"] == method);
        taken.map(|mut message| message["params"].take()).collect()
    }

    /// The list that was published last.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let latest = self.take("textDocument/publishDiagnostics").pop().expect("a publication");
        latest["diagnostics"].as_array().unwrap().clone()
    }

    pub fn memory(&self, figure: &str) -> Option<usize> {
        memory_of(self.process_id(), figure)
    }
}

/// A figure of a running process from Linux's `/proc`, such as `VmRSS`, in bytes.
pub fn memory_of(process: u32, figure: &str) -> Option<usize> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(line.split_whitespace().nth(1)?.parse::<usize>().ok()? * 1024)
}

impl Drop for Client {
    fn drop(&mut self) {
        let process = &mut self.server.lock().unwrap().process;
        _ = process.kill();
        _ = process.wait();
    }
}
