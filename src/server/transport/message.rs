//! Sorts a message by its envelope. Its parameters stay text until their handler reads them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;
use tower_lsp::jsonrpc::{Error, Id, Response};

use crate::server::requests::{Ticket, Tickets};
use crate::server::wire::Uri;

/// Nothing that the server reads of a client's settings or capabilities lies deeper than this.
const DEPTH_READ: usize = 16;
pub const RESOLVE_HINT: &str = "inlayHint/resolve";

pub enum Incoming {
    Call(Call),
    /// The client answers a request that tower-lsp has sent.
    Answer(Response),
    Unreadable {
        reply: Response,
        may_be_edit: bool,
    },
    Ignored,
    Exit,
}

/// A request, or a notification if it has no ticket.
pub struct Call {
    pub method: String,
    pub ticket: Option<Ticket>,
    pub params: Box<RawValue>,
}

type Fields<'a> = BTreeMap<String, &'a RawValue>;

impl Incoming {
    /// A cancellation takes effect here, so that it overtakes the request that waits in a queue.
    pub fn new(frame: Result<String, String>, tickets: &Tickets) -> Self {
        let text = match frame {
            Ok(text) => text,
            Err(reason) => return Self::unparsed(reason, true),
        };
        if let Ok(fields) = serde_json::from_str(&text) {
            return Self::from_fields(&fields, tickets);
        }
        match serde_json::from_str::<IgnoredAny>(&text) {
            Ok(_) => Self::invalid(Id::Null, mentions_edit(&text)),
            Err(error) => {
                Self::unparsed(format!("the message is not JSON: {error}"), mentions_edit(&text))
            }
        }
    }

    fn from_fields(fields: &Fields<'_>, tickets: &Tickets) -> Self {
        let id = fields.get("id").map(|id| serde_json::from_str(id.get()).unwrap_or(Id::Null));
        let params = fields.get("params").copied().unwrap_or(RawValue::NULL);
        let method = fields.get("method").map(|it| serde_json::from_str::<String>(it.get()));
        let is_answer = fields.contains_key("result") || fields.contains_key("error");
        match method {
            Some(Ok(method)) if method == "exit" => Self::Exit,
            Some(Ok(method)) if method == "$/cancelRequest" && id.is_none() => {
                if let Ok(id) = Id::deserialize(&shallow(params)["id"]) {
                    tickets.cancel(&id);
                }
                Self::Ignored
            }
            Some(Ok(method)) => {
                let ticket = id.map(|id| tickets.issue(id));
                Self::Call(Call { method, ticket, params: params.to_owned() })
            }
            // Only the requests of tower-lsp have numbers, and only their answers matter.
            None if is_answer && matches!(id, Some(Id::Number(_))) => {
                let answer = fields.iter().map(|(key, value)| (key.clone(), shallow(value)));
                serde_json::from_value(answer.collect()).map_or(Self::Ignored, Self::Answer)
            }
            None if is_answer => Self::Ignored,
            _ => Self::invalid(id.unwrap_or(Id::Null), false),
        }
    }

    fn unparsed(reason: String, may_be_edit: bool) -> Self {
        let error = Error { message: reason.into(), ..Error::parse_error() };
        Self::Unreadable { reply: Response::from_error(Id::Null, error), may_be_edit }
    }

    fn invalid(id: Id, may_be_edit: bool) -> Self {
        Self::Unreadable { reply: Response::from_error(id, Error::invalid_request()), may_be_edit }
    }
}

impl Call {
    /// The file that the parameters name as their `textDocument`, or a hint in its `data`.
    pub fn file(&self) -> serde_json::Result<Uri> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Params {
            text_document: Identifier,
        }
        #[derive(Deserialize)]
        struct Hint {
            data: Identifier,
        }
        #[derive(Deserialize)]
        struct Identifier {
            uri: Uri,
        }
        if self.method == RESOLVE_HINT {
            return Ok(serde_json::from_str::<Hint>(self.params.get())?.data.uri);
        }
        Ok(serde_json::from_str::<Params>(self.params.get())?.text_document.uri)
    }
}

/// `didChangeConfiguration` and its like are no edits.
fn mentions_edit(text: &str) -> bool {
    text.split("didChange").skip(1).any(|rest| !rest.starts_with(char::is_alphabetic))
}

/// The value with `null` for whatever lies very deep or cannot be held, such as `1e999`. Another
/// program's settings may hold anything, and must not spoil the message that brings them.
pub fn shallow(json: &RawValue) -> Value {
    cut_at_depth(json, DEPTH_READ)
}

fn cut_at_depth(json: &RawValue, depth: usize) -> Value {
    if let Ok(value) = serde_json::from_str(json.get()) {
        return value;
    }
    if depth == 0 {
        return Value::Null;
    }
    if let Ok(fields) = serde_json::from_str::<Fields<'_>>(json.get()) {
        return fields
            .into_iter()
            .map(|(key, value)| (key, cut_at_depth(value, depth - 1)))
            .collect();
    }
    match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
        Ok(items) => items.into_iter().map(|item| cut_at_depth(item, depth - 1)).collect(),
        Err(_) => Value::Null,
    }
}
