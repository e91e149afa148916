//! Bad input, constants, loops and other cases that no random board shows.

use grid_core::Direction::{Down, Left};
use grid_core::bitboard::{BitGrid, BitPlaces, PlacesOf, picture, read_picture, unroll};
use grid_core::{Grid, Pattern, Pos};
use rstest::rstest;

type Small = BitGrid![rows: 1, cols: 2, values: 3];

#[rstest]
#[case(Grid::from_rows([[1], [2]]), "expected a grid of 1x2, found 2x1")]
#[case(Grid::from_rows([[2, 3]]), "cannot put 3 at row 0, column 1: a cell holds only values below 3")]
fn a_grid_that_does_not_fit_is_an_error(
    #[case] grid: Result<Grid<u8>, grid_core::Error>,
    #[case] message: &str,
) {
    assert_eq!(
        Small::from_grid(&grid.unwrap()).unwrap_err().to_string(),
        message
    );
}

#[test]
fn a_value_that_is_too_large_is_nowhere_and_goes_nowhere() {
    let mut board = Small::new();
    assert!(board.set((0, 0), 3).is_err() && board.fill(BitPlaces::ALL, 255).is_err());
    assert_eq!(board, Small::default());
    assert!(board.places_of(4).is_empty());
}

#[test]
#[should_panic(expected = "row 0, column 2 is outside a grid of 1x2")]
fn indexing_off_the_board_names_the_place() {
    let _ = Small::new()[(0, 2)];
}

#[test]
fn values_of_two_digits_are_lined_up() {
    let grid = Grid::from_rows([[0, 12], [3, 0]]).unwrap();
    let board = <BitGrid![rows: 2, cols: 2, values: 13]>::from_grid(&grid).unwrap();
    assert_eq!(board.to_string(), " . 12\n 3  .");
    assert_eq!(format!("{:?}", board.occupied()), "{(0, 1), (1, 0)}");
}

#[test]
fn the_largest_size_has_all_its_places() {
    let all = <BitPlaces![rows: 64, cols: 64]>::ALL;
    assert_eq!(
        (all.len(), all.step((63, -63)).first()),
        (4096, Some(Pos::new(63, 0)))
    );
}

#[test]
fn a_picture_has_spaces_only_if_a_value_can_have_two_digits() {
    macro_rules! pictures {
        ($($values:literal),+) => {[$({
            let grid = Grid::from_rows([[0, 1, u8::try_from($values - 1).unwrap()]]).unwrap();
            <BitGrid![rows: 1, cols: 3, values: $values]>::try_from(&grid).unwrap().to_string()
        }),+]};
    }
    let expected = [
        ".11",
        ".19",
        " .  1 10",
        " .  1 99",
        "  .   1 100",
        "  .   1 255",
    ];
    assert_eq!(pictures!(2, 10, 11, 100, 101, 256), expected);
}

type Square = BitGrid![rows: 2, cols: 2, values: 3];

#[rstest]
#[case::zeros("01\n20")]
#[case::saved_on_windows("\u{feff}.1\r\n2.\r\n\r\n")]
#[case::indented("\n    .1\n    2. \n")]
#[case::indented_on_windows("\u{feff} .1\r\n 2.")]
#[case::spaced(". 1\n2\t.")]
fn a_board_is_read_as_people_type_it(#[case] text: &str) {
    assert_eq!(text.parse::<Square>().unwrap().to_string(), ".1\n2.");
    let set = text.replace('0', ".").replace('1', "x").replace('2', "X");
    assert_eq!(
        set.parse::<PlacesOf<Square>>().unwrap().to_string(),
        ".x\nx."
    );
}

#[rstest]
#[case(
    ".1\n2?",
    r#"cannot read "?" at row 1, column 1: expected `.` or a value"#
)]
#[case(". 1\n300 .", r#"cannot read "300" at row 1, column 0"#)]
#[case(" 11\n11 ", r#"cannot read " " at row 0, column 0"#)]
#[case("11\n 11", r#"cannot read " " at row 1, column 0"#)]
#[case(".1\n3.", "cannot put 3 at row 1, column 0")]
#[case(".1\n2", "row 1 has length 1, but row 0 has length 2")]
#[case(".1", "expected a grid of 2x2, found 1x2")]
#[case("", "expected a grid of 2x2, found 0x0")]
fn a_bad_picture_of_a_board_names_its_fault(#[case] text: &str, #[case] message: &str) {
    let error = text.parse::<Square>().unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[rstest]
#[case(".x\no.", r#"cannot read "o" at row 1, column 0: expected `x` or `.`"#)]
#[case(
    " xx\nxx ",
    r#"cannot read " " at row 0, column 0: expected `x` or `.`"#
)]
#[case(
    "xx\n xx",
    r#"cannot read " " at row 1, column 0: expected `x` or `.`"#
)]
#[case(
    "x x\nxx ",
    r#"cannot read "xx" at row 1, column 0: expected `x` or `.`"#
)]
#[case("..x\n...", "expected a grid of 2x2, found 2x3")]
fn a_bad_picture_of_a_set_names_its_fault(#[case] text: &str, #[case] message: &str) {
    assert_eq!(
        text.parse::<PlacesOf<Square>>().unwrap_err().to_string(),
        message
    );
}

#[rstest]
#[case::none(".x\nx.")]
#[case::even(" .x\n x. ")]
#[case::under_the_quote(".x\n    x.")]
#[case::by_a_tab(".x\n\tx.")]
#[case::on_lines_of_their_own("\r\n  .x\r\n  x.\r\n ")]
fn rows_may_be_indented_alike(#[case] text: &str) {
    let expected = PlacesOf::<Square>::from_places([(0, 1), (1, 0)]).unwrap();
    assert_eq!((read_picture(text), text.parse()), (expected, Ok(expected)));
}

/// The macro calls this function at compile time, where a panic is an error.
#[rstest]
#[should_panic(expected = "uneven")]
#[case::an_s(" xx\nxx ")]
#[should_panic(expected = "uneven")]
#[case::a_z("xx\n xx")]
#[should_panic(expected = "uneven")]
#[case::third_row("x\n    x\n     x")]
#[should_panic(expected = "uneven")]
#[case::first_row_on_its_own_line("\nx\n    x")]
#[should_panic(expected = "not a space")]
#[case::inside_a_row("x x")]
#[should_panic(expected = "ragged")]
#[case::a_row_on_top(" \nx")]
#[should_panic(expected = "ragged")]
#[case::a_row_between("x\n \nx")]
fn a_picture_takes_no_space_for_a_gap(#[case] text: &str) {
    let _: BitPlaces![rows: 3, cols: 3] = read_picture(text);
}

#[test]
fn boards_and_sets_can_be_constants() {
    // Of two words, with the rows dealt to them in turn.
    type Set = BitPlaces![rows: 3, cols: 32];
    const BLANK: Square = Square::new();
    const SETS: [Set; 2] = [picture!("\n x.\r\n .X\n xx\n"), picture!("")];
    assert_eq!(BLANK.to_string(), "..\n..");
    let drawn = Set::from_places([(0, 0), (1, 1), (2, 0), (2, 1)]).unwrap();
    assert_eq!(SETS, [drawn, Set::new()]);
}

#[test]
fn a_written_out_loop_goes_as_a_for_does() {
    let mut seen = Vec::new();
    unroll!(
        for (row, cols) in [(0, [0, 1, 2]), (1, [3, 4, 5]), (2, [6, 7, 8]), (3, [9; 3])] {
            if row == 1 {
                continue;
            }
            unroll!(for col in cols {
                if col == 2 {
                    break;
                }
                seen.push(col);
            });
            if row == 2 {
                break;
            }
        }
    );
    assert_eq!(seen, [0, 1, 6, 7, 8]);

    let (most, mut seen) = (std::array::from_fn::<_, 16, _>(|at| at), Vec::new());
    unroll!(for at in most {
        seen.push(at);
    });
    unroll!(for at in [0; 0] {
        seen.push(at);
    });
    assert_eq!(seen, most);
}

#[test]
fn a_recursive_search_takes_little_stack() {
    type Blocks = BitGrid![rows: 20, cols: 20, values: 6];

    /// Plays Same Game, and notes where on the stack each call lies.
    fn play(mut board: Blocks, addresses: &mut Vec<usize>) {
        addresses.push((&raw const board).addr());
        if let Some(group) = board.matches(Pattern::Region(2)).next() {
            board.clear(group);
            board.settle(Down);
            let floor = board.occupied().row(19);
            board.collapse(Left, |column| (column & floor).is_empty());
            play(board, std::hint::black_box(addresses));
        }
        std::hint::black_box(&board);
    }

    let stripes = Grid::from_fn(20, 20, |pos| [1, 2][pos.col % 2]).unwrap();
    let mut addresses = Vec::new();
    play(Blocks::from_grid(&stripes).unwrap(), &mut addresses);
    let frame = addresses[1].abs_diff(addresses[2]);
    assert!(frame < 5000, "one call takes {frame} bytes");
}

#[cfg(feature = "serde")]
#[test]
fn what_is_stored_must_fit() {
    let board = |json: &str| serde_json::from_str::<Small>(json).unwrap_err().to_string();
    assert!(board(r#"{"rows":2,"cols":1,"cells":[0,0]}"#).contains("1x2, found 2x1"));
    assert!(board(r#"{"rows":1,"cols":2,"cells":[0,3]}"#).contains("3 at row 0, column 1"));
    let set = serde_json::from_str::<PlacesOf<Small>>(r#"[{"row":1,"col":0}]"#);
    assert!(
        set.unwrap_err()
            .to_string()
            .contains("row 1, column 0 is outside")
    );
}
