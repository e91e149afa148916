//! Grids from text and as text.

use grid_core::{Error, Grid};
use itertools::Itertools;
use proptest::prelude::*;
use rstest::rstest;

use crate::random::{grid, grids, seeded};

/// Whether the cells that are not spaces form a block of whole columns, and are not all the cells.
fn has_only_margins(grid: &Grid<char>) -> bool {
    let columns = grid
        .columns()
        .map(|column| column.dedup().collect::<String>());
    [" |o", "o| ", " |o| "].contains(&columns.dedup().join("|").as_str())
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_grid_with_spaces_comes_back_from_its_text(start in grids("    o")) {
        prop_assume!(start.iter().len() > 0 && !has_only_margins(&start));
        prop_assert_eq!(start.to_string().parse(), Ok(start.clone()));
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}{start}\n").replace('\n', end);
            prop_assert_eq!(text.parse(), Ok(start.clone()));
        }
    }
}

#[test]
fn the_plain_debug_form_is_flat() {
    assert_eq!(
        format!("{:?}", grid("a\nb")),
        "Grid { rows: 2, cols: 1, cells: ['a', 'b'] }"
    );
}

#[rstest]
#[case::same_total("ab\nc\ndef", "row 1 has length 1, but row 0 has length 2")]
#[case::longer("a\nbc", "row 1 has length 2, but row 0 has length 1")]
#[case::blank_inside("a\n\nb", "row 1 has length 0, but row 0 has length 1")]
fn ragged_rows_are_not_reflowed(#[case] text: &str, #[case] message: &str) {
    assert_eq!(
        text.parse::<Grid<char>>().unwrap_err().to_string(),
        format!("{message}. To fill up short rows, use `Grid::parse_padded`")
    );
    let rows = Grid::from_rows(text.lines().map(str::chars));
    assert_eq!(rows.unwrap_err().to_string(), message);
}

#[rstest]
#[case::the_first_is_short("a\nbc", "a_\nbc")]
#[case::an_indent_is_kept(" a\nb", " a\nb_")]
#[case::a_row_of_spaces_inside("a\n  \nbc", "a_\n  \nbc")]
#[case::margins("\u{feff}\r\n \r\néé\r\nc\r\n   \r\n", "éé\nc_")]
#[case::a_row_of_spaces("  \na\nbc", "  \na_\nbc")]
#[case::nothing("\n", "")]
fn short_rows_are_padded(#[case] text: &str, #[case] padded: &str) {
    assert_eq!(
        Grid::parse_padded(text, '_', char::try_from),
        Ok(grid(padded))
    );
}

#[test]
fn padding_names_a_bad_cell_and_checks_the_size_first() {
    let digit = |sign: char| sign.to_digit(10).ok_or("expected a digit");
    let error = Grid::parse_padded("1\n2x", 0, digit).unwrap_err();
    assert_eq!(error.pos(), Some((1, 1).into()));
    let corner = "x".repeat(9000) + &"\nx".repeat(9000);
    let error = Grid::parse_padded(&corner, 0, digit).unwrap_err();
    assert!(matches!(error, Error::TooLarge { .. }));
}

#[rstest]
#[case("\u{feff}1 2\r\n3 4\r\n")]
#[case("\n \n1  2\n3\t4\n\n")]
fn margins_and_line_ends_do_not_matter(#[case] text: &str) {
    assert_eq!(
        Grid::parse_tokens(text, str::parse),
        Grid::from_rows([[1, 2], [3, 4]])
    );
}

#[test]
fn a_line_of_separators_is_a_row() {
    let grid = Grid::parse_separated("\n\t\na\tb\n", '\t', Ok::<_, String>);
    assert_eq!(grid, Grid::from_rows([["", ""], ["a", "b"]]));
}

#[rstest]
#[case::as_tiled_saves_it("1,2,\n3,4", Ok("1|2\n3|4"))]
#[case::with_margins("\r\n1, \r\n2,\r\n3\r\n", Ok("1\n2\n3"))]
#[case::an_empty_last_column("1,\n2,", Ok("1|\n2|"))]
#[case::a_short_last_row("1,2,\n3,4,\n5", Err((2, 1)))]
#[case::not_every_row("1,\n2\n3", Err((1, 1)))]
#[case::a_cell_too_many("1,\n2,3\n4", Err((2, 1)))]
fn all_rows_but_the_last_may_end_with_the_separator(
    #[case] text: &str,
    #[case] expected: Result<&str, (usize, usize)>,
) {
    let read = Grid::parse_separated(text, ',', Ok::<_, String>);
    let read = read.map(|grid| grid.separated("|").to_string());
    let read = read.as_deref().map_err(|error| error.pos().unwrap().into());
    assert_eq!(read, expected);
}

#[test]
fn a_bad_cell_is_named_with_its_place() {
    let error = Grid::<u8>::parse_tokens("1 2\nx 4", str::parse).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("cannot read \"x\" at row 1, column 0: ")
    );
}

#[rstest]
#[case::on_top("  \no ", 2)]
#[case::below("o \n  \n  \n\n", 3)]
#[case::of_another_width(" \no o\n    ", 1)]
#[case::where_no_other_cell_is_a_space("   \nOOO", 2)]
#[case::among_wide_characters("  \néé", 2)]
#[case::with_no_other_row("\n \n \n", 2)]
fn a_line_of_spaces_that_is_as_wide_as_the_rows_is_a_row(
    #[case] text: &str,
    #[case] height: usize,
) {
    assert_eq!(text.parse::<Grid<char>>().unwrap().height(), height);
}

#[test]
fn a_lone_carriage_return_does_not_join_two_rows() {
    assert_eq!(
        Grid::parse_tokens("1 2\r3 4\r", str::parse),
        Grid::from_rows([[1, 2], [3, 4]])
    );
}

#[test]
fn a_long_bad_cell_is_quoted_in_part() {
    let error = Grid::<u8>::parse_tokens(&"é".repeat(41), str::parse).unwrap_err();
    assert!(
        error
            .to_string()
            .contains(&format!("\"{}…\"", "é".repeat(40)))
    );
}

#[test]
fn debug_hands_its_flags_to_the_cells() {
    let bytes = Grid::from_rows([[255_u8, 1]]).unwrap();
    let (window, halves) = (bytes.window(bytes.bounds()).unwrap(), bytes.map(|_| 0.5));
    for (text, row) in [
        (format!("{bytes:#x?}"), "[0xff, 0x1]"),
        (format!("{bytes:#3?}"), "[255,   1]"),
        (format!("{bytes:#?}"), "[255, 1]"),
        (format!("{bytes:02X?}"), "[FF, 01]"),
        (format!("{window:#x?}"), "[0xff, 0x1]"),
        (format!("{window:x?}"), "[ff, 1]"),
        (format!("{window:+?}"), "[+255, +1]"),
        (format!("{halves:#.2?}"), "[0.50, 0.50]"),
    ] {
        assert!(text.contains(row), "{text}");
    }
}

#[rstest]
#[case::an_empty_line("ab\n\nc", (1, 0), "several levels")]
#[case::a_space_on_it("ab\r\n \r\nc", (1, 0), "several levels")]
#[case::a_tab_in_an_indent("ab\n\tc", (1, 0), "a tab")]
#[case::a_tab_within_a_row("a\tb\nc", (0, 1), "a tab")]
#[case::a_space_after_each_row("ab \nc ", (0, 2), "trim each line")]
fn a_level_is_not_guessed(#[case] text: &str, #[case] pos: (usize, usize), #[case] cause: &str) {
    let error = Grid::parse_padded(text, ' ', char::try_from).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(error.pos(), Some(pos.into()));
}

#[rstest]
#[case::after_each_row("a \nb \nc \nd ", (0, 1))]
#[case::after_some_rows("a\nb  \nc\nd", (1, 1))]
#[case::tabs("a\t\nb\t\nc\t\nd\t", (0, 1))]
#[case::an_indent("\n  a\n  b\n  c\n  d\n", (0, 0))]
fn a_margin_is_ambiguous_and_can_be_read_either_way(
    #[case] text: &str,
    #[case] pos: (usize, usize),
) {
    for read in [text.parse(), Grid::parse_padded(text, ' ', char::try_from)] {
        assert!(matches!(read, Err(Error::Margin { pos: at, .. }) if at == pos.into()));
    }
    let trimmed = text.lines().map(str::trim).join("\n");
    assert_eq!(
        trimmed.parse(),
        Grid::from_vec(4, 1, vec!['a', 'b', 'c', 'd'])
    );
}

#[rstest]
#[case::at_a_rows_end("1,2,\n3,4,\n", "column 2: the row ends with ','")]
#[case::in_the_middle("1,,2\n3,4,5", "column 1: cannot parse integer")]
#[case::a_blank_row("1,2\n\n3,4", "row 1 is blank")]
fn the_cause_of_an_empty_cell_is_named(#[case] text: &str, #[case] cause: &str) {
    let error = Grid::<u8>::parse_separated(text, ',', str::parse).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
}
