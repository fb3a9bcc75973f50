//! One file of the client's, and the publishing of its diagnostics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tower_lsp::lsp_types::notification::PublishDiagnostics;
use tower_lsp::lsp_types::{Diagnostic, PublishDiagnosticsParams, TextDocumentContentChangeEvent};
use tracing::{debug, info};
use web_time::Instant;

use super::buffer::Buffer;
use super::open_file::{OpenFile, position};
use super::preferences::Preferences;
use crate::notation::Reading;
use crate::reading::{Choice, has_successor};
use crate::server::client::{Connection, Progress, Uri};
use crate::server::platform;
use crate::server::settings::Settings;
use crate::text::{Change, EditorLines};

/// Reading this many bytes takes long enough to report progress, and frees enough memory to give
/// it back. That goes through the memory of all files, so it is not done for each small one.
const LONG_READ: usize = 1 << 20;

pub struct File {
    pub uri: Uri,
    pub connection: Arc<Connection>,
    settings: Settings,
    is_open: bool,
    /// This is `None` while the file is closed or out of sync.
    buffer: Option<Buffer>,
    /// This is kept once the text has had a `\r`, for an editor that ends no line there.
    editor_lines: Option<EditorLines>,
    choice: Choice,
    pub preferences: Preferences,
    version: i32,
    /// The diagnostics that the client has are out of date.
    has_changed: bool,
    /// The last list of diagnostics was empty.
    published_none: bool,
    /// The last version that was not formatted, and why.
    declined: Option<(i32, String)>,
}

impl File {
    /// The file is not open yet.
    pub fn new(uri: Uri, connection: Arc<Connection>, settings: Settings) -> Self {
        Self {
            choice: Choice::new(uri.extension(), settings.globs.reading_for(&uri)),
            uri,
            connection,
            settings,
            is_open: false,
            buffer: None,
            editor_lines: None,
            preferences: Preferences::default(),
            version: 0,
            has_changed: false,
            published_none: false,
            declined: None,
        }
    }

    /// Gives `None` if the file is not open, or is out of sync.
    pub fn as_open(&mut self) -> Option<OpenFile<'_>> {
        let buffer = self.buffer.as_mut()?;
        let usual_view = self.settings.view.view_of(buffer.document.reading());
        Some(OpenFile {
            uri: &self.uri,
            document: &mut buffer.document,
            rivals: &buffer.rivals,
            editor_lines: self.editor_lines.as_ref(),
            version: self.version,
            capabilities: self.connection.capabilities(),
            settings: &self.settings,
            view: self.preferences.view.unwrap_or(usual_view),
            preferences: &self.preferences,
            is_reading_chosen: self.choice.chosen.is_some(),
        })
    }

    pub fn open(&mut self, version: i32, text: &str) {
        *self = Self::new(self.uri.clone(), self.connection.clone(), self.settings.clone());
        (self.is_open, self.version, self.has_changed) = (true, version, true);
        let has_own_lines =
            self.connection.capabilities().ends_lines_at_lf_only && text.contains('\r');
        if has_own_lines && !text.contains('\n') {
            // Neovim sends the same for many lines in the format `mac` as for one line with CRs.
            return self.connection.warn(&format!(
                "lastleaf cannot tell where Neovim ends the lines of {}, which has CR and no LF. \
                 Use lastleaf's plugin, or save the file with LF and reopen it.",
                self.uri
            ));
        }
        let (started, _progress) = (Instant::now(), self.progress(text.len()));
        let buffer = self.new_buffer(text);
        if has_own_lines {
            self.editor_lines = Some(EditorLines::new(text));
        }
        let document = &buffer.document;
        info!(
            bytes = text.len(),
            reading = document.reading().name(),
            trees = document.tree_count(),
            took = ?started.elapsed(),
            "opened"
        );
        self.buffer = Some(buffer);
        if text.len() >= LONG_READ {
            platform::release_freed();
        }
    }

    fn new_buffer(&mut self, text: &str) -> Buffer {
        Buffer::open(text, self.choice.of_new(text), self.connection.capabilities().encoding)
    }

    pub fn change(&mut self, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        debug!(version, changes = changes.len(), "changed");
        // The whole text brings a file back into sync.
        if self.is_open
            && self.buffer.is_none()
            && let Some(whole) = changes.iter().rfind(|change| change.range.is_none())
        {
            self.buffer = Some(self.new_buffer(&whole.text));
        }
        let Some(buffer) = &mut self.buffer else { return };
        self.version = version;
        self.has_changed = true;
        let capabilities = self.connection.capabilities();
        if capabilities.ends_lines_at_lf_only
            && self.editor_lines.is_none()
            && changes.iter().any(|change| change.text.contains('\r'))
        {
            self.editor_lines = Some(EditorLines::new(&buffer.contents()));
        }
        for TextDocumentContentChangeEvent { range, text, .. } in changes {
            let range = range.map(|range| [position(range.start), position(range.end)]);
            let mut change = Change { range, text };
            if let Some(lines) = &mut self.editor_lines {
                change = lines.translate(change, capabilities.encoding);
            }
            buffer.push(change);
        }
        // Costly edits wait until the diagnostics are published, so that a burst is read once.
        if buffer.document.has_cheap_edits() {
            self.catch_up();
        }
    }

    pub fn close(&mut self) {
        if !self.is_open {
            return;
        }
        let was_large = self.len_bytes() >= LONG_READ;
        *self = Self::new(self.uri.clone(), self.connection.clone(), self.settings.clone());
        if was_large {
            platform::release_freed();
        }
        self.send_diagnostics(Vec::new(), None);
        info!("closed");
    }

    fn catch_up(&mut self) {
        let _progress = self.progress(self.buffer.as_ref().map_or(0, Buffer::backlog));
        if let Some(buffer) = &mut self.buffer {
            buffer.catch_up(&mut self.choice);
            self.preferences.follow_renames(&buffer.document);
        }
    }

    fn len_bytes(&self) -> usize {
        self.buffer.as_ref().map_or(0, |buffer| buffer.document.text().len_bytes())
    }

    fn progress(&self, bytes: usize) -> Option<Progress> {
        if bytes < LONG_READ {
            return None;
        }
        Progress::start(&self.connection, format!("Solving {} MiB of trees", bytes >> 20))
    }

    /// With `None`, the settings and the text decide again. Returns whether the file is open.
    pub fn read_as(&mut self, chosen: Option<Reading>) -> bool {
        if self.is_open {
            self.choice.chosen = chosen;
            self.read_again();
        }
        self.is_open
    }

    /// A text that has changed may be another problem's sample. One that has not keeps its reading
    /// even where a slip makes another fit by chance. Returns whether the file is open.
    pub fn resume(&mut self, earlier: Reading, has_changed: bool) -> bool {
        if let Some(buffer) = &mut self.buffer
            && earlier.name() != buffer.document.reading().name()
        {
            let text = buffer.contents();
            let is_outdated = has_changed && has_successor(&earlier, &buffer.document, &text);
            if !is_outdated && self.choice.resume(earlier, &text) {
                buffer.load(&text, self.choice.of_edited(&text));
                self.announce_reading();
            }
        }
        self.is_open
    }

    pub fn configure(&mut self, settings: Settings) {
        let before = self.choice.named().cloned();
        self.choice.setting = settings.globs.reading_for(&self.uri);
        self.settings = settings;
        if self.choice.named() != before.as_ref() {
            self.read_again();
        }
    }

    fn read_again(&mut self) {
        let _progress = self.progress(self.len_bytes());
        let Some(buffer) = &mut self.buffer else { return };
        let text = buffer.contents();
        buffer.load(&text, self.choice.of_new(&text));
        self.announce_reading();
    }

    fn announce_reading(&mut self) {
        let Some(buffer) = &self.buffer else { return };
        info!(reading = buffer.document.reading().name(), "read again");
        self.has_changed = true;
        self.publish_diagnostics();
        self.connection.refresh_hints_and_lenses();
    }

    /// Tells the user why the file was not formatted. An editor may ask at every save, so after an
    /// edit the same reason is not given again.
    pub fn decline_formatting(&mut self, reason: String) {
        let is_repeat =
            self.declined.as_ref().is_some_and(|(at, told)| *told == reason && *at != self.version);
        if !is_repeat {
            self.connection.inform(&format!("lastleaf did not format this file: {reason}."));
        }
        self.declined = Some((self.version, reason));
    }

    /// Stops answering until the whole text comes again, because an edit may have been lost.
    pub fn mark_out_of_sync(&mut self, cause: &str) {
        if self.buffer.take().is_some() {
            self.editor_lines = None;
            self.has_changed = true;
            self.connection.warn(&format!(
                "lastleaf has lost track of {}: {cause}. Close and reopen the file.",
                self.uri
            ));
        }
    }

    /// Does a job that may change the text, so that the file is out of sync if the job panics.
    pub fn guard(&mut self, job: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| job(self))).is_err() {
            self.mark_out_of_sync("an internal error interrupted it");
        }
    }

    /// Derives everything from the text again, after a panic that has left the text alone.
    pub fn rebuild(&mut self) {
        if let Some(buffer) = &mut self.buffer {
            let document = &mut buffer.document;
            document.reopen(&document.text().contents(), document.reading().clone());
        }
    }

    /// Publishes if the file has changed, so a burst of edits is published once.
    pub fn publish_diagnostics(&mut self) {
        self.guard(|file| {
            if !file.has_changed {
                return;
            }
            file.catch_up();
            file.has_changed = false;
            let diagnostics = file.as_open().map(|file| file.diagnostics()).unwrap_or_default();
            // Even an empty list stalls Neovim on a large buffer, so one never follows another.
            if !(diagnostics.is_empty() && file.published_none) {
                file.published_none = diagnostics.is_empty();
                file.send_diagnostics(diagnostics, Some(file.version));
            }
        });
    }

    fn send_diagnostics(&self, diagnostics: Vec<Diagnostic>, version: Option<i32>) {
        let params = PublishDiagnosticsParams { uri: self.uri.url(), diagnostics, version };
        self.connection.notify::<PublishDiagnostics>(params);
    }
}
