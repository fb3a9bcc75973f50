//! What the client can do, and what the server offers.

use serde_json::{Value, json};
use tower_lsp::lsp_types::*;

use super::commands;
use crate::features::prose::Style;
use crate::text::Encoding;

/// The client's capabilities, as far as they matter here.
#[derive(Debug)]
pub struct Capabilities {
    pub encoding: Encoding,
    pub hover_style: Style,
    pub progress: bool,
    pub configuration: bool,
    pub hint_refresh: bool,
    pub hint_tooltips: bool,
    pub lens_refresh: bool,
    pub applies_edits: bool,
    pub creates_files: bool,
    pub show_document: bool,
    pub symbol_hierarchy: bool,
    pub struct_symbols: bool,
    pub versioned_edits: bool,
    pub action_literals: bool,
    pub preferred_actions: bool,
    pub prepares_rename: bool,
    pub related_information: bool,
    /// Against the specification, the client takes a lone CR for a character within a line.
    pub ends_lines_at_lf_only: bool,
}

impl Capabilities {
    pub fn of(params: &InitializeParams) -> Self {
        // A pointer into JSON is plainer than a chain of four options.
        let all = json!(params.capabilities);
        let declared = |pointer: &str| all.pointer(pointer).unwrap_or(&Value::Null);
        let yes = |pointer| *declared(pointer) == true;
        let list = |pointer| declared(pointer).as_array().map(Vec::as_slice).unwrap_or_default();
        let has_utf8 = list("/general/positionEncodings").contains(&json!("utf-8"));
        let mut formats = list("/textDocument/hover/contentFormat").iter();
        let format = formats.find(|&format| format == "markdown" || format == "plaintext");
        let prefers_markdown = format.is_some_and(|format| format == "markdown");
        Self {
            encoding: if has_utf8 { Encoding::Utf8 } else { Encoding::Utf16 },
            hover_style: if prefers_markdown { Style::Markdown } else { Style::Plain },
            progress: yes("/window/workDoneProgress"),
            configuration: yes("/workspace/configuration"),
            hint_refresh: yes("/workspace/inlayHint/refreshSupport"),
            hint_tooltips: list("/textDocument/inlayHint/resolveSupport/properties")
                .contains(&json!("tooltip")),
            lens_refresh: yes("/workspace/codeLens/refreshSupport"),
            applies_edits: yes("/workspace/applyEdit"),
            creates_files: list("/workspace/workspaceEdit/resourceOperations")
                .contains(&json!("create")),
            show_document: yes("/window/showDocument/support"),
            symbol_hierarchy: yes("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            struct_symbols: list("/textDocument/documentSymbol/symbolKind/valueSet")
                .contains(&json!(SymbolKind::STRUCT)),
            versioned_edits: yes("/workspace/workspaceEdit/documentChanges"),
            action_literals: declared("/textDocument/codeAction/codeActionLiteralSupport")
                .is_object(),
            preferred_actions: yes("/textDocument/codeAction/isPreferredSupport"),
            prepares_rename: yes("/textDocument/rename/prepareSupport"),
            related_information: yes("/textDocument/publishDiagnostics/relatedInformation"),
            ends_lines_at_lf_only: params
                .client_info
                .as_ref()
                .is_some_and(|it| it.name == "Neovim"),
        }
    }

    pub fn offer(&self) -> InitializeResult {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            ..Default::default()
        };
        let actions = if self.action_literals {
            let kinds = vec![CodeActionKind::QUICKFIX, CodeActionKind::REFACTOR_REWRITE];
            CodeActionOptions { code_action_kinds: Some(kinds), ..Default::default() }.into()
        } else {
            true.into()
        };
        let rename = if self.prepares_rename {
            OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })
        } else {
            OneOf::Left(true)
        };
        let hints = if self.hint_tooltips {
            let options = InlayHintOptions { resolve_provider: Some(true), ..Default::default() };
            OneOf::Right(InlayHintServerCapabilities::Options(options))
        } else {
            OneOf::Left(true)
        };
        let capabilities = ServerCapabilities {
            position_encoding: Some(match self.encoding {
                Encoding::Utf8 => PositionEncodingKind::UTF8,
                Encoding::Utf16 => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(sync.into()),
            inlay_hint_provider: Some(hints),
            hover_provider: Some(true.into()),
            definition_provider: Some(OneOf::Left(true)),
            references_provider: Some(OneOf::Left(true)),
            document_highlight_provider: Some(OneOf::Left(true)),
            document_symbol_provider: Some(OneOf::Left(true)),
            folding_range_provider: Some(true.into()),
            document_formatting_provider: Some(OneOf::Left(true)),
            rename_provider: Some(rename),
            completion_provider: Some(CompletionOptions {
                trigger_characters: Some(vec!["@".into()]),
                ..Default::default()
            }),
            code_action_provider: Some(actions),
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
