//! The open files. Each has a queue of its own, so that none waits for another.

mod buffer;
mod file;
mod queue;
mod reading_choice;
mod registry;
mod view;

pub use file::File;
pub use queue::FileQueue;
pub use registry::Files;
pub use view::View;
