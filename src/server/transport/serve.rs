//! The server's main loop.
//!
//! One thread frames the input. Another takes the messages strictly in order, and no handler
//! awaits before it has done its work, so every answer is from the text as it then stood.

use std::io;
use std::sync::Arc;

use futures::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tower_lsp::LspService;

use super::framing;
use super::guard::{Cancelled, Guard, Incoming};
use crate::server::backend::Backend;
use crate::server::files::Shared;
use crate::server::memory;
use crate::server::outbox::Outbox;

/// Serves on standard input and output until the client leaves. Returns whether it shut the
/// server down first, as the specification asks.
pub fn serve() -> io::Result<bool> {
    memory::use_one_arena();
    let (sender, mut inbox) = mpsc::unbounded_channel();
    let cancelled = Cancelled::default();
    let noted = cancelled.clone();
    // Reading never waits for writing, so a client that sends without reading cannot deadlock us.
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(frame) = framing::read_frame(&mut input) {
            if sender.send(Incoming::new(frame, &noted)).is_err() {
                break;
            }
        }
    });

    let shared = Arc::new(Shared::new(Outbox::default()));
    let builder = LspService::build(|client| Backend::new(client, shared.clone()))
        .custom_method("lastleaf/draw", Backend::draw)
        .custom_method("lastleaf/reading", Backend::reading)
        .custom_method("lastleaf/readings", Backend::readings)
        .custom_method("lastleaf/move", Backend::play);
    #[cfg(debug_assertions)]
    let builder = builder.custom_method("lastleaf/panic", Backend::panic);
    let (service, socket) = builder.finish();
    let mut guard = Guard::new(service, shared.clone(), cancelled);
    let (mut requests, mut answers) = socket.split();

    tokio::runtime::Builder::new_current_thread().build()?.block_on(async {
        let forwarder = shared.clone();
        tokio::spawn(async move {
            while let Some(request) = requests.next().await {
                forwarder.outbox.send(&request);
            }
        });
        while shared.outbox.is_open()
            && let Some(incoming) = inbox.recv().await
        {
            match incoming {
                Incoming::Answer(answer) => {
                    // This fails only once the service has stopped, when no answer matters.
                    _ = answers.send(answer).await;
                }
                Incoming::Exit => break,
                Incoming::Call(call) => guard.call(call).await,
                Incoming::Unreadable(unreadable) => guard.refuse(unreadable),
            }
            if inbox.is_empty() {
                shared.publish_diagnostics();
            }
        }
        shared.publish_diagnostics();
    });
    Ok(guard.was_shut_down())
}
