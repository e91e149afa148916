//! Resizing, windows, signed places and exact parsing.

use std::{collections::HashSet, iter};

use grid_core::{Grid, MAX_CELLS, Rect};
use itertools::Itertools;
use proptest::prelude::*;
use rstest::rstest;

use crate::random::{grids, seeded};

fn grid(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(128))]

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
    fn a_grid_with_spaces_comes_back_from_its_text(start in grids("    o")) {
        prop_assume!(start.iter().len() > 0);
        prop_assert_eq!(Grid::parse_exact(&start.to_string()), Ok(start.clone()));
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}{start}\n").replace('\n', end);
            prop_assert_eq!(Grid::parse_exact(&text), Ok(start.clone()));
        }
    }

    #[test]
    fn cloning_into_a_grid_takes_the_size_too(mut spare in grids("a"), source in grids("bc")) {
        spare.clone_from(&source);
        prop_assert_eq!(spare, source);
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
fn the_plain_debug_form_is_flat() {
    assert_eq!(
        format!("{:?}", grid("a\nb")),
        "Grid { rows: 2, cols: 1, cells: ['a', 'b'] }"
    );
}

#[test]
fn an_exact_parse_refuses_a_blank_line_that_is_too_short() {
    assert_eq!(
        Grid::parse_exact("\nab").unwrap_err().pos(),
        Some((1, 0).into())
    );
}
