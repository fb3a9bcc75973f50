//! Finds a file's queue by its URI, and reaches all files at once.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::File;
use super::queue::FileQueue;
use crate::server::settings::Settings;
use crate::server::wire::{Peer, Uri};

pub struct Files {
    peer: Arc<Peer>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// A closed file keeps its queue while that has work, so that reopening it comes after.
    queues: HashMap<Uri, FileQueue>,
    open: HashSet<Uri>,
    settings: Settings,
}

/// Runs a function when the last of its owners lets go.
struct WhenDropped(Option<Box<dyn FnOnce() + Send + Sync>>);

impl Drop for WhenDropped {
    fn drop(&mut self) {
        if let Some(then) = self.0.take() {
            then();
        }
    }
}

impl Files {
    pub fn new(peer: Arc<Peer>) -> Self {
        Self { peer, state: Mutex::default() }
    }

    /// A file that is not open has a queue too, whose jobs find that out.
    pub fn queue(&self, uri: &Uri) -> FileQueue {
        let State { queues, open, settings } = &mut *self.state();
        if !open.contains(uri) {
            queues.retain(|other, queue| open.contains(other) || !queue.is_idle());
        }
        let new = || FileQueue::new(File::new(uri.clone(), self.peer.clone(), settings.clone()));
        queues.entry(uri.clone()).or_insert_with(new).clone()
    }

    pub fn set_open(&self, uri: &Uri, is_open: bool) {
        if is_open {
            self.state().open.insert(uri.clone());
        } else {
            self.state().open.remove(uri);
        }
    }

    pub fn open_files(&self) -> HashSet<Uri> {
        self.state().open.clone()
    }

    pub fn push_to_all(&self, job: impl Fn(&mut File) + Clone + Send + 'static) {
        for queue in self.state().queues.values() {
            queue.push(job.clone());
        }
    }

    /// Calls `then` once every file has done the jobs that it has now, and has published.
    pub fn after_all(&self, then: impl FnOnce() + Send + Sync + 'static) {
        let then = Arc::new(WhenDropped(Some(Box::new(then))));
        for queue in self.state().queues.values().filter(|queue| !queue.is_idle()) {
            let then = then.clone();
            queue.push(move |file| {
                file.publish_diagnostics();
                drop(then);
            });
        }
    }

    pub fn settings(&self) -> Settings {
        self.state().settings.clone()
    }

    /// The settings reach each file in its turn, between the messages that they came between.
    pub fn configure(&self, settings: Settings) {
        let old = std::mem::replace(&mut self.state().settings, settings.clone());
        let answers_have_changed = old.answers != settings.answers;
        let hints_have_changed = old.show != settings.show || answers_have_changed;
        self.push_to_all(move |file| file.configure(settings.clone()));
        if self.state().open.is_empty() {
            return;
        }
        if hints_have_changed {
            self.peer.refresh_hints();
        }
        if answers_have_changed {
            self.peer.refresh_lenses();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
