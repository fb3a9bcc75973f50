//! The log. It names files and methods, and never holds a file's text.
//!
//! | Level | What it adds |
//! |---|---|
//! | `error` | Internal errors, with a backtrace under `RUST_BACKTRACE=1` |
//! | `warn` | Unreadable messages, lost edits and wrong settings |
//! | `info` | The versions, each file's opening, and requests that fail or are slow |
//! | `debug` | The client's capabilities, and each edit and reply |
//! | `trace` | Each message as it is received |

use tracing::level_filters::LevelFilter;
use tracing::{error, warn};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::platform;

pub const VARIABLE: &str = "LASTLEAF_LOG";
/// Neovim files every line as an error, so a server that is well says nothing unless it is asked.
const DEFAULT_LEVEL: LevelFilter = LevelFilter::WARN;

/// `asked` is the name of a level, if the user has chosen one.
pub fn start(asked: Option<String>) {
    let asked = asked.filter(|level| !level.trim().is_empty());
    let level = asked.as_ref().map_or(Ok(DEFAULT_LEVEL), |level| level.trim().parse());
    let own_events =
        Targets::new().with_target("lastleaf", *level.as_ref().unwrap_or(&DEFAULT_LEVEL));
    let subscriber = tracing_subscriber::registry().with(platform::log_lines()).with(own_events);
    // A program that embeds the server may have a log of its own.
    if subscriber.try_init().is_err() {
        return;
    }
    if level.is_err() {
        warn!("{VARIABLE} must be off, error, warn, info, debug or trace");
    }
    std::panic::set_hook(Box::new(|panic| {
        let backtrace = std::backtrace::Backtrace::capture();
        error!("lastleaf {} {panic}\n{backtrace}", env!("CARGO_PKG_VERSION"));
    }));
}
