//! Reports a long job to the client, which has to accept the report before it may begin.

use std::sync::{Arc, Mutex, PoisonError};

use tower_lsp::lsp_types::notification::{self, Notification};
use tower_lsp::lsp_types::request::{Request, WorkDoneProgressCreate};
use tower_lsp::lsp_types::*;

use super::peer::Peer;
use crate::server::platform;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Asked,
    Begun,
    Over,
}

/// The report ends when this is dropped. The job never waits for the client's answer.
pub struct Progress(Arc<Report>);

struct Report {
    peer: Arc<Peer>,
    token: ProgressToken,
    stage: Mutex<Stage>,
}

impl Progress {
    /// Gives `None` if the client shows no progress.
    pub fn start(peer: &Arc<Peer>, title: String) -> Option<Self> {
        if !peer.abilities().progress {
            return None;
        }
        let token = ProgressToken::String(peer.outbox.fresh_id());
        let report =
            Arc::new(Report { peer: peer.clone(), token, stage: Mutex::new(Stage::Asked) });
        let progress = Self(report.clone());
        let params = WorkDoneProgressCreateParams { token: report.token.clone() };
        if platform::HAS_THREADS {
            tokio::spawn(async move {
                let client = &report.peer.client;
                if client.send_request::<WorkDoneProgressCreate>(params).await.is_ok() {
                    report.begin(title);
                }
            });
        } else {
            // The answer could be read only after the job. The client here is always the VS Code
            // extension, which accepts every report, and takes its messages in order.
            peer.outbox.tell(WorkDoneProgressCreate::METHOD, Some(params));
            report.begin(title);
        }
        Some(progress)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.end();
    }
}

impl Report {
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
        self.peer.outbox.notify(notification::Progress::METHOD, params);
    }
}
