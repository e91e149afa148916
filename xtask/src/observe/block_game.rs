//! The paths through `block-game`.

use block_game::{Board, DropError, Error, Piece, Reason, Stuck, internals, solution};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Observations, Subject, path, place};
use crate::{
    facts::{Cover, Facts, Verdict},
    reference::block_game as reference,
};

pub(super) fn observe(subject: &Subject) -> Observations {
    let lines = subject.rows();
    let parsed = || subject.text.parse::<Board>();
    let mut paths = vec![
        path("answer", || of_result(parsed().map(|board| board.answer()))),
        path("solve", || {
            parsed().map_or_else(|error| of_result(Err(error)), |board| by_outcome(&board))
        }),
    ];
    let mut reference = match reference::parse(&lines) {
        Ok(rows) => reference::facts(&rows),
        Err(fault) => Facts::of_result(Err(fault)),
    };
    if let (Ok(board), Some(Verdict::Answer(_))) = (parsed(), &reference.result) {
        let columns = random_columns(&board);
        let (landings, rows) = reference::play(&board.to_rows(), &columns);
        (reference.landings, reference.after_drops) = (Some(landings), Some(rows));
        paths.push(path("game", || by_game(&board, &columns)));
    }
    // Text that no argument can hold, such as a negative id, tests the parser alone.
    let numbers = |line: &&str| line.split_whitespace().map(str::parse).try_collect();
    if let Ok(rows) = lines
        .iter()
        .map(numbers)
        .collect::<Result<Vec<Vec<u32>>, _>>()
    {
        paths.splice(
            ..0,
            [
                path("solution", || of_result(solution(&rows))),
                path("readable", || of_result(internals::readable(&rows))),
                path("fast", || of_attempt(internals::fast(&rows), &rows)),
                path("portable", || of_attempt(internals::portable(&rows), &rows)),
            ],
        );
    }
    Observations { reference, paths }
}

fn of_result(result: Result<usize, Error>) -> Facts {
    Facts::of_result(result.map_err(|error| (error.code(), place(error.pos()))))
}

/// If the fast solver passed a legal board on, `solution` would be right but slow, so that counts
/// as a fault here.
fn of_attempt(answer: Option<usize>, rows: &[Vec<u32>]) -> Facts {
    let result = match answer {
        Some(answer) => Some(Verdict::Answer(answer)),
        None => Board::from_rows(rows)
            .ok()
            .map(|_| Verdict::Error("doubted".into())),
    };
    Facts {
        result,
        ..Facts::default()
    }
}

fn by_outcome(board: &Board) -> Facts {
    let box_of = |piece: &Piece| piece.bounds().positions().map(place).collect();
    let outcome = board.solve();
    let removals = outcome
        .removals()
        .iter()
        .map(|removal| (removal.piece().id(), removal.drops().map(place)))
        .collect_vec();
    let pieces = board
        .pieces()
        .iter()
        .map(|piece| (piece.id(), piece.cells().map(place).to_vec()));
    Facts {
        judge: Some(board.is_within_judge_limits()),
        removed: Some(removals.iter().map(|&(id, _)| id).sorted().collect()),
        pieces: Some(pieces.collect()),
        boxes: Some(board.pieces().iter().map(box_of).collect()),
        stuck: Some(
            outcome
                .stuck()
                .iter()
                .map(|stuck| (stuck.piece().id(), covers(stuck)))
                .collect(),
        ),
        replay: Some(reference::replay(&board.to_rows(), &removals)),
        ..Facts::of_result(Ok(removals.len()))
    }
}

/// Random columns to drop blocks into: enough to fill some on a small board. The greatest is just
/// off the board.
fn random_columns(board: &Board) -> Vec<usize> {
    let (rows, cols) = (board.grid().height(), board.grid().width());
    let seed = board
        .grid()
        .cells()
        .map(|(pos, &id)| (pos.row * cols + pos.col) as u64 * u64::from(id));
    let mut rng = Pcg64::seed_from_u64(seed.fold(0, u64::wrapping_add));
    (0..cols * rows.min(8))
        .map(|_| rng.random_range(0..=cols))
        .collect()
}

fn by_game(board: &Board, columns: &[usize]) -> Facts {
    let mut game = board.play();
    let landings = columns.iter().map(|&col| match game.drop_block(col) {
        Ok(landing) => Ok((landing.pos().row, landing.removed().map(Piece::id))),
        Err(DropError::Full { .. }) => Err("full"),
        Err(_) => Err("absent"),
    });
    Facts {
        landings: Some(landings.collect()),
        after_drops: Some(game.to_string().lines().map(str::to_owned).collect()),
        replay: Some(replay(board)),
        ..Facts::default()
    }
}

/// Plays the outcome's drops. Each must land where it says, and each second one remove its piece.
fn replay(board: &Board) -> Result<(), String> {
    let mut game = board.play();
    for removal in board.solve().removals() {
        for (pos, removed) in removal
            .drops()
            .into_iter()
            .zip([None, Some(removal.piece())])
        {
            let landing = game.drop_block(pos.col);
            if landing.map(|landing| (landing.pos(), landing.removed())) != Ok((pos, removed)) {
                return Err(format!("the block for {pos} gives {landing:?}"));
            }
        }
    }
    Ok(())
}

fn covers(stuck: &Stuck) -> Option<Vec<Cover>> {
    let Reason::Covered(covers) = stuck.reason() else {
        return None;
    };
    Some(
        covers
            .iter()
            .map(|cover| (place(cover.hole()), cover.by().to_vec()))
            .collect(),
    )
}
