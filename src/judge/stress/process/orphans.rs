//! Stops the processes that have left the program's process group, as `timeout` and `setsid` do.
//!
//! Linux can make this process the parent of every orphan among its descendants. So once the
//! program is gone, whatever it has left behind is found among this process's children.

use nix::errno::Errno;
use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
use nix::unistd::Pid;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Orphans {
    /// These children are not the program's, such as one that a shell has started before it became
    /// this process, or else they cannot be stopped.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        // Some emulators refuse this, and then the process group is all that can be stopped.
        _ = set_child_subreaper(true);
        Self { spared: children() }
    }

    /// The programs themselves must have been waited for.
    pub fn stop(&mut self) {
        // The children of an orphan become orphans in their turn.
        loop {
            let mut orphans = children();
            orphans.retain(|child| !self.spared.contains(child));
            if orphans.is_empty() {
                return;
            }
            for orphan in orphans {
                if kill(orphan, Signal::SIGKILL).is_err() || waitpid(orphan, None).is_err() {
                    self.spared.push(orphan);
                }
            }
        }
    }
}

fn children() -> Vec<Pid> {
    // Nearly always there are none, which is far quicker to learn than the list of all processes.
    let only_ask = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    if waitid(Id::All, only_ask) == Err(Errno::ECHILD) {
        return Vec::new();
    }
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    let own_id = sysinfo::Pid::from_u32(std::process::id());
    let children = system.processes().values().filter(|process| process.parent() == Some(own_id));
    children.map(|child| Pid::from_raw(child.pid().as_u32() as i32)).collect()
}
