//! `lastleaf stress`. The `command` prints a failure's `summary` and `report`, or an `obstacle`.

mod args;
mod command;
mod obstacle;
mod report;
mod summary;

pub use args::Args;
pub use command::run;
