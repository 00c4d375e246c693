//! Finds the shell's prompt in a line that was copied from a terminal.

use std::ops::Range;

/// The prompt's byte range. A program's last output may come before it, and a command after it.
pub fn find(line: &[u8]) -> Option<Range<usize>> {
    let start = line.iter().position(u8::is_ascii_graphic)?;
    let length = match &line[start..] {
        [b'$', b' ', ..] => Some(1),
        rest if is_banner(rest) => Some(rest.len()),
        rest => windows(rest),
    };
    length.map(|length| start..start + length).or_else(|| unix(line))
}

/// Whether a command contains a path such as `h.py`, `./a` or `..`. No move does.
pub fn names_a_file(command: &[u8]) -> bool {
    command.windows(2).any(|pair| matches!(pair, [b'.', b'a'..=b'z' | b'.' | b'/' | b'\\'] | [b':', b'/' | b'\\']))
}

/// Whether this is the banner that Windows prints above the first prompt. Its `(c)` must not be read as a peg.
fn is_banner(line: &[u8]) -> bool {
    let starts: [&[u8]; 3] = [b"Microsoft Windows [", b"(c) Microsoft ", b"Copyright (C) Microsoft "];
    starts.iter().any(|start| line.starts_with(start))
}

/// The length of `C:\Users\ana>`, `PS C:\Users\ana>` or `(venv) PS /home/ana>`.
fn windows(line: &[u8]) -> Option<usize> {
    let rest = match line {
        [b'(', ..] => line.splitn(2, |&byte| byte == b' ').nth(1)?,
        _ => line,
    };
    let path = match rest {
        [b'P', b'S', b' ', b'/', path @ ..]
        | [b'P', b'S', b' ', b'A'..=b'Z' | b'a'..=b'z', b':', b'\\', path @ ..]
        | [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\', path @ ..] => path,
        _ => return None,
    };
    // A path cannot contain another colon, and the `>` of an arrow does not end a prompt.
    let end = path.iter().position(|byte| matches!(byte, b'>' | b':'))?;
    let is_closed = path[end] == b'>' && !matches!(path[..end], [.., b'-' | b'=' | b' ']);
    is_closed.then_some(line.len() - path.len() + end + 1)
}

/// `ana@pc:~$`, `[ana@pc ~]$`, `ana@mac ~ %`, or Git Bash's `Ana@PC MINGW64 ~`.
fn unix(line: &[u8]) -> Option<Range<usize>> {
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-');
    let at = line.iter().position(|&byte| byte == b'@')?;
    let start = at - line[..at].iter().rev().take_while(is_in_name).count();
    let host_end = at + 1 + line[at + 1..].iter().take_while(is_in_name).count();
    let rest = &line[host_end..];
    if rest.starts_with(b" MINGW") {
        return Some(start..line.len());
    }
    let end = rest.iter().position(|byte| matches!(byte, b'$' | b'#' | b'%'))?;
    let is_folder = match &rest[..end] {
        [b':', b'~' | b'/', ..] => true,
        [b' ', name @ .., b' ' | b']'] => !name.contains(&b' '),
        _ => false,
    };
    // In `BCana@pc:~$`, the last move had no line break, so it is joined to the user name.
    let pegs = line[start..at].iter().take_while(|byte| matches!(byte, b'A'..=b'F' | b'0'..=b'9')).count();
    let is_initial = start == 0 && pegs == 1;
    let start = if is_initial { start } else { start + pegs };
    is_folder.then_some(start..host_end + end + 1)
}
