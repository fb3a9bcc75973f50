//! `lastleaf stress`. The `command` prints what an `accepted` program has met, a failure's `summary`
//! and `report`, or an `obstacle`. It can `save` the input, and write it into a `shell` command.
//! `words` splits the commands that flags name.

mod accepted;
mod args;
mod command;
mod obstacle;
mod report;
mod save;
mod shell;
mod summary;
mod words;

pub use args::Args;
pub use command::run;
