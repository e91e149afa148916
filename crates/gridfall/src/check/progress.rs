//! The line that says what `check` is doing. It shows only on a terminal, and goes when dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        Self(ProgressBar::no_length().with_finish(ProgressFinish::AndClear))
    }

    /// For work whose length is not known.
    pub fn announce(&self, work: &'static str) {
        self.set_template("{msg}...");
        self.0.set_message(work);
    }

    pub fn count(&self, done: usize, boards: usize) {
        self.set_template("searching {bar:30} {pos}/{len} boards");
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
