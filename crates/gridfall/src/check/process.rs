//! Running a child that cannot be trusted to stop, to stay quiet, or to clean up after itself.

use std::{
    collections::VecDeque,
    io::{self, Read},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Error;
use crate::text::decode;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Turns Ctrl-C into an error, so that children are killed and files removed on the way out.
pub fn catch_interrupts() -> Result<(), Error> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| io::Error::other(error).into())
}

/// A child and all that it starts. They are killed when this is dropped.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    started: Instant,
    stdout: Option<Capture>,
    stderr: Option<Capture>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let stdout = child.stdout().take().map(Capture::start);
        let stderr = child.stderr().take().map(Capture::start);
        Ok(Self {
            child,
            started: Instant::now(),
            stdout,
            stderr,
        })
    }

    /// Waits a moment, and says how the child ended if it has.
    pub fn poll(&mut self) -> Result<Option<ExitStatus>, Error> {
        // Most runs are over in a few milliseconds, and long ones should not cost a core.
        let pause = self.started.elapsed() / 10;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(5)));
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Error::Interrupted);
        }
        Ok(self.child.try_wait()?)
    }

    /// Says how the child ended, or `None` if it took longer than `limit`.
    pub fn wait(&mut self, limit: Duration) -> Result<Option<ExitStatus>, Error> {
        loop {
            let status = self.poll()?;
            if status.is_some() || self.started.elapsed() > limit {
                return Ok(status);
            }
        }
    }

    /// Kills what still runs, and returns the two ends of its standard output and error.
    pub fn finish(mut self) -> [String; 2] {
        self.kill();
        [self.stdout.take(), self.stderr.take()]
            .map(|capture| capture.map(Capture::text).unwrap_or_default())
    }

    fn kill(&mut self) {
        // This fails only if the whole group has already gone.
        if self.child.start_kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A pipe that is drained by a thread.
struct Capture {
    kept: Arc<Mutex<Ends>>,
    /// Hangs up when the pipe has closed.
    closed: Receiver<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let kept = Arc::new(Mutex::new(Ends::default()));
        let (open, closed) = mpsc::channel();
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                shared
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .push(&chunk[..length]);
            }
            drop(open);
        });
        Self { kept, closed }
    }

    fn text(self) -> String {
        // A process that has left the group could hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_secs(1));
        self.kept
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .text()
    }
}

/// The start and the end of a stream. A compiler's news is at the start, and a trace's at the end.
#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    has_gap: bool,
}

impl Ends {
    const EACH: usize = 2000;

    fn push(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(Self::EACH - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(Self::EACH);
        self.tail.drain(..excess);
        self.has_gap |= excess > 0;
    }

    fn text(&mut self) -> String {
        let tail = self.tail.make_contiguous();
        if !self.has_gap {
            return decode(&[&self.head[..], tail].concat()).into_owned();
        }
        // The cuts may fall inside a character, or inside a last line that only ends in digits.
        format!(
            "{}\n...{}",
            String::from_utf8_lossy(&self.head),
            String::from_utf8_lossy(tail)
        )
    }
}
