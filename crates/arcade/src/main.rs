//! Four small games for the terminal, drawn from `grid-core`'s scenes.
//!
//! A game in `games` turns a key into scenes. `show` plays those back in time, `picture` draws the
//! sprites, and `terminal` puts that on the screen.

mod game;
mod games;
mod picture;
mod show;
mod terminal;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use grid_core::Direction;

use game::{Game, Key};
use show::Show;
use terminal::Terminal;

/// How long one frame is shown, while anything moves.
const FRAME: Duration = Duration::from_millis(8);

/// Play with the arrows and the space bar, in a terminal of 80x24 or more. q or Ctrl-C quits.
#[derive(Parser)]
struct Arguments {
    game: games::Title,
    /// Deal the same game again
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let Arguments { game, seed } = Arguments::parse();
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    match game.start(seed).map_err(Box::from).and_then(play) {
        Ok(score) => {
            println!("Score: {score}. To play this game again, add --seed {seed}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            // The error may be that there is no longer a terminal to write to.
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Plays until the player quits, and gives the score.
fn play(mut game: Game) -> Result<usize, Box<dyn Error>> {
    let mut terminal = Terminal::take()?;
    let mut show = Show::new(&game);
    let (mut last_frame, mut until_clock) = (Instant::now(), pace(&game));
    loop {
        terminal.show(picture::draw(&show, &game.table)?)?;
        let press = terminal.next_key(if show.is_at_rest() {
            until_clock
        } else {
            FRAME
        })?;
        if press.is_some_and(is_quit) {
            return Ok(game.table.status.score);
        }
        let elapsed = last_frame.elapsed();
        last_frame += elapsed;
        show.advance(elapsed, &game);
        if let Some(key) = press.and_then(key_of) {
            show.add(game.press(key)?, &game);
        }
        if terminal.is_showing() {
            until_clock = until_clock.saturating_sub(elapsed);
        }
        if until_clock.is_zero() {
            show.add(game.press(Key::Clock)?, &game);
            until_clock = pace(&game);
        }
    }
}

/// The time between two steps that the game takes by itself. Most games never take one.
fn pace(game: &Game) -> Duration {
    let falling = game.table.status.falling.as_ref();
    falling.map_or(Duration::MAX, |falling| falling.pace)
}

fn is_quit(press: KeyEvent) -> bool {
    let is_ctrl_c = (press.code, press.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL);
    is_ctrl_c || matches!(press.code, KeyCode::Char('q' | 'Q'))
}

const fn key_of(press: KeyEvent) -> Option<Key> {
    Some(match press.code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char('u' | 'U') => Key::Undo,
        _ => return None,
    })
}
