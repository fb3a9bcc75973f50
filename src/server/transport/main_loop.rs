//! The server's main loop. It hands the messages to tower-lsp strictly in order, and writes each
//! reply when it is ready.

use std::time::Duration;

use futures::stream::FuturesUnordered;
use futures::{FutureExt, SinkExt, StreamExt};
use tokio::sync::mpsc;
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, ErrorCode, Request, Response};
use tower_service::Service;
use tracing::{debug, info, trace, warn};
use web_time::Instant;

use super::message::Message;
use crate::server::backend::Backend;

/// A user notices a wait as long as this, so the log tells of it.
const SLOW: Duration = Duration::from_millis(250);

/// Returns whether the client shut the server down before it left.
pub async fn run(mut inbox: mpsc::UnboundedReceiver<Message>) -> bool {
    let (mut service, socket) = Backend::service();
    let backend = service.inner().clone();
    let (mut own_requests, mut answers) = socket.split();
    let mut calls = FuturesUnordered::new();

    while backend.connection.is_open() {
        let message = tokio::select! {
            // Messages come first, so that a cancellation overtakes the reply that it is about.
            biased;
            message = inbox.recv() => message,
            Some(()) = calls.next() => continue,
            Some(request) = own_requests.next() => {
                backend.connection.send(request.method(), request.id().cloned(), request.params());
                continue;
            }
        };
        match message {
            Some(Message::Call(request)) if request.method() == "exit" => break,
            Some(Message::Call(request)) => {
                // A client that has the reply to `shutdown` expects no more.
                if request.method() == "shutdown" {
                    finish(&mut calls, &backend).await;
                }
                // The first poll puts the method's job on its queue, ahead of the next message's.
                let mut reply = Box::pin(call(&mut service, request, &backend));
                if reply.as_mut().now_or_never().is_none() {
                    calls.push(reply);
                }
            }
            // This fails only once the service has stopped, when no answer matters.
            Some(Message::Answer(answer)) => _ = answers.send(answer).await,
            Some(Message::Unreadable { id, error, may_be_edit }) => {
                warn!(error = &*error.message, "a message could not be read");
                backend.connection.owe_reply(id.clone());
                backend.connection.reply(Response::from_error(id, error));
                if may_be_edit {
                    backend.files.mark_out_of_sync(None, "a message could not be read".into());
                }
            }
            Some(Message::LostEdit { uri, cause }) => backend.files.mark_out_of_sync(uri, cause),
            None => break,
        }
    }
    // A script may send all its messages at once, and only then read the replies.
    if backend.connection.is_open() {
        finish(&mut calls, &backend).await;
    }
    backend.is_shut_down()
}

/// Waits until every request has its reply, and every file has published its diagnostics.
async fn finish(calls: &mut FuturesUnordered<impl Future>, backend: &Backend) {
    while calls.next().await.is_some() {}
    backend.files.finish_jobs().await;
}

/// Calls a method, and gives the future that writes its reply if it is a request.
fn call<'a>(
    service: &mut LspService<Backend>,
    request: Request,
    backend: &'a Backend,
) -> impl Future<Output = ()> + use<'a> {
    let (method, id, start) = (request.method().to_owned(), request.id().cloned(), Instant::now());
    trace!(method, "received");
    if let Some(id) = id.clone() {
        backend.connection.owe_reply(id);
    }
    // The service is always ready, because `initialize` never waits and `exit` ends the loop.
    let response = service.call(request);
    async move {
        let response = response.await.ok().flatten();
        let Some(id) = id else { return };
        // tower-lsp gives no reply to an unknown request whose name starts with `$/`.
        let response =
            response.unwrap_or_else(|| Response::from_error(id, Error::method_not_found()));
        let error = response.error().map(|error| error.code);
        // An unknown request has no file's queue to wait in. It waits for all of them, so that no
        // reply overtakes the diagnostics of an earlier edit.
        if error == Some(ErrorCode::MethodNotFound) {
            backend.files.finish_jobs().await;
        }
        let (id, took) = (response.id().clone(), start.elapsed());
        backend.connection.reply(response);
        if took >= SLOW || error.is_some_and(|error| error != ErrorCode::RequestCancelled) {
            info!(%id, method, ?took, ?error, "answered");
        } else {
            debug!(%id, method, ?took, ?error, "answered");
        }
    }
}
