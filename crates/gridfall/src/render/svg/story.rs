//! Choosing the panels and the notes for each game.

use block_game::Removal;
use grid_core::{Grid, Pos};

use super::panel::{Panel, Role, Tile};
use crate::{render, text::counted};

/// A cascade with more rounds than this has its middle left out.
const MOST_ROUNDS: usize = 23;

/// With more removals than this, each panel shows several.
const MOST_REMOVAL_PANELS: usize = 11;

pub struct Story {
    pub panels: Vec<Panel>,
    pub notes: Vec<String>,
}

pub fn of_friends4(board: &friends4::Board) -> Story {
    let tiles = |board: &friends4::Board, cleared: &[Pos]| {
        let mut tiles = board
            .grid()
            .map(|&letter| (letter != friends4::EMPTY).then(|| tile(&letter, letter.into())));
        mark(&mut tiles, cleared);
        tiles
    };
    let rounds = board.rounds().count();
    let left_out = MOST_ROUNDS..rounds;
    let mut notes = vec!["Outlined tiles are cleared, and those above them fall.".to_owned()];
    if !left_out.is_empty() {
        notes.push(format!(
            "Rounds {MOST_ROUNDS} to {} are not drawn.",
            rounds - 1
        ));
    }
    let (mut panels, mut before, mut total) = (Vec::new(), board.clone(), 0);
    for (number, round) in (1..).zip(board.rounds()) {
        total += round.cleared().len();
        if !left_out.contains(&number) {
            let caption = format!("Round {number}: +{}, total {total}", round.cleared().len());
            panels.push(Panel {
                caption,
                tiles: tiles(&before, round.cleared()),
            });
        }
        before.clone_from(round.board());
    }
    panels.push(Panel {
        caption: "End: no square".to_owned(),
        tiles: tiles(&before, &[]),
    });
    Story { panels, notes }
}

pub fn of_block_game(board: &block_game::Board) -> Story {
    let outcome = board.solve();
    let mut grid = board.grid().clone();
    let tiles = |grid: &Grid<u32>| grid.map(|&id| (id != block_game::EMPTY).then(|| tile(&id, id)));
    let in_a_panel = outcome.removals().len().div_ceil(MOST_REMOVAL_PANELS);
    let mut panels = Vec::new();
    let mut done = 0;
    for removals in together(outcome.removals(), in_a_panel) {
        let mut tiles = tiles(&grid);
        let caption = match &removals[..] {
            [only] => format!("Removal {}: piece {}", done + 1, only.piece().id()),
            _ => format!("Removals {} to {}", done + 1, done + removals.len()),
        };
        for removal in removals {
            done += 1;
            mark(&mut tiles, &removal.piece().cells());
            for pos in removal.drops() {
                tiles[pos] = Some(Tile {
                    role: Role::BlackBlock,
                    ..tile(&format!("#{done}"), 0)
                });
            }
            render::block_game::remove(&mut grid, removal);
        }
        panels.push(Panel { caption, tiles });
    }
    let caption = format!("End: {} stuck", counted(outcome.stuck().len(), "piece"));
    panels.push(Panel {
        caption,
        tiles: tiles(&grid),
    });
    let mut notes = vec!["An outlined piece goes. Black blocks marked #1 are dropped for removal 1. Places are (row, column).".to_owned()];
    for stuck in outcome.stuck() {
        let (id, why) = (stuck.piece().id(), render::block_game::reason(stuck));
        notes.push(format!("Piece {id} is stuck: {why}."));
    }
    Story { panels, notes }
}

/// Splits the removals into groups of up to `most`, in which no black block lands where an earlier
/// removal of the group has a cell or a block.
fn together(removals: &[Removal], most: usize) -> Vec<Vec<Removal>> {
    let mut groups: Vec<Vec<Removal>> = Vec::new();
    for &removal in removals {
        let drops = removal.drops();
        let is_clear = |gone: &Removal| !drops.iter().any(|&at| gone.piece().bounds().contains(at));
        match groups.last_mut() {
            Some(group) if group.len() < most && group.iter().all(is_clear) => group.push(removal),
            _ => groups.push(vec![removal]),
        }
    }
    groups
}

fn tile(label: &impl ToString, key: u32) -> Tile {
    Tile {
        label: label.to_string(),
        key,
        role: Role::Stays,
    }
}

fn mark(tiles: &mut Grid<Option<Tile>>, places: &[Pos]) {
    for &pos in places {
        if let Some(tile) = &mut tiles[pos] {
            tile.role = Role::Goes;
        }
    }
}
