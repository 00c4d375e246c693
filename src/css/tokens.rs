//! A stylesheet as a flat list of tokens, which can be read at any depth of nesting without recursion.

use std::iter;

use cssparser::{Parser, ParserInput, Token};

/// Each token except comments and whitespace, with its byte offset. Closing brackets are tokens too.
pub fn tokens(css: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut next = 0;
    let all = iter::from_fn(move || {
        // A parser skips the whole block after an opening bracket, so each token gets a new parser.
        let start = next;
        let mut input = ParserInput::new(&css[start..]);
        let mut parser = Parser::new(&mut input);
        let token = parser.next_including_whitespace_and_comments().ok()?.clone();
        next += parser.position().byte_index();
        Some((start, token))
    });
    all.filter(|(_, token)| !matches!(token, Token::WhiteSpace(_) | Token::Comment(_)))
}

/// The token that closes the block which `token` opens, if it opens one.
pub fn closer(token: &Token) -> Option<Token<'static>> {
    match token {
        Token::Function(_) | Token::ParenthesisBlock => Some(Token::CloseParenthesis),
        Token::SquareBracketBlock => Some(Token::CloseSquareBracket),
        Token::CurlyBracketBlock => Some(Token::CloseCurlyBracket),
        _ => None,
    }
}

/// CSS names are case-insensitive.
pub fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}
