//! Gets glibc to give a closed file's memory back. Without trimming it keeps about 70% of
//! it, and with an arena for each thread about 20%.

#![allow(unsafe_code, reason = "the allocator has no safe interface for this")]

/// To be called before any thread starts.
pub fn use_one_arena() {
    // SAFETY: `mallopt` takes no pointer, and no other thread is allocating yet.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

pub fn release_freed() {
    // SAFETY: `malloc_trim` takes no pointer, and may be called from any thread at any time.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
