//! Writes messages to standard output, and the log to standard error.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use tracing_subscriber::{Layer, Registry};

/// A longer message is not held in memory. It is measured first, and then written piece by piece.
const LONGEST_HELD: usize = 4 << 20;
const PIECE: usize = 64 << 10;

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

pub fn write_message(message: &impl Serialize) -> io::Result<()> {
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

pub fn log_lines() -> impl Layer<Registry> {
    tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        // Complaining that standard error is closed would panic.
        .log_internal_errors(false)
}
