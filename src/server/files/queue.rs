//! Does one file's jobs in order, in a task that lasts only while it has any.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{Error, Result};
use tracing::{error, error_span};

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

    /// Queues a job that leaves the text alone, and gives its outcome. tower-lsp cancels a request
    /// by dropping the future, and the job is then skipped.
    pub fn request<T, J>(&self, job: J) -> impl Future<Output = Result<T>> + use<T, J>
    where
        T: Send + 'static,
        J: FnOnce(&mut File) -> Result<T> + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        self.push(move |file| {
            if sender.is_closed() {
                return;
            }
            // An answer never overtakes the diagnostics of the text that it is about.
            file.publish_diagnostics();
            match catch_unwind(AssertUnwindSafe(|| job(file))) {
                Ok(outcome) => _ = sender.send(outcome),
                Err(_) => {
                    error!("a request failed, so the file is read again");
                    file.rebuild();
                }
            }
        });
        async { receiver.await.unwrap_or_else(|_| Err(Error::internal_error())) }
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
