//! The default search catches the mistakes that people make, and shows each on a small board.

use rstest::rstest;
use serde_json::Value;

use crate::common::{Desk, NO_SHRINKING, changed_solution, gridfall, has_tools};

/// Returns the number of rows and columns of the counterexample.
fn counterexample(game: &str, old: &str, new: &str) -> (usize, usize) {
    let run = Desk::new("py", changed_solution(game, "py", old, new)).check(game, &["--json"]);
    let found = run.json();
    assert_eq!(run.code, 1, "{found}");
    let play = gridfall(&["explain", "--json"], &run.out).json();
    assert_eq!(play["within_judge_limits"], true);
    assert_ne!(found["got"], found["expected"]);
    ["m", "n"]
        .map(|side| usize::try_from(play[side].as_u64().unwrap()).unwrap())
        .into()
}

const MARK: &str = "marked.update(square)";
const FALL: &str = "tiles = [EMPTY] * (m - len(tiles)) + tiles";

#[rstest]
#[case::first_letter_as_the_mark("\"-\"", "\"A\"", 4)]
#[case::last_letter_as_the_mark("\"-\"", "\"Z\"", 4)]
#[case::one_letter_never_falls("if grid[r][c] != EMPTY]", "if grid[r][c] not in (EMPTY, 'Q')]", 12)]
#[case::two_letters_confused(
    "grid[y][x] == tile",
    "grid[y][x].replace('W', 'K') == tile.replace('W', 'K')",
    4
)]
#[case::empty_cells_match(
    "total += len(marked)",
    "total += len(marked) + sum(row.count(EMPTY) > 1 for row in board)",
    12
)]
#[case::clearing_during_the_scan(MARK, "marked.update(square); grid[r][c + 1] = EMPTY", 8)]
#[case::a_shared_tile_counts_twice(
    MARK,
    "marked.update(square); globals()['total'] += (r, c) in marked and (r, c - 1) in marked",
    8
)]
#[case::a_whole_group_goes(
    MARK,
    "marked.update(square + [(r, x) for x in range(n)[c + 2:c + 3] if grid[r][x] == tile])",
    6
)]
#[case::one_gap_in_a_column(
    FALL,
    "t = [row[c] for row in grid]; k = t.count(EMPTY); i = m - t[::-1].index(EMPTY) if k else 0; tiles = ([EMPTY] * k + t[:i - k] + t[i:])[:m]",
    18
)]
#[case::the_top_row_skipped("for r in range(m - 1)", "for r in range(1, m - 1)", 4)]
#[case::m_and_n_swapped("find(m, n, board)", "find(n, m, board)", 6)]
#[case::ten_rounds("while True:", "for _ in range(10):", 120)]
#[case::a_short_fall(
    FALL,
    "tiles = [EMPTY] * (m - len(tiles)) + (tiles if m - len(tiles) < 27 else [EMPTY] * len(tiles))",
    60
)]
#[case::the_last_column_of_the_widest(
    "for c in range(n - 1)",
    "for c in range(min(n, 29) - 1)",
    60
)]
fn friends4(#[case] old: &str, #[case] new: &str, #[case] most_cells: usize) {
    if has_tools("py") {
        let (m, n) = counterexample("friends4", old, new);
        assert!(m * n <= most_cells, "{m}x{n}");
    }
}

const OPEN: &str = "board[y][c] == 0 for y in range(r + 1)";
const DONE: &str = "if len(removed) == before:";

#[rstest]
#[case::one_scan(DONE, "if True:", 4)]
#[case::a_rescan_skips_column_0(
    "for left in range(size)",
    "for left in range(min(scan, 1), size)",
    4
)]
#[case::nothing_above_the_hole(OPEN, "board[y][c] == 0 for y in [r]", 4)]
#[case::another_piece_as_a_black_block(
    OPEN,
    "board[y][c] == 0 or board[r][c] for y in range(r + 1)",
    4
)]
#[case::a_cover_over_the_solid_column(
    "is_open(board, r, c) for r, c in holes",
    "is_open(board, r, c) for r, c in holes + [(box[0][0] - 1, c) for _, c in box]",
    6
)]
#[case::freed_cells_are_black(
    OPEN,
    "board[y][c] == 0 for y in range(max([0] + [a for box in removed for a, b in box if b == c and a < r]), r + 1)",
    8
)]
#[case::an_id_as_the_black_mark(OPEN, "board[y][c] in (0, 137) for y in range(r + 1)", 4)]
#[case::an_id_that_covers_nothing(
    OPEN,
    "board[y][c] in (0, 100 * (y < r)) for y in range(r + 1)",
    4
)]
#[case::an_id_that_fills_no_hole(
    OPEN,
    "board[y][c] in (0, 77 * (y == r)) for y in range(r + 1)",
    4
)]
#[case::an_id_that_never_goes("piece == 0", "piece in (0, 200)", 4)]
#[case::the_t_is_missed(
    "if piece == 0",
    "if ids == [0, piece, 0] + [piece] * 3 or piece == 0",
    4
)]
#[case::the_right_edge("left + width > size", "left + width >= size", 4)]
#[case::the_top_row_covers_nothing(OPEN, "board[y][c] == 0 for y in range(min(r, 1), r + 1)", 5)]
fn block_game(#[case] old: &str, #[case] new: &str, #[case] longest_side: usize) {
    if has_tools("py") {
        let (side, _) = counterexample("block-game", old, new);
        assert!(side <= longest_side, "{side}");
    }
}

/// These mistakes show only at the end of the list, which JavaScript reaches soonest.
#[rstest]
#[case::twenty_scans(
    "block-game",
    "before = -1; before !== total;",
    "before = -1, scan = 0; before !== total && scan++ < 20;"
)]
#[case::a_far_cover(
    "block-game",
    "board.slice(0, r)",
    "board.slice(Math.max(0, r - 44), r)"
)]
#[case::a_cap_on_removals("block-game", "return total", "return Math.min(total, 199)")]
#[case::the_last_row_of_the_largest(
    "block-game",
    "top + height > board.length",
    "top + height > Math.min(board.length, 49)"
)]
#[case::two_hundred_rounds("friends4", "for (;;)", "for (let round = 0; round < 200; round++)")]
fn on_the_largest_boards(#[case] game: &str, #[case] old: &str, #[case] new: &str) {
    if has_tools("js") {
        assert_wrong(game, &changed_solution(game, "js", old, new));
    }
}

/// Returns the record of a JavaScript solution's wrong answer.
fn assert_wrong(game: &str, source: &str) -> Value {
    assert_wrong_with_seed(game, source, "0")
}

fn assert_wrong_with_seed(game: &str, source: &str, seed: &str) -> Value {
    let run = Desk::new("js", source).check(game, &["--json", "--seed", seed, NO_SHRINKING]);
    let found = run.json();
    assert_eq!(found["verdict"], "wrong-answer");
    let play = gridfall(&["explain", "--json"], &run.out).json();
    assert_eq!(play["within_judge_limits"], true);
    found
}

/// This code serves solutions that go piece by piece. `above(id)` lists the ids in a piece's holes
/// and over them.
const PIECES: &str = "
    const pieces = new Map();
    board.forEach((row, r) => row.forEach((id, c) => id && pieces.set(id, [...pieces.get(id) ?? [], [r, c]])));
    const holes = (id) => {
        const [rows, cols] = [0, 1].map((axis) => [...new Set(pieces.get(id).map((cell) => cell[axis]))]);
        return rows.flatMap((r) => cols.filter((c) => board[r][c] !== id).map((c) => [r, c]));
    };
    const shaft = (r, c) => board.slice(0, r + 1).map((row) => row[c]).reverse().filter(Boolean);
    const above = (id) => holes(id).flatMap(([r, c]) => shaft(r, c));";

#[rstest]
fn a_cap_on_scans_by_id(#[values("a - b", "b - a")] order: &str) {
    let source = format!(
        "function solution(board) {{ {PIECES}
            const waits = [...pieces.keys()].sort((a, b) => {order}).map((id) => [id, above(id)]);
            const gone = new Set();
            for (let scan = 0; scan < 45; scan++) {{
                for (const [id, others] of waits) if (others.every((other) => gone.has(other))) gone.add(id);
            }}
            return gone.size;
        }}"
    );
    if has_tools("js") {
        assert_eq!(assert_wrong("block-game", &source)["got"], 45);
    }
}

/// The recursion takes a piece that it is still asking about to be removable. That shows only where
/// pieces cover each other, and only if it meets them in a certain order.
#[rstest]
#[case::rising_ids(".sort((a, b) => a - b)")]
#[case::falling_ids(".sort((a, b) => b - a)")]
#[case::from_the_top("")]
#[case::from_the_bottom(".reverse()")]
fn a_recursion_that_trusts_an_unfinished_piece(#[case] order: &str) {
    let source = format!(
        "function solution(board) {{ {PIECES}
            const memo = {{}};
            const canGo = (id) => {{
                if (id in memo) return memo[id];
                memo[id] = true;
                return memo[id] = above(id).every((other) => other !== id && canGo(other));
            }};
            // The larger boards are random, and would catch it only by chance.
            if (board.length > 5) return rightAnswer(board);
            return [...pieces.keys()]{order}.filter(canGo).length;
        }}
        {}",
        changed_solution("block-game", "js", "solution", "rightAnswer")
    );
    if has_tools("js") {
        assert_wrong("block-game", &source);
    }
}

/// This recursion starts from the piece whose last cell is lowest. It trusts an unfinished piece only
/// in a ring of four or more, so no group of two or three pieces shows its mistake.
#[rstest]
fn a_mistake_that_needs_many_pieces(#[values("0", "1", "2")] seed: &str) {
    let source = format!(
        "function solution(board) {{ {PIECES}
            const blockers = (id) => {{
                const lowestFirst = holes(id).reverse();
                const overHoles = lowestFirst.flatMap(([r, c]) => shaft(r, c).reverse());
                return [...lowestFirst.map(([r, c]) => board[r][c]).filter(Boolean), ...overHoles];
            }};
            const [memo, unfinished] = [{{}}, []];
            const canGo = (id) => {{
                if (unfinished.includes(id)) return unfinished.length - unfinished.indexOf(id) >= 4;
                if (id in memo) return memo[id];
                unfinished.push(id);
                memo[id] = blockers(id).every(canGo);
                return memo[unfinished.pop()];
            }};
            const last = (id) => pieces.get(id)[3][0] * board.length + pieces.get(id)[3][1];
            return [...pieces.keys()].sort((a, b) => last(b) - last(a)).filter(canGo).length;
        }}"
    );
    if has_tools("js") {
        assert_wrong_with_seed("block-game", &source, seed);
    }
}
