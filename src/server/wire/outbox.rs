//! Writes messages to the client, at once and one at a time.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use serde::Serialize;
use tower_lsp::jsonrpc::{Error, Id, Response};
use tower_lsp::lsp_types::notification::{Notification, ShowMessage};
use tower_lsp::lsp_types::{MessageType, ShowMessageParams};
use tracing::{info, warn};

use crate::server::platform;

const VERSION: &str = "2.0";

#[derive(Serialize)]
struct Call<'a, P> {
    jsonrpc: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    method: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    params: Option<P>,
}

#[derive(Serialize)]
struct Reply<'a, R> {
    jsonrpc: &'static str,
    result: R,
    id: &'a Id,
}

#[derive(Default)]
pub struct Outbox {
    is_closed: AtomicBool,
    serial: AtomicU64,
}

impl Outbox {
    pub fn is_open(&self) -> bool {
        !self.is_closed.load(Relaxed)
    }

    pub fn send(&self, message: &impl Serialize) {
        if let Err(error) = platform::write_message(message)
            && !self.is_closed.swap(true, Relaxed)
        {
            info!(%error, "the client no longer reads");
        }
    }

    pub fn reply(&self, id: &Id, outcome: Result<impl Serialize, Error>) {
        match outcome {
            Ok(result) => self.send(&Reply { jsonrpc: VERSION, result, id }),
            Err(error) => self.send(&Response::from_error(id.clone(), error)),
        }
    }

    pub fn notify(&self, method: &str, params: impl Serialize) {
        self.send(&Call { jsonrpc: VERSION, id: None, method, params: Some(params) });
    }

    /// Sends a request whose answer does not matter. Its id is a string, unlike tower-lsp's own,
    /// so the answer is known and dropped.
    pub fn tell(&self, method: &str, params: Option<impl Serialize>) {
        self.send(&Call { jsonrpc: VERSION, id: Some(self.fresh_id()), method, params });
    }

    /// Shows the user a warning, and logs it.
    pub fn warn(&self, message: &str) {
        warn!("{message}");
        self.show(MessageType::WARNING, message);
    }

    /// The message is not logged, so it may quote the user's text.
    pub fn inform(&self, message: &str) {
        self.show(MessageType::INFO, message);
    }

    fn show(&self, typ: MessageType, message: &str) {
        // VS Code would make a link of `[words](command:…)`.
        let message = message.replace("](", "]\u{200b}(");
        self.notify(ShowMessage::METHOD, ShowMessageParams { typ, message });
    }

    pub fn fresh_id(&self) -> String {
        format!("lastleaf-{}", self.serial.fetch_add(1, Relaxed))
    }
}
