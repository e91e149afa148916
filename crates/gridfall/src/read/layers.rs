//! Code is parted from comments here. Both layers are as long as the text, so places carry over.

use std::ops::Range;

use super::{
    gaps,
    span::is_space,
    token::{Token, Tokens},
};

/// Gives the code and the comments. The code has spaces for comments, margins and quotes around a
/// list, and line ends for fences. The comments, if any, have line ends for the code between them.
pub fn part(text: &str) -> (String, String) {
    // Most large texts have nothing to hide.
    if !text.contains(['#', '/', '*', '`', '~', '\'', '"', '>', '-']) {
        return (text.into(), String::new());
    }
    let mut code = text.as_bytes().to_vec();
    let mut comments: Option<Vec<u8>> = None;
    let masked = gaps::mask(text);
    let mut tokens = Tokens::new(&masked);
    let mut starts_line = true;
    // A backtick with no partner is a stray mark, and must not cut a row off its board.
    let has_stray_tick = text.matches('`').count() % 2 == 1;
    while let Some((token, span)) = tokens.next() {
        let span = span.start()..span.end();
        if let Some((inside, end)) = comment_at(text, token, span.clone()) {
            let hide = |byte: u8| if byte <= b' ' { byte } else { b'\n' };
            let comments = comments.get_or_insert_with(|| text.bytes().map(hide).collect());
            comments[span.start..end].fill(b' ');
            comments[inside.clone()].copy_from_slice(text[inside].as_bytes());
            code[span.start..end].fill(b' ');
            tokens.skip_to(end);
        } else if token == Token::Fence && !(has_stray_tick && span.len() == 1) {
            let length = text[span.clone()].trim_end().len();
            let after = text[span.start + length..].trim_start_matches([' ', '\t']);
            let ends_line = after.is_empty() || after.starts_with(['\r', '\n']);
            let stuck_ends = usize::from(!starts_line) + usize::from(!ends_line);
            code[span.clone()].fill(b'\n');
            // A fence that is stuck to a row may be a stray, so it leaves only one blank line:
            // `\r\r\n` is one line end. But six marks between two rows are two fences.
            if stuck_ends == 1 || stuck_ends == 2 && (3..6).contains(&length) {
                code[span][..length - stuck_ends].fill(b'\r');
            }
        } else if starts_line && is_margin(&masked[span.start..]) {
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
    (to_text(code), to_text(comments.unwrap_or_default()))
}

/// Gives the inside of the comment that this token opens, and where the comment ends.
fn comment_at(text: &str, token: Token, span: Range<usize>) -> Option<(Range<usize>, usize)> {
    let (before, rest) = (&text[..span.start], &text[span.end..]);
    let is_hash = text[span.start..].starts_with('#');
    // Glued to a cell, a `#` is a bad cell. And `#[case(...)]` is a Rust attribute.
    let is_glued = !rest.starts_with(' ')
        && before.ends_with(|c: char| c.is_alphanumeric() || is_hash && !is_space(c));
    let is_attribute = matches!(text.as_bytes()[span.start..], [b'#', b'[', b'a'..=b'z', ..]);
    let (length, closer_length) = match token {
        Token::BlockComment => (rest.find("*/"), 2),
        Token::LineComment if !is_glued && !is_attribute => (rest.find(['\r', '\n']), 0),
        _ => return None,
    };
    let end = span.end + length.unwrap_or(rest.len());
    Some((span.end..end, text.len().min(end + closer_length)))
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

/// Tells whether the mark of a quotation, of a bullet or of a block comment's side comes next.
fn is_margin(rest: &str) -> bool {
    let is_spaced = rest.as_bytes().get(1).is_some_and(u8::is_ascii_whitespace);
    rest.starts_with('>') || rest.starts_with(['-', '*']) && is_spaced
}
