//! The messages that are about no file: the start and the end of the session, and the settings.

use std::sync::Arc;

use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::files::Files;
use super::settings::SECTION;
use super::wire::Peer;

#[derive(Clone)]
pub struct Backend {
    pub peer: Arc<Peer>,
    pub files: Arc<Files>,
}

impl Backend {
    pub fn new(client: Client) -> Self {
        let peer = Arc::new(Peer::new(client));
        Self { files: Arc::new(Files::new(peer.clone())), peer }
    }

    /// Returns whether the client has sent any of this server's settings.
    fn configure(&self, sent: &Value) -> bool {
        let mut settings = self.files.settings();
        let Some(complaints) = settings.update(sent) else { return false };
        for complaint in complaints {
            self.peer.outbox.warn(&complaint);
        }
        self.files.configure(settings);
        true
    }

    fn pull_settings(&self) {
        if !self.peer.abilities().configuration {
            return;
        }
        let backend = self.clone();
        tokio::spawn(async move {
            let item = ConfigurationItem { scope_uri: None, section: Some(SECTION.into()) };
            for section in backend.peer.client.configuration(vec![item]).await.unwrap_or_default() {
                backend.configure(&section);
            }
        });
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        self.configure(&params.initialization_options.unwrap_or_default());
        Ok(self.peer.abilities().offer())
    }

    async fn initialized(&self, _: InitializedParams) {
        self.pull_settings();
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        if !self.configure(&params.settings) {
            self.pull_settings();
        }
    }
}
