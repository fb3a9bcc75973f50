//! Judges let the stack take hundreds of megabytes, where a shell allows 8 MiB.

/// Raises this process's limit, which every program inherits.
#[cfg(unix)]
pub fn raise_stack_limit() {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    /// With no limit at all, an endless recursion would fill the memory.
    const STACK_BYTES: nix::libc::rlim_t = 512 << 20;
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_STACK) {
        // If the system refuses, the programs get what they would get from the shell.
        _ = setrlimit(Resource::RLIMIT_STACK, STACK_BYTES.max(soft).min(hard), hard);
    }
}

/// The command that gives a shell this process's limit.
#[cfg(unix)]
pub fn stack_command() -> Option<String> {
    use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

    Some(match getrlimit(Resource::RLIMIT_STACK).ok()? {
        (RLIM_INFINITY, _) => "ulimit -s unlimited".into(),
        (bytes, _) => format!("ulimit -s {}", bytes >> 10),
    })
}

/// Elsewhere a program's stack is fixed when it is linked.
#[cfg(not(unix))]
pub fn stack_command() -> Option<String> {
    None
}
