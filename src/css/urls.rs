//! Finds the URLs in a stylesheet, or in the value of a `style` attribute.

use cssparser::Token;

use super::tokens::{is_among, tokens};

/// The functions that take a URL as a string.
const FUNCTIONS: [&str; 5] = ["url", "src", "image", "image-set", "-webkit-image-set"];

/// The URLs in `url()`, `image-set()` and `@import`, unescaped. The CSS need not be valid.
pub fn urls(css: &str) -> Vec<String> {
    let mut urls = Vec::new();
    // For each open parenthesis, whether a string directly inside it is a URL.
    let mut open = Vec::new();
    let mut follows_import = false;
    for (_, token) in tokens(css) {
        match &token {
            Token::UnquotedUrl(url) => urls.push(url.to_string()),
            Token::QuotedString(url) if follows_import || open.last() == Some(&true) => urls.push(url.to_string()),
            Token::Function(name) => open.push(is_among(name, &FUNCTIONS)),
            Token::ParenthesisBlock => open.push(false),
            Token::CloseParenthesis => drop(open.pop()),
            _ => {}
        }
        follows_import = matches!(&token, Token::AtKeyword(name) if name.eq_ignore_ascii_case("import"));
    }
    urls
}
