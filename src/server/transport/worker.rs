//! Serves as a WebAssembly module. A worker must never block, so it hands over the messages that
//! have arrived, and then lets the main loop and the files run until all of them wait.

use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Notify, mpsc};
use tracing::info;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::main_loop;
use super::message::Message;
use crate::server::log;
use crate::server::platform::{self, Host};

#[wasm_bindgen]
pub struct Server {
    runtime: Runtime,
    inbox: mpsc::UnboundedSender<Message>,
    idle: Arc<Notify>,
}

#[wasm_bindgen]
impl Server {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, log_level: Option<String>) -> Result<Server, JsError> {
        platform::attach(host);
        log::start(log_level);
        platform::report_panics();
        info!(system = "WebAssembly", "lastleaf {} is serving", env!("CARGO_PKG_VERSION"));

        let idle = Arc::new(Notify::new());
        let waker = idle.clone();
        // The runtime parks when no task can go on. Waking it at that moment ends `work` instead.
        let runtime =
            Builder::new_current_thread().on_thread_park(move || waker.notify_one()).build()?;
        let (inbox, messages) = mpsc::unbounded_channel();
        // Otherwise tokio would break off a long burst of edits, to let the files work on a part.
        runtime.spawn(tokio::task::unconstrained(main_loop::run(messages)));
        Ok(Self { runtime, inbox, idle })
    }

    /// Takes one message's JSON. It has no effect before [`Self::work`].
    pub fn receive(&self, body: Vec<u8>) {
        if let Some(message) = Message::parse(body) {
            // This fails only after `exit`, when no message matters.
            _ = self.inbox.send(message);
        }
    }

    pub fn work(&self) {
        self.runtime.block_on(self.idle.notified());
    }
}
