//! Writes to the client. A message is written before its call returns, so the messages of one
//! file's thread keep their order.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};

use serde::Serialize;
use serde_json::json;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{self, Error, Id, Response};
use tower_lsp::lsp_types::notification::{Notification, ShowMessage};
use tower_lsp::lsp_types::request::{
    CodeLensRefresh, InlayHintRefreshRequest, Request, ShowDocument,
};
use tower_lsp::lsp_types::{MessageType, Range, ShowDocumentParams, ShowMessageParams, Url};
use tracing::{info, warn};

use super::capabilities::Capabilities;
use super::uri;
use crate::server::platform;

/// What most requests give: an answer, `null`, or an error.
pub type Reply<T> = jsonrpc::Result<Option<T>>;

/// As a JSON value, a reply with this many items takes over 100 MB, which is to be given back.
const LONG_REPLY: usize = 50_000;

pub struct Connection {
    /// This sends the requests whose answers matter. Each must be spawned and never cancelled: the
    /// client may never answer, and tower-lsp panics if the answer to a dropped request arrives.
    pub client: Client,
    capabilities: OnceLock<Capabilities>,
    is_closed: AtomicBool,
    next_id: AtomicU64,
    /// The client's requests that have no reply yet, in order.
    unanswered: Mutex<Vec<Id>>,
}

#[derive(Serialize)]
struct DirectReply<'a, T> {
    jsonrpc: &'static str,
    result: T,
    id: &'a Id,
}

impl Connection {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            capabilities: OnceLock::new(),
            is_closed: false.into(),
            next_id: 0.into(),
            unanswered: Mutex::default(),
        }
    }

    pub fn set_capabilities(&self, capabilities: Capabilities) {
        self.capabilities.set(capabilities).expect("tower-lsp refuses a second `initialize`");
    }

    pub fn capabilities(&self) -> &Capabilities {
        self.capabilities.get().expect("tower-lsp calls no method before `initialize`")
    }

    pub fn is_open(&self) -> bool {
        !self.is_closed.load(Relaxed)
    }

    fn unanswered(&self) -> MutexGuard<'_, Vec<Id>> {
        self.unanswered.lock().expect("nothing panics under this lock")
    }

    /// Takes note of a request, which then gets exactly one reply.
    pub fn owe_reply(&self, id: Id) {
        self.unanswered().push(id);
    }

    /// Before a method's first `.await`, this is its own request.
    pub fn latest_request(&self) -> Id {
        self.unanswered().last().expect("a request is being handled").clone()
    }

    /// Returns whether a reply was still owed.
    fn mark_answered(&self, id: &Id) -> bool {
        let mut unanswered = self.unanswered();
        let Some(index) = unanswered.iter().position(|owed| owed == id) else { return false };
        unanswered.remove(index);
        true
    }

    /// Replies ahead of tower-lsp, whose own reply is then dropped. No URI is unescaped.
    ///
    /// Only the hints go this way, because they follow every key. tower-lsp would take them back to
    /// the main loop and make a JSON value of them there, which doubles the time of a keystroke.
    pub fn reply_directly(&self, id: &Id, result: impl Serialize) {
        if self.mark_answered(id) {
            self.write(&DirectReply { jsonrpc: "2.0", result, id });
        }
    }

    pub fn reply(&self, response: Response) {
        let (id, mut outcome) = response.into_parts();
        if !self.mark_answered(&id) {
            return;
        }
        let mut is_long = false;
        if let Ok(result) = &mut outcome {
            uri::unescape_all(result);
            is_long = result.as_array().is_some_and(|items| items.len() > LONG_REPLY);
        }
        self.write(&Response::from_parts(id, outcome));
        if is_long {
            platform::release_freed();
        }
    }

    /// Writes a request, or a notification if there is no id.
    pub fn send(&self, method: &str, id: Option<Id>, params: impl Serialize) {
        let mut message = jsonrpc::Request::build(method.to_owned());
        if let Some(id) = id {
            message = message.id(id);
        }
        let mut params = json!(params);
        if !params.is_null() {
            uri::unescape_all(&mut params);
            message = message.params(params);
        }
        self.write(&message.finish());
    }

    fn write(&self, message: &impl Serialize) {
        if let Err(error) = platform::write_message(message)
            && !self.is_closed.swap(true, Relaxed)
        {
            info!(%error, "the client no longer reads");
        }
    }

    pub fn notify<N: Notification>(&self, params: N::Params) {
        self.send(N::METHOD, None, params);
    }

    /// Sends a request whose answer does not matter. tower-lsp drops the answer, since it has
    /// issued no such id.
    pub fn request_and_forget<R: Request>(&self, params: R::Params) {
        self.send(R::METHOD, Some(self.fresh_id().into()), params);
    }

    pub fn fresh_id(&self) -> String {
        format!("lastleaf-{}", self.next_id.fetch_add(1, Relaxed))
    }

    /// Has the client ask for hints again. By itself, it does that only after an edit.
    pub fn refresh_hints(&self) {
        if self.capabilities().hint_refresh {
            self.request_and_forget::<InlayHintRefreshRequest>(());
        }
    }

    pub fn refresh_hints_and_lenses(&self) {
        self.refresh_hints();
        if self.capabilities().lens_refresh {
            self.request_and_forget::<CodeLensRefresh>(());
        }
    }

    /// Has the client go to a file, if it can.
    pub fn show_document(&self, uri: Url, selection: Option<Range>) {
        if self.capabilities().show_document {
            let take_focus = Some(true);
            let params = ShowDocumentParams { uri, external: None, take_focus, selection };
            self.request_and_forget::<ShowDocument>(params);
        }
    }

    /// Shows the user a warning, and logs it.
    pub fn warn(&self, message: &str) {
        warn!("{message}");
        self.show(MessageType::WARNING, message);
    }

    /// Shows the user a message. It is not logged, so it may quote the user's text.
    pub fn inform(&self, message: &str) {
        self.show(MessageType::INFO, message);
    }

    fn show(&self, typ: MessageType, message: &str) {
        // VS Code would make a link of `[words](command:…)`.
        let message = message.replace("](", "]\u{200b}(");
        self.notify::<ShowMessage>(ShowMessageParams { typ, message });
    }
}

/// LSP's `RequestFailed`: the request was well formed, and the message says why it cannot be done.
pub fn request_failed(message: String) -> Error {
    Error { message: message.into(), ..Error::new((-32803).into()) }
}
