//! Measuring how much memory a child takes.
//!
//! The systems' own limits won't do. macOS ignores the one on address space, and Java and Node
//! reserve far more of that than they use.

use std::collections::HashSet;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// What a process and its descendants hold now.
pub fn mib_in_use(root: u32) -> u64 {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut family = HashSet::new();
    let mut waiting = Vec::from_iter(system.process(Pid::from_u32(root)));
    let mut bytes = 0;
    while let Some(parent) = waiting.pop() {
        // Windows reuses the id of a parent that has gone, so a "child" may be an older stranger.
        if family.insert(parent.pid()) {
            bytes += parent.memory();
            waiting.extend(system.processes().values().filter(|process| {
                process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time()
            }));
        }
    }
    bytes >> 20
}
