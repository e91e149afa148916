//! Pasted text is cut into tokens here, in no language in particular.

use logos::{Lexer, Logos};

use super::span::Span;

/// A character that matches none of these patterns becomes a `Symbol`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(subpattern number = r"[-+]?[0-9][0-9A-Za-z_.]*([-+][0-9]+)?")]
#[logos(subpattern letter = r"[A-Za-z_가-힣\u{FFFD}]")]
pub enum Token {
    #[regex(r"[ \t\x0B\x0C\x1A\u{A0}\u{2000}-\u{200B}\u{202F}\u{3000}\u{FEFF}]+")]
    #[token("/**/")]
    Space,
    #[regex(r"\\?(\r\n|\r|\n)")]
    Newline,
    #[regex("[,，]")]
    Comma,
    #[regex(r"[\[{(]")]
    Open,
    #[regex(r"[\]})]")]
    Close,
    /// This is a string on one line. Word processors curl its quotes, and not always both.
    #[regex(r#"[bru]?"([^"\\\r\n]|\\[^\r\n])*""#, priority = 9)]
    #[regex(r"[bru]?'([^'\\\r\n]|\\[^\r\n])*'", priority = 9)]
    #[regex(r#"[“”][^"“”\r\n]*["“”]"#)]
    #[regex(r"[‘’][^'‘’\r\n]*['‘’]")]
    #[regex(r"`[A-Za-z0-9. ]+`")]
    // A list of strings as one field of a CSV file, which doubles its quotes.
    #[regex(r#""\[(""[^"\r\n]*""[, ]*)+\]""#)]
    Text,
    /// Numbers with commas between them are one token, so that a whole row is cheap.
    #[regex("(?&number)( *, *(?&number))*")]
    Numbers,
    /// A word is a name, perhaps with the dots of a path or of empty cells, or a spreadsheet's
    /// error.
    #[regex(r"((?&letter)|\.)((?&letter)|[0-9.]|(['’]|::)(?&letter))*")]
    // What names the type of a list: `vec!`, `%w`, `vector<int>`, `new int[] ` and `[]int`.
    #[regex(r"vec!|%[wWi]|[A-Za-z]+<[A-Za-z]+>|new [A-Za-z]+(\[\])+ ?|(\[\]){1,2}[a-z]+")]
    #[regex(r"#(N/A|DIV/0!|NAME\?|(NULL|NUM|REF|VALUE)!)")]
    Word,
    #[regex(r"#+|//[/!]*")]
    LineComment,
    #[regex(r"/\*[*!]?")]
    BlockComment,
    /// A fence stands around several lines of text, in Markdown or in code.
    #[regex(r#"`|(```+|~~~+)([a-z][a-z0-9+#]* *[\r\n])?|"""\\?|'''"#)]
    Fence,
    /// A symbol is any other mark. These are matched whole, so that they start no string or fence.
    // An address, or the name C#, must not start a comment.
    #[regex("https?://|C#")]
    #[regex(r#"::|``|\*\*|\\["'\\]"#)]
    Symbol,
}

/// This iterator gives each token with its place.
pub struct Tokens<'a>(Lexer<'a, Token>);

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(Token::lexer(text))
    }

    /// Passes over text up to `offset`.
    pub fn skip_to(&mut self, offset: usize) {
        self.0.bump(offset - self.0.span().end);
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Span);

    fn next(&mut self) -> Option<Self::Item> {
        let Ok(token) = self.0.next()? else {
            // An error runs on as far as some token might have, such as a string with no end.
            let (text, start) = (self.0.source(), self.0.span().start);
            let end = start + text[start..].chars().next().map_or(0, char::len_utf8);
            self.0 = Token::lexer(text);
            self.0.bump(end);
            return Some((Token::Symbol, Span::new(start..end)));
        };
        Some((token, Span::new(self.0.span())))
    }
}
