//! Watching how much memory a child takes.
//!
//! The systems' own limits won't do. macOS ignores the one on address space, and Java and Node
//! reserve far more of that than they use.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most children are gone before the first look.
const INTERVAL: Duration = Duration::from_millis(50);

pub struct MemoryWatch {
    child: Pid,
    limit_mib: u32,
    last_look: Instant,
}

impl MemoryWatch {
    pub fn new(child: u32, limit_mib: u32) -> Self {
        Self {
            child: Pid::from_u32(child),
            limit_mib,
            last_look: Instant::now(),
        }
    }

    /// Whether the child and its descendants are over the limit, if it is time to look.
    pub fn is_exceeded(&mut self) -> bool {
        if self.last_look.elapsed() < INTERVAL {
            return false;
        }
        let used = bytes_used_by_family_of(self.child);
        self.last_look = Instant::now();
        used > u64::from(self.limit_mib) << 20
    }
}

fn bytes_used_by_family_of(root: Pid) -> u64 {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut family = HashSet::new();
    let mut waiting = Vec::from_iter(system.process(root));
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
    bytes
}
