//! Collects what a program writes, in bounded memory, and never waits long for it.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use std::{mem, thread};

const CHUNK_BYTES: usize = 1 << 16;
/// A process that could not be stopped may hold a pipe open for ever.
const LAST_WAIT: Duration = Duration::from_millis(500);

/// What to keep of a stream that is too long.
pub enum Keep {
    First(usize),
    /// At least this many bytes, and at most twice as many.
    Last(usize),
}

pub struct Stream {
    bytes: Arc<Mutex<Vec<u8>>>,
    has_ended: Receiver<()>,
}

impl Stream {
    /// Each pipe needs a thread, because reading one cannot be given a time limit.
    pub fn new(mut pipe: impl Read + Send + 'static, keep: Keep) -> io::Result<Self> {
        let (bytes, (end, has_ended)) = (Arc::new(Mutex::new(Vec::new())), channel());
        let wanted = Arc::downgrade(&bytes);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut chunk)
                && let Some(bytes) = wanted.upgrade()
            {
                let mut bytes = bytes.lock().expect("reading does not panic");
                bytes.extend(&chunk[..length]);
                let all = bytes.len();
                match keep {
                    Keep::First(most) => bytes.truncate(most),
                    Keep::Last(least) if all > 2 * least => _ = bytes.drain(..all - least),
                    Keep::Last(_) => {}
                }
            }
            _ = end.send(());
        })?;
        Ok(Self { bytes, has_ended })
    }

    pub fn so_far(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().expect("reading does not panic")
    }

    /// Waits for what is still in the pipe of a program that has ended.
    pub fn finish(self) -> Vec<u8> {
        _ = self.has_ended.recv_timeout(LAST_WAIT);
        mem::take(&mut self.so_far())
    }
}
