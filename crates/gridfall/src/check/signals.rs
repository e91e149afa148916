//! The keys that stop `check`. A solution runs in a process group of its own, which the terminal
//! doesn't signal, so each key is noted here and then passed on.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static IS_SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch() -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::{consts, flag};
        flag::register(consts::SIGQUIT, Arc::clone(&IS_INTERRUPTED))?;
        flag::register(consts::SIGTSTP, Arc::clone(&IS_SUSPENDED))?;
    }
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// Whether Ctrl-C, Ctrl-\ or the like has come.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// After Ctrl-Z, stops `child` and this process until `fg`, and says how long that took.
#[cfg(unix)]
pub fn suspend_if_asked(
    child: &dyn process_wrap::std::ChildWrapper,
) -> Option<std::time::Duration> {
    use signal_hook::{consts, low_level};
    IS_SUSPENDED.swap(false, Ordering::Relaxed).then(|| {
        let start = std::time::Instant::now();
        // The child may have just ended, and then there is nothing to stop.
        let _ = child.signal(consts::SIGSTOP);
        let _ = low_level::emulate_default_handler(consts::SIGTSTP);
        let _ = child.signal(consts::SIGCONT);
        start.elapsed()
    })
}
