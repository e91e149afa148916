//! This reads a board that is written in one string, such as `"AAB\nAAC"`.

use super::item::lines_of;
use crate::read::{
    block::{Block, Evidence},
    cells::QUOTES,
    problem::Flaw,
    row::Row,
    span::{Span, is_space},
};

pub fn read(string: Span, text: &str) -> Option<Block> {
    let doubt = |flaw: Flaw| Some(Block::broken(string, flaw, Evidence::Doubtful));
    // A literal among other text, as in a notebook: `"grid = [\"AAB\", \"AAC\"]"`.
    let (_, list) = string.of(text).split_once(['[', '{']).unwrap_or_default();
    let parts = list.split(['"', '\'', '\\', '[', ']', '{', '}']);
    let is_row = |part: &&str| Row::of(part).evidence == Evidence::Clear;
    if parts.filter(is_row).nth(1).is_some() {
        return doubt(Flaw::RowAmongText);
    }
    let rows = lines_of(string.of(text));
    // What is glued to the end of a string shows that a stray quote has ended it early.
    let ends_word = |c: char| is_space(c) || QUOTES.contains(&c);
    let glued = text[string.end()..].split(ends_word).next()?;
    if glued.contains(r"\n") || rows.len() > 1 && glued.starts_with(char::is_uppercase) {
        return doubt(Flaw::Unclosed);
    }
    let evidence = rows.iter().map(|row| Row::of(row).evidence).max()?;
    let rows = rows.iter().map(|row| Span::locate(row, text)).collect();
    Some(Block::new(string, rows, evidence)).filter(|block| block.rows.len() > 1)
}
