//! The reader as a whole: known spellings, boards that go round trip, and text that is no board.

use std::io::Read;

use itertools::Itertools;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rstest::rstest;
use serde::Deserialize;

use super::{Diagnostic, Event, Input, Reader};
use crate::{
    generator::Generator,
    puzzle::{Game, Puzzle, Rows},
};

fn read(bytes: impl Read) -> (Vec<Puzzle>, Vec<Diagnostic>) {
    let mut reader = Reader::new(None);
    let (mut boards, mut messages) = (Vec::new(), Vec::new());
    for document in Input::new(bytes) {
        for event in reader.read(&mut document.unwrap()) {
            match event {
                Event::Board { puzzle, .. } => boards.push(puzzle),
                Event::Message(message) => messages.push(message),
            }
        }
    }
    (boards, messages)
}

#[derive(Deserialize)]
struct Spelling {
    name: String,
    text: String,
    #[serde(default)]
    answers: Vec<usize>,
    /// A part of the first error.
    error: Option<String>,
    /// A part of the first warning.
    warning: Option<String>,
    /// The line and column of the first message.
    at: Option<(usize, usize)>,
}

#[test]
fn known_spellings_give_their_answers_or_their_cause() {
    for line in include_str!("../../tests/spellings.jsonl").lines() {
        let Spelling {
            name,
            text,
            answers,
            error,
            warning,
            at,
        } = serde_json::from_str(line).unwrap();
        let (boards, messages) = read(text.as_bytes());
        assert_eq!(
            boards.iter().map(Puzzle::answer).collect_vec(),
            answers,
            "{name}"
        );
        match (error.as_ref().or(warning.as_ref()), messages.first()) {
            (None, None) => {}
            (Some(part), Some(message)) => {
                assert!(
                    message.cause.to_string().contains(part),
                    "{name}: {message:?}"
                );
                assert_eq!(message.cause.is_warning(), warning.is_some(), "{name}");
                assert!(
                    at.is_none_or(|at| at == (message.line, message.column)),
                    "{name}: {message:?}"
                );
            }
            (expected, found) => panic!("{name}: expected {expected:?}, found {found:?}"),
        }
    }
}

#[rstest]
#[case::utf16_le([&[0xFF, 0xFE][..], b"A\0A\0\n\0A\0A\0"].concat())]
#[case::utf16_be([&[0xFE, 0xFF][..], b"\0A\0A\0\n\0A\0A"].concat())]
#[case::cp949(b"# \xB9\xDD\xB7\xCA \x8C\x63\nAA\nAA".to_vec())]
#[case::latin1(b"# caf\xE9\nAA\nAA".to_vec())]
fn other_encodings_are_read(#[case] bytes: Vec<u8>) {
    let (boards, messages) = read(&bytes[..]);
    assert_eq!(
        (
            boards.iter().map(Puzzle::answer).collect_vec(),
            messages.len()
        ),
        (vec![4], 0)
    );
}

#[rstest]
#[case::wide_letters(format!("{0}\n{0}", "A".repeat(1025)), "column 1024")]
#[case::wide_spaced(format!("{0}\n{0}", "0 ".repeat(3000)), "column 1024")]
#[case::wide_csv(format!("{0}\n{0}", ",0".repeat(3000)), "column 1024")]
#[case::wide_csv_of_blanks(format!("0{0}1\n0{0}1", ",".repeat(3000)), "column 1024")]
#[case::wide_list(format!("{:?}", vec![vec![0; 1025]; 2]), "column 1024")]
#[case::tall_letters("AB\n".repeat(1025), "row 1024")]
#[case::tall_list(format!("{:?}", vec!["AB"; 3000]), "row 1024")]
#[case::utf16_with_no_mark("A\0A\0".into(), "NUL")]
fn limits_are_refused(#[case] text: String, #[case] part: &str) {
    let (boards, messages) = read(text.as_bytes());
    assert!(
        boards.is_empty() && messages[0].cause.to_string().contains(part),
        "{messages:?}"
    );
}

#[test]
fn an_endless_document_is_refused() {
    let (_, messages) = read(std::io::repeat(b'A'));
    assert!(messages[0].cause.to_string().contains("64 MiB"));
}

/// What goes before the board, before a row, between cells, after a row, between rows and after
/// the board. `M` and `N` stand for the size.
const FOR_BOTH: [[&str; 6]; 13] = [
    ["", "", " ", "", "\n", ""],
    ["M N\n", "", " ", " ", "\r\n", "\r\n"],
    ["my board:\n\n", "  ", "  ", "", "\n\n", "\n"],
    ["\u{feff}", "", ",", ",", "\r\n", ""],
    ["", "\"", "\";\"", "\"", "\n", ""],
    ["", "", "\t", "", "\n", "\n"],
    ["```\n", "| ", " | ", " |", "\n", "\n```"],
    ["/*\n", " * ", " ", "", "\n", "\n */"],
    ["[", "[", ", ", "]", ", ", "]"],
    ["# [", "[", ",", "]", ",\n# ", "]"],
    ["", "[", " ", "]", "\n", ""],
    ["x = new T[][] {\n", "{", ", ", "}", ", // a row\n", "};"],
    [
        "{\"n\": N, \"m\": M, \"board\": [",
        "[\"",
        "\", \"",
        "\"]",
        ",",
        "]}",
    ],
];
const FOR_LETTERS: [[&str; 6]; 6] = [
    ["", "", "", "", "\n", "\n"],
    ["M N\n", "", "", "", "\n", ""],
    ["[", "\"", "", "\"", ",", "]\n"],
    ["print(solution(M, N, [", "'", "", "'", ", ", "]))"],
    ["M\tN\t[", "", "", "", ", ", "]\t0"],
    ["", "“", "", "”", ",\u{a0}", ""],
];

fn spell(puzzle: &Puzzle, [before, open, comma, close, between, after]: [&str; 6]) -> String {
    let rows = match puzzle.rows() {
        Rows::Letters(rows) => rows.iter().map(|row| row.chars().join(comma)).collect_vec(),
        Rows::Ids(rows) => rows.iter().map(|row| row.iter().join(comma)).collect(),
    };
    let (m, n) = puzzle.size();
    let before = before
        .replace('M', &m.to_string())
        .replace('N', &n.to_string());
    before
        + &rows
            .iter()
            .map(|row| format!("{open}{row}{close}"))
            .join(between)
        + after
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let games = select(&[Game::Friends4, Game::BlockGame][..]);
    (games, any::<u64>(), 0..30_usize, 2..9_usize, 2..9_usize).prop_map(
        |(game, seed, kind, rows, cols)| Generator::new(game, seed).board(kind, Some((rows, cols))),
    )
}

fn spellings_of(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let more = FOR_LETTERS
        .into_iter()
        .filter(|_| puzzle.game() == Game::Friends4);
    FOR_BOTH
        .into_iter()
        .chain(more)
        .map(|spelling| spell(puzzle, spelling))
}

const FRAGMENTS: [&str; 44] = [
    "[", "]", "{", "}", "(", ")", ",", ",", ";", ":", "=", "|", " ", " ", "\t", "\n", "\n", "\n",
    "\r", "\"", "'", "“", "`", "#", "//", "/*", "*/", "*", "\\", "\\n", "AA", "AA", "A", "a", ".",
    "0", "0", "1", "2", "-", "m", "board", "solution", "판",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_board_in_every_spelling_reads_back_the_same(puzzle in puzzles()) {
        for text in spellings_of(&puzzle) {
            let (boards, messages) = read(text.as_bytes());
            prop_assert!(boards == [puzzle.clone()] && messages.is_empty(), "{text}\n{boards:?}\n{messages:?}");
        }
    }

    /// A cell that is spoilt or lost must never leave a different board and no message.
    #[test]
    fn a_spoilt_cell_is_never_passed_in_silence(
        seed: u64,
        (row, col) in (0..5_usize, 0..5_usize),
        junk in select(&["?", "7", "é", ""][..]),
    ) {
        let puzzle = Generator::new(Game::Friends4, seed).board(0, Some((5, 5)));
        let Rows::Letters(rows) = puzzle.rows() else { unreachable!() };
        let mut rows = rows.clone();
        let spare = ('A'..='L').find(|&letter| !rows.concat().contains(letter)).unwrap().to_string();
        rows[row].replace_range(col..=col, &spare);
        for text in spellings_of(&Puzzle::of_letters(rows).unwrap()) {
            let text = text.replace(&spare, junk);
            let (boards, messages) = read(text.as_bytes());
            // Between delimiters, no letter is an empty cell.
            let is_emptied = junk.is_empty() && boards.iter().map(Puzzle::size).eq([(5, 5)]);
            prop_assert!(!messages.is_empty() || is_emptied, "{text}\n{boards:?}");
        }
    }

    #[test]
    fn any_text_gets_a_board_or_a_message(parts in prop::collection::vec(select(&FRAGMENTS[..]), 0..40)) {
        let (boards, messages) = read(parts.concat().as_bytes());
        prop_assert!(boards.len() + messages.len() > 0);
        prop_assert!(messages.iter().all(|message| message.render("file").contains("file:")));
    }

    #[test]
    fn any_bytes_get_a_board_or_a_message(bytes in prop::collection::vec(1..=255_u8, 0..60)) {
        let (boards, messages) = read(&bytes[..]);
        prop_assert!(boards.len() + messages.len() > 0);
        prop_assert!(messages.iter().all(|message| message.render("file").contains("file:")));
    }
}
