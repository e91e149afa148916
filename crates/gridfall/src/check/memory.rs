//! Measuring how much memory a child takes.
//!
//! The systems' own limits won't do. macOS ignores the one on address space, and Java and Node
//! reserve far more of that than they use.

use std::{collections::HashMap, fs};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Says whether a process and its descendants together hold `limit_mib` or more.
pub fn has_reached(root: u32, limit_mib: u32) -> bool {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut family = HashMap::new();
    let mut waiting = Vec::from_iter(system.process(Pid::from_u32(root)));
    while let Some(parent) = waiting.pop() {
        // Windows reuses the id of a parent that has gone, so a "child" may be an older stranger.
        if family.insert(parent.pid(), parent).is_none() {
            waiting.extend(system.processes().values().filter(|process| {
                process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time()
            }));
        }
    }
    let reaches = |bytes_of: fn(&Process) -> u64| {
        family.values().copied().map(bytes_of).sum::<u64>() >> 20 >= limit_mib.into()
    };
    // Shares are slow to work out, and are never more than the resident sizes.
    reaches(Process::memory) && (!cfg!(target_os = "linux") || reaches(proportional_share))
}

/// Counts a process's bytes on Linux, with each shared page split among its holders, as after a
/// fork. A process that has just ended holds none.
fn proportional_share(process: &Process) -> u64 {
    let mappings = fs::read(format!("/proc/{}/smaps", process.pid())).unwrap_or_default();
    String::from_utf8_lossy(&mappings)
        .lines()
        .filter_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"))
        .filter_map(|kib| kib.trim().parse::<u64>().ok())
        .sum::<u64>()
        << 10
}
