//! Makes a message of any bytes, and says what is wrong with them if they are none.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::lsp_types::{
    DidChangeTextDocumentParams, DidOpenTextDocumentParams, TextDocumentIdentifier,
};
use tracing::warn;

use super::clean::clean;
use crate::server::client::Uri;

/// Nothing that the server reads of a client's settings or capabilities lies deeper than this.
const DEPTH_READ: usize = 16;

pub enum Message {
    /// A request or a notification, in a form that tower-lsp accepts.
    Call(Request),
    /// The client's answer to one of the server's requests.
    Answer(Response),
    /// The client is to get this error.
    Unreadable { id: Id, error: Error, may_be_edit: bool },
    /// An edit that tower-lsp would drop without a word. It may not even name its file.
    LostEdit { uri: Option<Uri>, cause: String },
}

impl Message {
    /// Gives `None` for a message that needs no reply and can have no effect.
    pub fn parse(body: Vec<u8>) -> Option<Self> {
        let text = decode(body);
        let mut message = match parse_json(&text) {
            Ok(Value::Object(message)) => message,
            Ok(_) => return Some(Self::invalid(Id::Null, mentions_edit(&text))),
            Err(error) => {
                let cause = format!("the message is not JSON: {error}");
                return Some(Self::unparsed(cause, mentions_edit(&text)));
            }
        };
        let id = message.get("id").map(|id| Id::deserialize(id).unwrap_or(Id::Null));
        let is_answer = message.contains_key("result") || message.contains_key("error");
        match message.remove("method") {
            Some(Value::String(method)) => {
                Self::call(method, id, message.remove("params").unwrap_or_default())
            }
            None if is_answer => serde_json::from_value(message.into()).ok().map(Self::Answer),
            _ => Some(Self::invalid(id.unwrap_or(Id::Null), false)),
        }
    }

    fn call(method: String, id: Option<Id>, mut params: Value) -> Option<Self> {
        clean(&method, &mut params);
        let uri = || TextDocumentIdentifier::deserialize(&params["textDocument"]).ok();
        if method == "textDocument/didChange"
            && let Err(error) = DidChangeTextDocumentParams::deserialize(&params)
        {
            let cause = format!("an edit was malformed ({error})");
            return Some(Self::LostEdit { uri: uri().map(|file| file.uri.into()), cause });
        }
        if method == "textDocument/didOpen"
            && let Err(error) = DidOpenTextDocumentParams::deserialize(&params)
        {
            warn!(%error, "an opening was malformed");
            let cause = "it was opened again with a malformed message".into();
            return Some(Self::LostEdit { uri: Some(uri()?.uri.into()), cause });
        }

        let mut request = Request::build(method);
        if let Some(id) = id {
            request = request.id(id);
        }
        if !params.is_null() {
            request = request.params(params);
        }
        Some(Self::Call(request.finish()))
    }

    pub fn unparsed(cause: String, may_be_edit: bool) -> Self {
        let error = Error { message: cause.into(), ..Error::parse_error() };
        Self::Unreadable { id: Id::Null, error, may_be_edit }
    }

    fn invalid(id: Id, may_be_edit: bool) -> Self {
        Self::Unreadable { id, error: Error::invalid_request(), may_be_edit }
    }
}

/// `didChangeConfiguration` and its like are no edits.
fn mentions_edit(text: &str) -> bool {
    text.split("didChange").skip(1).any(|rest| !rest.starts_with(char::is_alphabetic))
}

/// Replaces bad bytes and lone surrogates by U+FFFD, which keeps UTF-16 columns true.
fn decode(body: Vec<u8>) -> String {
    let text = String::from_utf8(body)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    if text.contains("\\u") { replace_lone_surrogates(&text) } else { text }
}

fn replace_lone_surrogates(text: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut repaired, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find('\\') {
        repaired += &rest[..at];
        rest = &rest[at..];
        let (length, is_lone) = match unit(rest) {
            Some(0xd800..0xdc00) if matches!(unit(&rest[6..]), Some(0xdc00..0xe000)) => (12, false),
            Some(0xd800..0xe000) => (6, true),
            _ => (if rest.starts_with("\\\\") { 2 } else { 1 }, false),
        };
        repaired += if is_lone { "\u{fffd}" } else { &rest[..length] };
        rest = &rest[length..];
    }
    repaired + rest
}

/// Gives `null` for whatever lies very deep or cannot be held, such as `1e999`. Another program's
/// settings may hold anything, and must not spoil the message that brings them. An edit gets no
/// such help, since a `null` would change its meaning.
fn parse_json(text: &str) -> serde_json::Result<Value> {
    match serde_json::from_str(text) {
        Err(_) if !mentions_edit(text) => Ok(cut_at_depth(serde_json::from_str(text)?, DEPTH_READ)),
        parsed => parsed,
    }
}

fn cut_at_depth(json: &RawValue, depth: usize) -> Value {
    if let Ok(value) = serde_json::from_str(json.get()) {
        return value;
    }
    if depth == 0 {
        return Value::Null;
    }
    if let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json.get()) {
        let cut = |(key, value)| (key, cut_at_depth(value, depth - 1));
        return fields.into_iter().map(cut).collect();
    }
    match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
        Ok(items) => items.into_iter().map(|item| cut_at_depth(item, depth - 1)).collect(),
        Err(_) => Value::Null,
    }
}
