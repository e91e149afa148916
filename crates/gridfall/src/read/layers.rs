//! Parting code from comments. Both layers are as long as the text, so places carry over.

use std::{borrow::Cow, ops::Range};

use super::token::{Token, Tokens};

pub struct Layers<'a> {
    /// The text with spaces for its comments and for quotes around a list, and line ends for its fences.
    pub code: Cow<'a, str>,
    /// The insides of the comments, if there are any, with line ends for the code between them.
    pub comments: Option<String>,
}

impl<'a> Layers<'a> {
    pub fn of(text: &'a str) -> Self {
        let is_special =
            |byte: u8| matches!(byte, b'#' | b'/' | b'*' | b'`' | b'~' | b'\'' | b'>' | b'-');
        if !text.bytes().any(is_special) && !text.contains(r#"""""#) && !text.contains("\"[") {
            return Self {
                code: text.into(),
                comments: None,
            };
        }
        let (code, comments) = part(text);
        // A comment may hold a fenced board, or one with comments of its own.
        let comments = comments.map(|comments| part(&comments).0);
        Self {
            code: code.into(),
            comments,
        }
    }
}

fn part(text: &str) -> (String, Option<String>) {
    let mut code = text.as_bytes().to_vec();
    let mut comments: Option<Vec<u8>> = None;
    let mut tokens = Tokens::new(text);
    let mut starts_line = true;
    while let Some((token, span)) = tokens.next() {
        if let Some((inside, end)) = comment_at(text, token, span.clone(), starts_line) {
            let hide = |byte: u8| {
                if byte.is_ascii_whitespace() {
                    byte
                } else {
                    b'\n'
                }
            };
            let comments = comments.get_or_insert_with(|| text.bytes().map(hide).collect());
            comments[span.start..end].fill(b' ');
            comments[inside.clone()].copy_from_slice(text[inside.clone()].as_bytes());
            blank_stars(&mut comments[inside]);
            code[span.start..end].fill(b' ');
            tokens.skip_to(end);
        } else if token == Token::Fence {
            code[span].fill(b'\n');
        } else if starts_line && is_margin(&text[span.start..]) {
            code[span].fill(b' ');
        } else if token != Token::Space {
            if token == Token::Text {
                unquote_list(&mut code[span]);
            }
            starts_line = token == Token::Newline;
        }
    }
    let to_text =
        |bytes: Vec<u8>| String::from_utf8(bytes).expect("only whole characters were replaced");
    (to_text(code), comments.map(to_text))
}

/// The inside of the comment that this token opens, and where the comment ends.
fn comment_at(
    text: &str,
    token: Token,
    span: Range<usize>,
    starts_line: bool,
) -> Option<(Range<usize>, usize)> {
    let (before, rest) = (&text[..span.start], &text[span.end..]);
    let opens_line_comment = match token {
        Token::BlockComment => {
            // The star of `/**/` serves both ends.
            let close = text[span.start + 2..]
                .find("*/")
                .map(|at| span.start + 2 + at);
            let inside_end = close.unwrap_or(text.len()).max(span.end);
            return Some((span.end..inside_end, close.map_or(text.len(), |at| at + 2)));
        }
        Token::LineComment if is_part_of_a_name(before, &text[span.start..]) => false,
        // Glued to a cell, a `#` is a bad cell and not the start of a comment.
        Token::LineComment if starts_line => !is_spoilt_row(text, span.start),
        Token::LineComment => rest.starts_with(' ') || !before.ends_with(char::is_alphanumeric),
        _ => starts_line && &text[span.clone()] == "*" && rest.starts_with([' ', '\t', '\r', '\n']),
    };
    opens_line_comment.then(|| {
        let end = span.end + rest.find(['\r', '\n']).unwrap_or(rest.len());
        (span.end..end, end)
    })
}

/// Whether a comment's mark is that of an address, of `C#`, or of a Rust attribute.
fn is_part_of_a_name(before: &str, from_mark: &str) -> bool {
    let follows_word = |word: &str| {
        before
            .strip_suffix(word)
            .is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
    };
    match from_mark.as_bytes() {
        [b'/', ..] => follows_word("http:") || follows_word("https:"),
        [b'#', b'[', b'a'..=b'z', ..] => true,
        _ => follows_word("C"),
    }
}

/// Opens up a string that holds a list, as in `echo '["AA", "AA"]'` or a field of a CSV file.
fn unquote_list(string: &mut [u8]) {
    let [open @ (b'"' | b'\''), b'[', inside @ .., b']', close] = string else {
        return;
    };
    if !matches!(inside.trim_ascii_start(), [b'[' | b'"' | b'\'' | b'\\', ..]) {
        return;
    }
    (*open, *close) = (b' ', b' ');
    for at in 1..inside.len() {
        match inside[at - 1..=at] {
            [b'\\', b'"' | b'\''] => inside[at - 1] = b' ',
            [b'"', b'"'] => inside[at] = b' ',
            _ => {}
        }
    }
}

/// Whether the line at `start` is like `#BBP` next to `KBBP`.
fn is_spoilt_row(text: &str, start: usize) -> bool {
    let mut below = text[start..]
        .split(['\r', '\n'])
        .filter(|line| !line.is_empty());
    let above = text[..start].trim_end().rsplit(['\r', '\n']).next();
    let shape = |line: &str| -> Vec<bool> {
        line.trim()
            .bytes()
            .map(|byte| byte == b'#' || byte.is_ascii_alphanumeric())
            .collect()
    };
    let line = below.next().unwrap_or("");
    let is_row = |other: &&str| {
        other.trim().starts_with(char::is_alphanumeric) && other.trim().len() == line.trim().len()
    };
    line.starts_with('#')
        && [above, below.next()]
            .into_iter()
            .flatten()
            .filter(is_row)
            .any(|row| shape(row) == shape(line))
}

/// The marks of a quotation or of a bulleted list.
fn is_margin(rest: &str) -> bool {
    rest.starts_with('>') || rest.starts_with("- ")
}

/// Removes the stars that begin the lines of a block comment.
fn blank_stars(inside: &mut [u8]) {
    for line in inside.split_mut(|&byte| byte == b'\n').skip(1) {
        if let Some(star @ b'*') = line.iter_mut().find(|byte| !byte.is_ascii_whitespace()) {
            *star = b' ';
        }
    }
}
