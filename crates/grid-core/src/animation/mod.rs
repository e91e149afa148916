//! All that a game needs to draw its moves.
//!
//! A [`Scene`] is the record of one move, from [`Grid::record`](crate::Grid::record), or of one
//! round, from [`Cascade::animated`](crate::Cascade::animated). A [`Stage`] takes scenes and
//! elapsed time. It gives every [`Sprite`] to draw, and a [`Cue`] for each thing that happens on
//! the screen. The [guide](crate::guide) shows how a game uses them.
//!
#![doc = include_str!("../../chain.svg")]
//!
//! ```
//! use std::time::Duration;
//! use grid_core::animation::{Cue, Stage};
//! use grid_core::{Direction::Down, Grid, Kind, Pattern};
//!
//! let mut board: Grid<char> = "bca\n\
//!                              aad".parse()?;
//! let mut stage = Stage::new(board.clone(), '.', Duration::from_millis(100));
//!
//! let mut swap = board.record(Down, '.', Kind::loose_unless('.'));
//! swap.swap((0, 2), (1, 2))?;
//! stage.queue([swap.finish()]);
//! stage.queue(board.cascade_pattern(Down, '.', Pattern::Run(3)).animated());
//!
//! let mut score = 0;
//! let mut frame = |millis| -> Vec<_> {
//!     let cues = stage.advance(Duration::from_millis(millis), &board);
//!     score += cues.iter().filter(|cue| matches!(cue, Cue::Going { .. })).count();
//!     stage.sprites().map(|sprite| (*sprite.value(), sprite.point(), sprite.size())).collect()
//! };
//! assert!(frame(50).contains(&('d', (0.5, 2.0), 1.0)), "halfway through the swap");
//! assert!(frame(150).contains(&('a', (1.0, 0.0), 0.5)), "the match is bursting");
//! assert!(frame(125).contains(&('b', (0.25, 0.0), 1.0)), "the rest falls");
//! assert_eq!(score, 3);
//! # Ok::<(), grid_core::Error>(())
//! ```
//!
//! # Reading a scene yourself
//!
//! A scene has a [`Tile`] for each cell that does anything. The tile tells where that cell is and
//! what it looks like at each *tick*. All other cells stay as they were. In a round, tick 0 is the
//! moment after the clearing. At the last tick, the grid is as it is after the scene.
//!
//! If you keep a sprite for each place without a stage, take it from the place where its tile
//! [began](Tile::began_at), or make a new one. Then put it in the place where the tile
//! [ended](Tile::ended_at). Take all the sprites before you put any back, because one tile often
//! ends where another began.
//!
//! # The rules of a scene
//!
//! - A falling tile makes one step in a tick, straight or diagonally. In `swap`, `rearrange`,
//!   `move_shape`, `move_cells` and `push_in`, a tile glides its whole way in one tick.
//! - At each tick, no two tiles share a place on the grid, unless they are about to
//!   [merge](crate::Fall::merge). A falling tile never passes through a fixed cell, but it does
//!   pass over a [hole](crate::Kind::Hole).
//! - The tiles of a shape move together. So do [joined](crate::Fall::settle_joined) cells, and the
//!   lines that close up or rise.
//! - A change comes after all that moved before it, and before all that moves after it.
//! - Otherwise a tile waits only for its way to be free, or for a [`wait`](crate::Fall::wait). It
//!   may enter a place in the tick in which another tile vacates it. So a pile falls as one, and a
//!   plain fall takes as many ticks as its longest move.
//! - The new tiles of a refill wait in a line outside the grid, in the order in which they enter.
//! - A gap is never a tile. Any other cell is a tile if it moves or changes.
//!
//! # Limits
//!
//! - A stage shows one scene at a time. Scenes can't overlap in time, as they do in Panel de Pon,
//!   where the player swaps while other tiles are still falling.
//! - A stage knows one kind of gap, and draws every other cell as a tile. Keep goals or jelly in a
//!   second grid.
//! - A scene in which tiles fall straight takes time and memory for each tile. A scene with slides
//!   takes them for each step, and slides on a large grid make far more steps than the grid has
//!   cells. On a grid of well over 20×20, a sliding tile may wait longer than it needs to.

mod event;
mod tile;

mod scene;
#[cfg(feature = "serde")]
mod serde_form;

mod timeline;
mod traffic;

mod recording;
mod scenes;

mod cue;
mod sprite;
mod way;

mod cast;
mod script;
mod showing;
mod timing;

mod stage;

pub use crate::fall::Change;
pub use cue::{Cause, Cue, TileId};
pub use event::Event;
pub use scene::Scene;
pub use scenes::Scenes;
pub use sprite::Sprite;
pub use stage::Stage;
pub use tile::Tile;
pub use way::Way;
