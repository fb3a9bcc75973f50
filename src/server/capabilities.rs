//! What the client can do, and what the server offers.

use tower_lsp::lsp_types::*;

use super::commands;
use crate::features::prose::Style;
use crate::text::Encoding;

#[derive(Default)]
pub struct Abilities {
    pub encoding: Encoding,
    pub hover_style: Style,
    pub progress: bool,
    pub configuration: bool,
    pub hint_refresh: bool,
    pub lens_refresh: bool,
    pub applies_edits: bool,
    pub creates_files: bool,
    pub show_document: bool,
    pub symbol_hierarchy: bool,
    pub versioned_edits: bool,
}

impl Abilities {
    pub fn of(client: &ClientCapabilities) -> Self {
        let (workspace, window, text) =
            (client.workspace.as_ref(), client.window.as_ref(), client.text_document.as_ref());
        let encodings =
            client.general.as_ref().and_then(|general| general.position_encodings.as_ref());
        let formats = text.and_then(|text| text.hover.as_ref()?.content_format.as_ref());
        let has_utf8 =
            encodings.is_some_and(|encodings| encodings.contains(&PositionEncodingKind::UTF8));
        let prefers_markdown =
            formats.and_then(|formats| formats.first()) == Some(&MarkupKind::Markdown);
        let edits = workspace.and_then(|workspace| workspace.workspace_edit.as_ref());
        let operations = edits.and_then(|edits| edits.resource_operations.as_ref());
        let yes = |flag: Option<bool>| flag == Some(true);
        Self {
            encoding: if has_utf8 { Encoding::Utf8 } else { Encoding::Utf16 },
            hover_style: if prefers_markdown { Style::Markdown } else { Style::Plain },
            progress: yes(window.and_then(|window| window.work_done_progress)),
            configuration: yes(workspace.and_then(|workspace| workspace.configuration)),
            hint_refresh: yes(
                workspace.and_then(|workspace| workspace.inlay_hint.as_ref()?.refresh_support)
            ),
            lens_refresh: yes(
                workspace.and_then(|workspace| workspace.code_lens.as_ref()?.refresh_support)
            ),
            applies_edits: yes(workspace.and_then(|workspace| workspace.apply_edit)),
            creates_files: operations
                .is_some_and(|all| all.contains(&ResourceOperationKind::Create)),
            show_document: yes(
                window.and_then(|window| Some(window.show_document.as_ref()?.support))
            ),
            symbol_hierarchy: yes(text.and_then(|text| {
                text.document_symbol.as_ref()?.hierarchical_document_symbol_support
            })),
            versioned_edits: yes(edits.and_then(|edits| edits.document_changes)),
        }
    }

    pub fn offer(&self) -> InitializeResult {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            ..Default::default()
        };
        let action_kinds = vec![CodeActionKind::QUICKFIX, CodeActionKind::REFACTOR_REWRITE];
        let capabilities = ServerCapabilities {
            position_encoding: Some(match self.encoding {
                Encoding::Utf8 => PositionEncodingKind::UTF8,
                Encoding::Utf16 => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(sync.into()),
            inlay_hint_provider: Some(OneOf::Left(true)),
            hover_provider: Some(true.into()),
            definition_provider: Some(OneOf::Left(true)),
            references_provider: Some(OneOf::Left(true)),
            document_highlight_provider: Some(OneOf::Left(true)),
            document_symbol_provider: Some(OneOf::Left(true)),
            folding_range_provider: Some(true.into()),
            document_formatting_provider: Some(OneOf::Left(true)),
            rename_provider: Some(OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })),
            completion_provider: Some(CompletionOptions {
                trigger_characters: Some(vec!["@".into()]),
                ..Default::default()
            }),
            code_action_provider: Some(
                CodeActionOptions { code_action_kinds: Some(action_kinds), ..Default::default() }
                    .into(),
            ),
            code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(false) }),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands: commands::ALL.map(String::from).into(),
                ..Default::default()
            }),
            ..Default::default()
        };
        let server_info = Some(ServerInfo {
            name: "lastleaf".into(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
        });
        InitializeResult { capabilities, server_info }
    }
}
