//! The timing of tiles whose ways cross.
//!
//! A fall makes its moves one after another, and a scene shows them side by side. First, each step
//! gets the earliest tick at which the tiles that went before have vacated its place. That always
//! works, but a tile may wait for another that it could have got out of the way of. So then each
//! tile in turn is sent on as early as all the others allow, until none gains.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::{mem, ops::Range};

/// Boards of 20×20 need up to nine passes. Larger ones can need one for every other row, and a
/// limit keeps the time of a scene in proportion to its steps.
const MOST_PASSES: usize = 12;

/// The places that one tile goes through, as indices, and the tick at which it gets to each.
pub(super) struct Route {
    /// The tick after which it may take its first step.
    ready: usize,
    pub(super) places: Vec<usize>,
    pub(super) ticks: Vec<usize>,
}

impl Route {
    /// The ticks at which the tile is in its place number `at`.
    fn stay(&self, at: usize) -> Range<usize> {
        self.ticks[at]..self.ticks.get(at + 1).copied().unwrap_or(usize::MAX)
    }
}

pub(super) struct Traffic {
    routes: BTreeMap<usize, Route>,
    /// The tick at which the last tile so far vacated each place.
    vacated: Vec<usize>,
}

impl Traffic {
    /// No tile may enter a place before the tick that `free_from` gives for it.
    pub(super) fn new(free_from: &[usize]) -> Self {
        let (routes, vacated) = (BTreeMap::new(), free_from.to_vec());
        Self { routes, vacated }
    }

    /// Sends the tile `id`, which is at `start` by the tick `ready`, on through the `places`.
    pub(super) fn send(
        &mut self,
        id: usize,
        start: usize,
        ready: usize,
        places: impl Iterator<Item = usize>,
    ) {
        let route = self.routes.entry(id).or_insert_with(|| Route {
            ready,
            places: vec![start],
            ticks: vec![ready.max(self.vacated[start])],
        });
        for place in places {
            let last = route.places.len() - 1;
            let tick = self.vacated[place].max(route.ticks[last] + 1);
            self.vacated[route.places[last]] = tick;
            route.places.push(place);
            route.ticks.push(tick);
        }
    }

    /// The route of each tile, in which it waits only where it must.
    pub(super) fn into_routes(mut self, free_from: &[usize]) -> BTreeMap<usize, Route> {
        let mut stays = vec![Vec::new(); free_from.len()];
        for route in self.routes.values() {
            book(&mut stays, route);
        }
        // Stays overlap only where tiles pass over a hole that has just been poured in.
        let is_apart =
            |stays: &Vec<Range<usize>>| stays.windows(2).all(|two| two[0].end <= two[1].start);
        let mut has_gained = stays.iter().all(is_apart);
        for _ in 0..MOST_PASSES {
            if !mem::take(&mut has_gained) {
                break;
            }
            for route in self.routes.values_mut() {
                has_gained |= hurry(&mut stays, route, free_from);
            }
        }
        self.routes
    }
}

/// For each place, the ticks at which it is taken, in order.
type Stays = [Vec<Range<usize>>];

fn book(stays: &mut Stays, route: &Route) {
    for (at, &place) in route.places.iter().enumerate() {
        let later = stays[place].partition_point(|stay| stay.start < route.ticks[at]);
        stays[place].insert(later, route.stay(at));
    }
}

/// Gives a `route` the earliest ticks that fit between the other `stays`. Returns whether it gains.
fn hurry(stays: &mut Stays, route: &mut Route, free_from: &[usize]) -> bool {
    let before = route.ticks.clone();
    for (tick, &place) in route.ticks.iter_mut().zip(&route.places) {
        let own = stays[place].partition_point(|stay| stay.start < *tick);
        stays[place].remove(own);
        *tick = free_from[place].max(route.ready);
    }
    let mut at = 0;
    while let Some(&place) = route.places.get(at) {
        if let [tick, next, ..] = &mut route.ticks[at..] {
            *next = (*tick + 1).max(*next);
        }
        let own = route.stay(at);
        let earlier = stays[place].partition_point(|stay| stay.start < own.end);
        match stays[place][..earlier].last() {
            // It has to come after that stay, and so to wait longer in the place before.
            Some(stay) if stay.end > own.start => {
                route.ticks[at] = stay.end;
                at = at.saturating_sub(1);
            }
            _ => at += 1,
        }
    }
    book(stays, route);
    route.ticks != before
}
