//! All that a game needs to draw a cascade.
//!
//! [`Cascade::animated`](crate::Cascade::animated) plays each round as a [`Scene`]. A scene has a
//! [`Tile`] for each cell that does anything, which tells where that cell is and what it looks like
//! at each *tick*. All other cells stay as they were. Tick 0 is the moment after the clearing, and
//! the grid is as the round leaves it at the last tick.
//!
#![doc = include_str!("../../chain.svg")]
//!
//! ```
//! use grid_core::{Direction::Down, Grid, Pattern};
//!
//! let mut grid: Grid<char> = "bcd\n\
//!                             aaa".parse()?;
//! let mut supply = 'x'..='z';
//! let rounds = grid.cascade_pattern(Down, '.', Pattern::Run(3));
//! let scenes: Vec<_> = rounds.pouring(|_| supply.next().unwrap_or('.')).animated().collect();
//! assert_eq!((scenes.len(), scenes[0].link(), scenes[0].ticks()), (1, Some(1), 1));
//!
//! // One frame, a quarter of the way from tick 0 to tick 1. The `a`s have gone.
//! let (time, mut sprites) = (0.25, Vec::new());
//! for tile in scenes[0].tiles() {
//!     if let Some(&value) = tile.value_at(time as usize) {
//!         sprites.push((value, tile.point_at(time)));
//!     }
//! }
//! assert_eq!(sprites.len(), 6);
//! assert!(sprites.contains(&('c', (0.25, 1.0))));
//! assert!(sprites.contains(&('y', (-0.75, 1.0))));
//! # Ok::<(), grid_core::Error>(())
//! ```
//!
//! A game that keeps a sprite for each cell takes it from where its tile
//! [began](Tile::began_at), or makes a new one, and files it where the tile
//! [ended](Tile::ended_at). Take them all before you file any, since one tile often ends where
//! another began. A tile's [`events`](Tile::events) are the cues for bursts and sounds.
//!
//! # The rules of a scene
//!
//! - A tile moves at most one step in a tick, straight or diagonally. Only
//!   [`Fall::move_cells`](crate::Fall::move_cells) can make it jump further.
//! - No two tiles share a place, and none passes through a fixed cell. A falling tile does pass
//!   over a [hole](crate::Kind::Hole), step by step.
//! - [Joined](crate::Fall::settle_joined) cells move together.
//! - A tile waits only for its way to be free, and may enter a place in the tick in which another
//!   leaves it. So a pile falls as one, and a plain fall takes as many ticks as its longest move.
//! - The new tiles of a lane wait in a line outside the grid, in the order in which they enter.
//! - A gap is never a tile. Any other cell is one if it moves or changes, even a fixed one.
//!
//! A scene takes time for each step that a tile makes, and memory for each move of its round.
//! Slides on a large grid make far more moves than it has cells.

mod event;
mod tile;

mod scene;
#[cfg(feature = "serde")]
mod serde_form;

mod timeline;
mod traffic;

mod recording;
mod scenes;

pub use crate::cascade::Change;
pub use event::Event;
pub use scene::Scene;
pub use scenes::Scenes;
pub use tile::Tile;
