//! The keys that stop `check`. A solution runs in a process group of its own, which the terminal
//! doesn't signal, so each key is noted here and then passed on.

#[cfg(unix)]
use std::time::{Duration, Instant};
use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

#[cfg(unix)]
use process_wrap::std::ChildWrapper;
use signal_hook::{consts, flag};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static IS_SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(unix)]
const WINDOW_CLOSED: i32 = consts::SIGHUP;
#[cfg(windows)]
const WINDOW_CLOSED: i32 = consts::SIGBREAK;

pub fn catch() -> io::Result<()> {
    #[cfg(unix)]
    flag::register(consts::SIGTSTP, Arc::clone(&IS_SUSPENDED))?;
    for &signal in consts::TERM_SIGNALS.iter().chain([&WINDOW_CLOSED]) {
        flag::register(signal, Arc::clone(&IS_INTERRUPTED))?;
    }
    Ok(())
}

/// Whether Ctrl-C, Ctrl-\ or the like has come.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// After Ctrl-Z, stops `child` and this process until `fg`, and says how long that took.
#[cfg(unix)]
pub fn suspend_if_asked(child: &dyn ChildWrapper) -> Option<Duration> {
    IS_SUSPENDED.swap(false, Ordering::Relaxed).then(|| {
        let start = Instant::now();
        // The child may have just ended, and then there is nothing to stop.
        let _ = child.signal(consts::SIGSTOP);
        let _ = signal_hook::low_level::emulate_default_handler(consts::SIGTSTP);
        let _ = child.signal(consts::SIGCONT);
        start.elapsed()
    })
}
