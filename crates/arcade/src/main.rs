//! Three small games for the terminal, drawn from `grid-core`'s scenes alone.
//!
//! A game in `games` turns a key into scenes. A [`Stage`] plays those back in time, `picture` draws
//! its sprites, and `terminal` shows that.

mod game;
mod games;
mod picture;
mod terminal;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use grid_core::{Direction, animation::Stage};

use game::{Game, Key, Piece};
use terminal::Terminal;

/// How long a tile takes for one step, and how long one frame is shown.
const TICK: Duration = Duration::from_millis(80);
const FRAME: Duration = Duration::from_millis(16);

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
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Plays until the player quits, and gives the score.
fn play(mut game: Game) -> Result<usize, Box<dyn Error>> {
    let mut terminal = Terminal::take()?;
    let mut stage = Stage::new(game.board.clone(), Piece::Gap, TICK);
    loop {
        let began = Instant::now();
        terminal.show(picture::draw(&stage, game.board.bounds(), &game.status)?)?;
        let has_event = stage.scene().is_none() || event::poll(FRAME)?;
        let event = has_event.then(event::read).transpose()?;
        stage.advance(began.elapsed(), &game.board);
        if let Some(Event::Resize(..)) = event {
            terminal.forget();
        }
        let Some(press) = event.and_then(|event| event.as_key_press_event()) else {
            continue;
        };
        let key = match press.code {
            KeyCode::Char('q' | 'Q') => break,
            KeyCode::Char('c') if press.modifiers == KeyModifiers::CONTROL => break,
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Char(' ') => Key::Space,
            _ => continue,
        };
        let scenes = game.press(key)?;
        stage.queue(scenes);
    }
    Ok(game.status.score)
}
