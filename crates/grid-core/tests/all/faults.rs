//! Faults that grid types are prone to, each on its smallest input.

use std::hash::{BuildHasher, RandomState};

use grid_core::{Direction, DropError, Error, Grid, Kind, MAX_CELLS, Offset, Pos, Rect};
use rstest::rstest;

fn grid(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

#[test]
fn equal_grids_hash_alike_after_a_rotation() {
    let (mut turned, written) = (grid("abc\ndef"), grid("da\neb\nfc"));
    turned.rotate_clockwise();
    let hasher = RandomState::new();
    assert_eq!(turned, written);
    assert_eq!(hasher.hash_one(&turned), hasher.hash_one(&written));
}

#[rstest]
#[case::same_total("ab\nc\ndef", "row 1 has length 1, but row 0 has length 2")]
#[case::longer("a\nbc", "row 1 has length 2, but row 0 has length 1")]
#[case::blank_inside("a\n\nb", "row 1 has length 0, but row 0 has length 1")]
fn ragged_rows_are_not_reflowed(#[case] text: &str, #[case] message: &str) {
    assert_eq!(text.parse::<Grid<char>>().unwrap_err().to_string(), message);
}

#[rstest]
#[case::wraps_to_zero(1 << (usize::BITS / 2), 1 << (usize::BITS / 2))]
#[case::wraps_to_one(usize::MAX, usize::MAX)]
#[case::one_too_many(MAX_CELLS + 1, 1)]
#[case::no_cells_but_endless_rows(usize::MAX, 0)]
fn a_huge_size_is_refused_before_any_cell_is_made(#[case] rows: usize, #[case] cols: usize) {
    let results = [
        Grid::from_vec(rows, cols, vec![]),
        Grid::filled(rows, cols, 0_u8),
        Grid::from_fn(rows, cols, |_| unreachable!()),
    ];
    for result in results {
        assert!(matches!(result, Err(Error::TooLarge { .. })));
    }
}

#[test]
fn the_largest_size_is_allowed() {
    assert_eq!(Grid::filled(MAX_CELLS, 0, 0).unwrap().height(), 67_108_864);
}

#[rstest]
fn a_flat_vector_must_fit(#[values(3, 5)] length: usize) {
    let result = Grid::from_vec(2, 2, vec![0; length]);
    assert!(matches!(result, Err(Error::WrongLength { found, .. }) if found == length));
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

#[test]
fn a_failed_change_leaves_the_grid_alone() {
    let mut grid = grid("a\n.");
    let places = [Pos::new(0, 0), Pos::new(2, 0)];
    assert!(grid.fill(places, 'x').is_err());
    assert!(grid.drop_shape(Direction::Down, places, |_| true).is_err());
    assert!(
        grid.drop_distance(Direction::Down, places, |_| true)
            .is_err()
    );
    assert_eq!(grid.to_string(), "a\n.");
}

#[rstest]
fn a_grid_with_no_cells_keeps_its_size(#[values((0, 5), (5, 0), (0, 0))] size: (usize, usize)) {
    let (rows, cols) = size;
    let mut grid = Grid::filled(rows, cols, '.').unwrap();
    for wall in Direction::ALL {
        assert_eq!(grid.settle_with_moves(wall, Kind::loose_unless('.')), []);
        assert_eq!(grid.lanes(wall).len(), grid.clone().lanes_mut(wall).len());
        assert!(grid.landing(wall, 0, |_| true).is_err());
        grid.collapse(wall, '.', |_| true);
    }
    assert_eq!((grid.rows().len(), grid.columns().len()), size);
    let rows_to_change = grid.rows_mut().len();
    assert_eq!((rows_to_change, grid.columns_mut().len()), size);
    assert_eq!(
        grid.regions(Some).count() + grid.squares(1, Some).count(),
        0
    );
    grid.flip_top_bottom();
    grid.rotate_clockwise();
    assert_eq!((grid.width(), grid.map(|_| 0).height()), size);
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
fn extreme_arguments_do_not_overflow() {
    let grid = grid("aa\naa");
    assert_eq!(grid.step((usize::MAX, 0), Direction::Down), None);
    assert_eq!(grid.runs(Offset::new(isize::MIN, 0), 2, Some).count(), 0);
    assert_eq!(grid.runs(Offset::new(0, 0), 1, Some).count(), 0);
    for size in [0, 3, usize::MAX] {
        assert_eq!(grid.squares(size, Some).count(), 0);
        assert_eq!(grid.windows(size, 1).count(), 0);
    }
    assert!(
        grid.crop(Rect::new((1, 1), usize::MAX, usize::MAX))
            .is_none()
    );
    let clipped = Rect::new((1, 2), usize::MAX, usize::MAX);
    assert_eq!(
        (clipped.rows().end, clipped.columns().end),
        (usize::MAX, usize::MAX)
    );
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

#[test]
fn a_region_of_a_million_cells_needs_no_stack() {
    let grid = Grid::filled(1000, 1000, 'a').unwrap();
    assert_eq!(grid.flood((500, 500), Some).len(), 1_000_000);
}

#[test]
fn cells_need_neither_clone_nor_eq() {
    struct Plain(u8);
    let mut grid = Grid::from_rows([[Some(Plain(1)), None]]).unwrap();
    grid.rotate_clockwise();
    grid.settle(Direction::Down, |cell| match cell {
        Some(_) => Kind::Loose,
        None => Kind::Empty,
    });
    assert_eq!(grid[(1, 0)].as_ref().map(|cell| cell.0), Some(1));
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
#[case::of_another_width(" \no \n   ", 1)]
#[case::where_no_cell_is_a_space("  \noo\n  ", 1)]
fn a_row_of_spaces_is_kept_where_spaces_are_cells(#[case] text: &str, #[case] height: usize) {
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
