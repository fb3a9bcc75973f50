//! Reports a long job to the client, which has to accept the report before it may begin.

use std::sync::{Arc, Mutex, PoisonError};

use tower_lsp::lsp_types::notification;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::*;

use super::connection::Connection;
use crate::server::platform;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Asked,
    Begun,
    Over,
}

/// The report ends when this is dropped. The job never waits for the client's answer.
pub struct Progress(Arc<State>);

struct State {
    connection: Arc<Connection>,
    token: ProgressToken,
    stage: Mutex<Stage>,
}

impl Progress {
    /// Gives `None` if the client shows no progress.
    pub fn start(connection: &Arc<Connection>, title: String) -> Option<Self> {
        if !connection.capabilities().progress {
            return None;
        }
        let token = ProgressToken::String(connection.fresh_id());
        let state = Arc::new(State {
            connection: connection.clone(),
            token,
            stage: Mutex::new(Stage::Asked),
        });
        let progress = Self(state.clone());
        let params = WorkDoneProgressCreateParams { token: state.token.clone() };
        if platform::HAS_THREADS {
            tokio::spawn(async move {
                let client = &state.connection.client;
                if client.send_request::<WorkDoneProgressCreate>(params).await.is_ok() {
                    state.begin(title);
                }
            });
        } else {
            // The answer could be read only after the job. The client here is always the VS Code
            // extension, which accepts every report, and takes its messages in order.
            connection.request_and_forget::<WorkDoneProgressCreate>(params);
            state.begin(title);
        }
        Some(progress)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.end();
    }
}

impl State {
    fn begin(&self, title: String) {
        let mut stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner);
        if *stage == Stage::Asked {
            self.send(WorkDoneProgress::Begin(WorkDoneProgressBegin {
                title,
                ..Default::default()
            }));
            *stage = Stage::Begun;
        }
    }

    fn end(&self) {
        let mut stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner);
        if *stage == Stage::Begun {
            self.send(WorkDoneProgress::End(WorkDoneProgressEnd::default()));
        }
        *stage = Stage::Over;
    }

    fn send(&self, progress: WorkDoneProgress) {
        let value = ProgressParamsValue::WorkDone(progress);
        let params = ProgressParams { token: self.token.clone(), value };
        self.connection.notify::<notification::Progress>(params);
    }
}
