//! Serves as a program. One thread frames standard input, and feeds the main loop.

use std::io;

use tokio::sync::mpsc;
use tracing::info;

use super::message::Message;
use super::{framing, main_loop};
use crate::server::{log, platform};

/// Serves on standard input and output until the client leaves, or until the process `editor` is
/// gone. Returns whether the client shut the server down first, as the specification asks.
pub fn serve(editor: Option<u32>) -> io::Result<bool> {
    platform::use_one_arena();
    log::start(std::env::var(log::VARIABLE).ok());
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    let version = env!("CARGO_PKG_VERSION");
    info!(system, processor, process = std::process::id(), "lastleaf {version} is serving");
    if let Some(editor) = editor {
        platform::exit_with(editor);
    }

    let (sender, inbox) = mpsc::unbounded_channel();
    // Reading never waits for writing, so a client that sends without reading cannot deadlock us.
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(frame) = framing::read_frame(&mut input) {
            let message = match frame {
                Ok(body) => Message::parse(body),
                Err(cause) => Some(Message::unparsed(cause, true)),
            };
            if message.is_some_and(|message| sender.send(message).is_err()) {
                break;
            }
        }
    });

    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let was_shut_down = runtime.block_on(main_loop::run(inbox));
    // A file may still be at work for a client that no longer reads.
    runtime.shutdown_background();
    info!(was_shut_down, "exiting");
    Ok(was_shut_down)
}
