//! Stands between the wire and tower-lsp, and makes up for what that does with odd messages.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};

use futures::FutureExt;
use serde::Deserialize;
use serde_json::{Map, Value};
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::lsp_types::{DidChangeTextDocumentParams, Url};
use tower_service::Service;

use super::framing::Garbled;
use crate::server::backend::Backend;
use crate::server::files::Shared;

/// The latest requests that the client has cancelled. Most were answered before that, so old
/// ones are forgotten.
#[derive(Clone, Default)]
pub struct Cancelled(Arc<Mutex<VecDeque<Id>>>);

impl Cancelled {
    const KEPT: usize = 256;

    fn note(&self, id: Id) {
        let mut ids = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        ids.push_front(id);
        ids.truncate(Self::KEPT);
    }

    fn take(&self, id: &Id) -> bool {
        let mut ids = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(index) = ids.iter().position(|other| other == id) else { return false };
        ids.remove(index);
        true
    }
}

pub struct Call {
    method: String,
    id: Option<Id>,
    params: Option<Value>,
}

pub struct Unreadable {
    reply: Option<Response>,
    may_be_edit: bool,
}

pub enum Incoming {
    Call(Call),
    /// To a request that tower-lsp sent.
    Answer(Response),
    Unreadable(Unreadable),
    Exit,
}

impl Incoming {
    const IGNORED: Self = Self::Unreadable(Unreadable { reply: None, may_be_edit: false });

    pub fn new(frame: Result<Value, Garbled>, cancelled: &Cancelled) -> Self {
        match frame {
            Ok(Value::Object(message)) => Self::from_object(message, cancelled),
            Ok(other) => {
                let may_be_edit = other.to_string().contains("didChange");
                Self::refused(Id::Null, Error::invalid_request(), may_be_edit)
            }
            Err(Garbled { reason, may_be_edit }) => {
                let error = Error { message: reason.into(), ..Error::parse_error() };
                Self::refused(Id::Null, error, may_be_edit)
            }
        }
    }

    fn from_object(mut message: Map<String, Value>, cancelled: &Cancelled) -> Self {
        let id = message.get("id").map(|id| Id::deserialize(id).unwrap_or(Id::Null));
        let params = message.remove("params").filter(|params| !params.is_null());
        let is_answer = message.contains_key("result") || message.contains_key("error");
        match message.remove("method") {
            Some(Value::String(method)) if method == "exit" => Self::Exit,
            Some(Value::String(method)) if method == "$/cancelRequest" && id.is_none() => {
                if let Some(id) = params.and_then(|params| Id::deserialize(params.get("id")?).ok())
                {
                    cancelled.note(id);
                }
                Self::IGNORED
            }
            Some(Value::String(method)) => Self::Call(Call { method, id, params }),
            // Only the requests of tower-lsp have numbers, and only their answers matter.
            None if is_answer && matches!(id, Some(Id::Number(_))) => {
                serde_json::from_value(message.into()).map_or(Self::IGNORED, Self::Answer)
            }
            None if is_answer => Self::IGNORED,
            _ => Self::refused(id.unwrap_or(Id::Null), Error::invalid_request(), false),
        }
    }

    fn refused(id: Id, error: Error, may_be_edit: bool) -> Self {
        Self::Unreadable(Unreadable { reply: Some(Response::from_error(id, error)), may_be_edit })
    }
}

pub struct Guard {
    service: LspService<Backend>,
    shared: Arc<Shared>,
    cancelled: Cancelled,
    was_shut_down: bool,
}

impl Guard {
    pub fn new(service: LspService<Backend>, shared: Arc<Shared>, cancelled: Cancelled) -> Self {
        Self { service, shared, cancelled, was_shut_down: false }
    }

    pub fn was_shut_down(&self) -> bool {
        self.was_shut_down
    }

    pub fn refuse(&self, Unreadable { reply, may_be_edit }: Unreadable) {
        if let Some(reply) = reply {
            self.shared.outbox.send(&reply);
        }
        if may_be_edit {
            self.shared.distrust(None, "a message could not be read");
        }
    }

    pub async fn call(&mut self, Call { method, id, mut params }: Call) {
        let uri = params
            .as_ref()
            .and_then(|params| Url::deserialize(params.pointer("/textDocument/uri")?).ok());
        if let Some(id) = &id {
            if self.cancelled.take(id) {
                return self
                    .shared
                    .outbox
                    .send(&Response::from_error(id.clone(), Error::request_cancelled()));
            }
            // An answer never overtakes the diagnostics of the text that it is about.
            self.shared.publish_diagnostics();
        }
        match method.as_str() {
            "shutdown" => params = None,
            "initialized" => params = Some(Value::Object(Map::new())),
            "initialize" => keep_what_is_used(&mut params),
            "textDocument/didChange" => {
                if let Err(error) = DidChangeTextDocumentParams::deserialize(
                    params.as_ref().unwrap_or(&Value::Null),
                ) {
                    return self
                        .shared
                        .distrust(uri.as_ref(), &format!("an edit was malformed ({error})"));
                }
            }
            _ => {}
        }

        let mut request = Request::build(method.clone());
        if let Some(id) = id.clone() {
            request = request.id(id);
        }
        if let Some(params) = params {
            request = request.params(params);
        }
        let handling = async {
            std::future::poll_fn(|context| self.service.poll_ready(context)).await.ok()?;
            self.service.call(request.finish()).await.ok()?
        };
        let reply = match AssertUnwindSafe(handling).catch_unwind().await {
            Ok(reply) => reply.or(id.map(|id| Response::from_error(id, Error::method_not_found()))),
            Err(_) => {
                self.shared.recover(uri.as_ref(), id.is_none());
                id.map(|id| Response::from_error(id, Error::internal_error()))
            }
        };
        if let Some(reply) = reply {
            self.was_shut_down |= method == "shutdown" && reply.is_ok();
            self.shared.outbox.send(&reply);
        }
    }
}

/// tower-lsp refuses to start over an odd value, such as `trace: "compact"`, in a field that
/// this server never reads.
fn keep_what_is_used(params: &mut Option<Value>) {
    if let Some(Value::Object(fields)) = params {
        fields
            .retain(|field, _| matches!(field.as_str(), "capabilities" | "initializationOptions"));
    }
}
