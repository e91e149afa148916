//! The terminal: taking it over, showing a picture on it, and giving it back on every way out.

use std::io::{self, IsTerminal, Write};
use std::panic;

use crossterm::style::{Colored, Print, PrintStyledContent, Stylize};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use itertools::iproduct;

use crate::picture::{COLS, Picture, ROWS};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the games need a terminal for both input and output, and not a pipe or a file")]
    NoTerminal,
    #[error("the terminal is {0}x{1}, but the games need {COLS}x{ROWS}")]
    TooSmall(u16, u16),
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
}

/// The terminal in raw mode, until this is dropped.
pub struct Terminal {
    /// What is on the screen, if that is known.
    shown: Option<Picture>,
}

impl Terminal {
    pub fn take() -> Result<Self, Error> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Error::NoTerminal);
        }
        check_size()?;
        // A message would be lost with the alternate screen, so that has to go first.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        terminal::enable_raw_mode()?;
        let terminal = Self { shown: None };
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(terminal)
    }

    /// Writes the characters of `picture` that are not on the screen yet.
    pub fn show(&mut self, picture: Picture) -> io::Result<()> {
        let (mut out, shown) = (Vec::new(), self.shown.take());
        if shown.is_none() {
            queue!(out, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        }
        if let Err(error) = check_size() {
            queue!(out, Print(format!("{error}. Enlarge it, or press q.")))?;
        } else {
            for ((pos, mut glyph), (row, col)) in picture
                .positions()
                .zip(picture.iter().copied())
                .zip(iproduct!(0..ROWS, 0..COLS))
            {
                if glyph != shown.as_ref().map_or(' '.stylize(), |shown| shown[pos]) {
                    // Under `NO_COLOR`, crossterm would still write an empty escape for a colour.
                    let colour = &mut glyph.style_mut().foreground_color;
                    colour.take_if(|_| Colored::ansi_color_disabled_memoized());
                    queue!(out, cursor::MoveTo(col, row), PrintStyledContent(glyph))?;
                }
            }
            self.shown = Some(picture);
        }
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }

    /// Makes the next picture start from a blank screen, as it must after a change of size.
    pub fn forget(&mut self) {
        self.shown = None;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn check_size() -> Result<(), Error> {
    match terminal::size()? {
        (COLS.., ROWS..) => Ok(()),
        (cols, rows) => Err(Error::TooSmall(cols, rows)),
    }
}

/// Gives the terminal back, once. If that fails, there is nowhere left to say so.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            // With this lock held, the game can't draw on the screen that it has given back.
            let _stdout = io::stdout().lock();
            restore();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
