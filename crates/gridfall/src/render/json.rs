//! The steps as data. Steps are written as they are played, so a long game takes little memory.

use std::io::{self, Write};

use block_game::{Reason, Removal, Stuck};
use grid_core::Pos;
use serde::{Serialize, Serializer};

use crate::puzzle::{Board, Game, Puzzle, Rows};

pub fn write_line(out: &mut (impl Write + ?Sized), record: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    writeln!(out)
}

pub fn write_steps(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let board = puzzle.board();
    let (m, n) = puzzle.size();
    let outcome;
    let steps = match &board {
        Board::Friends4(board) => Steps::Friends4 { rounds: board },
        Board::BlockGame(board) => {
            outcome = board.solve();
            Steps::BlockGame {
                removals: outcome.removals(),
                stuck: outcome.stuck(),
            }
        }
    };
    let play = Play {
        game: puzzle.game(),
        m,
        n,
        board: puzzle.rows(),
        answer: puzzle.answer(),
        within_judge_limits: board.judge_objection().is_none(),
        steps,
    };
    write_line(out, &play)
}

#[derive(Serialize)]
struct Play<'a> {
    game: Game,
    m: usize,
    n: usize,
    board: &'a Rows,
    answer: usize,
    within_judge_limits: bool,
    #[serde(flatten)]
    steps: Steps<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Steps<'a> {
    Friends4 {
        #[serde(serialize_with = "write_rounds")]
        rounds: &'a friends4::Board,
    },
    BlockGame {
        #[serde(serialize_with = "write_removals")]
        removals: &'a [Removal],
        #[serde(serialize_with = "write_stuck")]
        stuck: &'a [Stuck],
    },
}

/// A place is written as `[row, column]`.
type Place = [usize; 2];

const fn place(pos: Pos) -> Place {
    [pos.row, pos.col]
}

fn write_rounds<S: Serializer>(board: &friends4::Board, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Round {
        cleared: Vec<Place>,
        fell: Vec<Fall>,
        board: Vec<String>,
        total: usize,
    }
    #[derive(Serialize)]
    struct Fall {
        from: Place,
        to: Place,
    }
    let mut total = 0;
    serializer.collect_seq(board.rounds().map(|round| {
        total += round.cleared().len();
        let falls = round.fell().iter().map(|fall| Fall {
            from: place(fall.from()),
            to: place(fall.to()),
        });
        Round {
            cleared: round.cleared().iter().copied().map(place).collect(),
            fell: falls.collect(),
            board: round.board().to_rows(),
            total,
        }
    }))
}

fn write_removals<S: Serializer>(removals: &[Removal], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Removed {
        id: u32,
        cells: [Place; 4],
        drops: [Place; 2],
    }
    serializer.collect_seq(removals.iter().map(|removal| Removed {
        id: removal.piece().id(),
        cells: removal.piece().cells().map(place),
        drops: removal.drops().map(place),
    }))
}

fn write_stuck<S: Serializer>(stuck: &[Stuck], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Left<'a> {
        id: u32,
        cells: [Place; 4],
        reason: &'static str,
        covers: Vec<Cover<'a>>,
    }
    #[derive(Serialize)]
    struct Cover<'a> {
        hole: Place,
        by: &'a [u32],
    }
    serializer.collect_seq(stuck.iter().map(|stuck| {
        let (reason, covers) = match stuck.reason() {
            Reason::Covered(covers) => ("covered", &covers[..]),
            _ => ("shape", &[][..]),
        };
        let covers = covers.iter().map(|cover| Cover {
            hole: place(cover.hole()),
            by: cover.by(),
        });
        Left {
            id: stuck.piece().id(),
            cells: stuck.piece().cells().map(place),
            reason,
            covers: covers.collect(),
        }
    }))
}
