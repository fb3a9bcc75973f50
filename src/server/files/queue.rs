//! Does one file's jobs in order, in a task that lasts only while it has any.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tracing::error_span;

use super::file::File;
use crate::server::platform;

type Job = Box<dyn FnOnce(&mut File) + Send>;

#[derive(Clone)]
pub struct FileQueue(Arc<Mutex<State>>);

struct State {
    jobs: VecDeque<Job>,
    /// This is `None` while a task has taken the file to work on it.
    file: Option<Box<File>>,
}

impl FileQueue {
    pub fn new(file: File) -> Self {
        Self(Arc::new(Mutex::new(State { jobs: VecDeque::new(), file: Some(Box::new(file)) })))
    }

    pub fn push(&self, job: impl FnOnce(&mut File) + Send + 'static) {
        let mut state = self.state();
        state.jobs.push_back(Box::new(job));
        if let Some(file) = state.file.take() {
            let queue = self.clone();
            platform::spawn_work(move || queue.work_on(file));
        }
    }

    pub fn is_idle(&self) -> bool {
        self.state().file.is_some()
    }

    fn work_on(&self, mut file: Box<File>) {
        // The span has the highest level, so that a line of any level names its file.
        let _span = error_span!("file", uri = %file.uri).entered();
        loop {
            while let Some(job) = self.next_job() {
                file.guard(job);
            }
            file.publish_diagnostics();
            let mut state = self.state();
            if state.jobs.is_empty() {
                state.file = Some(file);
                return;
            }
        }
    }

    fn next_job(&self) -> Option<Job> {
        self.state().jobs.pop_front()
    }

    /// No job runs under the lock, so a panic cannot leave the state half changed.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
