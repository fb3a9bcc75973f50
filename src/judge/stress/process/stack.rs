//! Judges let the stack take hundreds of megabytes, where a shell allows 8 MiB.

use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit, setrlimit};

/// With no limit at all, an endless recursion would fill the memory.
const STACK_BYTES: nix::libc::rlim_t = 512 << 20;

/// Raises this process's limit, which every program inherits.
pub fn raise_stack_limit() {
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_STACK) {
        // If the system refuses, the programs get what they would get from the shell.
        _ = setrlimit(Resource::RLIMIT_STACK, STACK_BYTES.max(soft).min(hard), hard);
    }
}

/// The command that gives a shell this process's limit.
pub fn stack_command() -> Option<String> {
    Some(match getrlimit(Resource::RLIMIT_STACK).ok()? {
        (RLIM_INFINITY, _) => "ulimit -s unlimited".into(),
        (bytes, _) => format!("ulimit -s {}", bytes >> 10),
    })
}
