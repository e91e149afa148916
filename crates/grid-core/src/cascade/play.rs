//! Playing one round: search, clear, fall, refill.

use alloc::{collections::BTreeSet, vec::Vec};
use core::mem;

use super::{
    Act, Cascade, Chain, Fall, Found, Leave, OwnFall, Refill, Round, found::sift,
    grouping::Grouping, rounds::Rules,
};
use crate::{Grid, Kind, Pos};

impl<T, K, F, M, L, R, G> Iterator for Cascade<'_, T, K, F, L, R, G>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
{
    type Item = Round<T>;

    #[inline]
    fn next(&mut self) -> Option<Round<T>> {
        self.fall_first(false);
        self.play(false).map(|(round, _)| round)
    }
}

impl<T, K, F, M, L, R, G> Cascade<'_, T, K, F, L, R, G>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
{
    /// Plays the fall before the first search, if that is still to come.
    #[inline]
    pub(crate) fn fall_first(&mut self, is_logged: bool) -> Option<(Round<T>, Vec<Act<T>>)> {
        let has_begun = mem::replace(&mut self.rules.chain.has_begun, true);
        (self.rules.falls_first && !has_begun).then(|| {
            self.keep(self.rules.chain);
            let mut opening = Round::nothing();
            let acts = self.let_fall(&mut opening, is_logged);
            (opening, acts)
        })
    }

    /// Plays the next round. If it `is_logged`, the acts of its fall come with it.
    #[inline]
    pub(crate) fn play(&mut self, is_logged: bool) -> Option<(Round<T>, Vec<Act<T>>)> {
        let Some(mut round) = self.clear(is_logged) else {
            self.keep(Chain::default());
            return None;
        };
        self.rules.chain.links += 1;
        self.keep(self.rules.chain);
        if is_logged && let Grouping::Later(..) = round.matches {
            round.matches = Grouping::Given(round.matches());
        }
        let acts = self.let_fall(&mut round, is_logged);
        Some((round, acts))
    }

    #[inline]
    fn keep(&mut self, chain: Chain) {
        if let Some(kept) = &mut self.rules.kept {
            **kept = chain;
        }
    }

    /// The first half of a round: takes out what the search finds, and puts in what that leaves.
    #[inline]
    fn clear(&mut self, is_logged: bool) -> Option<Round<T>> {
        let Rules {
            grid,
            empty,
            kind,
            find,
            shortcut,
            ..
        } = &mut self.rules;
        let can_go = |pos: Pos| !kind(&grid.cells[pos.index(grid.cols)]).is_open();
        let mut left = Vec::new();
        let (cleared, matches) = match shortcut {
            Some((pattern, matched, later)) if self.leave.is_none() && !is_logged => {
                let cleared = matched(grid, *pattern, empty);
                (!cleared.is_empty()).then(|| (cleared, later.clone()))?
            }
            _ => match sift(find(grid), grid.bounds(), can_go)? {
                (cleared, matches) if matches.is_empty() => (cleared, Grouping::BY_TOUCH),
                (cleared, matches) => {
                    if let Some(leave) = &mut self.leave {
                        let tiles = matches.iter().filter_map(|places| leave.ask(places, grid));
                        left = one_for_each_place(tiles, &cleared);
                        left.retain(|(_, cell)| kind(cell) != Kind::Empty);
                    }
                    (cleared, Grouping::Given(matches))
                }
            },
        };
        let (cols, cells) = (grid.cols, grid.as_mut_slice());
        let take = |&pos: &Pos| mem::replace(&mut cells[pos.index(cols)], empty.clone());
        let values = cleared.iter().map(take).collect();
        for (pos, cell) in &left {
            grid[pos].clone_from(cell);
        }
        Some(Round {
            cleared,
            values,
            matches,
            left,
            ..Round::nothing()
        })
    }

    /// The second half of a `round`: the fall and the refill.
    #[inline]
    fn let_fall(&mut self, round: &mut Round<T>, is_logged: bool) -> Vec<Act<T>> {
        let Rules {
            grid,
            wall,
            empty,
            kind,
            is_at_rest,
            ..
        } = &mut self.rules;
        let new_cell = self.new_cell.as_mut().map(|refill| |pos| refill.ask(pos));
        if self.fall.is_some() || is_logged {
            let mut fall = Fall::new(grid, *wall, empty.clone(), &*kind, is_logged);
            (fall.cleared, fall.values) = (&round.cleared, &round.values);
            if let Some(new_cell) = new_cell {
                fall = fall.pouring(new_cell);
            }
            match &mut self.fall {
                Some(own_fall) => own_fall.ask(&mut fall),
                None => fall.settle_by(&*kind),
            }
            let (fallen, acts, _) = fall.close();
            (round.moves, round.arrivals) = (fallen.moves, fallen.arrivals);
            return acts;
        }
        let lanes = if *is_at_rest {
            grid.lanes_of(*wall, &round.cleared)
        } else {
            grid.restless_lanes(*wall, &*kind)
        };
        *is_at_rest = true;
        grid.settle_lanes(*wall, lanes, &*kind);
        if let Some(new_cell) = new_cell {
            round.arrivals = grid.pour(*wall, &*kind, new_cell);
        }
        Vec::new()
    }
}

/// The `tiles` that the matches leave, with only the last of those that want one place.
fn one_for_each_place<T>(tiles: impl Iterator<Item = (Pos, T)>, found: &[Pos]) -> Vec<(Pos, T)> {
    let (mut left, mut taken) = (Vec::from_iter(tiles), BTreeSet::new());
    left.reverse();
    left.retain(|(pos, _)| {
        assert!(
            found.binary_search(pos).is_ok(),
            "`leaving` gave a tile for {pos}, which is in no match of this round"
        );
        taken.insert(*pos)
    });
    left.reverse();
    left
}
