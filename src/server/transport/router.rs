//! Takes each message to its file's queue or to tower-lsp, and makes up for what that does with odd
//! ones. Nothing here waits for a file.

use serde_json::{Value, json};
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{self, Error, Response};
use tower_service::Service;
use tracing::{debug, info, trace, warn};

use super::message::{Call, RESOLVE_HINT, shallow};
use crate::server::backend::Backend;
use crate::server::platform;
use crate::server::requests::{Request, execute, handler_for, sync};
use crate::server::wire::Abilities;

const OPEN: &str = "textDocument/didOpen";
const CHANGE: &str = "textDocument/didChange";
const CLOSE: &str = "textDocument/didClose";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Running,
    ShutDown,
}

pub struct Router {
    service: LspService<Backend>,
    backend: Backend,
    stage: Stage,
}

impl Router {
    pub fn new(service: LspService<Backend>) -> Self {
        Self { backend: service.inner().clone(), service, stage: Stage::Starting }
    }

    pub fn was_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    pub fn refuse(&self, reply: &Response, may_be_edit: bool) {
        warn!(error = reply.error().map(|error| &*error.message), "a message could not be read");
        self.backend.peer.outbox.send(reply);
        if may_be_edit {
            self.backend.files.push_to_all(|file| file.distrust("a message could not be read"));
        }
    }

    pub async fn route(&mut self, call: Call) {
        trace!(method = call.method, bytes = call.params.get().len(), "received");
        let method = call.method.as_str();
        let is_about_file = match call.ticket {
            Some(_) => method == execute::METHOD || handler_for(method).is_some(),
            None => [OPEN, CHANGE, CLOSE].contains(&method),
        };
        // Before `initialize` and after `shutdown`, tower-lsp gives the errors that are due.
        if !is_about_file || self.stage != Stage::Running {
            self.call_service(call).await;
        } else if call.ticket.is_some() {
            self.queue_request(call);
        } else {
            self.queue_notification(call);
        }
    }

    fn queue_request(&self, call: Call) {
        let Backend { files, peer } = &self.backend;
        let uri = call.file();
        let Call { method, ticket: Some(ticket), params } = call else { return };
        let request = Request { ticket, method, params };
        match (handler_for(&request.method), uri) {
            (None, _) => execute::execute(request, files, peer),
            (Some(handler), Ok(uri)) => files.queue(&uri).push(move |file| handler(&request, file)),
            // The client may have dropped the hint's `data`, and still needs a hint back.
            (Some(_), Err(_))
                if request.method == RESOLVE_HINT && request.params.get().starts_with('{') =>
            {
                peer.outbox.reply(&request.ticket.id, Ok(&request.params));
            }
            (Some(_), Err(error)) => {
                let error = Error::invalid_params(error.to_string());
                peer.outbox.reply(&request.ticket.id, Err::<(), _>(error));
            }
        }
    }

    fn queue_notification(&self, call: Call) {
        let files = &self.backend.files;
        let Ok(uri) = call.file() else {
            warn!(method = call.method, "a notification named no file");
            if call.method == CHANGE {
                files.push_to_all(|file| file.distrust("an edit named no file"));
            }
            return;
        };
        let queue = files.queue(&uri);
        if call.method == CHANGE {
            return queue.push(|file| sync::change(file, call.params));
        }
        files.set_open(&uri, call.method == OPEN);
        if call.method == OPEN {
            queue.push(|file| sync::open(file, call.params));
        } else {
            queue.push(|file| file.close());
        }
    }

    async fn call_service(&mut self, Call { method, ticket, params }: Call) {
        let id = ticket.map(|ticket| ticket.id.clone());
        let params = match method.as_str() {
            "initialize" if id.is_some() => self.introduce(&shallow(&params)),
            "initialized" => json!({}),
            "shutdown" => Value::Null,
            _ => shallow(&params),
        };
        let mut request = jsonrpc::Request::build(method.clone());
        if let Some(id) = id.clone() {
            request = request.id(id);
        }
        if !params.is_null() {
            request = request.params(params);
        }
        let handled = match std::future::poll_fn(|context| self.service.poll_ready(context)).await {
            Ok(()) => self.service.call(request.finish()).await.ok().flatten(),
            Err(_) => None,
        };
        let Some(id) = id else { return };
        let reply = handled.unwrap_or_else(|| Response::from_error(id, Error::method_not_found()));
        debug!(id = %reply.id(), method, error = reply.error().map(|it| it.code.code()), "answered");
        match method.as_str() {
            "initialize" if reply.is_ok() => self.stage = Stage::Running,
            "shutdown" if reply.is_ok() => self.stage = Stage::ShutDown,
            _ => {}
        }
        // A client that has the reply to `shutdown` expects no more, so the files finish first.
        let peer = self.backend.peer.clone();
        self.backend.files.after_all(move || peer.outbox.send(&reply));
    }

    /// Takes note of the client, and gives what tower-lsp may see of its parameters. That would
    /// refuse to start over any value that it does not know, such as `trace: "compact"`.
    fn introduce(&self, params: &Value) -> Value {
        if self.stage == Stage::Starting {
            let abilities = Abilities::of(params);
            info!(client = %params["clientInfo"], "initializing");
            debug!(?abilities);
            self.backend.peer.introduce(abilities);
            let editor = params["processId"].as_u64().and_then(|id| u32::try_from(id).ok());
            if let Some(editor) = editor.filter(|&id| id > 0) {
                platform::exit_with(editor);
            }
        }
        json!({ "capabilities": {}, "initializationOptions": params["initializationOptions"] })
    }
}
