//! The server's main loop. It takes the messages strictly in order, and only routes them.

use futures::{SinkExt, StreamExt};
use tokio::sync::{mpsc, oneshot};
use tower_lsp::LspService;

use super::message::Incoming;
use super::router::Router;
use crate::server::backend::Backend;

/// Returns whether the client shut the server down before it left.
pub async fn run(mut inbox: mpsc::UnboundedReceiver<Incoming>) -> bool {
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
