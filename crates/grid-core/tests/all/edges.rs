//! Each operation at the edges of what it accepts. The doctests show the ordinary cases.

use grid_core::{Direction, Error, Grid, Kind, MAX_CELLS, OutlineError, Pos, Rect, measure};
use rstest::rstest;

fn grid(text: &str) -> Grid<char> {
    text.parse().unwrap()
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
fn a_bounding_rectangle_away_from_the_origin() {
    let rect = Rect::around([(5, 2), (3, 8)]).unwrap();
    assert_eq!(
        (rect.corner().into(), rect.height(), rect.width()),
        ((3, 2), 3, 7)
    );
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
fn a_round_passes_over_gaps_repeats_and_places_outside() {
    let mut letters = grid(".abc");
    let mut found = Vec::from([(0, 2), (0, 0), (9, 9), (0, 2)].map(Pos::from));
    let find = |_: &Grid<char>| std::mem::take(&mut found);
    let cascade = letters.cascade(Direction::Right, '.', Kind::loose_unless('.'), find);
    let [round] = &cascade.with_moves().collect::<Vec<_>>()[..] else {
        panic!("expected one round");
    };
    assert_eq!(
        (round.cleared(), round.values()),
        (&[Pos::new(0, 2)][..], &['b'][..])
    );
    assert!(
        round
            .moves()
            .iter()
            .map(|fall| (fall.from().col, fall.to().col))
            .eq([(1, 2)])
    );
    letters.refill(|&cell| cell == '.', |pos| ['x', 'y'][pos.col]);
    assert_eq!(letters, grid("xyac"));
}

#[rstest]
#[case::the_largest(&[2, 2], Ok((2, 2)))]
#[case::no_rows(&[], Err(OutlineError::Empty))]
#[case::too_many_empty_rows(&[0, 0, 0], Err(OutlineError::Empty))]
#[case::too_tall(&[1, 0, 0], Err(OutlineError::TooLarge { pos: Pos::new(2, 0) }))]
#[case::too_wide(&[1, 3], Err(OutlineError::TooLarge { pos: Pos::new(1, 2) }))]
#[case::ragged(&[0, 1], Err(OutlineError::Ragged { row: 1, expected: 0, found: 1 }))]
fn an_outline_has_its_first_fault(
    #[case] lengths: &[usize],
    #[case] expected: Result<(usize, usize), OutlineError>,
) {
    assert_eq!(measure(lengths.iter().copied(), 2), expected);
}

#[test]
fn an_endless_row_is_refused_at_the_first_cell_too_many() {
    let error = Grid::from_rows([std::iter::repeat(())]).unwrap_err();
    assert!(matches!(error, Error::TooLarge { rows: 1, cols, .. } if cols == MAX_CELLS + 1));
    assert_eq!(error.pos(), None);
}
