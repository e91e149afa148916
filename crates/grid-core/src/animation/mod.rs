//! All that a game needs to draw its moves.
//!
//! A [`Scene`] is the record of one move, from [`Grid::record`](crate::Grid::record), or of one
//! round, from [`Cascade::animated`](crate::Cascade::animated). A [`Stage`] takes scenes and
//! elapsed time, and gives every [`Sprite`] to draw.
//!
#![doc = include_str!("../../chain.svg")]
//!
//! ```
//! use std::time::Duration;
//! use grid_core::{Direction::Down, Grid, Kind, Pattern, animation::Stage};
//!
//! let mut board: Grid<char> = "bca\n\
//!                              aad".parse()?;
//! let mut stage = Stage::new(board.clone(), '.', Duration::from_millis(100));
//!
//! let mut swap = board.record(Down, '.', Kind::loose_unless('.'));
//! swap.swap((0, 2), (1, 2))?;
//! stage.queue([swap.finish()])?;
//! stage.queue(board.cascade_pattern(Down, '.', Pattern::Run(3)).animated())?;
//!
//! let mut frame = |millis| -> Vec<_> {
//!     stage.advance(Duration::from_millis(millis));
//!     stage.sprites().map(|sprite| (*sprite.value(), sprite.point(), sprite.size())).collect()
//! };
//! assert!(frame(50).contains(&('d', (0.5, 2.0), 1.0)), "halfway through the swap");
//! assert!(frame(150).contains(&('a', (1.0, 0.0), 0.5)), "the match is bursting");
//! assert!(frame(125).contains(&('b', (0.25, 0.0), 1.0)), "the rest falls");
//! # Ok::<(), grid_core::Error>(())
//! ```
//!
//! # Reading a scene yourself
//!
//! A scene has a [`Tile`] for each cell that does anything, which tells where that cell is and what
//! it looks like at each *tick*. All other cells stay as they were. In a round, tick 0 is the
//! moment after the clearing. At the last tick, the grid is as the scene leaves it.
//!
//! A game that keeps a sprite for each cell takes it from where its tile
//! [began](Tile::began_at), or makes a new one, and files it where the tile
//! [ended](Tile::ended_at). Take them all before you file any, since one tile often ends where
//! another began. A tile's [`events`](Tile::events) are the cues for bursts and sounds.
//!
//! # The rules of a scene
//!
//! - A tile moves at most one step in a tick, straight or diagonally. Only a swap, `rearrange`,
//!   `move_shape` and `move_cells` can make it jump further.
//! - No two tiles share a place, unless they are about to [merge](crate::Fall::merge), and none
//!   passes through a fixed cell. A falling tile does pass over a [hole](crate::Kind::Hole).
//! - A shape, [joined](crate::Fall::settle_joined) cells and lines that close up move together.
//! - A change comes after all that moved before it, and before all that moves after it.
//! - Otherwise a tile waits only for its way to be free, or for a [`wait`](crate::Fall::wait). It
//!   may enter a place in the tick in which another leaves it. So a pile falls as one, and a plain
//!   fall takes as many ticks as its longest move.
//! - The new tiles of a lane wait in a line outside the grid, in the order in which they enter.
//! - A gap is never a tile. Any other cell is one if it moves or changes, even a fixed one.
//!
//! A scene in which tiles fall straight takes time and memory for each tile. One with slides takes
//! them for each step, and slides on a large grid make far more steps than it has cells. On a
//! grid of well over 20×20, a sliding tile may wait longer than it must.

mod event;
mod tile;

mod scene;
#[cfg(feature = "serde")]
mod serde_form;

mod timeline;
mod traffic;

mod recording;
mod scenes;

mod sprite;
mod stage;

pub use crate::fall::Change;
pub use event::Event;
pub use scene::Scene;
pub use scenes::Scenes;
pub use sprite::Sprite;
pub use stage::Stage;
pub use tile::Tile;
