//! A request on its way through a file's queue.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use tower_lsp::jsonrpc::{Error, Id, Result};
use tracing::{debug, info};
use web_time::Instant;

use crate::server::files::{File, View};

/// A user notices a wait as long as this, so the log tells of it.
const SLOW: Duration = Duration::from_millis(250);

/// The requests that have been read and not yet begun, each with whether it has been cancelled.
#[derive(Clone, Default)]
pub struct Tickets(Arc<Mutex<HashMap<Id, bool>>>);

impl Tickets {
    pub fn issue(&self, id: Id) -> Ticket {
        self.lock().insert(id.clone(), false);
        Ticket { id, issued: Instant::now(), tickets: self.clone() }
    }

    /// A request that has been answered is no longer known, and nothing is kept of this then.
    pub fn cancel(&self, id: &Id) {
        if let Some(is_cancelled) = self.lock().get_mut(id) {
            *is_cancelled = true;
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Id, bool>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Ticket {
    pub id: Id,
    issued: Instant,
    tickets: Tickets,
}

impl Ticket {
    pub fn is_cancelled(&self) -> bool {
        self.tickets.lock().get(&self.id) == Some(&true)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.tickets.lock().remove(&self.id);
    }
}

pub struct Request {
    pub ticket: Ticket,
    pub method: String,
    pub params: Box<RawValue>,
}

impl Request {
    /// A file that is not open, or whose text is in doubt, gets a null answer.
    pub fn answer<P: DeserializeOwned, R: Serialize>(
        &self,
        file: &mut File,
        handler: impl FnOnce(&mut View<'_>, P) -> Result<R>,
    ) {
        self.run(file, |file| {
            let params = serde_json::from_str(self.params.get())
                .map_err(|error| Error::invalid_params(error.to_string()))?;
            file.view().map(|mut view| handler(&mut view, params)).transpose()
        });
    }

    /// Replies with the outcome of a job, unless the request has been cancelled meanwhile.
    pub fn run<R: Serialize>(&self, file: &mut File, job: impl FnOnce(&mut File) -> Result<R>) {
        let (peer, id, method) = (file.peer.clone(), &self.ticket.id, &self.method);
        if self.ticket.is_cancelled() {
            debug!(%id, method, "cancelled");
            return peer.outbox.reply(id, Err::<(), _>(Error::request_cancelled()));
        }
        // An answer never overtakes the diagnostics of the text that it is about.
        file.publish_diagnostics();
        let Ok(outcome) = catch_unwind(AssertUnwindSafe(|| job(file))) else {
            tracing::error!(%id, method, "failed, so the file is read again");
            peer.outbox.reply(id, Err::<(), _>(Error::internal_error()));
            return file.rebuild();
        };
        let error = outcome.as_ref().err().map(|error| error.code.code());
        peer.outbox.reply(id, outcome);
        let took = self.ticket.issued.elapsed();
        if took >= SLOW || error.is_some() {
            info!(%id, method, ?took, error, "answered");
        } else {
            debug!(%id, method, ?took, "answered");
        }
    }
}
