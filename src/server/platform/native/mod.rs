//! The server as a program.

mod disk;
mod memory;
mod output;
mod parent;
mod threads;

pub use disk::{has_file, local_path, sees_disk};
pub use memory::{release_freed, use_one_arena};
pub use output::{log_lines, write_message};
pub use parent::exit_with;
pub use threads::{HAS_THREADS, spawn_work};
