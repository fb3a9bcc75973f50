//! The log, on standard error. It names files and methods, and never holds a file's text.

use tracing::level_filters::LevelFilter;
use tracing::{error, warn};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const VARIABLE: &str = "LASTLEAF_LOG";
/// Neovim files every line as an error, so a server that is well says nothing unless it is asked.
const DEFAULT_LEVEL: LevelFilter = LevelFilter::WARN;

pub fn start() {
    let asked = std::env::var(VARIABLE).ok().filter(|level| !level.trim().is_empty());
    let level = asked.as_ref().map_or(Ok(DEFAULT_LEVEL), |level| level.trim().parse());
    let own_events =
        Targets::new().with_target("lastleaf", *level.as_ref().unwrap_or(&DEFAULT_LEVEL));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        // Complaining that standard error is closed would panic.
        .log_internal_errors(false);
    // A program that embeds the server may have a log of its own.
    if tracing_subscriber::registry().with(own_events).with(lines).try_init().is_err() {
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
