//! The server as a program.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};
use tower_lsp::lsp_types::Url;
use tracing::warn;
use tracing_subscriber::{Layer, Registry};

pub const HAS_THREADS: bool = true;

/// Gives a file's work a thread of tokio's pool.
pub fn spawn_work(work: impl FnOnce() + Send + 'static) {
    tokio::task::spawn_blocking(work);
}

pub fn write_message(message: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_string(message)?;
    let mut output = io::stdout().lock();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}

pub fn log_lines() -> impl Layer<Registry> {
    tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        // Complaining that standard error is closed would panic.
        .log_internal_errors(false)
}

pub fn sees_disk() -> bool {
    true
}

pub fn has_file(uri: &str) -> bool {
    let Ok(url) = Url::parse(uri) else { return false };
    url.to_file_path().is_ok_and(|path| path.symlink_metadata().is_ok())
}

/// Ends the server when the editor's process is gone, whose children may keep the pipes open. This
/// takes a thread of its own, so that it works even while the others wait to write.
pub fn exit_with(editor: u32) {
    const CHECK_EVERY: Duration = Duration::from_secs(1);
    std::thread::spawn(move || {
        // On some systems no process can be seen, and then the editor's absence means nothing.
        if !is_alive(std::process::id()) {
            return;
        }
        while is_alive(editor) {
            std::thread::sleep(CHECK_EVERY);
        }
        warn!(process = editor, "the editor's process is gone");
        std::process::exit(1);
    });
}

fn is_alive(id: u32) -> bool {
    let (mut system, id) = (System::new(), Pid::from_u32(id));
    let details = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, details);
    system.process(id).is_some_and(|process| process.status() != ProcessStatus::Zombie)
}

/// Call this before any thread starts. With an arena for each thread, glibc keeps about 20% of a
/// closed file's memory.
#[allow(unsafe_code, reason = "the allocator has no safe interface for this")]
pub fn use_one_arena() {
    // SAFETY: `mallopt` takes no pointer, and no other thread is allocating yet.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Without this, glibc keeps most of what is freed, such as 70% of a closed file's memory.
#[allow(unsafe_code, reason = "the allocator has no safe interface for this")]
pub fn release_freed() {
    // SAFETY: `malloc_trim` takes no pointer, and may be called from any thread at any time.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
