//! Cells by place, by lines and by rectangles, at the edges of what each operation accepts.

use std::{collections::HashSet, iter};

use grid_core::{Direction, Grid, MAX_CELLS, Pos, Rect};
use itertools::Itertools;
use proptest::prelude::*;
use rstest::rstest;

use crate::random::{grid, grids, lane_texts, seeded, small_grids, walls};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_line_goes_in_and_comes_out_as_in_a_list_of_rows(
        start in grids("abc"),
        at in 0..200_usize,
    ) {
        let (row, new) = (
            at % (start.height() + 1),
            ('0'..).take(start.width()).collect_vec(),
        );
        let mut expected = start.rows().map(<[char]>::to_vec).collect_vec();
        expected.insert(row, new.clone());
        let (mut by_row, mut by_column) = (start.clone(), start.clone());
        by_row.insert_row(row, new.clone()).unwrap();
        by_column.transpose();
        by_column.insert_column(row, new.clone()).unwrap();
        prop_assert_eq!(&by_row.rows().collect_vec(), &expected);
        prop_assert_eq!(
            by_column
                .columns()
                .map(|column| column.copied().collect_vec())
                .collect_vec(),
            expected
        );
        prop_assert_eq!(
            [by_row.remove_row(row), by_column.remove_column(row)],
            [Some(new.clone()), Some(new)]
        );
        by_column.transpose();
        prop_assert_eq!([&by_row, &by_column], [&start; 2]);
    }

    #[test]
    fn a_part_is_pasted_whole_or_not_at_all(
        start in small_grids("ab"),
        part in small_grids("xyz"),
        corner in (0..4_usize, 0..4_usize),
    ) {
        let rect = Rect::new(corner, part.height(), part.width());
        let fits = rect.rows().end <= start.height() && rect.columns().end <= start.width();
        let (mut grid, mut expected) = (start.clone(), start);
        for (pos, &cell) in rect.positions().zip(&part).filter(|_| fits) {
            expected[pos] = cell;
        }
        prop_assert_eq!(grid.paste(corner, &part).is_ok(), fits);
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn every_way_to_walk_sees_the_same_cells(mut grid in small_grids("abcdef"), wall in walls()) {
        let shared = lane_texts(&grid, wall);
        let mutable = grid
            .lanes_mut(wall)
            .map(|lane| lane.map(|cell| *cell).collect());
        prop_assert_eq!(&mutable.collect::<Vec<String>>(), &shared);
        for (index, lane) in shared.iter().enumerate() {
            let places = grid.lane_positions(wall, index).unwrap();
            prop_assert!(
                places
                    .clone()
                    .take(1)
                    .all(|pos| grid.step(pos, wall).is_none())
            );
            prop_assert!(places.rev().map(|pos| grid[pos]).eq(lane.chars().rev()));
        }
        prop_assert!(grid.cells().eq(grid.positions().zip(&grid)));
        let flat = grid.as_slice().to_vec();
        prop_assert!((&mut grid).into_iter().map(|cell| *cell).eq(flat.clone()));
        prop_assert!(grid.into_iter().eq(flat));
    }
}

#[rstest]
#[case::too_short(0, "x".chars(), "expected 1x2 cells, found 1")]
#[case::endless(0, iter::repeat('x'), "expected 1x2 cells, found 3")]
#[case::too_far(2, "xy".chars(), "row 2, column 0 is outside a grid of 1x2")]
fn a_bad_row_changes_nothing(
    #[case] row: usize,
    #[case] cells: impl Iterator<Item = char>,
    #[case] message: &str,
) {
    let mut letters = grid("ab");
    assert_eq!(
        letters.insert_row(row, cells).unwrap_err().to_string(),
        message
    );
    assert_eq!(letters, grid("ab"));
}

#[test]
fn lines_that_are_not_there_cannot_be_removed_or_passed() {
    let mut letters = grid("ab");
    assert_eq!(
        (letters.remove_row(1), letters.remove_column(2)),
        (None, None)
    );
    assert!(letters.insert_column(3, ['x']).is_err());
    assert!(letters.insert_column(0, ['x', 'y']).is_err());
    assert_eq!(letters, grid("ab"));
}

#[test]
fn only_the_grid_of_no_size_takes_a_line_of_any_length() {
    let (mut rows, mut columns) = (Grid::default(), Grid::default());
    rows.insert_row(0, "ab".chars()).unwrap();
    columns.insert_column(0, "ab".chars()).unwrap();
    assert_eq!([&rows, &columns], [&grid("ab"), &grid("a\nb")]);
    rows.remove_row(0);
    assert!(rows.insert_row(0, "abc".chars()).is_err());
}

#[test]
fn a_line_past_the_limit_is_refused_before_it_is_read() {
    let mut full = Grid::filled(2, MAX_CELLS / 2, ()).unwrap();
    let unread = || iter::from_fn(|| panic!("a cell was read"));
    assert!(matches!(
        full.insert_row(0, unread()),
        Err(grid_core::Error::TooLarge { .. })
    ));
    assert!(matches!(
        full.insert_column(0, unread()),
        Err(grid_core::Error::TooLarge { .. })
    ));
}

#[test]
fn signed_places_neither_wrap_nor_spill() {
    let mut letters = grid("ab\ncd");
    for outside in [(-1, 0), (1, -1), (0, 2), (i128::MIN, 0), (1 << 64, 0)] {
        assert_eq!(letters.get_signed(outside), None);
        assert_eq!(letters.get_signed_mut(outside), None);
    }
    *letters.get_signed_mut((1, 0)).unwrap() = 'x';
    assert_eq!(letters, grid("ab\nxd"));
}

#[test]
fn windows_are_equal_by_size_and_cells() {
    let letters = grid("aab\naab");
    let part = |corner, height, width| letters.window(Rect::new(corner, height, width)).unwrap();
    assert_ne!(part((0, 0), 1, 2), part((0, 0), 2, 1));
    assert_ne!(part((0, 0), 0, 1), part((0, 0), 0, 2));
    assert_eq!(part((0, 1), 2, 2), grid("ab\nab"));
    assert_eq!(letters.windows(1, 2).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_window_is_walked_from_both_ends() {
    let letters = grid("abc\ndef\nghi");
    let window = letters.window(Rect::new((1, 1), 2, 2)).unwrap();
    assert_eq!((&window).into_iter().len(), 4);
    assert_eq!(window.into_iter().rev().join(""), "ihfe");
    assert_eq!(
        letters
            .window(Rect::new((1, 1), 2, 0))
            .unwrap()
            .into_iter()
            .next(),
        None
    );
}

#[test]
#[should_panic(expected = "row 0, column 1 is outside a window of 1x1")]
fn a_window_does_not_reach_the_rest_of_its_grid() {
    let _ = grid("ab").window(Rect::new((0, 0), 1, 1)).unwrap()[(0, 1)];
}

#[test]
fn the_last_cell_and_column_can_be_reached() {
    let mut letters = grid("ab\ncd");
    *letters.get_mut((1, 1)).unwrap() = 'x';
    *letters.column_mut(1).unwrap().next().unwrap() = 'y';
    assert_eq!(letters.column(1).unwrap().collect::<String>(), "yx");
}

#[rstest]
#[case::the_whole_grid(Rect::new((0, 0), 2, 3), Some("abc\ndef"))]
#[case::the_far_corner(Rect::new((1, 1), 1, 2), Some("ef"))]
#[case::one_row_over(Rect::new((1, 0), 2, 1), None)]
#[case::one_column_over(Rect::new((0, 2), 1, 2), None)]
fn a_part_must_lie_inside(#[case] rect: Rect, #[case] expected: Option<&str>) {
    let (letters, expected) = (grid("abc\ndef"), expected.map(grid));
    let first = letters.window(rect).and_then(|window| window.get((0, 0)));
    assert_eq!(first, expected.as_ref().map(|part| &part[(0, 0)]));
    assert_eq!(letters.crop(rect), expected);
}

#[test]
fn the_middle_row_stays_in_a_flip_and_turns_in_a_half_turn() {
    let mut letters = grid("ab\ncd\nef");
    letters.flip_top_bottom();
    assert_eq!(letters, grid("ef\ncd\nab"));
    letters.rotate_half();
    assert_eq!(letters, grid("ba\ndc\nfe"));
}

#[test]
fn a_column_index_does_not_spill_into_the_next_row() {
    let mut grid = grid("ab\ncd");
    assert_eq!(grid.get((0, 2)), None);
    assert_eq!(grid.get_mut((0, 2)), None);
    assert_eq!(grid.step((0, 1), Direction::Right), None);
    assert_eq!(grid.step((1, 0), Direction::Left), None);
    assert!(grid.column(2).is_none() && grid.column_mut(2).is_none());
    assert!(grid.row(2).is_none() && grid.row_mut(2).is_none());
    assert!(grid.swap((0, 2), (0, 0)).is_err());
    assert!(grid.window(Rect::new((0, 1), 1, 2)).is_none());
    assert_eq!(grid.windows(1, 1).next().unwrap().get((0, 1)), None);
}

#[test]
#[should_panic(expected = "row 0, column 2 is outside a grid of 2x2")]
fn indexing_outside_names_the_place() {
    let _ = grid("ab\ncd")[(0, 2)];
}

#[test]
#[should_panic(expected = "row 2 is outside a grid of 2x2")]
fn indexing_below_names_the_row() {
    grid("ab\ncd")[(2, 0)] = 'e';
}

#[rstest]
#[case::one_row("abc", "a\nb\nc", "c\nb\na")]
#[case::tall("ab\ncd\nef", "eca\nfdb", "bdf\nace")]
fn any_rectangle_rotates(#[case] start: &str, #[case] right: &str, #[case] left: &str) {
    let (mut a, mut b) = (grid(start), grid(start));
    a.rotate_clockwise();
    b.rotate_counterclockwise();
    assert_eq!((a, b), (grid(right), grid(left)));
}

#[test]
fn nothing_is_walked_or_stored_for_lines_with_no_cells() {
    assert_eq!(Rect::new((0, 0), usize::MAX, 0).positions().count(), 0);
    let mut grid = Grid::filled(0, MAX_CELLS, 0).unwrap();
    assert_eq!(grid.columns_mut().len(), MAX_CELLS);
    assert_eq!(grid.columns_mut().next_back().unwrap().len(), 0);
}

#[test]
fn places_may_be_pairs_borrowed_or_lazy() {
    let mut marks = grid("...\n...");
    let (pairs, places) = (vec![(1, 1)], vec![Pos::new(0, 2)]);
    marks.fill(&pairs, 'a').unwrap();
    marks.fill(&places, 'b').unwrap();
    marks.fill(marks.neighbours4((1, 1)), 'c').unwrap();
    assert_eq!(marks, grid(".cb\ncac"));
}

#[rstest]
#[case::over_the_edge((0, 1), (0, 2))]
#[case::past_the_last_place((usize::MAX, usize::MAX), (usize::MAX, usize::MAX))]
fn a_part_that_does_not_fit_names_its_last_place(
    #[case] corner: (usize, usize),
    #[case] last: (usize, usize),
) {
    let error = grid("ab").paste(corner, &grid("xy")).unwrap_err();
    assert_eq!(error.pos(), Some(last.into()));
}
