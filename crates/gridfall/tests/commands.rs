//! `solve`, `explain` and `gen`, as their users see them.

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use common::{Run, command, gridfall, input};
use rstest::rstest;
use serde_json::{Value, json};

const LETTERS: &str = "CCBDE\nAAADE\nAAABF\nCCBBF\n";
const NUMBERS: &str = "0 0 3 3 3 0 0\n1 0 0 3 0 2 0\n1 1 1 0 0 2 0\n0 0 0 0 0 2 2\n";

#[test]
fn solve_goes_on_after_a_bad_file_and_exits_2() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good"), LETTERS).unwrap();
    fs::write(folder.path().join("bad"), "\nAA\nA1").unwrap();
    let mut solve = command(&["solve", "good", "bad", "absent", "-"]);
    let run = Run::from(
        solve
            .current_dir(&folder)
            .stdin(input(NUMBERS))
            .output()
            .unwrap(),
    );
    assert_eq!((run.code, run.out.as_str()), (2, "14\n1\n"));
    assert!(
        run.err.contains("bad:3:2: '1' at row 1, column 1")
            && run.err.contains("cannot read absent"),
        "{}",
        run.err
    );
}

#[test]
fn solve_gives_json() {
    let expected =
        json!({"game": "friends4", "m": 4, "n": 5, "answer": 14, "file": "<stdin>", "line": 2});
    assert_eq!(
        gridfall(&["solve", "--json"], &format!("\n{LETTERS}")).json(),
        expected
    );
}

#[rstest]
#[case("friends4", LETTERS, 0)]
#[case("friends4", NUMBERS, 2)]
#[case("block-game", LETTERS, 2)]
fn solve_insists_on_a_game(#[case] game: &str, #[case] board: &str, #[case] code: i32) {
    assert_eq!(gridfall(&["solve", "--game", game], board).code, code);
}

#[test]
fn a_json_line_is_answered_before_the_next_is_written() {
    let mut solve = command(&["solve"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(
        solve.stdin.as_ref().unwrap(),
        r#"{{"board": ["AA", "AA"]}}"#
    )
    .unwrap();
    let answer = BufReader::new(solve.stdout.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(answer, "4");
    assert!(solve.wait().unwrap().success());
}

/// A 50×50 board on one line is longer than a terminal's line, and with a row a line it is not.
#[cfg(target_os = "linux")]
#[rstest]
#[case::one_line(", ", 2, "")]
#[case::a_row_a_line(",\n", 0, "0\n")]
fn a_paste_that_the_terminal_cuts_is_told_so(
    #[case] between: &str,
    #[case] code: i32,
    #[case] out: &str,
) {
    const PASTE: &str = r"
import os, subprocess, sys, termios
keyboard, terminal = os.openpty()
settings = termios.tcgetattr(terminal)
settings[3] &= ~termios.ECHO
termios.tcsetattr(terminal, termios.TCSANOW, settings)
solve = subprocess.Popen([sys.argv[1], 'solve'], stdin=terminal)
with open(keyboard, 'w', closefd=False) as keys:
    keys.write(sys.argv[2] + '\n\x04')
sys.exit(solve.wait())";
    if common::has_tools("py") {
        let board = format!("[{}]", vec![format!("{:?}", [0; 50]); 50].join(between));
        let mut python = std::process::Command::new("python3");
        python.args(["-c", PASTE, env!("CARGO_BIN_EXE_gridfall"), &board]);
        let run = Run::from(python.output().unwrap());
        assert_eq!((run.code, run.out.as_str()), (code, out), "{}", run.err);
        assert_eq!(run.err.contains("use a file or a pipe"), code == 2);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut generate = command(&["gen", "friends4", "--count", "100000000"]);
    let mut generate = generate
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(generate.stdout.take());
    let run = Run::from(generate.wait_with_output().unwrap());
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

/// With its output closed, as after `| head -1`, it stops and says how the input was so far.
#[rstest]
#[case::bad_then_good(r#"["AA", "AA"]"#)]
#[case::all_bad(r#"["AA", "A"]"#)]
fn a_closed_pipe_stops_an_endless_stream_and_keeps_its_exit_code(#[case] line: &str) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut solve = command(&["solve"]);
    let solve = solve.stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut solve = solve.stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = solve.stdin.take().unwrap();
    writeln!(stdin, r#"["AA", "A"]"#).unwrap();
    let has_stopped = (0..1_000_000).any(|_| writeln!(stdin, "{line}").is_err());
    drop(stdin);
    assert_eq!((has_stopped, solve.wait().unwrap().code()), (true, Some(2)));
}

#[test]
fn explain_shows_removals_and_reasons() {
    let out = gridfall(&["explain"], NUMBERS).out;
    for line in [
        "The judge would not send this board: it must be square.\n",
        "Removal 1: piece 2, with black blocks dropped to (2, 6) and (1, 6)\n",
        "  2  1  1  1  .  . [2][#]\n",
        "Piece 3 at (0, 2): its own shape covers a hole.\n",
        "Piece 1 at (1, 0): its hole (1, 2) is blocked by piece 3.\n",
        "Answer: 1\n",
    ] {
        assert!(out.contains(line), "{line}in\n{out}");
    }
}

#[rstest]
#[case::a_pipe(&[], false)]
#[case::forced(&["CLICOLOR_FORCE"], true)]
#[case::refused(&["CLICOLOR_FORCE", "NO_COLOR"], false)]
fn colour_is_only_for_those_who_want_it(#[case] variables: &[&str], #[case] has_colour: bool) {
    let mut explain = command(&["explain"]);
    let output = explain
        .envs(variables.iter().map(|name| (name, "1")))
        .stdin(input(LETTERS))
        .output()
        .unwrap();
    assert_eq!(output.stdout.contains(&0x1B), has_colour);
}

#[test]
fn explain_gives_rounds_as_json() {
    let round = json!({
        "cleared": [[1, 0], [1, 1], [2, 0], [2, 1]],
        "fell": [{"from": [0, 0], "to": [2, 0]}, {"from": [0, 1], "to": [2, 1]}],
        "board": ["..", "..", "BC"],
        "total": 4,
    });
    let expected = json!({
        "game": "friends4", "m": 3, "n": 2, "board": ["BC", "AA", "AA"], "answer": 4,
        "within_judge_limits": true, "rounds": [round],
    });
    assert_eq!(
        gridfall(&["explain", "--json"], "BC\nAA\nAA").json(),
        expected
    );
}

#[test]
fn explain_gives_removals_as_json() {
    let play = gridfall(&["explain", "--json"], NUMBERS).json();
    let removal =
        json!({"id": 2, "cells": [[1, 5], [2, 5], [3, 5], [3, 6]], "drops": [[2, 6], [1, 6]]});
    let stuck = json!([
        {"id": 3, "cells": [[0, 2], [0, 3], [0, 4], [1, 3]], "reason": "shape", "covers": []},
        {"id": 1, "cells": [[1, 0], [2, 0], [2, 1], [2, 2]], "reason": "covered", "covers": [{"hole": [1, 2], "by": [3]}]},
    ]);
    assert_eq!(
        [&play["removals"], &play["stuck"]],
        [&json!([removal]), &stuck]
    );
}

#[rstest]
#[case::two_boards(format!("{LETTERS}\n{NUMBERS}"), "picture", "draws one board")]
#[case::too_large("AB\n".repeat(65), "picture", "up to 64x64")]
#[case::over_the_input(LETTERS.into(), "./board", "overwrite")]
#[case::nowhere(LETTERS.into(), "absent/picture", "cannot write")]
fn a_picture_that_cannot_be_drawn_is_refused(
    #[case] board: String,
    #[case] picture: &str,
    #[case] part: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board"), &board).unwrap();
    let run = Run::from(
        command(&["explain", "board", "--svg", picture])
            .current_dir(&folder)
            .output()
            .unwrap(),
    );
    assert!(run.code == 2 && run.err.contains(part), "{}", run.err);
    assert_eq!(
        fs::read_to_string(folder.path().join("board")).unwrap(),
        board
    );
}

#[rstest]
#[case::redirected(&[])]
#[case::linked(&["link"])]
fn a_picture_never_replaces_its_board(#[case] file: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board");
    fs::write(&board, LETTERS).unwrap();
    fs::hard_link(&board, folder.path().join("link")).unwrap();
    let mut explain = command(&[&["explain", "--svg", "board"], file].concat());
    let explain = explain
        .current_dir(&folder)
        .stdin(fs::File::open(&board).unwrap());
    let run = Run::from(explain.output().unwrap());
    assert!(
        run.code == 2 && run.err.contains("overwrite"),
        "{}",
        run.err
    );
    assert_eq!(fs::read_to_string(board).unwrap(), LETTERS);
}

/// Standard input stays open, so a refusal that waited for the board would never come.
#[rstest]
#[case::a_solution(".py", b"def solution(board):\n    return 0\n")]
#[case::a_page_that_starts_with_a_picture(".html", b"<svg></svg><p>my notes")]
#[case::notes_that_start_with_a_picture(".svg.md", b"<svg></svg>\n# My notes")]
#[case::a_board(".svg", LETTERS.as_bytes())]
#[case::a_program_that_draws(".svg", b"print('<svg></svg>')")]
#[case::a_page_with_a_picture(".svg", b"<!DOCTYPE html><html><svg></svg></html>")]
#[case::a_remark_before_a_picture(".svg", b"<?php echo 1 ?>my <svg></svg>")]
#[case::a_broken_tag(".svg", b"<a =><svg></svg>")]
#[case::another_kind_of_picture(".svg", b"\x89PNG\r\n\x1a\n")]
fn a_picture_replaces_no_other_file(#[case] suffix: &str, #[case] old: &[u8]) {
    let file = tempfile::NamedTempFile::with_suffix(suffix).unwrap();
    fs::write(&file, old).unwrap();
    let (board, _still_open) = std::io::pipe().unwrap();
    let mut explain = command(&["explain", "--svg"]);
    let run = Run::from(explain.arg(file.path()).stdin(board).output().unwrap());
    assert!(
        run.code == 2 && run.err.contains("not an SVG picture"),
        "{}",
        run.err
    );
    assert_eq!(fs::read(file).unwrap(), old);
}

#[rstest]
#[case::empty(".txt", "")]
#[case::our_own(".svg", include_str!("../storyboard.svg"))]
#[case::from_an_editor(
    ".SVG",
    "\u{feff}<?xml version=\"1.0\"?>\r\n<!-- 그림 -->\r\n<!DOCTYPE svg>\r\n<svg\r\n/>"
)]
fn a_picture_replaces_a_picture_or_an_empty_file(#[case] suffix: &str, #[case] old: &str) {
    let file = tempfile::NamedTempFile::with_suffix(suffix)
        .unwrap()
        .into_temp_path();
    fs::write(&file, old).unwrap();
    let run = gridfall(&["explain", "--svg", file.to_str().unwrap()], "AA\nAA");
    assert_eq!(run.code, 0, "{}", run.err);
    assert!(fs::read_to_string(file).unwrap().contains("answer is 4"));
}

#[cfg(unix)]
#[test]
fn a_picture_replaces_no_page_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [page, link] = ["notes.html", "link.svg"].map(|name| folder.path().join(name));
    fs::write(&page, "<svg/>").unwrap();
    std::os::unix::fs::symlink(&page, &link).unwrap();
    let run = gridfall(&["explain", "--svg", link.to_str().unwrap()], "AA\nAA");
    assert_eq!(run.code, 2);
    assert_eq!(fs::read_to_string(page).unwrap(), "<svg/>");
}

#[cfg(unix)]
#[rstest]
#[case::with_room("unlimited", 0, "<svg f")]
#[case::with_none("1", 2, "<svg/>")]
fn an_old_picture_goes_only_when_the_new_one_is_whole(
    #[case] room: &str,
    #[case] code: i32,
    #[case] start: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("picture.svg");
    fs::write(&picture, "<svg/>").unwrap();
    let script = format!(r#"trap '' XFSZ; ulimit -f {room}; exec "$0" explain --svg picture.svg"#);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridfall")]);
    let run = Run::from(
        shell
            .current_dir(&folder)
            .stdin(input(LETTERS))
            .output()
            .unwrap(),
    );
    assert_eq!(run.code, code, "{}", run.err);
    assert!(fs::read_to_string(picture).unwrap().starts_with(start));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[rstest]
fn solve_reads_back_what_gen_prints(#[values("friends4", "block-game")] game: &str) {
    let generate = |seed: &str| gridfall(&["gen", game, "--seed", seed, "--count", "30"], "").out;
    let lines = generate("5");
    let answer = |line: &str| serde_json::from_str::<Value>(line).unwrap()["answer"].to_string();
    let solved = gridfall(&["solve"], &lines).out;
    assert_eq!(solved.lines().count(), 30);
    assert!(solved.lines().eq(lines.lines().map(answer)));
    assert!(lines == generate("5") && lines != generate("6"));
}

#[test]
fn gen_takes_a_kind_and_a_size() {
    let record = gridfall(
        &[
            "gen", "friends4", "--kind", "longest", "--size", "30x2", "--count", "1",
        ],
        "",
    )
    .json();
    assert_eq!(
        [
            &record["kind"],
            &record["m"],
            &record["n"],
            &record["answer"]
        ],
        [&json!("longest"), &json!(30), &json!(2), &json!(60)]
    );
}

#[rstest]
#[case(&["friends4", "--size", "31"], "from 2 to 30")]
#[case(&["block-game", "--size", "4x5"], "square")]
#[case(&["block-game", "--size", "3"], "from 4 to 50")]
#[case(&["friends4", "--kind", "chain"], "random, dense")]
fn gen_keeps_to_the_judges_limits(#[case] arguments: &[&str], #[case] part: &str) {
    let run = gridfall(&[&["gen"], arguments].concat(), "");
    assert!(run.code == 2 && run.err.contains(part), "{}", run.err);
}

#[rstest]
fn every_command_has_an_example(#[values("solve", "explain", "gen", "check")] name: &str) {
    for help in [&["--help"][..], &[name, "--help"]] {
        let out = gridfall(help, "").out;
        assert!(
            out.split_once("Examples:")
                .unwrap()
                .1
                .contains(&format!("gridfall {name}"))
        );
    }
}
