//! Gravity in which two equal cells that meet become one.

use super::{BitGrid, BitPlaces, Size, Values};
use crate::Direction;

/// # Let cells merge, as in 2048
impl<S: Size, V: Values> BitGrid<S, V> {
    /// [Settles](Self::settle) the board, and merges two equal cells that meet into one cell whose
    /// value is 1 higher. Returns the places of the merged cells, or `None` if the board did not
    /// change.
    ///
    /// Pairs nearest the wall merge first, and a merged cell does not merge again. Cells of the
    /// largest value do not merge, because there is no higher value.
    ///
    /// ```
    /// # use grid_core::{Direction::Left, bitboard::BitGrid};
    /// // A cell holds an exponent, so a 3 is the tile 8.
    /// type Board = BitGrid![rows: 3, cols: 4, values: 5];
    /// let mut board: Board = "1.12\n\
    ///                         222.\n\
    ///                         .4.4".parse()?;
    /// let merged = board.merge(Left).expect("a legal move");
    /// assert_eq!(board.to_string(), "22..\n\
    ///                                32..\n\
    ///                                44..");
    /// let score: u32 = merged.iter().map(|pos| 1 << board[pos]).sum();
    /// assert_eq!(score, 4 + 8);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn merge(&mut self, wall: Direction) -> Option<BitPlaces<S>> {
        let (before, back) = (self.occupied(), wall.opposite());
        self.settle(wall);
        let largest = self.places_of(u8::try_from(V::COUNT - 1).unwrap_or(u8::MAX));
        // A pair is known by its cell that is nearer the wall.
        let (mut pairs, mut merged) = (self.linked(back) - largest, BitPlaces::new());
        // Each pass merges the first pair of every lane. The bound lets the compiler write the
        // passes out, which makes a search of 2048 1.2 times as fast as with a `while`.
        for _ in 0..S::ROWS.max(S::COLS) / 2 {
            if pairs.is_empty() {
                break;
            }
            let rays = pairs.ray(back);
            let firsts = pairs - rays.step(back);
            self.close_up(rays, wall);
            // The planes are binary digits, so this adds 1 to all the new cells at once.
            let mut carry = firsts;
            for plane in self.planes_mut() {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
            }
            merged |= firsts;
            pairs = (pairs - firsts).step(wall) - firsts;
        }
        (self.occupied() != before).then_some(merged)
    }
}
