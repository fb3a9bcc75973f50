//! The server's main loop.
//!
//! One thread frames the input. The loop takes the messages strictly in order, and only routes
//! them. Each file's messages are handled in that order on tokio's pool of threads.

use std::io;

use futures::{SinkExt, StreamExt};
use tokio::sync::{mpsc, oneshot};
use tower_lsp::LspService;
use tracing::info;

use super::message::Incoming;
use super::router::Router;
use super::{framing, parent};
use crate::server::backend::Backend;
use crate::server::requests::Tickets;
use crate::server::{log, memory};

/// Serves on standard input and output until the client leaves, or until the process `editor` is
/// gone. Returns whether the client shut the server down first, as the specification asks.
pub fn serve(editor: Option<u32>) -> io::Result<bool> {
    memory::use_one_arena();
    log::start();
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    let version = env!("CARGO_PKG_VERSION");
    info!(system, processor, process = std::process::id(), "lastleaf {version} is serving");
    if let Some(editor) = editor {
        parent::exit_with(editor);
    }

    let (sender, inbox) = mpsc::unbounded_channel();
    // Reading never waits for writing, so a client that sends without reading cannot deadlock us.
    std::thread::spawn(move || {
        let (mut input, tickets) = (io::stdin().lock(), Tickets::default());
        while let Some(frame) = framing::read_frame(&mut input) {
            if sender.send(Incoming::new(frame, &tickets)).is_err() {
                break;
            }
        }
    });

    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let was_shut_down = runtime.block_on(run(inbox));
    // A file may still be at work for a client that no longer reads.
    runtime.shutdown_background();
    info!(was_shut_down, "exiting");
    Ok(was_shut_down)
}

async fn run(mut inbox: mpsc::UnboundedReceiver<Incoming>) -> bool {
    let (service, socket) = LspService::new(Backend::new);
    let Backend { peer, files } = service.inner().clone();
    let mut router = Router::new(service);
    let (mut requests, mut answers) = socket.split();
    let forwarder = peer.clone();
    tokio::spawn(async move {
        while let Some(request) = requests.next().await {
            forwarder.outbox.send(&request);
        }
    });

    while peer.outbox.is_open()
        && let Some(incoming) = inbox.recv().await
    {
        match incoming {
            Incoming::Call(call) => router.route(call).await,
            Incoming::Answer(answer) => {
                // This fails only once the service has stopped, when no answer matters.
                _ = answers.send(answer).await;
            }
            Incoming::Unreadable { reply, may_be_edit } => router.refuse(&reply, may_be_edit),
            Incoming::Ignored => {}
            Incoming::Exit => break,
        }
    }
    // A script may send all its messages at once, and only then read the replies.
    if peer.outbox.is_open() {
        let (done, is_done) = oneshot::channel::<()>();
        files.after_all(move || drop(done));
        _ = is_done.await;
    }
    router.was_shut_down()
}
