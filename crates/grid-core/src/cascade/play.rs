//! Playing one round: search, clear, fall, refill.

use alloc::{collections::BTreeSet, vec::Vec};
use core::mem;

use super::{
    Act, Cascade, Chain, Change, Fall, Found, Leave, OwnFall, Refill, Round, Spare, found::sift,
    grouping::Grouping, rounds::Rules,
};
use crate::{Grid, Kind, Pos};

impl<T, K, F, M, L, R, G, S> Iterator for Cascade<'_, T, K, F, L, R, G, S>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
    S: Spare<T>,
{
    type Item = Round<T>;

    #[inline]
    fn next(&mut self) -> Option<Round<T>> {
        self.fall_first(false);
        self.play(false).map(|(round, _)| round)
    }
}

impl<T, K, F, M, L, R, G, S> Cascade<'_, T, K, F, L, R, G, S>
where
    T: Clone,
    K: Fn(&T) -> Kind,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
    S: Spare<T>,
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

    /// Plays the next round. If it `is_logged`, all its acts come with it.
    #[inline]
    pub(crate) fn play(&mut self, is_logged: bool) -> Option<(Round<T>, Vec<Act<T>>)> {
        let Some(mut round) = self.search(is_logged) else {
            self.keep(Chain::default());
            return None;
        };
        self.rules.chain.links += 1;
        self.keep(self.rules.chain);
        let mut acts = Vec::new();
        if is_logged {
            acts = clearing(&round, self.rules.grid);
        }
        let Rules { grid, empty, .. } = &mut self.rules;
        let (cols, cells) = (grid.cols, grid.as_mut_slice());
        let take = |&pos: &Pos| mem::replace(&mut cells[pos.index(cols)], empty.clone());
        round.values = round.cleared.iter().map(take).collect();
        for (pos, cell) in round.left.iter().chain(&round.spared) {
            grid[pos].clone_from(cell);
        }
        if is_logged && let Grouping::Later(..) = round.matches {
            round.matches = Grouping::Given(round.matches());
        }
        acts.extend(self.let_fall(&mut round, is_logged));
        Some((round, acts))
    }

    #[inline]
    fn keep(&mut self, chain: Chain) {
        if let Some(kept) = &mut self.rules.kept {
            **kept = chain;
        }
    }

    /// Decides what goes in the next round, what that leaves, and what is spared.
    #[inline]
    fn search(&mut self, is_logged: bool) -> Option<Round<T>> {
        let (grid, kind) = (&*self.rules.grid, &self.rules.kind);
        let mut round = Round::nothing();
        if let Some((pattern, matched, later)) = &self.rules.shortcut
            && self.leave.is_none()
            && self.spare.is_none()
            && !is_logged
        {
            (round.cleared, round.matches) =
                (matched(grid, *pattern, &self.rules.empty), later.clone());
            return (!round.cleared.is_empty()).then_some(round);
        }
        let can_go = |pos: Pos| !kind(&grid.cells[pos.index(grid.cols)]).is_open();
        let matches;
        (round.cleared, matches) = sift((self.rules.find)(grid), grid.bounds(), can_go)?;
        let mut taken = BTreeSet::new();
        if let Some(leave) = &mut self.leave {
            round
                .left
                .extend(matches.iter().filter_map(|places| leave.ask(places, grid)));
            // Of two tiles for one place, the later has it.
            round.left.reverse();
            round.left.retain(|(pos, cell)| {
                let is_found = round.cleared.binary_search(pos).is_ok();
                assert!(is_found, "`leaving` gave {pos}, which is in no match");
                kind(cell) != Kind::Empty && taken.insert(*pos)
            });
            round.left.reverse();
        }
        if let Some((spare, are_equal)) = &mut self.spare {
            round.cleared.retain(|&pos| {
                let new = spare.ask(&grid[pos]).filter(|new| kind(new) != Kind::Empty);
                let Some(new) = new.filter(|_| !taken.contains(&pos)) else {
                    return true;
                };
                assert!(
                    !are_equal(&new, &grid[pos]),
                    "`sparing` gave {pos} the same cell"
                );
                round.spared.push((pos, new));
                false
            });
        }
        round.matches = if matches.is_empty() {
            Grouping::BY_TOUCH
        } else {
            Grouping::Given(matches)
        };
        Some(round)
    }

    /// Ends a `round` with the fall and the refill.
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

/// What the matches of a `round` are about to do to the `grid`.
fn clearing<T: Clone>(round: &Round<T>, grid: &Grid<T>) -> Vec<Act<T>> {
    let cleared = round
        .cleared
        .iter()
        .map(|&pos| (pos, Change::Cleared(grid[pos].clone())));
    let left = round
        .left
        .iter()
        .cloned()
        .map(|(pos, new)| (pos, Change::Left(new)));
    let spared = round.spared.iter().cloned().map(|(pos, new)| {
        let old = grid[pos].clone();
        (pos, Change::Changed { old, new })
    });
    let changes = cleared.chain(left).chain(spared);
    changes
        .map(|(pos, change)| Act::Changed(pos, change))
        .collect()
}
