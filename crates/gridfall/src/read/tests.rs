//! The reader as a whole: known spellings, boards that go round trip, and text that is no board.

use std::io::Read;

use itertools::Itertools;
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use rstest::rstest;
use serde::Deserialize;

use super::{Event, Input};
use crate::{
    generator::Generator,
    puzzle::{Game, Puzzle, Rows},
};

#[derive(Debug)]
struct Message {
    /// This is the first line, with the place and the cause.
    title: String,
    text: String,
    is_warning: bool,
}

fn read(bytes: impl Read) -> (Vec<Puzzle>, Vec<Message>) {
    let (mut boards, mut messages) = (Vec::new(), Vec::new());
    let mut input = Input::new(bytes);
    while let Some(document) = input.next_document().unwrap() {
        let keep = |event| {
            match event {
                Event::Board { puzzle, .. } => boards.push(puzzle),
                Event::Message { text, is_warning } => {
                    let text = anstream::adapter::strip_str(&text).to_string();
                    let title = text.lines().next().unwrap().to_owned();
                    messages.push(Message {
                        title,
                        text,
                        is_warning,
                    });
                }
            }
            Ok(())
        };
        super::read(document, "file", None, keep).unwrap();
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
    /// The line and column of that message.
    at: Option<(usize, usize)>,
}

impl Spelling {
    /// What the reader made of it, if that is not what is expected.
    fn failure(&self) -> Option<String> {
        let (boards, messages) = read(self.text.as_bytes());
        let answers = boards.iter().map(Puzzle::answer).collect_vec();
        let error = messages.iter().find(|message| !message.is_warning);
        let is_expected = |part: &String, message: Option<&Message>| {
            message.is_some_and(|message| {
                message.title.contains(part)
                    && self.at.is_none_or(|at| {
                        message
                            .title
                            .contains(&format!(" file:{}:{}: ", at.0, at.1))
                    })
            })
        };
        let has_its_message = match (&self.error, &self.warning) {
            (Some(part), _) => is_expected(part, error),
            (None, Some(part)) => error.is_none() && is_expected(part, messages.first()),
            (None, None) => messages.is_empty(),
        };
        let holds = answers == self.answers && has_its_message;
        (!holds).then(|| format!("{}: {answers:?}, {messages:?}", self.name))
    }
}

#[rstest]
#[case::spellings(include_str!("../../tests/spellings.jsonl"))]
#[case::misreads(include_str!("../../tests/misreads.jsonl"))]
fn known_texts_give_their_answers_or_their_cause(#[case] texts: &str) {
    let failure = |line| serde_json::from_str::<Spelling>(line).unwrap().failure();
    let failures = texts.lines().filter_map(failure).join("\n");
    assert!(failures.is_empty(), "{failures}");
}

#[rstest]
fn a_mark_for_an_empty_cell_is_named_with_its_remedy(
    #[values("#", "-")] mark: &str,
    #[values("", " ", ",", ", ", "\t", " | ")] delimiter: &str,
    #[values(
        (["?KK", "?KK", "PQR"], 0),
        (["??K", "?KK", "?QR"], 0),
        (["K?K", "K?K", "PQR"], 1),
        (["KK?", "KK?", "PQR"], 2),
        (["??1", "111", "???"], 0),
    )]
    board: ([&str; 3], usize),
) {
    let (rows, column) = board;
    let rows = rows.map(|row| row.chars().join(delimiter).replace('?', mark));
    let (boards, messages) = read(rows.join("\n").as_bytes());
    let message = &messages[0].text;
    let cell = format!("at row 0, column {column}");
    assert!(
        boards.is_empty() && message.contains(&cell) && message.contains("use `.`"),
        "{message}"
    );
}

#[rstest]
#[case::utf16_le([&[0xFF, 0xFE][..], b"A\0A\0\n\0A\0A\0"].concat())]
#[case::utf16_be([&[0xFE, 0xFF][..], b"\0A\0A\0\n\0A\0A"].concat())]
#[case::cp949(b"# \xB9\xDD\xB7\xCA \x8C\x63\n\nAA\nAA".to_vec())]
#[case::latin1(b"# caf\xE9\n\nAA\nAA".to_vec())]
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

/// Each title has as many letters as a row, or as many bytes that are not UTF-8.
#[rstest]
fn a_cp949_title_is_passed_over_like_any_other(
    #[values("예제", "반례 1", "똠방각하", "카드")] title: &str,
    #[values("AA\nAA", "AAB\nAAC", "AABC\nAACB", "A A\nA A")] board: &str,
) {
    let text = format!("{title}\r\n{board}");
    let (boards, messages) = read(&encoding_rs::EUC_KR.encode(&text).0[..]);
    assert_eq!(boards.iter().map(Puzzle::answer).collect_vec(), [4]);
    assert!(messages.len() == 1 && messages[0].is_warning);
}

#[rstest]
#[case::beside_a_board("[\"AB\",\"AB\"]\n2, 2, [“AA”, “AA”]", &[0], "2:8")]
#[case::wide_commas("[\"AB\",\"AB\"]\n\n\n1，0，0\n1，1，1", &[0], "4:")]
#[case::below_a_title("예제 1\nAB\nAB\n\n\n[“AA”, “AA”]", &[0], "6:")]
#[case::alone("[“AA”, “AA”]", &[], "1:")]
#[case::in_a_comment("int a;\n// 2, 2, [“AA”, “AA”]", &[], "2:")]
fn cp949_that_may_hide_a_board_is_named(
    #[case] text: &str,
    #[case] answers: &[usize],
    #[case] place: &str,
) {
    let (boards, messages) = read(&encoding_rs::EUC_KR.encode(text).0[..]);
    assert_eq!(boards.iter().map(Puzzle::answer).collect_vec(), answers);
    let names_it = |message: &Message| {
        message.title.contains(&format!("file:{place}")) && message.text.contains("as UTF-8")
    };
    assert!(messages.iter().any(names_it), "{messages:?}");
}

#[rstest]
#[case::last(b"AAB\nAAC\nAA\xC9\xC9")]
#[case::first(b"A\xC9\xC9\nAAB\nAAC")]
#[case::between(b"AAB\nAAC\n\xC9\xC9\xC9AA\nAAB\nAAC")]
#[case::spaced(b"A A B\nA A C\nA \xC9\xC9 \xC9\xC9")]
#[case::ids(b"1 0 0\n1 1 1\n0 0\xA1\xA1\xA1\xA10")]
#[case::in_a_list(b"['AAB', 'AAC', 'AA\xC9\xC9']")]
fn a_row_with_undecoded_bytes_is_an_error(#[case] bytes: &[u8]) {
    let (boards, messages) = read(bytes);
    assert!(boards.is_empty(), "{boards:?}");
    assert!(
        matches!(&messages[..], [only] if !only.is_warning && only.text.contains("as UTF-8")),
        "{messages:?}"
    );
}

#[rstest]
fn a_cp949_title_that_stands_apart_needs_no_message(
    #[values("AA\nAA", "1 0\n1 0\n1 1")] board: &str,
) {
    let text = format!("반례 1\n\n{board}");
    let (boards, messages) = read(&encoding_rs::EUC_KR.encode(&text).0[..]);
    assert!(boards.len() == 1 && messages.is_empty(), "{messages:?}");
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
        boards.is_empty() && messages[0].title.contains(part),
        "{messages:?}"
    );
}

/// The count starts near the limit, since reading up to it takes seconds.
#[test]
fn words_and_lines_count_against_one_limit() {
    let count = |text: &str| {
        let mut tokens = super::limits::MAX_TOKENS - 4;
        let literals = super::literal::cut(text, &mut tokens)?;
        super::lines::classify(text, text, &literals, &mut tokens).map(|lines| lines.len())
    };
    assert!(matches!(count("A\nA\nA\nA"), Ok(4)));
    for text in ["A\nA\nA\nA\nA", "(A A A A A)", "()\nA\nA"] {
        assert!(count(text).is_err_and(|(flaw, _)| flaw.to_string().contains("8388608")));
    }
}

#[test]
fn an_endless_document_is_refused() {
    let (_, messages) = read(std::io::repeat(b'A'));
    assert!(messages[0].title.contains("64 MiB"));
}

#[test]
fn warnings_past_the_limit_hide_no_error_and_no_board() {
    let text = "title\nAA\nAA\n\n\n".repeat(1500) + "AA\nA";
    let (boards, messages) = read(text.as_bytes());
    assert_eq!((boards.len(), messages.len()), (1500, 1002));
    assert!(messages[1000].title.contains("limit is 1000"));
    assert!(messages[1001].title.contains("length 1"));
}

/// What goes before the board, before a row, between cells, after a row, between rows and after
/// the board. `M` and `N` stand for the size.
const FOR_BOTH: [[&str; 6]; 16] = [
    ["", "[", ", ", "]", ",\n", ""],
    ["", "{", ",", "}", ", ", ""],
    ["grid = [", "(", ", ", ")", ", ", "]"],
    ["", "", " ", "", "\n", ""],
    ["M N\n", "", " ", " ", "\r\n", "\r\n"],
    ["my board:\n\n\n", "  ", "  ", "", "\n\n", "\n"],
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
const FOR_LETTERS: [[&str; 6]; 12] = [
    ["", "", "", "", " / ", ""],
    ["", "\"", "", "\"", ",\n", ""],
    ["rows = \"", "", "", "", "\\n", "\""],
    ["rows = \"\"\"\n", "    ", "", "", "\n", "\n\"\"\""],
    ["String[] rows = {", "\"", "", "\"", ", ", "};"],
    ["", "", "", "", "\n", "\n"],
    ["M N\n", "", "", "", "\n", ""],
    ["[", "\"", "", "\"", ",", "]\n"],
    ["rows = (", "'", "", "'", ", ", ")"],
    ["print(solution(M, N, [", "'", "", "'", ", ", "]))"],
    ["M\tN\t[", "", "", "", ", ", "]\t0"],
    ["", "“", "", "”", ",\u{a0}", ""],
];

fn cells_of(puzzle: &Puzzle) -> Vec<Vec<String>> {
    fn written(row: impl Iterator<Item = impl ToString>) -> Vec<String> {
        row.map(|cell| cell.to_string()).collect()
    }
    match puzzle.rows() {
        Rows::Letters(rows) => rows.iter().map(|row| written(row.chars())).collect(),
        Rows::Ids(rows) => rows.iter().map(|row| written(row.iter())).collect(),
    }
}

/// `edit` may change the text of each row, with its quotes or brackets.
fn spell(puzzle: &Puzzle, spelling: [&str; 6], edit: impl Fn(usize, String) -> String) -> String {
    let [before, open, comma, close, between, after] = spelling;
    let (m, n) = puzzle.size();
    let before = before
        .replace('M', &m.to_string())
        .replace('N', &n.to_string());
    let row = |(index, cells): (usize, Vec<String>)| {
        edit(index, format!("{open}{}{close}", cells.join(comma)))
    };
    before
        + &cells_of(puzzle)
            .into_iter()
            .enumerate()
            .map(row)
            .join(between)
        + after
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let games = select(&[Game::Friends4, Game::BlockGame][..]);
    (games, any::<u64>(), 0..30_usize, 2..9_usize, 2..9_usize).prop_map(
        |(game, seed, kind, rows, cols)| Generator::new(game, seed).board(kind, Some((rows, cols))),
    )
}

fn spellings_of(puzzle: &Puzzle) -> Vec<[&'static str; 6]> {
    match puzzle.game() {
        Game::Friends4 => [&FOR_BOTH[..], &FOR_LETTERS].concat(),
        Game::BlockGame => FOR_BOTH.to_vec(),
    }
}

/// Puts `junk` in place of up to `lost` characters. The row is never left blank, since a board
/// without it is a whole board too.
fn damage(row: &str, at: Index, lost: usize, junk: &str) -> String {
    let mut damaged = row.chars().collect_vec();
    let at = at.index(damaged.len() + 1);
    damaged.splice(at..damaged.len().min(at + lost), junk.chars());
    let damaged = String::from_iter(damaged);
    if damaged.chars().all(|c| " \t,;|\"'“”*".contains(c)) {
        "?".into()
    } else {
        damaged
    }
}

const JUNK: [&str; 36] = [
    "",
    "",
    "",
    " ",
    "\t",
    "0",
    "7",
    "12",
    "A",
    "x",
    "é",
    "ㅠ",
    "입니다",
    "?",
    "*",
    "-",
    "_",
    "#",
    "/",
    ".",
    ",",
    ":",
    ";",
    "|",
    "=",
    "\"",
    "'",
    "[",
    "]",
    "(",
    ")",
    "}",
    "null",
    " <- here",
    "<br>",
    "user@host:~$ ",
];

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
        // With no 0 on a board, a delimiter at the end of each row stands before a blank 0.
        prop_assume!(puzzle.game() == Game::Friends4 || cells_of(&puzzle).concat().contains(&"0".into()));
        for spelling in spellings_of(&puzzle) {
            let text = spell(&puzzle, spelling, |_, row| row);
            let (boards, messages) = read(text.as_bytes());
            prop_assert!(boards == [puzzle.clone()] && messages.is_empty(), "{text}\n{boards:?}\n{messages:?}");
        }
    }

    /// The rule. Other boards stand around this one, so that "no board found" cannot hide its loss.
    #[test]
    fn a_board_with_a_damaged_row_is_read_whole_or_gets_a_message(
        puzzle in puzzles(),
        (row, at) in any::<(Index, Index)>(),
        lost in select(&[0, 0, 1, 1, 2, 5, 99][..]),
        junk in select(&JUNK[..]),
        has_company: bool,
    ) {
        let (rows, cols) = puzzle.size();
        let row = row.index(rows);
        let other_rows = |board: &Puzzle| {
            let mut rows = cells_of(board);
            rows.remove(row);
            rows
        };
        // Damage may add a cell where the other rows end in a delimiter.
        let is_whole = |board: &Puzzle| {
            board.size().0 == rows && other_rows(board).iter().zip(other_rows(&puzzle)).all(|(read, row)| read.starts_with(&row))
        };
        for spelling in spellings_of(&puzzle) {
            let [before, open, .., between, _] = spelling;
            // In a literal a `#` comments a row out, `*/` ends a comment, and three quotes make a
            // fence.
            let is_on_lines = between.ends_with('\n') && !open.contains('{');
            if junk == "#" && !is_on_lines || junk == "/" && before.starts_with('/') || junk == "\"" && open == "\"" && is_on_lines {
                continue;
            }
            // With two rows or columns, too little may be left of a board to tell it from code.
            let is_live = !before.starts_with(['#', '/']);
            let other = if has_company && is_live && rows.min(cols) > 2 { "ZZ\nZZ" } else { "" };
            let edit = |index, text: String| if index == row { damage(&text, at, lost, junk) } else { text };
            let text = [other, &spell(&puzzle, spelling, edit), other].join("\n\n\n\n");
            let (boards, messages) = read(text.as_bytes());
            prop_assert!(!messages.is_empty() || boards.iter().any(is_whole), "{text}\n{boards:?}");
        }
    }

    #[test]
    fn any_text_gets_a_board_or_a_message(parts in prop::collection::vec(select(&FRAGMENTS[..]), 0..40)) {
        let (boards, messages) = read(parts.concat().as_bytes());
        prop_assert!(boards.len() + messages.len() > 0);
        prop_assert!(messages.iter().all(|message| message.title.contains("file:")));
    }

    #[test]
    fn any_bytes_get_a_board_or_a_message(bytes in prop::collection::vec(1..=255_u8, 0..60)) {
        let (boards, messages) = read(&bytes[..]);
        prop_assert!(boards.len() + messages.len() > 0);
        prop_assert!(messages.iter().all(|message| message.title.contains("file:")));
    }
}
