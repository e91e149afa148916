//! How a command ends: its exit code, and what it says on standard error.

use std::io::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    Counterexample = 1,
    /// The input or the usage was bad, or a solution could not be checked.
    Refused = 2,
    /// Only Windows exits with this. Elsewhere the command dies of the signal.
    Interrupted = 130,
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
