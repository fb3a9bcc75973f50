//! The open files. Each has a queue of its own, so that none waits for another.

mod buffer;
mod file;
mod open_file;
mod paste;
mod preferences;
mod queue;
mod registry;

pub use file::File;
pub use open_file::OpenFile;
pub use queue::FileQueue;
pub use registry::Files;
