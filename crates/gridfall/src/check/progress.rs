//! The line that says what `check` is doing. It shows only on a terminal, and goes when dropped.

use std::ffi::OsStr;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::printable;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(subject: &OsStr) -> Self {
        let subject = printable(&subject.to_string_lossy());
        let bar = ProgressBar::no_length().with_prefix(subject);
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Shows work whose length is not known.
    pub fn announce(&self, work: &'static str) {
        self.set_template("{prefix}: {msg}...");
        self.0.set_message(work);
    }

    pub fn count(&self, done: usize, boards: usize) {
        self.set_template("{prefix}: searching {bar:30} {pos}/{len} boards");
        self.0.set_length(boards as u64);
        self.0.set_position(done as u64);
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }

    fn set_template(&self, template: &str) {
        self.0
            .set_style(ProgressStyle::with_template(template).expect("a valid template"));
    }
}
