//! Gives each file's work a thread of tokio's pool.

pub const HAS_THREADS: bool = true;

pub fn spawn_work(work: impl FnOnce() + Send + 'static) {
    tokio::task::spawn_blocking(work);
}
