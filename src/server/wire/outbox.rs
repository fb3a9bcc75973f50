//! Writes messages to the client, at once and one at a time.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use serde::Serialize;
use tower_lsp::jsonrpc::{Error, Id, Response};
use tower_lsp::lsp_types::notification::{Notification, ShowMessage};
use tower_lsp::lsp_types::{MessageType, ShowMessageParams};
use tracing::{info, warn};

const VERSION: &str = "2.0";
/// A longer message is not held in memory. It is measured first, and then written piece by piece.
const LONGEST_HELD: usize = 4 << 20;
const PIECE: usize = 64 << 10;

#[derive(Serialize)]
struct Call<'a, P> {
    jsonrpc: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    method: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    params: Option<P>,
}

#[derive(Serialize)]
struct Reply<'a, R> {
    jsonrpc: &'static str,
    result: R,
    id: &'a Id,
}

#[derive(Default)]
pub struct Outbox {
    is_closed: AtomicBool,
    serial: AtomicU64,
}

impl Outbox {
    pub fn is_open(&self) -> bool {
        !self.is_closed.load(Relaxed)
    }

    pub fn send(&self, message: &impl Serialize) {
        if let Err(error) = write(message)
            && !self.is_closed.swap(true, Relaxed)
        {
            info!(%error, "the client no longer reads");
        }
    }

    pub fn reply(&self, id: &Id, outcome: Result<impl Serialize, Error>) {
        match outcome {
            Ok(result) => self.send(&Reply { jsonrpc: VERSION, result, id }),
            Err(error) => self.send(&Response::from_error(id.clone(), error)),
        }
    }

    pub fn notify(&self, method: &str, params: impl Serialize) {
        self.send(&Call { jsonrpc: VERSION, id: None, method, params: Some(params) });
    }

    /// Sends a request whose answer does not matter. Its id is a string, unlike tower-lsp's own,
    /// so the answer is known and dropped.
    pub fn tell(&self, method: &str, params: Option<impl Serialize>) {
        self.send(&Call { jsonrpc: VERSION, id: Some(self.fresh_id()), method, params });
    }

    /// Shows the user a warning, and logs it.
    pub fn warn(&self, message: &str) {
        warn!("{message}");
        // VS Code would make a link of `[words](command:…)`.
        let message = message.replace("](", "]\u{200b}(");
        self.notify(ShowMessage::METHOD, ShowMessageParams { typ: MessageType::WARNING, message });
    }

    pub fn fresh_id(&self) -> String {
        format!("lastleaf-{}", self.serial.fetch_add(1, Relaxed))
    }
}

/// Counts the bytes that it is given, and holds them unless they are too many.
#[derive(Default)]
struct Body {
    length: usize,
    bytes: Vec<u8>,
}

impl Write for Body {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.length += bytes.len();
        if self.length <= LONGEST_HELD {
            self.bytes.extend_from_slice(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write(message: &impl Serialize) -> io::Result<()> {
    let mut body = Body::default();
    serde_json::to_writer(&mut body, message)?;
    let mut output = BufWriter::with_capacity(PIECE, io::stdout().lock());
    write!(output, "Content-Length: {}\r\n\r\n", body.length)?;
    if body.length <= LONGEST_HELD {
        output.write_all(&body.bytes)?;
    } else {
        serde_json::to_writer(&mut output, message)?;
    }
    output.flush()
}
