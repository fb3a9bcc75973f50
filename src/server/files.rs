//! The open files, and the publishing of their diagnostics.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tower_lsp::lsp_types::notification::PublishDiagnostics;
use tower_lsp::lsp_types::request::{CodeLensRefresh, InlayHintRefreshRequest};
use tower_lsp::lsp_types::{self as lsp, PublishDiagnosticsParams, Url};

use super::buffer::Buffer;
use super::capabilities::Abilities;
use super::globs::Globs;
use super::memory;
use super::outbox::Outbox;
use super::translate::{self, View};
use crate::features::hints::Show;
use crate::notation::Reading;
use crate::text::Change;

/// Reading this many bytes takes long enough to report progress.
const LONG_READ: usize = 1 << 20;

struct File {
    /// `None` once an edit may have been lost: the text is unknown until it comes whole again.
    buffer: Option<Buffer>,
    /// The user's own choice, which outranks the settings.
    chosen: Option<Reading>,
    version: i32,
    has_changed: bool,
    published_none: bool,
}

#[derive(Default)]
pub struct State {
    files: HashMap<Url, File>,
    pub abilities: Abilities,
    pub show: Show,
    globs: Globs,
}

impl State {
    pub fn view<'a>(&'a mut self, uri: &'a Url) -> Option<View<'a>> {
        let file = self.files.get_mut(uri)?;
        let buffer = file.buffer.as_mut()?;
        Some(View {
            uri,
            document: &mut buffer.document,
            others: &buffer.others,
            version: file.version,
            abilities: &self.abilities,
        })
    }

    pub fn open_files(&self) -> impl Iterator<Item = &Url> {
        self.files.keys()
    }

    /// The file with a URI, or all files if there is none.
    fn files_meant(&mut self, uri: Option<&Url>) -> impl Iterator<Item = (&Url, &mut File)> {
        self.files.iter_mut().filter(move |(other, _)| uri.is_none_or(|uri| uri == *other))
    }
}

pub struct Shared {
    state: Mutex<State>,
    pub outbox: Outbox,
}

impl Shared {
    pub fn new(outbox: Outbox) -> Self {
        Self { state: Mutex::default(), outbox }
    }

    /// A panic poisons the lock, and `recover` has then repaired what it guards.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self, uri: Url, version: i32, text: String) {
        let mut state = self.state();
        state.files.remove(&uri);
        let open = || Buffer::open(&text, extension(&uri), state.globs.reading_for(&uri));
        let buffer = Some(self.with_progress_if_long(&state.abilities, text.len(), open));
        let file = File { buffer, chosen: None, version, has_changed: true, published_none: false };
        state.files.insert(uri, file);
    }

    pub fn change(
        &self,
        uri: &Url,
        version: i32,
        changes: Vec<lsp::TextDocumentContentChangeEvent>,
    ) {
        let State { files, abilities, globs, .. } = &mut *self.state();
        let Some(file) = files.get_mut(uri) else { return };
        let changes: Vec<Change> = changes.into_iter().map(translate::change).collect();
        if file.buffer.is_none() && changes.iter().any(|change| change.range.is_none()) {
            let given = file.chosen.clone().or_else(|| globs.reading_for(uri));
            file.buffer = Some(Buffer::open("", extension(uri), given));
        }
        let Some(buffer) = &mut file.buffer else { return };
        file.version = version;
        file.has_changed = true;
        buffer.queue(changes);
        // A tree that is read whole waits for the end of the burst, when it is published.
        if buffer.document.has_cheap_edits() {
            self.catch_up(buffer, abilities);
        }
    }

    fn catch_up(&self, buffer: &mut Buffer, abilities: &Abilities) {
        let backlog = buffer.backlog();
        self.with_progress_if_long(abilities, backlog, || buffer.catch_up(abilities.encoding));
    }

    /// With `None`, the settings and the text decide again. Returns whether the file is open.
    pub fn read_as(&self, uri: &Url, chosen: Option<Reading>) -> bool {
        {
            let State { files, abilities, globs, .. } = &mut *self.state();
            let Some(file) = files.get_mut(uri) else { return false };
            file.chosen = chosen;
            self.read_again(
                file,
                file.chosen.clone().or_else(|| globs.reading_for(uri)),
                abilities,
            );
        }
        self.refresh_client();
        true
    }

    pub fn set_globs(&self, new_globs: Globs) {
        let mut has_changed = false;
        {
            let State { files, abilities, globs, .. } = &mut *self.state();
            *globs = new_globs;
            for (uri, file) in files.iter_mut().filter(|(_, file)| file.chosen.is_none()) {
                let given = globs.reading_for(uri);
                if file.buffer.as_ref().is_some_and(|buffer| buffer.given() != given.as_ref()) {
                    self.read_again(file, given, abilities);
                    has_changed = true;
                }
            }
        }
        if has_changed {
            self.refresh_client();
        }
    }

    fn read_again(&self, file: &mut File, given: Option<Reading>, abilities: &Abilities) {
        let Some(buffer) = &mut file.buffer else { return };
        let bytes = buffer.document.text().len_bytes();
        self.with_progress_if_long(abilities, bytes, || buffer.read_as(given, abilities.encoding));
        file.has_changed = true;
    }

    /// The answers have changed though the text has not, so the client would not ask by itself.
    fn refresh_client(&self) {
        self.publish_diagnostics();
        let state = self.state();
        if state.abilities.hint_refresh {
            self.outbox.tell::<InlayHintRefreshRequest>(());
        }
        if state.abilities.lens_refresh {
            self.outbox.tell::<CodeLensRefresh>(());
        }
    }

    pub fn close(&self, uri: Url) {
        if self.state().files.remove(&uri).is_some() {
            memory::release_freed();
            self.outbox.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(
                uri,
                Vec::new(),
                None,
            ));
        }
    }

    fn with_progress_if_long<T>(
        &self,
        abilities: &Abilities,
        bytes: usize,
        job: impl FnOnce() -> T,
    ) -> T {
        if abilities.progress && bytes >= LONG_READ {
            self.outbox.with_progress(format!("Solving {} MiB of trees", bytes >> 20), job)
        } else {
            job()
        }
    }

    /// Stops answering for one file, or for all, because an edit may have been lost.
    pub fn distrust(&self, uri: Option<&Url>, cause: &str) {
        let mut state = self.state();
        for (uri, file) in state.files_meant(uri) {
            if file.buffer.take().is_some() {
                file.has_changed = true;
                self.outbox.warn(format!(
                    "lastleaf has lost track of {uri}: {cause}. Close and reopen the file."
                ));
            }
        }
    }

    /// After a panic, rebuilds a file from its text; unless the text itself was being changed.
    pub fn recover(&self, uri: Option<&Url>, was_editing: bool) {
        let rebuild = || {
            for (_, file) in self.state().files_meant(uri) {
                if let Some(buffer) = &mut file.buffer {
                    buffer.document.rebuild();
                }
            }
        };
        if was_editing || catch_unwind(AssertUnwindSafe(rebuild)).is_err() {
            self.distrust(uri, "an internal error interrupted it");
        }
    }

    /// Publishes for every file that has changed. A burst of edits is published once.
    pub fn publish_diagnostics(&self) {
        let changed: Vec<Url> = self
            .state()
            .files
            .iter()
            .filter(|(_, file)| file.has_changed)
            .map(|(uri, _)| uri.clone())
            .collect();
        for uri in changed {
            if catch_unwind(AssertUnwindSafe(|| self.publish(&uri))).is_err() {
                self.distrust(Some(&uri), "an internal error interrupted it");
            }
        }
    }

    fn publish(&self, uri: &Url) {
        let mut state = self.state();
        let State { files, abilities, .. } = &mut *state;
        if let Some(buffer) = files.get_mut(uri).and_then(|file| file.buffer.as_mut()) {
            self.catch_up(buffer, abilities);
        }
        let diagnostics = state.view(uri).map(|view| view.diagnostics()).unwrap_or_default();
        let Some(file) = state.files.get_mut(uri) else { return };
        file.has_changed = false;
        // Even an empty list stalls Neovim on a large buffer, so one never follows another.
        if diagnostics.is_empty() && file.published_none {
            return;
        }
        file.published_none = diagnostics.is_empty();
        let params = PublishDiagnosticsParams::new(uri.clone(), diagnostics, Some(file.version));
        self.outbox.notify::<PublishDiagnostics>(params);
    }
}

/// An untitled buffer has no file's name, whatever its title.
fn extension(uri: &Url) -> Option<String> {
    if uri.scheme() == "untitled" {
        return None;
    }
    Some(Path::new(uri.path()).extension()?.to_str()?.to_owned())
}
