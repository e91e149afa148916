//! The stored form of a scene, and the damage that reading one must notice.

use grid_core::animation::Scene;
use grid_core::{Direction, Grid, Kind, Offset, Pattern, Pos};
use rstest::rstest;
use serde_json::{Value, json};

use super::ROUND;

/// The scene of [`ROUND`].
fn stored_scene() -> String {
    let tile = |value: char, is_new: bool, col: u8, legs: &str, events: &str| {
        let start = format!(r#""start":{{"rows":0,"cols":{col}}}"#);
        format!(
            r#"{{"value":"{value}","is_new":{is_new},{start},"legs":[{legs}],"events":[{events}]}}"#
        )
    };
    let event = |col: u8, change: &str| {
        format!(r#"{{"tick":0,"pos":{{"row":0,"col":{col}}},"change":{{{change}}}}}"#)
    };
    let leg = |col: u8| {
        let step = r#""step":{"rows":0,"cols":-1},"steps":1"#;
        format!(r#"{{"tick":0,"from":{{"rows":0,"cols":{col}}},{step}}}"#)
    };
    let tiles = [
        tile('a', false, 0, "", &event(0, r#""cleared":"a""#)),
        tile('a', false, 1, "", &event(1, r#""cleared":"a""#)),
        tile('A', true, 0, "", &event(0, r#""left":"A""#)),
        tile('b', false, 2, &leg(2), ""),
        tile('c', true, 3, &leg(3), ""),
    ];
    format!(
        r#"{{"link":1,"round":{ROUND},"tiles":[{}]}}"#,
        tiles.join(",")
    )
}

#[test]
fn a_scene_is_stored_with_its_round_and_its_tiles() {
    let mut grid: Grid<char> = "aab".parse().unwrap();
    let rounds = grid.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
    let rounds = rounds.leaving(|pair, _| Some((pair.first()?, 'A')));
    let scene = rounds.pouring(|_| 'c').animated().next();
    assert_eq!(serde_json::to_string(&scene).unwrap(), stored_scene());
    assert_eq!(scene, serde_json::from_str(&stored_scene()).unwrap());
}

#[rstest]
#[case(r#""link":1"#, r#""link":null"#, "has a link, from 1 up")]
#[case(r#""link":1"#, r#""link":0"#, "has a link, from 1 up")]
#[case(r#""left":"A""#, r#""cleared":"A""#, "must appear or enter")]
#[case(r#""cleared":"a""#, r#""broken":"a""#, "not those of its round")]
#[case(
    r#""col":1},"change"#,
    r#""col":2},"change"#,
    "column 1 has an event that is not on"
)]
#[case(
    r#""cols":2},"step""#,
    r#""cols":1},"step""#,
    "column 2 has a break in its way"
)]
#[case(r#""tick":0,"from""#, &format!(r#""tick":{},"from""#, usize::MAX), "has a break")]
#[case(r#""steps":1"#, &format!(r#""steps":{}"#, usize::MAX), "has a break")]
fn a_damaged_scene_is_an_error(#[case] part: &str, #[case] damage: &str, #[case] message: &str) {
    let json = stored_scene().replace(part, damage);
    let error = serde_json::from_str::<Scene<char>>(&json).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
}

#[rstest]
#[case::no_moves(|scene: &mut Value| scene["round"]["moves"] = json!([]), "do not end where")]
#[case::no_arrivals(|scene: &mut Value| scene["round"]["arrivals"] = json!([]), "do not end where")]
#[case::no_matches(|scene: &mut Value| scene["round"]["matches"] = json!([]), "none of its matches")]
#[case::nothing_left(|scene: &mut Value| scene["round"]["left"] = json!([]), "do not end where")]
#[case::a_lost_tile(|scene: &mut Value| drop(tiles(scene).remove(3)), "do not end where")]
#[case::one_start(|scene: &mut Value| { let old = scene["tiles"][3].clone(); tiles(scene).push(old) }, "in one place")]
#[case::an_old_tile_that_appears(|scene: &mut Value| scene["tiles"][2]["is_new"] = json!(false), "must not appear")]
#[case::a_new_tile_that_is_just_there(|scene: &mut Value| scene["tiles"][2]["events"] = json!([]), "must appear or enter")]
#[case::one_end(|scene: &mut Value| { let new = scene["tiles"][4].clone(); tiles(scene).push(new) }, "in one place")]
#[case::a_wrong_way(|scene: &mut Value| tiles(scene)[3]["legs"][0]["step"]["cols"] = json!(2), "do not end where")]
#[case::off_the_grid(|scene: &mut Value| tiles(scene)[3]["legs"][0]["steps"] = json!(9), "do not end where")]
#[case::a_cleared_tile_that_moves(|scene: &mut Value| tiles(scene)[0]["legs"] = json!([leg(0, 0, 1, 1)]), "after it has gone")]
#[case::a_cleared_tile_that_is_new(|scene: &mut Value| tiles(scene)[1]["is_new"] = json!(true), "must appear or enter")]
#[case::a_bystander(|scene: &mut Value| stranger(scene, false, &[]), "do not end where")]
#[case::an_unknown_break(|scene: &mut Value| stranger(scene, false, &["broken"]), "do not end where")]
#[case::an_unknown_addition(|scene: &mut Value| stranger(scene, true, &["added"]), "do not end where")]
#[case::an_unknown_reward(|scene: &mut Value| stranger(scene, true, &["left"]), "do not end where")]
#[case::a_ghost(|scene: &mut Value| stranger(scene, true, &["added", "broken"]), "do not end where")]
#[case::an_unknown_change(|scene: &mut Value| tiles(scene)[3]["events"] = json!([event(1, 1, &json!({"changed": {"old": "b", "new": "z"}}))]), "do not end where")]
#[case::a_late_reward(|scene: &mut Value| tiles(scene)[2]["events"][0]["tick"] = json!(1), "do not end where")]
#[case::a_reward_that_is_added(|scene: &mut Value| tiles(scene)[2]["events"][0]["change"] = json!({"added": "A"}), "do not end where")]
#[case::a_changed_tile_that_strays(|scene: &mut Value| {
    add_arrival(scene, 1);
    tiles(scene)[3]["legs"] = json!([leg(0, 2, 2, 1)]);
    tiles(scene)[3]["events"] = json!([event(1, 4, &json!({"changed": {"old": "b", "new": "z"}}))]);
}, "do not end where")]
#[case::a_move_beyond_any_grid(|scene: &mut Value| {
    let far = json!({"from": Pos::new(0, 9), "to": Pos::new(0, usize::MAX)});
    scene["round"]["moves"].as_array_mut().unwrap().push(far);
    add_arrival(scene, usize::MAX);
    tiles(scene)[2]["legs"] = (0..9).map(|number| leg(number << 27, 0, 0, 1 << 27)).collect();
}, "lasts longer")]
#[case::idle_ticks(|scene: &mut Value| { add_detour(scene); tiles(scene)[3]["legs"][0]["tick"] = json!(100) }, "lasts longer")]
#[case::a_late_step(|scene: &mut Value| tiles(scene)[3]["legs"][0]["tick"] = json!(1000), "lasts longer")]
#[case::steps_on_the_spot(|scene: &mut Value| tiles(scene)[2]["legs"] = json!([leg(0, 0, 0, 1000)]), "lasts longer")]
#[case::a_detour(|scene: &mut Value| tiles(scene)[2]["legs"] = json!([leg(0, 0, 1, 500), leg(500, 500, -1, 500)]), "lasts longer")]
#[case::a_long_line(|scene: &mut Value| { tiles(scene)[4]["start"]["cols"] = json!(-998); tiles(scene)[4]["legs"] = json!([leg(0, -998, 1, 1000)]) }, "lasts longer")]
#[case::a_late_event(|scene: &mut Value| tiles(scene)[4]["events"] = json!([event(1000, 2, &json!({"changed": {"old": "c", "new": "c"}}))]), "lasts longer")]
#[case::two_legs_at_once(|scene: &mut Value| tiles(scene)[2]["legs"] = json!([leg(0, 0, 1, 1), leg(0, 1, -1, 1)]), "has a break")]
#[case::a_leg_with_no_step(|scene: &mut Value| tiles(scene)[2]["legs"] = json!([leg(0, 0, 1, 0)]), "has a break")]
#[case::an_old_tile_outside(|scene: &mut Value| tiles(scene)[0]["start"]["rows"] = json!(-1), "is not new")]
#[case::events_out_of_order(|scene: &mut Value| tiles(scene)[2]["events"] = json!([event(1, 0, &json!({"left": "A"})), event(0, 0, &json!({"broken": "A"}))]), "out of order")]
fn a_scene_whose_tiles_and_round_disagree_is_an_error(
    #[case] damage: fn(&mut Value),
    #[case] message: &str,
) {
    let mut scene = serde_json::from_str(&stored_scene()).unwrap();
    damage(&mut scene);
    let error = serde_json::from_value::<Scene<char>>(scene).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
}

fn leg(tick: usize, col: isize, step: isize, steps: usize) -> Value {
    json!({"tick": tick, "from": {"rows": 0, "cols": col}, "step": {"rows": 0, "cols": step}, "steps": steps})
}

fn event(tick: usize, col: usize, change: &Value) -> Value {
    json!({"tick": tick, "pos": {"row": 0, "col": col}, "change": change})
}

/// Lets the round's one move go by way of a place far away.
fn add_detour(scene: &mut Value) {
    let [from, far, to] = [2, 1000, 1].map(|col| Pos::new(0, col));
    scene["round"]["moves"] = json!([{"from": from, "to": far}, {"from": far, "to": to}]);
}

#[test]
fn a_scene_whose_moves_leave_the_grid_is_not_replayed() {
    let mut scene = serde_json::from_str(&stored_scene()).unwrap();
    add_detour(&mut scene);
    let scene: Scene<char> = serde_json::from_value(scene).unwrap();
    let error = scene.replay(&mut "aab".parse().unwrap(), '.').unwrap_err();
    assert_eq!(error.pos(), Some(Pos::new(0, 1000)));
}

fn add_arrival(scene: &mut Value, col: usize) {
    let new = json!({"to": Pos::new(0, col), "distance": 0, "cell": "z"});
    scene["round"]["arrivals"].as_array_mut().unwrap().push(new);
}

/// Adds a tile in a place that the round does not touch.
fn stranger(scene: &mut Value, is_new: bool, changes: &[&str]) {
    let events = changes
        .iter()
        .map(|&change| event(0, 7, &json!({change: "z"})));
    let (start, events) = (Offset::new(0, 7), events.collect::<Value>());
    tiles(scene).push(
        json!({"value": "z", "is_new": is_new, "start": start, "legs": [], "events": events}),
    );
}

#[test]
fn a_scene_of_a_far_wider_grid_is_not_replayed() {
    let mut scene = serde_json::from_str(&stored_scene()).unwrap();
    tiles(&mut scene)[4]["start"]["cols"] = json!(1002);
    tiles(&mut scene)[4]["legs"] = json!([leg(0, 1002, -1, 1000)]);
    let scene: Scene<char> = serde_json::from_value(scene).unwrap();
    let error = scene.replay(&mut "aab".parse().unwrap(), '.').unwrap_err();
    assert_eq!(error.pos(), Some(Pos::new(0, 1002)));
}

#[test]
fn a_tile_that_goes_straight_on_is_stored_with_one_leg() {
    let mut grid: Grid<char> = "..a".parse().unwrap();
    let mut fall = grid.record(Direction::Left, '.', Kind::loose_unless('.'));
    fall.swap((0, 2), (0, 1)).unwrap();
    fall.settle();
    assert_eq!(
        json!(fall.finish())["tiles"][0]["legs"],
        json!([leg(0, 2, -1, 2)])
    );
}

#[test]
fn a_spared_cell_is_stored_among_those_that_are_left() {
    let mut grid: Grid<char> = "aa".parse().unwrap();
    let rounds = grid.cascade_pattern(Direction::Left, '.', Pattern::Run(2));
    let mut spared = ['b'].into_iter();
    let scene = rounds.sparing(|_| spared.next()).animated().next().unwrap();
    assert_eq!(
        json!(scene)["round"]["left"],
        json!([[{"row": 0, "col": 0}, "b"]])
    );
    assert_eq!(scene, serde_json::from_value(json!(scene)).unwrap());
}

fn tiles(scene: &mut Value) -> &mut Vec<Value> {
    scene["tiles"].as_array_mut().unwrap()
}

#[rstest]
#[case::it_goes_on_after_it_broke(100_000_000, 2, "after it has gone")]
#[case::it_breaks_far_away(100_000_000, 100_000_000, "beyond the places")]
#[case::it_breaks_halfway(1, 1, "beyond the places")]
fn the_whole_way_of_a_tile_that_goes_is_checked(
    #[case] steps: usize,
    #[case] breaks_at: usize,
    #[case] message: &str,
) {
    let mut grid: Grid<char> = "b..".parse().unwrap();
    let mut fall = grid.record(Direction::Right, '.', Kind::loose_unless('.'));
    fall.settle();
    fall.fill([(0, 2)], '.').unwrap();
    let mut scene = json!(fall.finish());
    scene["tiles"][0]["legs"][0]["steps"] = json!(steps);
    scene["tiles"][0]["events"] = json!([event(breaks_at, breaks_at, &json!({"broken": "b"}))]);
    let error = serde_json::from_value::<Scene<char>>(scene).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
}
