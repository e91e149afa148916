//! The terminal: taking it over, showing a picture on it, and giving it back on every way out.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, Event, KeyEvent};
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
    #[error("the terminal has closed")]
    Closed,
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
}

/// How often to check that the terminal is still there. It can close without any signal.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

enum Input {
    Event(io::Result<Event>),
    #[cfg(unix)]
    Signal(i32),
}

/// The terminal in raw mode, until this is dropped.
pub struct Terminal {
    /// What is on the screen, if that is known.
    shown: Option<Picture>,
    inputs: Receiver<Input>,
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
        let (sender, inputs) = mpsc::channel();
        #[cfg(unix)]
        send_signals(sender.clone())?;
        let mut terminal = Self {
            shown: None,
            inputs,
        };
        terminal.enter()?;
        send_events(sender);
        Ok(terminal)
    }

    /// Waits up to `limit` for a key. It may return sooner, with none.
    pub fn next_key(&mut self, limit: Duration) -> Result<Option<KeyEvent>, Error> {
        match self.inputs.recv_timeout(limit.min(LONGEST_WAIT)) {
            Ok(Input::Event(event)) => match event? {
                Event::Resize(..) => self.shown = None,
                event => return Ok(event.as_key_press_event()),
            },
            #[cfg(unix)]
            Ok(Input::Signal(signal)) => self.obey(signal)?,
            Err(_) if !io::stdin().is_terminal() => return Err(Error::Closed),
            Err(_) => {}
        }
        Ok(None)
    }

    /// Whether the player can see the game. A terminal that is too small shows only a message.
    pub const fn is_showing(&self) -> bool {
        self.shown.is_some()
    }

    /// Writes the characters of `picture` that are not on the screen yet.
    pub fn show(&mut self, picture: Picture) -> io::Result<()> {
        let (mut out, shown) = (Vec::new(), self.shown.take());
        // A game that has been stopped has given the screen back.
        if !terminal::is_raw_mode_enabled()? {
            return Ok(());
        }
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

    fn enter(&mut self) -> io::Result<()> {
        self.shown = None;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    /// Gives the terminal back before a signal ends or stops the game, and takes it again when the
    /// game continues. The shell has reset the terminal by then, even if the game was given no
    /// time.
    #[cfg(unix)]
    fn obey(&mut self, signal: i32) -> io::Result<()> {
        restore();
        if signal == signal_hook::consts::SIGCONT {
            self.enter()
        } else {
            signal_hook::low_level::emulate_default_handler(signal)
        }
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

/// Reads keys on a thread of its own, because crossterm's read never returns once the terminal has
/// closed.
fn send_events(sender: Sender<Input>) {
    thread::spawn(move || while sender.send(Input::Event(event::read())).is_ok() {});
}

#[cfg(unix)]
fn send_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| sender.send(Input::Signal(signal)))
    });
    Ok(())
}
