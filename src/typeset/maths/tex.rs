//! TeX as text: its tokens, and a command's arguments.

/// Each command (with its backslash) and each other character, with its byte offset.
pub fn tokens(tex: &str) -> impl Iterator<Item = (usize, &str)> {
    let token_at = move |start: usize| Some((start, first_token(&tex[start..])?));
    std::iter::successors(token_at(0), move |(start, token)| token_at(start + token.len()))
}

fn first_token(tex: &str) -> Option<&str> {
    let Some(name) = tex.strip_prefix('\\') else { return Some(&tex[..tex.chars().next()?.len_utf8()]) };
    let length = match name.bytes().take_while(u8::is_ascii_alphabetic).count() {
        0 => name.chars().next().map_or(0, char::len_utf8),
        letters => letters,
    };
    Some(&tex[..1 + length])
}

/// Splits off the first argument: a group without its braces, or one token. Returns it and the rest.
pub fn argument(tex: &str) -> Option<(&str, &str)> {
    let tex = tex.trim_start();
    let mut depth = 0_usize;
    for (start, token) in tokens(tex) {
        match token {
            "{" => depth += 1,
            "}" if depth == 1 => return Some((&tex[1..start], &tex[start + 1..])),
            "}" => depth = depth.checked_sub(1)?,
            _ if depth == 0 => return Some(tex.split_at(token.len())),
            _ => {}
        }
    }
    None
}

/// Like [`argument`], for an argument in square brackets.
pub fn option(tex: &str) -> Option<(&str, &str)> {
    tex.trim_start().strip_prefix('[')?.split_once(']')
}

/// Adds `more` to `tex`, without letting its first letter join the name of a command.
pub fn append(tex: &mut String, more: &str) {
    let before_letters = tex.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let ends_with_command = before_letters.len() < tex.len() && before_letters.ends_with('\\');
    if ends_with_command && more.starts_with(|c: char| c.is_ascii_alphabetic()) {
        tex.push(' ');
    }
    tex.push_str(more);
}
