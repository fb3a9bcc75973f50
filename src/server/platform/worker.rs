//! The server as a WebAssembly module. It has one thread, and reaches the world through its host.

use std::cell::OnceCell;
use std::io::{self, Write};

use serde::Serialize;
use tracing_subscriber::{Layer, Registry};
use wasm_bindgen::prelude::wasm_bindgen;

pub const HAS_THREADS: bool = false;

#[wasm_bindgen]
extern "C" {
    /// The object that `editors/vscode/src/worker/serve.ts` hands to the module.
    pub type Host;

    #[wasm_bindgen(method)]
    fn send(host: &Host, message: &str);

    #[wasm_bindgen(method)]
    fn log(host: &Host, line: &str);

    #[wasm_bindgen(method)]
    fn panicked(host: &Host, message: &str);

    #[wasm_bindgen(method, getter, js_name = seesDisk)]
    fn sees_disk(host: &Host) -> bool;

    #[wasm_bindgen(method, js_name = hasFile)]
    fn has_file(host: &Host, uri: &str) -> bool;
}

thread_local! {
    static HOST: OnceCell<Host> = const { OnceCell::new() };
}

/// To be called before anything else here. Only the first host counts.
pub fn attach(host: Host) {
    HOST.with(|cell| {
        cell.get_or_init(|| host);
    });
}

fn with_host<T>(call: impl FnOnce(&Host) -> T) -> T {
    HOST.with(|cell| call(cell.get().expect("the host is attached before the server starts")))
}

/// A panic and a failed allocation stop the module in the same way. Only a panic has a hook, which
/// is how the host tells them apart.
pub fn report_panics() {
    let log_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log_panic(panic);
        with_host(|host| host.panicked(&panic.to_string()));
    }));
}

/// The work begins once the main loop has taken all the messages that are waiting.
pub fn spawn_work(work: impl FnOnce() + Send + 'static) {
    tokio::spawn(async { work() });
}

pub fn write_message(message: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_string(message)?;
    with_host(|host| host.send(&text));
    Ok(())
}

/// The lines have no time, since the standard library has no clock here, and the editor adds one.
pub fn log_lines() -> impl Layer<Registry> {
    tracing_subscriber::fmt::layer().with_writer(|| HostLog).with_target(false).without_time()
}

struct HostLog;

impl Write for HostLog {
    /// The subscriber writes each event whole.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        with_host(|host| host.log(String::from_utf8_lossy(line).trim_end()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// This is false in a browser.
pub fn sees_disk() -> bool {
    with_host(Host::sees_disk)
}

pub fn has_file(uri: &str) -> bool {
    with_host(|host| host.has_file(uri))
}

/// A worker ends with the editor's process, so there is nothing to watch.
pub fn exit_with(_editor: u32) {}

/// A module's memory cannot shrink. What has been freed is used again.
pub fn release_freed() {}
