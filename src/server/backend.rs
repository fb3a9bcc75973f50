//! Every method that the server has.
//!
//! A method that is about a file puts its job on that file's queue before its first `.await`. The
//! main loop polls each call once before it takes the next, so the jobs keep the messages' order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, ClientSocket, LanguageServer, LspService};
use tracing::{debug, info};

use super::client::{Capabilities, Connection, Reply};
use super::files::{Files, OpenFile};
use super::handlers::{actions, execute_command, preview, readings, requests};
use super::platform;
use super::settings::SECTION;

#[derive(Clone)]
pub struct Backend {
    pub connection: Arc<Connection>,
    pub files: Arc<Files>,
    is_shut_down: Arc<AtomicBool>,
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let capabilities = Capabilities::of(&params);
        info!(client = ?params.client_info, "initializing");
        debug!(?capabilities);
        let result = capabilities.offer();
        self.connection.set_capabilities(capabilities);
        if let Some(editor) = params.process_id.filter(|&id| id > 0) {
            platform::exit_with(editor);
        }
        self.configure(&params.initialization_options.unwrap_or_default());
        Ok(result)
    }

    async fn initialized(&self, _: InitializedParams) {
        self.pull_settings();
    }

    async fn shutdown(&self) -> Result<()> {
        self.is_shut_down.store(true, Relaxed);
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        if !self.configure(&params.settings) {
            self.pull_settings();
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        self.files.open(&uri.into(), version, text);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.files
            .queue(&uri.into())
            .push(move |file| file.change(version, params.content_changes));
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.files.close(&params.text_document.uri.into());
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Reply<Vec<InlayHint>> {
        let (connection, id) = (self.connection.clone(), self.connection.latest_request());
        self.answer(params.text_document, move |file| {
            connection.reply_directly(&id, requests::hints(file, params.range));
            // The client has its reply, so this one is dropped.
            Ok(None)
        })
        .await
    }

    async fn inlay_hint_resolve(&self, hint: InlayHint) -> Result<InlayHint> {
        // A hint that cannot be explained, as when its file has been closed, goes back as it came.
        let Some(file) = requests::file_of_hint(&hint) else { return Ok(hint) };
        let (position, label) = (hint.position, hint.label.clone());
        let tooltip = self.answer(file, move |file| requests::tooltip(file, position, label));
        Ok(InlayHint { tooltip: tooltip.await?.or(hint.tooltip), ..hint })
    }

    async fn hover(&self, params: HoverParams) -> Reply<Hover> {
        let at = params.text_document_position_params;
        self.answer(at.text_document, move |file| requests::hover(file, at.position)).await
    }

    async fn goto_definition(&self, params: GotoDefinitionParams) -> Reply<GotoDefinitionResponse> {
        let at = params.text_document_position_params;
        self.answer(at.text_document, move |file| requests::definition(file, at.position)).await
    }

    async fn references(&self, params: ReferenceParams) -> Reply<Vec<Location>> {
        let (at, context) = (params.text_document_position, params.context);
        self.answer(at.text_document, move |file| requests::references(file, at.position, context))
            .await
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Reply<Vec<DocumentHighlight>> {
        let at = params.text_document_position_params;
        self.answer(at.text_document, move |file| requests::highlights(file, at.position)).await
    }

    async fn document_symbol(&self, params: DocumentSymbolParams) -> Reply<DocumentSymbolResponse> {
        self.answer(params.text_document, requests::symbols).await
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Reply<Vec<FoldingRange>> {
        self.answer(params.text_document, requests::folds).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Reply<Vec<CodeLens>> {
        self.answer(params.text_document, requests::lenses).await
    }

    async fn prepare_rename(&self, at: TextDocumentPositionParams) -> Reply<PrepareRenameResponse> {
        self.answer(at.text_document, move |file| requests::prepare_rename(file, at.position)).await
    }

    async fn rename(&self, params: RenameParams) -> Reply<WorkspaceEdit> {
        let (at, name) = (params.text_document_position, params.new_name);
        let queue = self.files.queue(&at.text_document.uri.into());
        queue.request(move |file| requests::rename(file, at.position, &name)).await
    }

    async fn completion(&self, params: CompletionParams) -> Reply<CompletionResponse> {
        let at = params.text_document_position;
        self.answer(at.text_document, move |file| requests::completions(file, at.position)).await
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Reply<Vec<TextEdit>> {
        self.files.queue(&params.text_document.uri.into()).request(requests::format).await
    }

    async fn code_action(&self, params: CodeActionParams) -> Reply<CodeActionResponse> {
        let CodeActionParams { text_document, range, context, .. } = params;
        self.answer(text_document, move |file| actions::code_actions(file, range, &context)).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Reply<Value> {
        execute_command::execute(params, &self.files, &self.connection).await
    }
}

impl Backend {
    /// The server with lastleaf's own requests, which `docs/clients.md` describes.
    pub fn service() -> (LspService<Self>, ClientSocket) {
        let builder = LspService::build(Self::new)
            .custom_method("lastleaf/draw", Self::draw)
            .custom_method("lastleaf/move", Self::play)
            .custom_method("lastleaf/takeBack", Self::take_back)
            .custom_method("lastleaf/newGame", Self::new_game)
            .custom_method("lastleaf/reading", Self::reading)
            .custom_method("lastleaf/readings", Self::readings);
        #[cfg(debug_assertions)]
        let builder = builder.custom_method("lastleaf/panic", Self::panic);
        builder.finish()
    }

    fn new(client: Client) -> Self {
        let connection = Arc::new(Connection::new(client));
        let files = Arc::new(Files::new(connection.clone()));
        Self { connection, files, is_shut_down: Arc::default() }
    }

    async fn draw(&self, params: preview::DrawParams) -> Reply<preview::Picture> {
        self.answer(params.text_document.clone(), |file| preview::draw(file, params)).await
    }

    async fn play(&self, params: preview::MoveParams) -> Reply<TextEdit> {
        self.answer(params.text_document.clone(), |file| preview::play(file, params)).await
    }

    async fn take_back(&self, params: preview::TakeBackParams) -> Reply<TextEdit> {
        self.answer(params.text_document.clone(), |file| preview::take_back(file, params)).await
    }

    async fn new_game(&self, params: preview::NewGameParams) -> Reply<preview::NewGame> {
        self.answer(params.text_document.clone(), |file| preview::new_game(file, params)).await
    }

    async fn reading(&self, params: readings::Params) -> Reply<readings::Status> {
        self.answer(params.text_document, move |file| readings::status(file, params.range)).await
    }

    async fn readings(&self, params: readings::Params) -> Reply<Vec<readings::Choice>> {
        self.answer(params.text_document, |file| Ok(Some(readings::choices(file)))).await
    }

    /// Lets the tests see a panic. No release has this method.
    #[cfg(debug_assertions)]
    async fn panic(&self, params: readings::Params) -> Reply<()> {
        self.answer(params.text_document, |_| panic!("a test asked for this")).await
    }

    /// Runs a handler in its file's turn. A file that is not open, or is out of sync, gives `null`.
    async fn answer<T: Send + 'static>(
        &self,
        file: TextDocumentIdentifier,
        handler: impl FnOnce(&mut OpenFile<'_>) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let reply = self.files.queue(&file.uri.into()).request(|file| match file.as_open() {
            Some(mut file) => handler(&mut file),
            None => Ok(None),
        });
        reply.await
    }

    pub fn is_shut_down(&self) -> bool {
        self.is_shut_down.load(Relaxed)
    }

    /// Returns whether the client has sent any of this server's settings.
    fn configure(&self, sent: &Value) -> bool {
        let mut settings = self.files.settings();
        let Some(complaints) = settings.update(sent) else { return false };
        for complaint in complaints {
            self.connection.warn(&complaint);
        }
        self.files.configure(settings);
        true
    }

    fn pull_settings(&self) {
        if !self.connection.capabilities().configuration {
            return;
        }
        let backend = self.clone();
        tokio::spawn(async move {
            let item = ConfigurationItem { scope_uri: None, section: Some(SECTION.into()) };
            let sections = backend.connection.client.configuration(vec![item]).await;
            for section in sections.unwrap_or_default() {
                backend.configure(&section);
            }
        });
    }
}
