//! Collects what a program writes, in bounded memory, and never waits long for it.

use std::io::{self, Read};
use std::process::{ChildStderr, ChildStdout};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_IN_FLIGHT: usize = 16;
/// At least this much of the end of standard error is kept.
const ERRORS_KEPT: usize = 1 << 17;
/// A process that could not be stopped may hold a pipe open for ever.
const LAST_WAIT: Duration = Duration::from_millis(500);

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub struct Streams {
    chunks: Receiver<Chunk>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// The output has passed its limit, and the rest of it is dropped.
    pub is_flooded: bool,
    output_limit: usize,
}

impl Streams {
    pub fn new(output: ChildStdout, errors: ChildStderr, output_limit: usize) -> io::Result<Self> {
        let (sender, chunks) = sync_channel(CHUNKS_IN_FLIGHT);
        forward(output, Chunk::Output, sender.clone())?;
        forward(errors, Chunk::Errors, sender)?;
        Ok(Self { chunks, output: Vec::new(), errors: Vec::new(), is_flooded: false, output_limit })
    }

    /// Waits until the program writes something, but no longer than this.
    pub fn listen(&mut self, longest: Duration) {
        match self.chunks.recv_timeout(longest) {
            Ok(chunk) => self.keep(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(longest),
        }
    }

    /// Takes what is still in the pipes of a program that has ended.
    pub fn drain(&mut self) {
        let deadline = Instant::now() + LAST_WAIT;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = self.chunks.recv_timeout(left)
        {
            self.keep(chunk);
        }
    }

    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => {
                self.output.extend(bytes);
                self.is_flooded |= self.output.len() > self.output_limit;
                self.output.truncate(self.output_limit);
            }
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                if self.errors.len() > 2 * ERRORS_KEPT {
                    self.errors.drain(..self.errors.len() - ERRORS_KEPT);
                }
            }
        }
    }
}

/// Each pipe needs a thread, because reading one cannot be given a time limit.
fn forward(
    mut pipe: impl Read + Send + 'static,
    as_chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(as_chunk(buffer[..length].to_vec())).is_err() {
                return;
            }
        }
    })?;
    Ok(())
}
