//! This tells a source file's comments from the rest, which is all that can change what it does.

/// This is enough of a language's syntax to find its comments.
pub struct Syntax {
    /// Each kind of comment is given by the marks that open and close it.
    pub comments: &'static [(&'static str, &'static str)],
    /// A string in these quotes may have several lines. One in `"` or `'` may not.
    pub long_quotes: &'static [&'static str],
    /// This is true if a long string that starts a statement serves as a comment.
    pub has_docstrings: bool,
}

impl Syntax {
    /// Gives the number of the first line that has `wanted` outside a comment.
    pub fn first_line_of_code_with(&self, wanted: char, source: &str) -> Option<usize> {
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        let (mut at, mut depth, mut starts_statement) = (0, 0_usize, true);
        while at < source.len() {
            let rest = &source[at..];
            if let Some(length) = self.comment_length(rest, starts_statement) {
                at += length;
                continue;
            }
            let token = &rest[..self.token_length(rest)];
            if let Some(offset) = token.find(wanted) {
                return Some(1 + source[..at + offset].matches('\n').count());
            }
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if !matches!(token, " " | "\t") {
                starts_statement = token == "\n" && depth == 0;
            }
            at += token.len();
        }
        None
    }

    /// Measures the comment that starts `text`, if one does. The end of its line is no part of it.
    fn comment_length(&self, text: &str, starts_statement: bool) -> Option<usize> {
        for (open, close) in self.comments {
            if let Some(inside) = text.strip_prefix(open) {
                let end = inside.find(close).map(|at| at + close.trim_end().len());
                return Some(open.len() + end.unwrap_or(inside.len()));
            }
        }
        if self.has_docstrings && starts_statement {
            return self.long_string_length(text);
        }
        None
    }

    /// Measures the string or the character that starts `text`.
    fn token_length(&self, text: &str) -> usize {
        self.long_string_length(text)
            .or_else(|| string_length(text, "\"", false))
            .or_else(|| string_length(text, "'", false))
            .unwrap_or_else(|| character_length(text))
    }

    fn long_string_length(&self, text: &str) -> Option<usize> {
        let mut quotes = self.long_quotes.iter();
        quotes.find_map(|quote| string_length(text, quote, true))
    }
}

/// Measures the string that starts `text`, if it opens and closes with `quote`.
fn string_length(text: &str, quote: &str, is_long: bool) -> Option<usize> {
    let mut rest = text.strip_prefix(quote)?;
    while !rest.starts_with(quote) {
        if rest.is_empty() || rest.starts_with('\n') && !is_long {
            return None;
        }
        rest = &rest[character_length(rest)..];
    }
    Some(text.len() - rest.len() + quote.len())
}

/// Measures the first character. A backslash takes the next one along, which then starts nothing.
fn character_length(text: &str) -> usize {
    let count = if text.starts_with('\\') { 2 } else { 1 };
    text.chars().take(count).map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use rstest::rstest;

    use crate::check::language;

    #[rstest]
    #[case::comment("a.py", "a = 1 # it's @\n# @", None)]
    #[case::name("a.py", "# @\r\n@ = 1", Some(2))]
    #[case::hash_in_a_string("a.py", "a = '#', '@'", Some(1))]
    #[case::escaped_quote("a.py", r"a = '\'#@'", Some(1))]
    #[case::division("a.py", "a = 4 // @", Some(1))]
    #[case::docstring("a.py", "def f(a): # @\n    '''@\n    @'''", None)]
    #[case::long_string("a.py", "a = \"\"\"\n# @\"\"\"", Some(2))]
    #[case::long_argument("a.py", "f(\n'''@''')", Some(2))]
    #[case::continued_line("a.py", "a = \\\r\n'''@'''", Some(2))]
    #[case::both_comments("a.cpp", "/* @\n@ */ f(1'000); // @", None)]
    #[case::after_a_comment("a.cpp", "/* @\n*/ f(\"@\");", Some(2))]
    #[case::directive("a.cpp", "#define A \"@\"", Some(1))]
    #[case::quote_as_a_character("a.java", "f('\"', \"//@\");", Some(1))]
    #[case::text_block("a.java", "a = \"\"\"\n// @\"\"\";", Some(2))]
    #[case::template("a.js", "a = `\n// @`", Some(2))]
    #[case::slash_in_a_pattern("a.js", r"a = /\//, @", Some(1))]
    fn only_comments_are_passed_over(
        #[case] file: &str,
        #[case] source: &str,
        #[case] line: Option<usize>,
    ) {
        let syntax = &language::of(Path::new(file)).unwrap().syntax;
        assert_eq!(syntax.first_line_of_code_with('@', source), line);
    }
}
