//! Playing one round: search, clear, fall, refill.

use alloc::{collections::BTreeSet, vec::Vec};
use core::{iter::zip, mem};

use super::{
    Cascade, Chain, Found, Kinds, Leave, OwnFall, Refill, Round, Spare,
    found::sift,
    grouping::Grouping,
    rounds::{LastFall, Rules},
};
use crate::fall::{Act, Change};
use crate::{Fall, Grid, Kind, Pos};

type Log<'a, T> = Option<&'a mut Vec<Act<T>>>;

impl<T, K, F, M, L, R, G, S> Iterator for Cascade<'_, T, K, F, L, R, G, S>
where
    T: Clone,
    K: Kinds<T>,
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
        self.play(None)
    }
}

impl<T, K, F, M, L, R, G, S> Cascade<'_, T, K, F, L, R, G, S>
where
    T: Clone,
    K: Kinds<T>,
    F: FnMut(&Grid<T>) -> M,
    M: IntoIterator<Item: Found>,
    L: Leave<T>,
    R: Refill<T>,
    G: OwnFall<T>,
    S: Spare<T>,
{
    /// Plays the next round. If there is a `log`, all its acts go there, and a first fall that
    /// has any counts as a round.
    #[inline]
    pub(crate) fn play(&mut self, mut log: Log<'_, T>) -> Option<Round<T>> {
        let mut round = Round::nothing();
        if self.rules.is_fall_due() {
            self.let_fall(&mut round, log.as_deref_mut());
            let mut acts = log.iter().flat_map(|acts| acts.iter());
            if acts.any(|act| !matches!(act, Act::Waited)) {
                self.rules.keep_chain();
                return Some(round);
            }
        }
        if self.search(&mut round, log.is_some()).is_none() {
            if let Some(kept) = &mut self.rules.kept {
                **kept = Chain::default();
            }
            return None;
        }
        self.rules.links = self.rules.links.saturating_add(1);
        let Rules { grid, empty, .. } = &mut self.rules;
        let (cols, cells) = (grid.cols, grid.as_mut_slice());
        let take = |&pos: &Pos| mem::replace(&mut cells[pos.index(cols)], empty.clone());
        round.values = round.cleared.iter().map(take).collect();
        if let Some(acts) = &mut log {
            let cleared = zip(&round.cleared, round.values.iter().cloned());
            acts.extend(cleared.map(|(&pos, old)| Act::Changed(pos, Change::Cleared(old))));
        }
        for (pos, new) in round.left.iter().chain(&round.spared).cloned() {
            let old = mem::replace(&mut grid[pos], new.clone());
            if let Some(acts) = &mut log {
                let is_left = round.value_at(pos).is_some();
                acts.push(Act::Changed(
                    pos,
                    if is_left {
                        Change::Left(new)
                    } else {
                        Change::Changed { old, new }
                    },
                ));
            }
        }
        self.let_fall(&mut round, log);
        self.rules.keep_chain();
        Some(round)
    }

    /// Decides what a `round` clears, leaves behind and spares. Gives `None` if nothing is found.
    #[inline]
    fn search(&mut self, round: &mut Round<T>, is_logged: bool) -> Option<()> {
        let (grid, kind) = (&*self.rules.grid, &self.rules.kind);
        let is_plain = self.leave.is_none() && self.spare.is_none() && !is_logged;
        if let Some((pattern, matched, search)) = self.rules.shortcut.filter(|_| is_plain) {
            round.cleared = matched(grid, pattern, &self.rules.empty);
            round.grouping = Grouping::ByPattern(pattern, search);
            return (!round.cleared.is_empty()).then_some(());
        }
        let can_go = |pos: Pos| !kind.of(&grid.cells[pos.index(grid.cols)]).is_open();
        (round.cleared, round.matches) = sift((self.rules.find)(grid), grid.bounds(), can_go)?;
        if round.matches.is_empty() {
            round.grouping = Grouping::Unknown;
        }
        if self.leave.is_some() || self.spare.is_some() {
            self.leave_and_spare(round);
        }
        Some(())
    }

    fn leave_and_spare(&mut self, round: &mut Round<T>) {
        let (grid, kind, mut taken) = (&*self.rules.grid, &self.rules.kind, BTreeSet::new());
        if let Some(leave) = &mut self.leave {
            let tiles = round.matches.iter().map(|places| leave.ask(places, grid));
            round.left.extend(tiles.flatten());
            // If two tiles are given for one place, the later one is kept.
            round.left.reverse();
            round.left.retain(|(pos, cell)| {
                let is_found = round.cleared.binary_search(pos).is_ok();
                assert!(is_found, "`leaving` gave {pos}, which is in no match");
                kind.of(cell) != Kind::Empty && taken.insert(*pos)
            });
            round.left.reverse();
        }
        if let Some((spare, are_equal)) = &mut self.spare {
            round.cleared.retain(|&pos| {
                let new = spare
                    .ask(&grid[pos])
                    .filter(|new| kind.of(new) != Kind::Empty);
                let Some(new) = new.filter(|_| !taken.contains(&pos)) else {
                    return true;
                };
                let is_changed = !are_equal(&new, &grid[pos]);
                assert!(is_changed, "`sparing` gave {pos} the same cell");
                round.spared.push((pos, new));
                false
            });
        }
    }

    /// Ends a `round` with the fall and the refill.
    #[inline]
    fn let_fall(&mut self, round: &mut Round<T>, log: Log<'_, T>) {
        let rules = &mut self.rules;
        let was_at_rest = mem::replace(&mut rules.last_fall, LastFall::Stands) == LastFall::Stands;
        let (grid, wall) = (&mut *rules.grid, rules.wall);
        let kind = |cell: &T| rules.kind.of(cell);
        let new_cell = self.new_cell.as_mut().map(|refill| |pos| refill.ask(pos));
        if self.fall.is_some() || log.is_some() {
            // A `Fall` has `kind` in a box, and takes a tenth longer to settle by that.
            let settled = self
                .fall
                .is_none()
                .then(|| grid.settle_with_moves(wall, kind));
            let mut fall = Fall::new(grid, wall, rules.empty.clone(), kind, log.is_some());
            (fall.cleared, fall.values) = (&round.cleared, &round.values);
            if let Some(new_cell) = new_cell {
                fall = fall.pouring(new_cell);
            }
            fall.record.settled(settled.unwrap_or_default(), fall.grid);
            if let Some(own_fall) = &mut self.fall {
                own_fall.ask(&mut fall);
            }
            let (record, _) = fall.close();
            (round.moves, round.arrivals) = (record.moves, record.arrivals);
            if let Some(log) = log {
                log.extend(record.acts);
            }
            return;
        }
        // Not looking at the lanes that have lost no cell saves a tenth of a round.
        let lanes = if was_at_rest && K::ARE_STEADY {
            grid.lanes_of(wall, &round.cleared)
        } else {
            grid.restless_lanes(wall, kind)
        };
        grid.settle_lanes(wall, lanes, kind);
        if let Some(new_cell) = new_cell {
            round.arrivals = grid.pour(wall, kind, new_cell);
        }
    }
}
