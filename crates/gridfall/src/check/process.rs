//! Running a child that cannot be trusted to stop, to stay small, or to clean up after itself.

use std::{
    fmt, io,
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{
    error::Error,
    memory::MemoryWatch,
    printed::{Capture, Printed},
    signals,
};

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u32,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime(Duration),
    OutOfMemory { limit_mib: u32 },
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "it ended with {status}"),
            Self::OutOfTime(limit) => write!(f, "it took more than {} s", limit.as_secs_f64()),
            Self::OutOfMemory { limit_mib } => {
                write!(f, "it took more than {limit_mib} MiB of memory")
            }
        }
    }
}

pub struct Output {
    pub stdout: Printed,
    pub stderr: Printed,
}

/// A child and all that it starts. They are killed when this is dropped.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    limits: Limits,
    clock: Instant,
    memory: MemoryWatch,
    stdout: Option<Capture>,
    stderr: Option<Capture>,
}

impl Process {
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        Ok(Self {
            limits,
            clock: Instant::now(),
            memory: MemoryWatch::new(child.id(), limits.memory_mib),
            stdout: child.stdout().take().map(Capture::start),
            stderr: child.stderr().take().map(Capture::start),
            child,
        })
    }

    /// The time on the child's clock, which stands still after Ctrl-Z.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    /// Gives the child this long from now.
    pub fn restart_clock(&mut self, limit: Duration) {
        (self.clock, self.limits.time) = (Instant::now(), limit);
    }

    /// Waits a moment, and says how the child ended, if it has or must.
    pub fn poll(&mut self) -> Result<Option<Ending>, Error> {
        // Most runs are over in a few milliseconds, and long ones should not cost a core.
        let pause = self.elapsed() / 10;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(5)));
        let before = Instant::now();
        if signals::suspend_if_asked(self.child.as_ref()) {
            self.clock += before.elapsed();
        }
        if signals::is_interrupted() {
            return Err(Error::Interrupted);
        }
        // Only the child itself is asked, since a job object would wait for its helpers too.
        Ok(match self.child.inner_mut().try_wait()? {
            Some(status) => Some(Ending::Exited(status)),
            None if self.memory.is_exceeded() => Some(Ending::OutOfMemory {
                limit_mib: self.limits.memory_mib,
            }),
            None if self.elapsed() > self.limits.time => Some(Ending::OutOfTime(self.limits.time)),
            None => None,
        })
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
