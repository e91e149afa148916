//! Every operation of a bitboard against `Grid`'s, at sizes on both sides of each word boundary.

mod edges;
mod integers;
mod pinned;

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, RandomState},
};

use grid_core::bitboard::{BitGrid, BitPlaces, Pinned, Size, Values};
use grid_core::{Direction, Grid, Kind, Offset, Pattern, Places, Pos};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

/// Checks a board against the grid that it was made from.
type Property<Board> = fn(Board, &Grid<u8>, &mut Pcg64);

/// Makes a test of each property at each size. A size may name more properties of its own.
macro_rules! at_sizes {
    ($($name:ident: $rows:literal x $cols:literal of $values:literal $(, $more:ident)*;)*) => {$(
        #[rstest::rstest]
        #[case::cells(cells)]
        #[case::sets(sets)]
        #[case::walks(walks)]
        #[case::forms(forms)]
        #[case::patterns(patterns)]
        #[case::gravity(gravity)]
        #[case::cascades(cascades)]
        $(#[case::$more($more)])*
        fn $name(
            #[case] property: Property<BitGrid![rows: $rows, cols: $cols, values: $values]>,
        ) {
            on_random_boards(property);
        }
    )*};
}

// Fixed cells and merges are made of steps that every size checks, so a few sizes do for them.
at_sizes! {
    one_cell: 1 x 1 of 2, merges;
    one_full_row: 1 x 64 of 3, fixed_cells, merges;
    one_full_column: 64 x 1 of 4;
    one_full_word: 8 x 8 of 5, fixed_cells, merges;
    one_row_more: 9 x 8 of 8, fixed_cells, merges;
    one_bit_spare: 9 x 7 of 9;
    two_words_with_bits_spare: 10 x 7 of 3;
    two_rows_a_word: 5 x 32 of 3;
    one_row_a_word: 3 x 33 of 256, merges;
    four_words: 20 x 10 of 2, fixed_cells, merges;
    a_square_of_32: 32 x 32 of 33;
}

fn on_random_boards<S: Size, V: Values>(property: Property<BitGrid<S, V>>) {
    let rng = &mut Pcg64::seed_from_u64(1);
    for _ in 0..(8000 / (S::ROWS * S::COLS)).clamp(10, 60) {
        // A few colours, in any proportions, so that some boards have large matches and some none.
        let mut alphabet = Vec::new();
        for colour in [0, 1, value::<V>(rng), value::<V>(rng), value::<V>(rng)] {
            alphabet.extend(vec![colour; *[1, 1, 3, 20].choose(rng).unwrap()]);
        }
        let grid = Grid::from_fn(S::ROWS, S::COLS, |_| *alphabet.choose(rng).unwrap()).unwrap();
        property(BitGrid::from_grid(&grid).unwrap(), &grid, rng);
    }
}

fn value<V: Values>(rng: &mut Pcg64) -> u8 {
    rng.random_range(0..V::COUNT).try_into().unwrap()
}

/// A place that is now and then just off the board.
fn place<S: Size>(rng: &mut Pcg64) -> Pos {
    Pos::new(rng.random_range(0..=S::ROWS), rng.random_range(0..=S::COLS))
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
fn tile(&cell: &u8) -> Option<u8> {
    (cell != 0).then_some(cell)
}

fn any_pattern(rng: &mut Pcg64) -> Pattern {
    let kinds = [
        Pattern::Square,
        Pattern::Run,
        Pattern::Line,
        Pattern::Region,
    ];
    kinds.choose(rng).unwrap()(
        *[0, 1, 2, 2, 3, 3, 4, 4, 5, 8, 64, usize::MAX]
            .choose(rng)
            .unwrap(),
    )
}

/// Also compares the words, in which a bit that has leaked off the board would show.
#[track_caller]
fn same_set<S: Size>(set: BitPlaces<S>, expected: impl IntoIterator<Item = Pos>) {
    let expected = Places::from_iter(expected);
    assert_eq!(
        (set.to_places(), set.len()),
        (expected.clone(), expected.len())
    );
    assert_eq!(BitPlaces::from_places(expected), Ok(set));
}

#[track_caller]
fn same_board<S: Size, V: Values>(board: BitGrid<S, V>, expected: &Grid<u8>) {
    assert_eq!(&board.to_grid(), expected);
    assert_eq!(BitGrid::from_grid(expected), Ok(board));
}

fn cells<S: Size, V: Values>(mut board: BitGrid<S, V>, start: &Grid<u8>, rng: &mut Pcg64) {
    let (before, mut grid) = (board, start.clone());
    assert_eq!(
        (board.height(), board.width()),
        (grid.height(), grid.width())
    );
    for _ in 0..8 {
        let (a, b, new) = (place::<S>(rng), place::<S>(rng), value::<V>(rng));
        assert_eq!(board.get(a), grid.get(a).copied());
        assert_eq!(board.set(a, new), grid.fill([a], new));
        assert_eq!(board.swap(a, b), grid.swap(a, b));
        same_set(board.places_of(new), grid.places_where(|&cell| cell == new));
    }
    same_set(board.occupied(), grid.places_where(|&cell| cell != 0));
    for by in Offset::LINES.into_iter().flat_map(|by| [by, by * -2]) {
        let is_linked = |&pos: &Pos| {
            grid.step(pos, by)
                .is_some_and(|next| grid[next] == grid[pos])
        };
        same_set(board.linked(by), board.occupied().iter().filter(is_linked));
    }
    let (gaps, ones, new) = (board.places_of(0), board.places_of(1), value::<V>(rng));
    assert_eq!(board.fill(gaps, new), grid.fill(gaps, new));
    board.clear(ones);
    grid.fill(ones, 0).unwrap();
    same_board(board, &grid);
    assert_eq!(board.cmp(&before).is_eq(), &grid == start);
    let (hasher, rebuilt) = (
        RandomState::new(),
        BitGrid::<S, V>::from_grid(&grid).unwrap(),
    );
    assert_eq!(hasher.hash_one(board), hasher.hash_one(rebuilt));
}

fn sets<S: Size, V: Values>(board: BitGrid<S, V>, grid: &Grid<u8>, rng: &mut Pcg64) {
    let (set, other) = (board.places_of(1), board.places_of(1).step(Direction::Left));
    let (a, b) = (BTreeSet::from_iter(set), BTreeSet::from_iter(other));
    same_set(set | other, &a | &b);
    same_set(set & other, &a & &b);
    same_set(set ^ other, &a ^ &b);
    same_set(set - other, &a - &b);
    same_set(!set, grid.places_where(|&cell| cell != 1));
    same_set(
        set.neighbours4(),
        a.iter().flat_map(|pos| grid.neighbours4(pos)),
    );
    same_set(
        set.neighbours8(),
        a.iter().flat_map(|pos| grid.neighbours8(pos)),
    );
    assert_eq!(
        (set.first(), set.last(), set.is_empty()),
        (a.first().copied(), a.last().copied(), a.is_empty())
    );
    assert!(set.iter().eq(grid.places_where(|&cell| cell == 1)));
    let (skipped, mut walk) = (rng.random_range(0..=a.len()), set.iter());
    assert_eq!(walk.nth(skipped), a.iter().nth(skipped).copied());
    assert_eq!(walk.len(), a.len().saturating_sub(skipped + 1));
    assert!(walk.clone().eq(a.iter().skip(skipped + 1).copied()));
    assert_eq!(walk.nth(1), a.iter().nth(skipped + 2).copied());
    assert_eq!(
        (walk.nth(a.len()), walk.len(), walk.next()),
        (None, 0, None)
    );

    let far = (0..6)
        .map(|_| place::<S>(rng).offset_to(place::<S>(rng)))
        .collect_vec();
    let near = iproduct!(-1..=1, -1..=1).map(Offset::from);
    let few = BitPlaces::<S>::from_places(a.iter().step_by(a.len() / 2 + 1)).unwrap();
    for by in near.chain(far).chain([Offset::new(isize::MIN, isize::MAX)]) {
        same_set(set.step(by), a.iter().filter_map(|pos| grid.step(pos, by)));
        same_set(few.ray(by), few.iter().flat_map(|pos| grid.ray(pos, by)));
        let shifted = few.iter().map(|pos| grid.step(pos, by)).collect();
        assert_eq!(few.shifted(by).map(BitPlaces::to_places), shifted);
    }
    for pos in [(); 8].map(|()| place::<S>(rng)) {
        same_set(
            set.row(pos.row),
            a.iter().copied().filter(|at| at.row == pos.row),
        );
        same_set(
            set.column(pos.col),
            a.iter().copied().filter(|at| at.col == pos.col),
        );
        assert_eq!(set.contains(pos), a.contains(&pos));
        same_set(set.only(pos), a.get(&pos).copied());
        let (mut more, mut fewer, mut with, mut without) = (set, set, a.clone(), a.clone());
        let is_new = grid.clone().fill([pos], 0).map(|()| with.insert(pos));
        assert_eq!(
            (more.insert(pos), fewer.remove(pos)),
            (is_new, without.remove(&pos))
        );
        same_set(more, with);
        same_set(fewer, without);
    }
}

fn walks<S: Size, V: Values>(board: BitGrid<S, V>, grid: &Grid<u8>, rng: &mut Pcg64) {
    let starts = [(); 3].map(|()| place::<S>(rng));
    let starts =
        BitPlaces::<S>::from_places(starts.iter().filter(|pos| grid.contains(*pos))).unwrap();
    let flood = |pos| grid.flood(pos, |&cell| (cell != 0).then_some(()));
    same_set(
        starts.flood(board.occupied()),
        starts.iter().flat_map(flood),
    );
    for by in iproduct!(-2..=2, -2..=2).map(Offset::from) {
        let ray = |start| {
            grid.ray(start, by)
                .take_while(move |&pos| pos == start || grid[pos] != 1)
        };
        same_set(
            starts.ray_until(by, board.places_of(1)),
            starts.iter().flat_map(ray),
        );
    }
}

/// Mirror images, pictures and stored forms.
fn forms<S: Size, V: Values>(start: BitGrid<S, V>, grid: &Grid<u8>, _: &mut Pcg64) {
    let (mut board, mut expected, set) = (start, grid.clone(), start.occupied());
    board.flip_left_right();
    expected.flip_left_right();
    same_board(board, &expected);
    board.flip_top_bottom();
    expected.flip_top_bottom();
    same_board(board, &expected);
    let mirrored = |pos: Pos| Pos::new(S::ROWS - 1 - pos.row, pos.col);
    same_set(set.flip_top_bottom(), set.iter().map(mirrored));
    same_set(set.flip_left_right(), board.occupied().iter().map(mirrored));

    assert_eq!(
        (start.to_string().parse(), set.to_string().parse()),
        (Ok(start), Ok(set))
    );
    assert_eq!(grid.separated(" ").to_string().parse(), Ok(start));
    #[cfg(feature = "serde")]
    {
        let json = serde_json::to_string(&(grid, grid.places_where(|&cell| cell != 0))).unwrap();
        assert_eq!(serde_json::to_string(&(start, set)).unwrap(), json);
        assert_eq!((start, set), serde_json::from_str(&json).unwrap());
    }
}

/// A value, and whether its place is fixed.
type Cell = (u8, bool);

const GAP: Cell = (0, false);

#[expect(clippy::trivially_copy_pass_by_ref, reason = "a grid lends each cell")]
fn kind(cell: &Cell) -> Kind {
    match cell {
        (_, true) => Kind::Fixed,
        (0, false) => Kind::Empty,
        (_, false) => Kind::Loose,
    }
}

/// Plays a grid's cascade, and lists what each round cleared.
fn cascade_grid(grid: &mut Grid<Cell>, wall: Direction, pattern: Pattern) -> Vec<Places> {
    let find = |grid: &Grid<Cell>| grid.matched(pattern, |(value, _)| tile(value));
    let rounds = grid.cascade_matches(wall, GAP, kind, find);
    rounds
        .map(|round| round.cleared().iter().collect())
        .collect()
}

#[track_caller]
fn same_pinned<S: Size, V: Values>(board: Pinned<BitGrid<S, V>>, expected: &Grid<Cell>) {
    same_board(*board.without_walls(), &expected.map(|&(value, _)| value));
    same_set(board.fixed(), expected.places_where(|&(_, fixed)| fixed));
}

/// Any place may be fixed, so there are walls, and fixed cells of every colour.
fn fixed_cells<S: Size, V: Values>(start: BitGrid<S, V>, grid: &Grid<u8>, rng: &mut Pcg64) {
    let odds = *[0.05, 0.3].choose(rng).unwrap();
    let grid = grid.map(|&value| (value, rng.random_bool(odds)));
    let fixed = BitPlaces::from_places(grid.places_where(|&(_, fixed)| fixed));
    let (start, is_gap) = (start.with_fixed(fixed.unwrap()), |&cell: &Cell| cell == GAP);
    for wall in Direction::ALL {
        let lane = rng.random_range(0..=S::ROWS.max(S::COLS));
        assert_eq!(start.landing(wall, lane), grid.landing(wall, lane, is_gap));

        let (mut board, mut expected) = (start, grid.clone());
        let near = grid.neighbours8(place::<S>(rng)).filter(|_| rng.random());
        let shape = BitPlaces::from_places(near).unwrap() - start.fixed();
        let distance = grid.drop_distance(wall, shape, is_gap);
        let fall = expected.drop_shape(wall, shape, is_gap);
        assert_eq!(Ok(board.drop_distance(wall, shape)), distance);
        assert_eq!(board.drop_shape(wall, shape), fall);
        same_pinned(board, &expected);

        let (pattern, mut board, mut expected) = (any_pattern(rng), start, grid.clone());
        let rounds = board.cascade_matches(wall, |board| board.matched(pattern) | board.walls());
        let cleared = rounds
            .map(|round| round.cleared().to_places())
            .collect_vec();
        assert_eq!(cleared, cascade_grid(&mut expected, wall, pattern));
        same_pinned(board, &expected);

        let (mut board, mut expected) = (start, grid.clone());
        expected.settle(wall, kind);
        assert_eq!(
            board.cascade_pattern(wall, pattern).count(),
            cascade_grid(&mut expected, wall, pattern).len()
        );
        same_pinned(board, &expected);
    }
}

fn patterns<S: Size, V: Values>(board: BitGrid<S, V>, grid: &Grid<u8>, rng: &mut Pcg64) {
    for _ in 0..12 {
        let pattern = any_pattern(rng);
        same_set(board.matched(pattern), grid.matched(pattern, tile));
        let (matches, expected) = (board.matches(pattern), grid.matches(pattern, tile));
        assert_eq!(matches.len(), expected.len(), "{pattern:?} on {board:?}");
        for (found, expected) in matches.step_by(2).zip_eq(expected.step_by(2)) {
            same_set(found, expected);
        }
        for pos in [(); 4].map(|()| place::<S>(rng)) {
            same_set(
                board.match_at(pos, pattern),
                grid.match_at(pos, pattern, tile),
            );
        }
    }
}

fn gravity<S: Size, V: Values>(start: BitGrid<S, V>, grid: &Grid<u8>, rng: &mut Pcg64) {
    let is_gap = |&cell: &u8| cell == 0;
    for wall in Direction::ALL {
        for lane in 0..=S::ROWS.max(S::COLS) {
            assert_eq!(start.landing(wall, lane), grid.landing(wall, lane, is_gap));
        }

        let (mut board, mut expected) = (start, grid.clone());
        board.settle(wall);
        expected.settle(wall, Kind::loose_unless(0));
        same_board(board, &expected);

        let corner = place::<S>(rng);
        let near = grid.neighbours8(corner).filter(|_| rng.random());
        for shape in [BitPlaces::from_places(near).unwrap(), start.places_of(1)] {
            let (mut board, mut expected) = (start, grid.clone());
            assert_eq!(
                Ok(board.drop_distance(wall, shape)),
                grid.drop_distance(wall, shape, is_gap)
            );
            assert_eq!(
                board.drop_shape(wall, shape),
                expected.drop_shape(wall, shape, is_gap)
            );
            same_board(board, &expected);
        }

        let (mut board, mut expected) = (start, grid.clone());
        let (ones, mut asked) = (start.places_of(1), Vec::new());
        let count = board.collapse(wall, |line| {
            asked.push(line);
            (line & ones).len() % 2 == 1
        });
        let gone = expected.collapse(wall, 0, |line| {
            same_set(asked.remove(0), line.rect().positions());
            line.iter().filter(|&&cell| cell == 1).count() % 2 == 1
        });
        assert_eq!((count, asked), (gone.len(), Vec::new()));
        same_board(board, &expected);
    }
}

fn merges<S: Size, V: Values>(start: BitGrid<S, V>, _: &Grid<u8>, rng: &mut Pcg64) {
    let (mut board, largest) = (start, u8::try_from(V::COUNT - 1).unwrap());
    // The largest value does not merge, and the one below it carries furthest.
    let high = largest - rng.random_range(0..2);
    board.fill(start.places_of(1).step((1, 0)), high).unwrap();
    for wall in Direction::ALL {
        // The second move is on a board that has settled, and so may change nothing.
        let (mut board, mut expected) = (board, board.to_grid());
        for _ in 0..2 {
            let merged = board.merge(wall).map(BitPlaces::to_places);
            assert_eq!(merged, merge_grid(&mut expected, wall, largest));
            same_board(board, &expected);
        }
    }
}

/// Merges a grid as a bitboard does. Each cell carries a mark that tells whether it is new.
fn merge_grid(grid: &mut Grid<u8>, wall: Direction, largest: u8) -> Option<Places> {
    let (mut marked, gap) = (grid.map(|&value| (value, false)), (0, false));
    let changed = marked.merge(wall, gap, Kind::loose_unless(gap), |&(a, _), &(b, _)| {
        (a == b && a < largest).then(|| (a + 1, true))
    });
    *grid = marked.map(|&(value, _)| value);
    changed.then(|| marked.places_where(|&(_, is_new)| is_new))
}

fn cascades<S: Size, V: Values>(start: BitGrid<S, V>, grid: &Grid<u8>, rng: &mut Pcg64) {
    for wall in Direction::ALL {
        let (pattern, mut board, mut expected) = (any_pattern(rng), start, grid.clone());
        let rounds = board.cascade_pattern(wall, pattern);
        for (round, expected) in rounds.zip_eq(expected.cascade_pattern(wall, 0, pattern)) {
            same_set(round.cleared(), expected.cleared().to_vec());
            let values = round.values().to_grid().into_iter();
            assert_eq!(
                values.filter(|&cell| cell != 0).collect_vec(),
                expected.values()
            );
        }
        same_board(board, &expected);

        // This search gives gaps too, which are passed over.
        let (mut board, mut expected) = (start, grid.clone());
        let rounds =
            board.cascade_matches(wall, |board| board.matched(pattern) | board.places_of(0));
        let find = |grid: &Grid<u8>| grid.matched(pattern, tile);
        assert_eq!(
            rounds.count(),
            expected
                .cascade_matches(wall, 0, Kind::loose_unless(0), find)
                .count()
        );
        same_board(board, &expected);
    }
}
