//! The signals that stop `check`. A solution runs in a process group of its own, which the terminal
//! doesn't signal, so each signal is noted here and then passed on.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::{consts::signal, flag};

/// This is the number of the signal that interrupted the check, or 0.
static INTERRUPT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static IS_SUSPENDED: LazyLock<Arc<std::sync::atomic::AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(windows)]
pub fn catch() -> io::Result<()> {
    catch_interrupt(signal::SIGINT).and(catch_interrupt(signal::SIGBREAK))
}

/// Catches the signals that stop `check`, but not those that are ignored, as under `nohup`.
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
            SIGTSTP => _ = flag::register(SIGTSTP, Arc::clone(&IS_SUSPENDED))?,
            number => catch_interrupt(number)?,
        }
    }
    Ok(())
}

fn catch_interrupt(number: i32) -> io::Result<()> {
    flag::register_usize(
        number,
        Arc::clone(&INTERRUPT),
        number.unsigned_abs() as usize,
    )
    .map(drop)
}

/// Says whether Ctrl-C, Ctrl-\ or the like has come.
pub fn is_interrupted() -> bool {
    INTERRUPT.load(Ordering::Relaxed) != 0
}

/// Dies of the signal that came, if one did. A shell goes on with its loop after a command that
/// only exits, whatever the code. Windows has no such death.
pub fn die_if_interrupted() {
    if let (true, Ok(number @ 1..)) = (cfg!(unix), INTERRUPT.load(Ordering::Relaxed).try_into()) {
        let _ = signal_hook::low_level::emulate_default_handler(number);
    }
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
