//! The handlers. Each converts, calls one feature, and converts back.

use std::sync::Arc;

use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::actions;
use super::capabilities::Abilities;
use super::execute::{execute, refusal};
use super::files::Shared;
use super::preview::{self, DrawParams, MoveParams, Picture};
use super::readings::{self, Choice, ReadingParams, Status};
use super::settings;
use super::translate::{self, View};
use crate::features::overview;
use crate::features::{completion, format, hints, hover, navigation, play, rename};
use crate::notation::Name;
use crate::text::Point;

pub struct Backend {
    client: Client,
    shared: Arc<Shared>,
}

impl Backend {
    pub fn new(client: Client, shared: Arc<Shared>) -> Self {
        Self { client, shared }
    }

    /// A file that is not open, or whose text is in doubt, gets a null answer.
    fn read<T>(
        &self,
        file: &TextDocumentIdentifier,
        answer: impl FnOnce(&mut View<'_>) -> Option<T>,
    ) -> Option<T> {
        answer(&mut self.shared.state().view(&file.uri)?)
    }

    fn read_at<T>(
        &self,
        at: &TextDocumentPositionParams,
        answer: impl FnOnce(&mut View<'_>, Point) -> Option<T>,
    ) -> Option<T> {
        self.read(&at.text_document, |view| {
            let point = view.point(at.position);
            answer(view, point)
        })
    }

    /// Spawned and never cancelled: awaiting the client in a handler can deadlock, and
    /// tower-lsp panics if the answer to a dropped request arrives.
    fn pull_settings(&self) {
        if !self.shared.state().abilities.configuration {
            return;
        }
        let (client, shared) = (self.client.clone(), self.shared.clone());
        tokio::spawn(async move {
            let item =
                ConfigurationItem { scope_uri: None, section: Some(settings::SECTION.into()) };
            for section in client.configuration(vec![item]).await.unwrap_or_default() {
                settings::apply(&shared, &section);
            }
        });
    }

    pub async fn draw(&self, params: DrawParams) -> Result<Option<Picture>> {
        Ok(self.read(&params.text_document, |view| preview::draw(view, &params)))
    }

    pub async fn reading(&self, params: ReadingParams) -> Result<Option<Status>> {
        Ok(self.read(&params.text_document, |view| Some(readings::status(view, &params))))
    }

    pub async fn readings(&self, params: ReadingParams) -> Result<Option<Vec<Choice>>> {
        Ok(self.read(&params.text_document, |view| Some(readings::choices(view))))
    }

    /// Lets the tests see a panic with the lock held. Release builds lack it.
    #[cfg(debug_assertions)]
    pub async fn panic(&self, file: TextDocumentIdentifier) -> Result<Option<()>> {
        Ok(self.read(&file, |_| panic!("a test asked for this")))
    }

    pub async fn play(&self, params: MoveParams) -> Result<Option<TextEdit>> {
        let leaf = params.vertex.as_deref().map(Name::new);
        let edit = self.read(&params.text_document, |view| {
            Some(
                play::play(view.document, params.line as usize, leaf, params.reply)
                    .map(|edit| view.edit(edit)),
            )
        });
        edit.transpose().map_err(refusal)
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        // Before the abilities are known, since no request may precede this reply.
        settings::apply(&self.shared, &params.initialization_options.unwrap_or_default());
        let mut state = self.shared.state();
        state.abilities = Abilities::of(&params.capabilities);
        Ok(state.abilities.offer())
    }

    async fn initialized(&self, _: InitializedParams) {
        self.pull_settings();
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        if !settings::apply(&self.shared, &params.settings) {
            self.pull_settings();
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        self.shared.open(uri, version, text);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        self.shared.change(
            &params.text_document.uri,
            params.text_document.version,
            params.content_changes,
        );
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.shared.close(params.text_document.uri);
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        let show = self.shared.state().show;
        Ok(self.read(&params.text_document, |view| {
            let range = view.span(params.range);
            let hints = hints::hints(view.document, range, show, hints::MAX_HINTS);
            Some(hints.into_iter().map(|hint| view.hint(hint)).collect())
        }))
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        Ok(self.read_at(&params.text_document_position_params, |view, point| {
            let hover = hover::hover(view.document, point, view.abilities.hover_style)?;
            Some(view.hover(hover))
        }))
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        Ok(self.read_at(&params.text_document_position_params, |view, point| {
            Some(view.location(navigation::definition(view.document, point)?).into())
        }))
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        Ok(self.read_at(&params.text_document_position, |view, point| {
            let ranges =
                navigation::references(view.document, point, params.context.include_declaration)?;
            Some(ranges.into_iter().map(|range| view.location(range)).collect())
        }))
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        Ok(self.read_at(&params.text_document_position_params, |view, point| {
            let ranges = navigation::highlights(view.document, point)?;
            Some(
                ranges
                    .into_iter()
                    .map(|range| DocumentHighlight { range: view.range(range), kind: None })
                    .collect(),
            )
        }))
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        Ok(self.read(&params.text_document, |view| {
            Some(view.symbols(overview::symbols(view.document)))
        }))
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        Ok(self.read(&params.text_document, |view| {
            Some(overview::folds(view.document).into_iter().map(translate::fold).collect())
        }))
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        Ok(self.read(&params.text_document, |view| {
            let mut lenses = readings::lenses(view);
            lenses
                .extend(overview::lenses(view.document).into_iter().map(|entry| view.lens(entry)));
            Some(lenses)
        }))
    }

    async fn prepare_rename(
        &self,
        params: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        let prepared = self.read_at(&params, |view, point| {
            Some(rename::prepare(view.document, point).map(|(range, placeholder)| {
                PrepareRenameResponse::RangeWithPlaceholder {
                    range: view.range(range),
                    placeholder,
                }
            }))
        });
        prepared.transpose().map_err(refusal)
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        let edit = self.read_at(&params.text_document_position, |view, point| {
            Some(
                rename::rename(view.document, point, &params.new_name)
                    .map(|edits| view.workspace_edit(edits)),
            )
        });
        edit.transpose().map_err(refusal)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        Ok(self.read_at(&params.text_document_position, |view, point| {
            let completions = completion::complete(view.document, point);
            Some(view.completions(completions))
        }))
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        Ok(self.read(&params.text_document, |view| {
            Some(format::format(view.document).into_iter().map(|edit| view.edit(edit)).collect())
        }))
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        Ok(self.read(&params.text_document, |view| {
            Some(actions::code_actions(view, params.range, &params.context))
        }))
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        execute(&self.client, &self.shared, params)?;
        Ok(None)
    }
}
