//! The signals that stop `check`. A solution runs in a process group of its own, which the terminal
//! doesn't signal, so each signal is noted here and then passed on.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts::signal, flag};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static IS_SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(windows)]
pub fn catch() -> io::Result<()> {
    flag::register(signal::SIGINT, Arc::clone(&IS_INTERRUPTED))?;
    flag::register(signal::SIGBREAK, Arc::clone(&IS_INTERRUPTED))?;
    Ok(())
}

/// Catches the signals that stop `check`, but leaves alone those that are ignored, as under `nohup`.
#[cfg(unix)]
pub fn catch() -> io::Result<()> {
    use signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    // Safe Rust can't ask whether a signal is ignored. But a shell inherits that, and POSIX forbids
    // it to trap such a signal. So this sends itself each one, and prints those that it could trap.
    const PRINT_UNIGNORED: &str = r#"for n; do trap "echo $n" "$n"; kill -"$n" $$; done"#;
    let shell = std::process::Command::new("/bin/sh")
        .args(["-c", PRINT_UNIGNORED, "sh"])
        .args([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP].map(|number| number.to_string()))
        .output()?;
    for line in String::from_utf8_lossy(&shell.stdout).lines() {
        match line.parse().map_err(io::Error::other)? {
            SIGTSTP => flag::register(SIGTSTP, Arc::clone(&IS_SUSPENDED))?,
            number => flag::register(number, Arc::clone(&IS_INTERRUPTED))?,
        };
    }
    Ok(())
}

/// Says whether Ctrl-C, Ctrl-\ or the like has come.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// After Ctrl-Z, stops `child` and this process until `fg`, and says how long that took.
#[cfg(unix)]
pub fn suspend_if_asked(
    child: &dyn process_wrap::std::ChildWrapper,
) -> Option<std::time::Duration> {
    IS_SUSPENDED.swap(false, Ordering::Relaxed).then(|| {
        let start = std::time::Instant::now();
        // The child may have just ended, and then there is nothing to stop.
        let _ = child.signal(signal::SIGSTOP);
        let _ = signal_hook::low_level::emulate_default_handler(signal::SIGTSTP);
        let _ = child.signal(signal::SIGCONT);
        start.elapsed()
    })
}
