//! Looks at a program while it runs, so that it can be stopped at its limits.

use std::iter::successors;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::judge::stress::run::Cost;

/// Start times are in whole seconds, so reused ids may still make a chain of parents a cycle.
const MOST_GENERATIONS: usize = 64;

/// What the living descendants of a process have taken so far. As in the system's own account, the
/// times add up, and the memory is that of the largest.
pub fn cost_so_far(system: &mut System, ancestor: Pid) -> Cost {
    let mut cost = Cost::default();
    for process in descendants(system, ancestor) {
        cost.time += Duration::from_millis(process.accumulated_cpu_time());
        cost.memory = cost.memory.max(process.memory());
    }
    cost
}

pub fn descendants(system: &mut System, ancestor: Pid) -> Vec<&Process> {
    let details = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    let is_descendant = |process: &&Process| {
        let parents = successors(parent(system, process), |&child| parent(system, child));
        parents.take(MOST_GENERATIONS).any(|parent| parent.pid() == ancestor)
    };
    system.processes().values().filter(is_descendant).collect()
}

/// On Windows an orphan, such as Explorer, keeps its parent's id, which soon goes to a new process.
fn parent<'a>(system: &'a System, child: &Process) -> Option<&'a Process> {
    system.process(child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
}

/// The machine's memory, or the part of it that a container may use.
pub fn total_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
}
