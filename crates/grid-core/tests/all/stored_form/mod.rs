//! The serde forms, which every later version must still read.

mod scenes;

use grid_core::{
    Chain, Direction, Drained, Grid, Kind, Move, Offset, Pattern, Places, Pos, Rect, Round,
};
use rstest::rstest;
use serde_json::json;

#[rstest]
#[case(Grid::from_rows([[1, 2, 3], [4, 5, 6]]), r#"{"rows":2,"cols":3,"cells":[1,2,3,4,5,6]}"#)]
#[case(Grid::filled(0, 5, 0), r#"{"rows":0,"cols":5,"cells":[]}"#)]
fn a_grid_is_its_size_and_flat_cells(
    #[case] grid: Result<Grid<u8>, grid_core::Error>,
    #[case] json: &str,
) {
    let grid = grid.unwrap();
    assert_eq!(serde_json::to_string(&grid).unwrap(), json);
    assert_eq!(serde_json::from_str::<Grid<u8>>(json).unwrap(), grid);
}

#[rstest]
#[case::keys_sorted(r#"{"cells":[1,2],"cols":2,"rows":1}"#)]
#[case::no_keys_as_in_binary_formats("[1,2,[1,2]]")]
fn the_fields_may_come_in_other_ways(#[case] json: &str) {
    let grid: Grid<u8> = serde_json::from_str(json).unwrap();
    assert_eq!(grid, Grid::from_rows([[1, 2]]).unwrap());
}

#[test]
fn places_and_directions_are_named() {
    let value = (Pos::new(1, 2), Direction::ALL);
    let json = r#"[{"row":1,"col":2},["up","right","down","left"]]"#;
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(value, serde_json::from_str(json).unwrap());
}

#[rstest]
#[case(
    r#"{"rows":2,"cols":2,"cells":[1,2,3]}"#,
    "expected 2x2 cells, found 3"
)]
#[case(r#"{"rows":1,"cols":0,"cells":[1]}"#, "at most 0 cells")]
#[case(r#"{"cells":[1],"rows":1,"cols":0}"#, "expected 1x0 cells, found 1")]
#[case::stops_at_the_size(r#"{"rows":9999,"cols":9999,"cells":["unread"]}"#, "too large")]
#[case::stops_at_one_too_many(r#"{"rows":1,"cols":1,"cells":[1,2,"unread"]}"#, "invalid length 2")]
#[case::as_a_tuple(r#"[9999,9999,["unread"]]"#, "too large")]
#[case(
    r#"{"rows":1,"rows":1,"cols":1,"cells":[1]}"#,
    "duplicate field `rows`"
)]
#[case(r#"{"rows":1,"cols":1,"cells":[1],"more":0}"#, "unknown field `more`")]
#[case("7", "a grid of rows, cols and cells")]
#[case(r#"{"rows":4294967295,"cols":4294967295,"cells":[]}"#, "too large")]
#[case(r#"{"rows":1,"cols":1,"cells":7}"#, "a list of at most")]
#[case(r#"{"rows":1,"cells":[1]}"#, "missing field `cols`")]
fn a_wrong_form_is_an_error(#[case] json: &str, #[case] message: &str) {
    let error = serde_json::from_str::<Grid<u8>>(json).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
}

#[test]
fn steps_rectangles_and_sets_are_stored_and_read_back() {
    let value = (
        Offset::new(-1, 2),
        Rect::new((1, 2), 3, 4),
        Places::from_iter([(1, 0), (0, 70)]),
    );
    let json = concat!(
        r#"[{"rows":-1,"cols":2},{"corner":{"row":1,"col":2},"height":3,"width":4},"#,
        r#"[{"row":0,"col":70},{"row":1,"col":0}]]"#
    );
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(value, serde_json::from_str(json).unwrap());
}

#[test]
fn patterns_and_kinds_are_named() {
    use Pattern::{Line, Region, Run, Square};
    let value = (
        [Square(2), Run(3), Line(4), Region(5)],
        [Kind::Empty, Kind::Loose, Kind::Fixed, Kind::Hole],
    );
    let json = concat!(
        r#"[[{"square":2},{"run":3},{"line":4},{"region":5}],"#,
        r#"["empty","loose","fixed","hole"]]"#
    );
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(value, serde_json::from_str(json).unwrap());
}

#[test]
fn a_move_is_stored_and_read_back() {
    let mut grid: Grid<char> = "a.".parse().unwrap();
    let moves = grid.settle_with_moves(Direction::Right, Kind::loose_unless('.'));
    let json = r#"[{"from":{"row":0,"col":0},"to":{"row":0,"col":1}}]"#;
    assert_eq!(serde_json::to_string(&moves).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<Move>>(json).unwrap(), moves);
}

#[test]
fn a_rectangle_past_the_last_place_is_an_error() {
    let json = format!(
        r#"{{"corner":{{"row":1,"col":0}},"height":{},"width":1}}"#,
        usize::MAX
    );
    let error = serde_json::from_str::<Rect>(&json).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("at row 1, column 0 reaches past"),
        "{error}"
    );
}

const ROUND: &str = concat!(
    r#"{"cleared":[{"row":0,"col":0},{"row":0,"col":1}],"values":["a","a"],"#,
    r#""matches":[[{"row":0,"col":0},{"row":0,"col":1}]],"left":[[{"row":0,"col":0},"A"]],"#,
    r#""moves":[{"from":{"row":0,"col":2},"to":{"row":0,"col":1}}],"#,
    r#""arrivals":[{"to":{"row":0,"col":2},"distance":1,"cell":"c"}]}"#
);

#[test]
fn a_round_is_stored_in_the_order_of_its_events() {
    let mut grid: Grid<char> = "aab".parse().unwrap();
    let pairs = |grid: &Grid<char>| grid.matches(Pattern::Run(2), |&cell| Some(cell));
    let rounds = grid.cascade_matches(Direction::Left, '.', Kind::loose_unless('.'), pairs);
    let rounds = rounds.leaving(|pair, _| Some((pair.first()?, 'A')));
    let scene = rounds.pouring(|_| 'c').animated().next().unwrap();
    assert_eq!(serde_json::to_string(scene.round()).unwrap(), ROUND);
    let read: Round<char> = serde_json::from_str(ROUND).unwrap();
    assert_eq!(
        (&read, read.moves().map(<[_]>::len)),
        (scene.round(), Some(1))
    );
}

#[rstest]
#[case(r#"["a","a"]"#, r#"["a"]"#, "cleared 2 places, but has 1 values")]
#[case(
    r#""col":1}],"values""#,
    r#""col":0}],"values""#,
    "column 0 is out of reading order"
)]
#[case(r#""matches":["#, r#""matches":[[],"#, "match 0 has no places")]
#[case(r#""col":1}]],"#, r#""col":7}]],"#, "column 7, which was not cleared")]
#[case(
    r#""col":0},"A""#,
    r#""col":8},"A""#,
    "column 8, which was not cleared"
)]
#[case(r#""distance":1,"#, "", "missing field `distance`")]
fn a_damaged_round_is_an_error(#[case] part: &str, #[case] damage: &str, #[case] message: &str) {
    let error = serde_json::from_str::<Round<char>>(&ROUND.replace(part, damage)).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
}

#[test]
fn a_drain_is_stored_with_what_went() {
    let mut grid: Grid<char> = "Oa".parse().unwrap();
    let kind = |&cell: &char| {
        if cell == 'O' {
            Kind::Fixed
        } else {
            Kind::Loose
        }
    };
    let drained = grid.drain(Direction::Left, '.', kind, |_, _| true);
    let json = concat!(
        r#"{"swallowed":[{"from":{"row":0,"col":1},"to":{"row":0,"col":0}}],"#,
        r#""values":["a"],"moves":[]}"#
    );
    assert_eq!(serde_json::to_string(&drained).unwrap(), json);
    assert_eq!(drained, serde_json::from_str(json).unwrap());
    let error = serde_json::from_str::<Drained<char>>(&json.replace(r#"["a"]"#, "[]")).unwrap_err();
    assert!(
        error.to_string().contains("swallowed 1 cells, but has 0"),
        "{error}"
    );
}

#[test]
fn a_plain_round_is_stored_with_its_matches() {
    let mut grid: Grid<char> = "aabb".parse().unwrap();
    let round = grid
        .cascade_pattern(Direction::Left, '.', Pattern::Run(2))
        .next();
    let read: Round<char> = serde_json::from_value(json!(round)).unwrap();
    assert_eq!((read.matches().len(), read.moves()), (2, None));
    assert_eq!(round, Some(read));
}

#[test]
fn a_round_of_single_places_is_stored_with_no_matches() {
    let mut grid: Grid<char> = "aabb".parse().unwrap();
    let kind = Kind::loose_unless('.');
    let round = grid
        .cascade_matches(Direction::Left, '.', kind, Grid::positions)
        .next();
    assert_eq!(json!(round)["matches"], json!([]));
    assert_eq!(round, serde_json::from_value(json!(round)).unwrap());
}

#[test]
fn a_chain_goes_on_after_it_was_stored() {
    // The layout is FNV-1a of the bytes 1, 1, 0, 0: two loose cells and two gaps.
    let stored = r#"{"links":1,"layout":978348367}"#;
    let (mut grid, mut chain) = ("abba".parse::<Grid<char>>().unwrap(), Chain::default());
    let mut next_link = |chain: &mut Chain| {
        let rounds = grid.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
        rounds.continuing(chain).animated().next()?.link()
    };
    assert_eq!(next_link(&mut chain), Some(1));
    assert_eq!(serde_json::to_string(&chain).unwrap(), stored);
    assert_eq!(
        next_link(&mut serde_json::from_str(stored).unwrap()),
        Some(2)
    );
}
