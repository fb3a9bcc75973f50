//! The client, as every part of the server sees it.

use std::sync::OnceLock;

use tower_lsp::Client;
use tower_lsp::jsonrpc::Error;
use tower_lsp::lsp_types::request::{CodeLensRefresh, InlayHintRefreshRequest, Request};

use super::capabilities::Abilities;
use super::outbox::Outbox;

pub struct Peer {
    pub outbox: Outbox,
    /// This sends the requests whose answers matter. Each must be spawned and never cancelled: the
    /// client may never answer, and tower-lsp panics if the answer to a dropped request arrives.
    pub client: Client,
    abilities: OnceLock<Abilities>,
}

impl Peer {
    pub fn new(client: Client) -> Self {
        Self { outbox: Outbox::default(), client, abilities: OnceLock::new() }
    }

    /// Only the first introduction counts.
    pub fn introduce(&self, abilities: Abilities) {
        self.abilities.get_or_init(|| abilities);
    }

    pub fn abilities(&self) -> &Abilities {
        self.abilities.get().expect("nothing is handled before `initialize`")
    }

    /// A client asks by itself only after an edit.
    pub fn refresh_hints(&self) {
        if self.abilities().hint_refresh {
            self.outbox.tell(InlayHintRefreshRequest::METHOD, None::<()>);
        }
    }

    pub fn refresh_lenses(&self) {
        if self.abilities().lens_refresh {
            self.outbox.tell(CodeLensRefresh::METHOD, None::<()>);
        }
    }
}

/// LSP's `RequestFailed`: the request was well formed, and the message says why it cannot be done.
pub fn refusal(message: String) -> Error {
    Error { message: message.into(), ..Error::new((-32803).into()) }
}
