//! Ends the server when the editor's process is gone. The editor's children may keep the pipes open.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};
use tracing::warn;

const CHECK_EVERY: Duration = Duration::from_secs(1);

/// This takes a thread of its own, so that it works even while the others wait to write.
pub fn exit_with(editor: u32) {
    std::thread::spawn(move || {
        // On some systems no process can be seen, and then the editor's absence means nothing.
        if !is_alive(std::process::id()) {
            return;
        }
        while is_alive(editor) {
            std::thread::sleep(CHECK_EVERY);
        }
        warn!(process = editor, "the editor's process is gone");
        std::process::exit(1);
    });
}

fn is_alive(id: u32) -> bool {
    let (mut system, id) = (System::new(), Pid::from_u32(id));
    let details = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, details);
    system.process(id).is_some_and(|process| process.status() != ProcessStatus::Zombie)
}
