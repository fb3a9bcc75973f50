//! Finds a file's queue by its URI, and reaches all files at once.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::File;
use super::queue::FileQueue;
use crate::server::client::{Connection, Uri};
use crate::server::settings::Settings;

pub struct Files {
    connection: Arc<Connection>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// A closed file keeps its queue while that has work, so that reopening it comes after.
    queues: HashMap<Uri, FileQueue>,
    open: HashSet<Uri>,
    /// The files that may have a queue without being open, from the oldest on.
    to_forget: VecDeque<Uri>,
    settings: Settings,
}

impl State {
    /// This stops at the first queue that still has work, so that no call looks at all of them.
    fn forget_closed_files(&mut self) {
        while let Some(uri) = self.to_forget.front() {
            if !self.open.contains(uri) {
                if self.queues.get(uri).is_some_and(|queue| !queue.is_idle()) {
                    return;
                }
                self.queues.remove(uri);
            }
            self.to_forget.pop_front();
        }
    }
}

impl Files {
    pub fn new(connection: Arc<Connection>) -> Self {
        Self { connection, state: Mutex::default() }
    }

    /// A file that is not open has a queue too, whose jobs find that out.
    pub fn queue(&self, uri: &Uri) -> FileQueue {
        let mut state = self.state();
        if !state.open.contains(uri) {
            state.forget_closed_files();
            state.to_forget.push_back(uri.clone());
        }
        let State { queues, settings, .. } = &mut *state;
        let file = || File::new(uri.clone(), self.connection.clone(), settings.clone());
        queues.entry(uri.clone()).or_insert_with(|| FileQueue::new(file())).clone()
    }

    pub fn open(&self, uri: &Uri, version: i32, text: String) {
        self.queue(uri).push(move |file| file.open(version, &text));
        self.state().open.insert(uri.clone());
    }

    pub fn close(&self, uri: &Uri) {
        self.queue(uri).push(File::close);
        let mut state = self.state();
        state.open.remove(uri);
        state.to_forget.push_back(uri.clone());
    }

    pub fn open_files(&self) -> HashSet<Uri> {
        self.state().open.clone()
    }

    /// Stops answering about a file whose edit may have been lost. With `None`, it may be any file.
    pub fn mark_out_of_sync(&self, uri: Option<Uri>, cause: String) {
        let job = move |file: &mut File| file.mark_out_of_sync(&cause);
        match uri {
            Some(uri) => self.queue(&uri).push(job),
            None => self.push_to_all(job),
        }
    }

    fn push_to_all(&self, job: impl Fn(&mut File) + Clone + Send + 'static) {
        for queue in self.state().queues.values() {
            queue.push(job.clone());
        }
    }

    /// Waits until every file has done the jobs that it has now, and has published.
    pub async fn finish_jobs(&self) {
        let mut last_jobs = Vec::new();
        for queue in self.state().queues.values().filter(|queue| !queue.is_idle()) {
            last_jobs.push(queue.request(|_| Ok(())));
        }
        futures::future::join_all(last_jobs).await;
    }

    pub fn settings(&self) -> Settings {
        self.state().settings.clone()
    }

    /// The settings reach each file in its turn, between the messages that they came between.
    pub fn configure(&self, settings: Settings) {
        let old = std::mem::replace(&mut self.state().settings, settings.clone());
        let lenses_have_changed = old.answers != settings.answers || old.view != settings.view;
        let hints_have_changed = old.show != settings.show;
        self.push_to_all(move |file| file.configure(settings.clone()));
        if self.state().open.is_empty() {
            return;
        }
        if lenses_have_changed {
            self.connection.refresh_hints_and_lenses();
        } else if hints_have_changed {
            self.connection.refresh_hints();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
