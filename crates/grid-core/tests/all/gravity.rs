//! Settling, merging, draining and pouring, against rules written for one lane as text.

use grid_core::{Direction, DropError, Grid, Kind, Move, Pos};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random::{grid, grids, is_gap, kind, lane_texts, lanes, seeded, small_grids, walls};

/// Takes each stretch between fixed cells, as the fixed cell ahead of it and its loose cells from
/// the wall outwards, and packs what `rule` makes of them against that end.
fn by_stretches(
    grid: &Grid<char>,
    wall: Direction,
    mut rule: impl FnMut(Option<char>, Vec<char>) -> Vec<char>,
) -> Grid<char> {
    let mut after = grid.clone();
    for lane in lanes(grid, wall) {
        let on_board = lane
            .into_iter()
            .filter(|pos| grid[pos] != '#')
            .collect_vec();
        let mut ahead = None;
        for stretch in on_board.split_inclusive(|pos| kind(&grid[pos]) == Kind::Fixed) {
            let open = stretch
                .iter()
                .filter(|&pos| kind(&grid[pos]) != Kind::Fixed);
            let loose = open
                .clone()
                .map(|pos| grid[pos])
                .filter(|cell| !is_gap(cell));
            let mut packed = rule(ahead, loose.collect()).into_iter();
            for pos in open {
                after[pos] = packed.next().unwrap_or('.');
            }
            ahead = stretch.last().map(|pos| grid[pos]);
        }
    }
    after
}

/// Makes a move whose path must be free, and returns what it lands on.
fn replay(grid: &mut Grid<char>, wall: Direction, fall: Move) -> (char, char) {
    let path = grid
        .ray(fall.from(), wall)
        .skip(1)
        .take_while_inclusive(|&pos| pos != fall.to());
    let path = path.collect_vec();
    assert_eq!(path.last(), Some(&fall.to()));
    assert!(
        path.iter()
            .rev()
            .skip(1)
            .all(|pos| ".#".contains(grid[pos]))
    );
    (
        std::mem::replace(&mut grid[fall.from()], '.'),
        grid[fall.to()],
    )
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "`merge` lends each cell")]
fn doubled(ahead: &char, behind: &char) -> Option<char> {
    ('a'..)
        .nth(usize::from(*ahead == 'b') + 1)
        .filter(|_| ahead == behind)
}

fn mixed_grids() -> impl Strategy<Value = Grid<char>> {
    // In the last, most lanes are at rest.
    prop_oneof![
        grids("..ab"),
        grids("....aabb##=O"),
        grids("aaaaaaaaaaaabbbbbbbbbbbb=#.")
    ]
}

fn settled(mut grid: Grid<char>, wall: Direction) -> Grid<char> {
    grid.settle(wall, kind);
    grid
}

fn turned(mut grid: Grid<char>) -> Grid<char> {
    grid.rotate_clockwise();
    grid
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn cells_fall_past_holes(grid in mixed_grids(), wall in walls()) {
        let expected = by_stretches(&grid, wall, |_, loose| loose);
        let [mut silent, mut listed, mut copy] = [(); 3].map(|()| grid.clone());
        silent.settle(wall, kind);
        for fall in listed.settle_with_moves(wall, kind) {
            let (cell, landed_on) = replay(&mut copy, wall, fall);
            prop_assert_eq!(landed_on, '.');
            copy[fall.to()] = cell;
        }
        prop_assert_eq!([&silent, &listed, &copy], [&expected; 3]);
    }

    #[test]
    fn falls_are_listed_lowest_first(mut grid in mixed_grids()) {
        let moves = grid.settle_with_moves(Direction::Down, kind);
        prop_assert!(
            moves.is_sorted_by_key(|fall| (usize::MAX - fall.from().row, fall.from().col))
        );
    }

    #[test]
    fn pairs_merge_once_from_the_wall(grid in mixed_grids(), wall in walls()) {
        let expected = by_stretches(&grid, wall, |_, loose| {
            let runs = loose.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(2));
            runs.map(|pair| {
                pair.get(1)
                    .and_then(|twin| doubled(&pair[0], twin))
                    .unwrap_or(pair[0])
            })
            .collect()
        });
        let [mut silent, mut listed, mut copy] = [(); 3].map(|()| grid.clone());
        prop_assert_eq!(silent.merge(wall, '.', kind, doubled), grid != expected);
        for slide in listed.merge_with_moves(wall, '.', kind, doubled) {
            let (cell, landed_on) = replay(&mut copy, wall, slide);
            copy[slide.to()] = if landed_on == '.' {
                cell
            } else {
                doubled(&landed_on, &cell).unwrap()
            };
        }
        prop_assert_eq!([&silent, &listed, &copy], [&expected; 3]);
    }

    #[test]
    fn a_sink_swallows_until_it_refuses_a_cell(mut grid in mixed_grids(), wall in walls()) {
        let swallows = |&fixed: &char, &cell: &char| fixed == 'O' && cell == 'a';
        let expected = by_stretches(&grid, wall, |ahead, loose| {
            loose
                .into_iter()
                .skip_while(|cell| ahead.is_some_and(|fixed| swallows(&fixed, cell)))
                .collect()
        });
        let mut copy = grid.clone();
        let drained = grid.drain(wall, '.', kind, swallows);
        for (&fall, &cell) in drained.swallowed().iter().zip_eq(drained.values()) {
            prop_assert_eq!(replay(&mut copy, wall, fall), (cell, 'O'));
        }
        for &fall in drained.moves() {
            copy[fall.to()] = replay(&mut copy, wall, fall).0;
        }
        prop_assert_eq!([&grid, &copy], [&expected; 2]);
    }

    #[test]
    fn poured_cells_are_dropped_in_one_by_one(mut grid in grids("........##a="), wall in walls()) {
        let (mut expected, mut falls) = (grid.clone(), Vec::new());
        for lane in lanes(&grid, wall.opposite()) {
            // The first waits one place outside, and each of the others behind the last.
            for waiting in 1.. {
                let open = lane
                    .iter()
                    .enumerate()
                    .take_while(|&(_, pos)| ".#".contains(expected[pos]));
                let Some((depth, &to)) = open.filter(|&(_, pos)| expected[pos] == '.').last()
                else {
                    break;
                };
                expected[to] = 'n';
                falls.push((to, waiting + depth, 'n'));
            }
        }
        let arrivals = grid.pour(wall, kind, |_| 'n');
        prop_assert_eq!(
            arrivals
                .iter()
                .map(|new| (new.to(), new.distance(), *new.cell()))
                .collect_vec(),
            falls
        );
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn settling_is_falling_one_step_at_a_time(grid in small_grids("...abc="), wall in walls()) {
        let mut slow = grid.clone();
        while let Some((from, to)) = slow.positions().find_map(|from| {
            let to = slow.step(from, wall)?;
            (slow[from].is_alphabetic() && slow[to] == '.').then_some((from, to))
        }) {
            slow.swap(from, to).unwrap();
        }
        prop_assert_eq!(settled(grid, wall), slow);
    }

    #[test]
    fn settling_keeps_every_cell_and_its_order(grid in small_grids("...abc="), wall in walls()) {
        let solid = |grid: &Grid<char>| lane_texts(grid, wall).join("|").replace('.', "");
        prop_assert_eq!(solid(&grid), solid(&settled(grid.clone(), wall)));
    }

    #[test]
    fn in_a_tick_a_gap_takes_the_only_cell_that_wants_it(
        mut grid in grids("...abc"),
        wall in walls(),
    ) {
        let target = |grid: &Grid<char>, pos: Pos| match grid[pos] {
            'a' => grid.wrapping_step(pos, wall),
            'b' => grid.step(pos, wall.clockwise()),
            _ => None,
        };
        let (mut expected, mut copy) = (grid.clone(), grid.clone());
        let wishes = grid.positions().filter_map(|from| Some((target(&grid, from)?, from)));
        for same_target in wishes.sorted().collect_vec().chunk_by(|a, b| a.0 == b.0) {
            if let &[(to, from)] = same_target && grid[to] == '.' {
                (expected[from], expected[to]) = ('.', grid[from]);
            }
        }
        let all_twice = grid.positions().chain(grid.positions().rev());
        for step in grid.move_cells(all_twice, target, is_gap).unwrap() {
            copy.swap(step.from(), step.to()).unwrap();
        }
        prop_assert_eq!([&grid, &copy], [&expected; 2]);
    }

    #[test]
    fn a_cell_lands_before_the_first_thing_it_meets(grid in small_grids("....a"), wall in walls()) {
        for (number, lane) in lanes(&grid, wall.opposite()).into_iter().enumerate() {
            let expected = lane.into_iter().take_while(|pos| grid[pos] == '.').last();
            prop_assert_eq!(grid.landing(wall, number, is_gap).ok(), expected);
        }
    }

    #[test]
    fn settling_is_idempotent(grid in small_grids("...abc="), wall in walls()) {
        let once = settled(grid, wall);
        prop_assert_eq!(settled(once.clone(), wall), once);
    }

    #[test]
    fn settling_commutes_with_rotation(grid in small_grids("...abc="), wall in walls()) {
        let turned_first = settled(turned(grid.clone()), wall.clockwise());
        prop_assert_eq!(turned_first, turned(settled(grid, wall)));
    }

    #[test]
    fn moves_replay_along_free_paths(grid in small_grids("...abc="), wall in walls()) {
        let mut replay = grid.clone();
        for fall in grid.clone().settle_with_moves(wall, kind) {
            prop_assert_ne!(fall.from(), fall.to());
            let mut at = fall.from();
            while at != fall.to() {
                at = replay.step(at, wall).unwrap();
                prop_assert_eq!(replay[at], '.');
            }
            replay.swap(fall.from(), fall.to()).unwrap();
        }
        prop_assert_eq!(replay, settled(grid, wall));
    }

    #[test]
    fn collapsing_keeps_the_other_lines_in_order(
        mut grid in small_grids("aabbccddx"),
        wall in walls(),
    ) {
        let lines = |grid: &Grid<char>| {
            let mut lines = lane_texts(grid, wall.clockwise());
            if matches!(wall, Direction::Down | Direction::Right) {
                lines.reverse();
            }
            lines
        };
        let (gone, mut expected): (Vec<_>, Vec<_>) = lines(&grid)
            .into_iter()
            .partition(|line| line.contains('x'));
        expected.extend(gone.iter().map(|line| ".".repeat(line.len())));
        let in_order = lane_texts(&grid, wall.clockwise());
        let indices = in_order.iter().positions(|line| line.contains('x')).collect_vec();
        let reported = grid.collapse(wall, '.', |line| line.iter().any(|&cell| cell == 'x'));
        prop_assert_eq!(reported, indices);
        prop_assert_eq!(lines(&grid), expected);
    }
}

#[test]
fn gaps_that_differ_are_all_kept() {
    let mut grid: Grid<char> = "a1#2b3".parse().unwrap();
    grid.settle(Direction::Right, |cell| {
        if cell.is_numeric() {
            Kind::Empty
        } else {
            kind(cell)
        }
    });
    assert_eq!(grid.iter().sorted().join(""), "#123ab");
    assert!(grid.to_string().ends_with("ab"));
}

#[test]
fn a_full_lane_is_an_outcome() {
    let landing = |lane| grid("a\n.").landing(Direction::Down, lane, |&cell| cell == '.');
    assert!(matches!(landing(0), Err(DropError::Full { lane: 0, .. })));
    assert!(matches!(
        landing(1),
        Err(DropError::NoSuchLane { lanes: 1, .. })
    ));
}

#[rstest::rstest]
#[case::a_target_outside([(0, 0), (0, 2)])]
#[case::a_place_outside([(0, 0), (0, 3)])]
fn a_bad_tick_changes_nothing(#[case] places: [(usize, usize); 2]) {
    let mut row = grid("a.b");
    let moves = row.move_cells(places, |_, pos| pos.step(Direction::Right), is_gap);
    assert_eq!(moves.unwrap_err().pos(), Some(Pos::new(0, 3)));
    assert_eq!(row, grid("a.b"));
}

#[rstest::rstest]
#[case::merge(|row: &mut Grid<char>| _ = row.merge(Direction::Left, '_', kind, |&a, _| Some(a)))]
#[case::with_moves(|row: &mut Grid<char>| _ = row.merge_with_moves(Direction::Left, '=', kind, |&a, _| Some(a)))]
#[case::cascade(|row: &mut Grid<char>| _ = row.cascade_matches(Direction::Left, '#', kind, |row| [row.bounds()]))]
#[should_panic(expected = "`kind` must call the `empty` cell `Kind::Empty`")]
fn an_empty_cell_that_is_no_gap_is_refused(#[case] call: fn(&mut Grid<char>)) {
    call(&mut "aa".parse().unwrap());
}

#[test]
fn a_sink_does_not_swallow_the_empty_cell() {
    let mut row: Grid<char> = "O_a".parse().unwrap();
    let drained = row.drain(Direction::Left, '_', kind, |_, _| true);
    assert_eq!((drained.values(), &*row.to_string()), (&['a'][..], "O__"));
}
