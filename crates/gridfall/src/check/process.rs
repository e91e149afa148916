//! Running a child that cannot be trusted to stop, to stay small, or to clean up after itself.

use std::{
    fmt,
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{
    error::Error,
    memory,
    printed::{Capture, Printed},
    signals,
};

/// A child runs within these limits, and with these settings.
#[derive(Clone, Copy)]
pub struct Terms {
    pub time: Duration,
    pub memory_mib: u32,
    /// Memory is measured this often, which takes a look at every process of the system.
    pub measure_every: Duration,
    /// The seed fixes the order of a Python set, which would otherwise change from run to run.
    pub seed: u64,
    /// This makes Python write each piece of output at once, which is several times as slow.
    pub is_unbuffered: bool,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// The child was stopped at this time limit.
    OutOfTime(Duration),
    /// The child was stopped at this memory limit, in MiB.
    OutOfMemory(u32),
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    /// Says whether the child ran into a trap that its compiler put in.
    #[cfg(unix)]
    pub fn is_trap(self) -> bool {
        use std::os::unix::process::ExitStatusExt;

        use signal_hook::consts::{SIGILL, SIGTRAP};
        matches!(self, Self::Exited(status) if matches!(status.signal(), Some(SIGILL | SIGTRAP)))
    }

    /// Says whether the child may have run into a trap. Any crash is taken for one here.
    #[cfg(windows)]
    pub fn is_trap(self) -> bool {
        matches!(self, Self::Exited(status) if !status.success())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "it ended with {status}"),
            Self::OutOfTime(limit) => write!(f, "it took more than {} s", limit.as_secs_f64()),
            Self::OutOfMemory(limit) => write!(f, "it took more than {limit} MiB of memory"),
        }
    }
}

pub struct Output {
    pub stdout: Printed,
    pub stderr: Printed,
}

/// This owns a child and all that it starts, and kills them when it is dropped.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    terms: Terms,
    clock: Instant,
    last_measured: Instant,
    stdout: Option<Capture>,
    stderr: Option<Capture>,
}

impl Process {
    pub fn start(mut command: Command, terms: Terms) -> Result<Self, Error> {
        let program = command.get_program().display().to_string();
        command.env("PYTHONHASHSEED", (terms.seed % (1 << 32)).to_string());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let spawned = command.spawn();
        let mut child = spawned.map_err(|source| Error::CannotStart { program, source })?;
        Ok(Self {
            terms,
            clock: Instant::now(),
            last_measured: Instant::now(),
            stdout: child.stdout().take().map(Capture::start),
            stderr: child.stderr().take().map(Capture::start),
            child,
        })
    }

    /// Reads the child's clock, which stands still after Ctrl-Z.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    /// Sets the child's clock to zero, and gives it a new time limit.
    pub fn restart_clock(&mut self, limit: Duration) {
        (self.clock, self.terms.time) = (Instant::now(), limit);
    }

    /// Waits a moment, and says whether the child has ended or has passed a limit.
    pub fn poll(&mut self) -> Result<Option<Ending>, Error> {
        // Most runs are over in a few milliseconds, and long ones should not cost a core.
        let pause = self.elapsed() / 10;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(5)));
        #[cfg(unix)]
        if let Some(pause) = signals::suspend_if_asked(self.child.as_ref()) {
            self.clock += pause;
        }
        if signals::is_interrupted() {
            return Err(Error::Interrupted);
        }
        // Only the child itself is asked, since a job object would wait for its helpers too.
        if let Some(status) = self.child.inner_mut().try_wait()? {
            return Ok(Some(Ending::Exited(status)));
        }
        let (time, memory_mib) = (self.terms.time, self.terms.memory_mib);
        if self.last_measured.elapsed() > self.terms.measure_every {
            if memory::has_reached(self.child.id(), memory_mib) {
                return Ok(Some(Ending::OutOfMemory(memory_mib)));
            }
            self.last_measured = Instant::now();
        }
        Ok((self.elapsed() > time).then_some(Ending::OutOfTime(time)))
    }

    pub fn wait(&mut self) -> Result<Ending, Error> {
        loop {
            if let Some(ending) = self.poll()? {
                return Ok(ending);
            }
        }
    }

    /// Waits for the end, and returns it with what was printed.
    pub fn run(mut self) -> Result<(Ending, Output), Error> {
        Ok((self.wait()?, self.stop()))
    }

    /// Kills what still runs, and returns what was printed.
    pub fn stop(mut self) -> Output {
        let captures = [self.stdout.take(), self.stderr.take()];
        drop(self);
        let [stdout, stderr] = captures.map(|it| it.map(Capture::finish).unwrap_or_default());
        Output { stdout, stderr }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails only if the whole group has already gone.
        if self.child.start_kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}
