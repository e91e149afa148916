//! Playing one round: search, clear, fall, refill.

use alloc::{collections::BTreeSet, vec::Vec};
use core::{iter::zip, mem};

use super::{
    Act, Cascade, Chain, Change, Fall, Found, Leave, OwnFall, Refill, Round, Spare, found::sift,
    grouping, rounds::Rules,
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
    /// Plays the next round. If it `is_logged`, all its acts come with it, and a first fall that
    /// has any counts as a round.
    #[inline]
    pub(crate) fn play(&mut self, is_logged: bool) -> Option<(Round<T>, Vec<Act<T>>)> {
        if !mem::replace(&mut self.rules.chain.has_begun, true) && self.rules.falls_first {
            let mut round = Round::nothing();
            let acts = self.let_fall(&mut round, is_logged);
            if acts.iter().any(|act| !matches!(act, Act::Waited)) {
                self.keep(self.rules.chain);
                return Some((round, acts));
            }
        }
        let Some(mut round) = self.search(is_logged) else {
            self.keep(Chain::default());
            return None;
        };
        self.rules.chain.links += 1;
        self.keep(self.rules.chain);
        let Rules { grid, empty, .. } = &mut self.rules;
        let (cols, cells) = (grid.cols, grid.as_mut_slice());
        let take = |&pos: &Pos| mem::replace(&mut cells[pos.index(cols)], empty.clone());
        round.values = round.cleared.iter().map(take).collect();
        let mut acts = Vec::new();
        if is_logged {
            if let Some((pattern, search)) = round.grouping.take() {
                round.matches = search(&round, pattern);
            }
            let cleared = zip(&round.cleared, round.values.iter().cloned());
            acts.extend(cleared.map(|(&pos, old)| Act::Changed(pos, Change::Cleared(old))));
        }
        for (pos, new) in round.left.iter().cloned() {
            grid[pos].clone_from(&new);
            acts.push(Act::Changed(pos, Change::Left(new)));
        }
        for (pos, new) in round.spared.iter().cloned() {
            let old = mem::replace(&mut grid[pos], new.clone());
            acts.push(Act::Changed(pos, Change::Changed { old, new }));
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
        let is_plain = self.leave.is_none() && self.spare.is_none() && !is_logged;
        if let Some((matched, grouping)) = self.rules.shortcut.filter(|_| is_plain) {
            round.cleared = matched(grid, grouping.0, &self.rules.empty);
            round.grouping = Some(grouping);
            return (!round.cleared.is_empty()).then_some(round);
        }
        let can_go = |pos: Pos| !kind(&grid.cells[pos.index(grid.cols)]).is_open();
        (round.cleared, round.matches) = sift((self.rules.find)(grid), grid.bounds(), can_go)?;
        round.grouping = round.matches.is_empty().then(grouping::by_touch);
        let mut taken = BTreeSet::new();
        if let Some(leave) = &mut self.leave {
            let tiles = round.matches.iter().map(|places| leave.ask(places, grid));
            round.left.extend(tiles.flatten());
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
                let is_changed = !are_equal(&new, &grid[pos]);
                assert!(is_changed, "`sparing` gave {pos} the same cell");
                round.spared.push((pos, new));
                false
            });
        }
        Some(round)
    }

    /// Ends a `round` with the fall and the refill.
    #[inline]
    fn let_fall(&mut self, round: &mut Round<T>, is_logged: bool) -> Vec<Act<T>> {
        let rules = &mut self.rules;
        let (grid, wall, kind) = (&mut *rules.grid, rules.wall, &rules.kind);
        let new_cell = self.new_cell.as_mut().map(|refill| |pos| refill.ask(pos));
        if self.fall.is_some() || is_logged {
            // A `Fall` has `kind` in a box, and takes a tenth longer to settle by that.
            let settled = self
                .fall
                .is_none()
                .then(|| grid.settle_with_moves(wall, kind));
            let mut fall = Fall::new(grid, wall, rules.empty.clone(), kind, is_logged);
            (fall.cleared, fall.values) = (&round.cleared, &round.values);
            if let Some(new_cell) = new_cell {
                fall = fall.pouring(new_cell);
            }
            fall.record.settled(settled.unwrap_or_default(), fall.grid);
            if let Some(own_fall) = &mut self.fall {
                own_fall.ask(&mut fall);
            }
            let (fallen, acts, _) = fall.close();
            (round.moves, round.arrivals) = (fallen.moves, fallen.arrivals);
            return acts;
        }
        // A cell that is spared may have come loose, in a lane that has lost none.
        let lanes = if mem::replace(&mut rules.is_at_rest, true) && round.spared.is_empty() {
            grid.lanes_of(wall, &round.cleared)
        } else {
            grid.restless_lanes(wall, kind)
        };
        grid.settle_lanes(wall, lanes, kind);
        if let Some(new_cell) = new_cell {
            round.arrivals = grid.pour(wall, kind, new_cell);
        }
        Vec::new()
    }
}
