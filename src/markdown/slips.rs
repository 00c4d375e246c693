//! Warns of valid Markdown that is almost surely a mistake, such as syntax from other tools or text pasted from Word.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::delimiters::{ends_with_currency, is_escaped};
use super::recover::outside_tags;
use super::{Faults, Spanned, end_of};
use crate::diagnostic::{Diagnostic, Span};
use crate::prose::take_attributes;
use crate::source::NO_BREAK_SPACE;

/// The most bytes of a line that any check below needs.
const LOOK_AHEAD: usize = 300;
/// Commands that are common enough to be TeX even with no `{` after them.
const BARE_COMMANDS: [&str; 14] = [
    "times",
    "cdot",
    "cdots",
    "ldots",
    "dots",
    "leq",
    "geq",
    "neq",
    "approx",
    "infty",
    "item",
    "sum",
    "to",
    "rightarrow",
];

struct Slip {
    /// The check runs wherever one of these occurs in ordinary text.
    signs: &'static [&'static str],
    /// Whether the check runs only at the start of a line.
    starts_line: bool,
    /// Tests the text after the sign, up to the end of the line.
    confirm: fn(&str) -> bool,
    message: &'static str,
    fix: &'static str,
}

const fn at_line_start(signs: &'static [&str], confirm: fn(&str) -> bool, [message, fix]: [&'static str; 2]) -> Slip {
    Slip { signs, starts_line: true, confirm, message, fix }
}

const fn anywhere(signs: &'static [&str], confirm: fn(&str) -> bool, [message, fix]: [&'static str; 2]) -> Slip {
    Slip { signs, starts_line: false, confirm, message, fix }
}

const RAW_TEX: [&str; 2] = [
    "this TeX is in no formula, so it is shown as typed",
    "write a formula as `$…$` or `$$…$$`, with both its signs; for text, use Markdown; for code, backticks",
];

const LOOSE_EMPHASIS: [&str; 2] = [
    "these signs make no emphasis here, so they are shown as typed",
    "put the space outside them, as in `**Answer:** seven`; for the sign itself, write `\\*`",
];

const OTHER_TAG: [&str; 2] = [
    "this tag belongs to another site generator, and is shown as typed",
    "write Markdown or HTML in its place; to show a program's file, use the widget `listing`",
];

#[rustfmt::skip]
const SLIPS: [Slip; 21] = [
    at_line_start(&["•", "◦", "▪", "●", "·", "\u{f0b7}", "\u{f0a7}"], |_| true,
        ["a pasted bullet does not make a list", "start each item with a hyphen and a space: `- item`"]),
    at_line_start(&["b)", "B)", "(b)", "II)", "ii)"], |rest| rest.starts_with([' ', '\t']),
        ["this item runs on in the line above it", "put a blank line before each item, or start each with `- `"]),
    at_line_start(&["#", "-", "*"], |rest| rest.trim_start_matches(['#', '-', '*']).starts_with(NO_BREAK_SPACE),
        ["a no-break space makes this a paragraph, not a heading or a list", "delete the first space and type it again"]),
    at_line_start(&["#"], |rest| rest.trim_start_matches('#').starts_with(char::is_uppercase) && rest.contains(char::is_lowercase),
        ["with no space after its `#`, this is not a heading", "write `## Title`"]),
    at_line_start(&[":::", "!!! ", "??? "], |rest| rest.trim_start_matches([':', ' ', '{', '.']).starts_with(char::is_alphabetic),
        ["this kind of box belongs to another tool, and is shown as typed", "write `> [!NOTE] Title`, and `> ` before each line"]),
    at_line_start(&["[TOC]", "[toc]", "[[_TOC_]]"], |_| true,
        ["this mark belongs to another tool, and is shown as typed", "delete it: a page with three `##` headings gets its list"]),
    at_line_start(&["|-", "| -", "|:-", "| :-", "+--"], |rest| rest.contains("--") && rest.chars().all(|c| "|-:+= ".contains(c)),
        ["these lines do not make a table", "start with a row of titles, then `|---|---|` with one `---` for each title"]),
    anywhere(&["![["], |rest| rest.contains("]]"),
        ["this way to show a picture belongs to another tool", "write `![what it shows](<name of the file.png>)`"]),
    anywhere(&["[["], |rest| rest.split_once("]]").is_some_and(|(name, _)| is_page_name(name)),
        ["this kind of link belongs to another tool", "write `[text](page.md)`"]),
    anywhere(&["]("], |rest| rest.split_once(')').is_some_and(|(address, _)| is_spaced_address(address)),
        ["with a space in its address, this is not a link or a picture", "put the address between < and >: `![text](<my file.png>)` or `[text](<#My heading>)`"]),
    anywhere(&["[^"], |rest| rest.split_once(']').is_some_and(|(name, _)| name.parse::<u32>().is_ok()),
        ["this footnote has no text, so its mark is shown as typed", "add a line such as `[^1]: The note.`"]),
    anywhere(&["{{<", "{{%", "{{#", "{{ #", "{% include", "{%- include", "{% raw ", "{% highlight ", "{!"], |rest| rest.contains('}'), OTHER_TAG),
    at_line_start(&["--8<--"], |_| true, OTHER_TAG),
    anywhere(&["{"], |rest| rest.split_once('}').is_some_and(|(inside, _)| are_attributes(inside)),
        ["attributes in braces belong to another tool, and are shown as typed",
         "a heading may end with only `{#id .class}`; for anything else use HTML, as in `<img src=\"a.png\" width=\"300\" alt=\"…\">`"]),
    anywhere(&["**"], |rest| is_emphasised(rest, "**"), LOOSE_EMPHASIS),
    anywhere(&["~~"], |rest| is_emphasised(rest, "~~"), LOOSE_EMPHASIS),
    anywhere(&["*"], is_loose_italic, LOOSE_EMPHASIS),
    anywhere(&["=="], is_highlighted,
        ["this highlight belongs to another tool, and is shown as typed", "write `<mark>text</mark>` or `**text**`"]),
    anywhere(&["$$"], |rest| !rest.starts_with('$'),
        ["this `$$` has no partner, so what follows is shown as typed", "close the formula with `$$`; for the signs, write `\\$\\$`"]),
    anywhere(&["$", "\\(", "\\["], |rest| rest.split_whitespace().next().is_some_and(has_script), RAW_TEX),
    anywhere(&["\\"], is_command, RAW_TEX),
];

fn is_page_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.len() > 2 && !name.contains(['[', ']', ','])
}

/// `my file.png` or `#two towers`, but not the arguments in `f[x](1, 2)`.
fn is_spaced_address(address: &str) -> bool {
    let has_name_after = |sign| address.split(sign).skip(1).any(|rest: &str| rest.starts_with(char::is_alphabetic));
    address.contains(' ') && (address.starts_with('#') || has_name_after('.') || has_name_after('#'))
}

/// `#id`, `.class`, `width=50%` or Pandoc's `-`, but not the set `1, 2` or the condition `n=3`.
fn are_attributes(inside: &str) -> bool {
    let first = inside.trim_start_matches(':').split_whitespace().next().unwrap_or("");
    let is_name = |name: &str| {
        name.len() > 1
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    let is_selector = first.strip_prefix(['#', '.']).is_some_and(|name| name.starts_with(char::is_alphabetic));
    let is_pair = first.split_once('=').is_some_and(|(name, value)| is_name(name) && !value.ends_with([',', ';']));
    is_selector || is_pair || inside == "-" || inside.starts_with(": ")
}

/// `**Answer: **seven`, `**Answer:**seven` or `** seven**`, but not `2 ** n or 3 ** n`.
fn is_emphasised(rest: &str, sign: &str) -> bool {
    let Some((inside, _)) = rest.split_once(sign) else { return false };
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let is_spaced_like_a_sum = inside.starts_with(' ') && inside.ends_with(' ');
    let mut words = inside.split_whitespace();
    if is_spaced_like_a_sum { words.next().is_some_and(is_word) } else { words.any(is_word) }
}

/// `*Answer: *seven`, but not `int *from, *to` or `*args and **more`.
fn is_loose_italic(rest: &str) -> bool {
    let Some((inside, after)) = rest.split_once('*') else { return false };
    let starts_with_word = inside.chars().take_while(|c| c.is_alphabetic()).count() > 2;
    starts_with_word && inside.chars().all(|c| c.is_alphabetic() || ": ".contains(c)) && !after.starts_with('*')
}

/// `==this==`, but not `n==0 or n==1`.
fn is_highlighted(rest: &str) -> bool {
    let Some((inside, after)) = rest.split_once("==") else { return false };
    let hugs_its_text = !inside.starts_with([' ', '=', '>']) && !inside.ends_with([' ', '<']);
    hugs_its_text
        && inside.contains(char::is_alphanumeric)
        && !after.starts_with(|c: char| c.is_alphanumeric() || c == '=')
}

/// `2^n` or `T_3`, but not `MY_NAME`.
fn has_script(word: &str) -> bool {
    word.contains('^') || word.get(1..).is_some_and(|rest| rest.starts_with('_') && !word.starts_with('\\'))
}

fn is_command(rest: &str) -> bool {
    let (name, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    (name.len() > 1 && after.starts_with('{')) || (BARE_COMMANDS.contains(&name) && !after.starts_with(['\\', '.']))
}

pub fn warn(body: &str, events: &[Spanned], faults: &mut Faults) {
    let mut is_code = false;
    // The end of the last warning's line. Each line gets at most one warning.
    let mut warned_to = 0;
    // The `{#id .class}` of the latest heading, which is not shown.
    let mut attributes = 0..0;
    for (index, (event, span)) in events.iter().enumerate() {
        let previous = &events[index.saturating_sub(1)];
        let found = match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                is_code = true;
                indented_prose(kind, body, span)
            }
            Event::End(TagEnd::CodeBlock) => {
                is_code = false;
                None
            }
            Event::Start(Tag::Heading { .. }) => {
                let (id, classes) = take_attributes(&mut events[index..end_of(events, index)].to_vec());
                let brace = body[span.clone()].rfind('{').filter(|_| id.is_some() || !classes.is_empty());
                attributes = brace.map_or(0..0, |brace| span.start + brace..span.end);
                None
            }
            Event::Start(Tag::HtmlBlock) => markdown_in_html(body, span),
            Event::Text(_) if !is_code => {
                in_text(body, span, &previous.0).filter(|(found, _)| !attributes.contains(&found.start))
            }
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough) => in_a_sum(body, span),
            Event::End(TagEnd::TableRow) => dropped_cells(body, previous.1.end..span.end),
            _ => None,
        };
        if let Some((span, [message, fix])) = found.filter(|(span, _)| span.start >= warned_to) {
            warned_to = body[span.start..].find('\n').map_or(body.len(), |length| span.start + length);
            faults.add(&span, Diagnostic::warning(message).help(fix));
        }
    }
}

type Found = Option<(Span, [&'static str; 2])>;

fn in_text(body: &str, span: &Span, previous: &Event) -> Found {
    let matching = |at: usize, starts_line: bool| {
        let line = body[at..body.floor_char_boundary(at + LOOK_AHEAD)].lines().next()?;
        let applies = |slip: &&Slip| slip.signs.iter().any(|sign| line.strip_prefix(sign).is_some_and(slip.confirm));
        let slip = SLIPS.iter().filter(|slip| starts_line || !slip.starts_line).find(applies)?;
        let is_meant = is_escaped(body, at) || (line.starts_with('$') && ends_with_currency(&body[..at]));
        (!is_meant).then(|| (at..at + line.len(), [slip.message, slip.fix]))
    };
    // The backslash of an escape lies just before the event.
    let start = span.start - usize::from(body[..span.start].ends_with('\\'));
    let text = body.get(start..span.end)?;
    let starts_line = match previous {
        Event::SoftBreak => !text.bytes().take(3).all(|byte| byte.is_ascii_alphabetic() || byte == b' '),
        // A lettered item is fine at the start of a paragraph.
        Event::Start(Tag::Paragraph) | Event::HardBreak => !text.starts_with(|c: char| c.is_alphanumeric() || c == '('),
        _ => false,
    };
    // The parser starts a new event at each bracket and emphasis mark, so only the other signs need a search.
    let may_start_one = starts_line || text.starts_with(['!', '[', ']', '*', '~']);
    let at_start = if may_start_one { matching(start, starts_line) } else { None };
    let bytes = text.as_bytes();
    let doubled = memchr::memchr3_iter(b'=', b'*', b'~', bytes).filter(|&at| bytes.get(at + 1) == Some(&bytes[at]));
    let mut signs = memchr::memchr3_iter(b'\\', b'$', b'{', bytes).chain(doubled);
    at_start.or_else(|| signs.find_map(|offset| matching(start + offset, false)))
}

/// A block of HTML goes on to the next blank line, so Markdown on the line after a tag is not read as such.
fn markdown_in_html(body: &str, span: &Span) -> Found {
    const TEXTS: [&str; 2] = [
        "this Markdown is inside a block of HTML, so it is shown as typed",
        "put a blank line between the HTML tag and the Markdown",
    ];
    let starts_block = |line: &str| {
        let after_mark = |marks: &[char]| line.strip_prefix(marks)?.trim_start_matches('#').strip_prefix(' ');
        let is_item = after_mark(&['-', '*'])
            .or(line.strip_prefix("1. "))
            .is_some_and(|text| text.starts_with(char::is_alphabetic));
        after_mark(&['#']).is_some()
            || is_item
            || ["```", "~~~", "|-", "| -", "|:-"].iter().any(|mark| line.starts_with(mark))
    };
    let has_inline = |line: &str| {
        let has_link = line.split_once("](").and_then(|(_, rest)| rest.split_once(')')).is_some_and(|(address, _)| {
            address.starts_with('#') || address.split('.').skip(1).any(|end| end.starts_with(char::is_alphabetic))
        });
        has_link || line.split_once("**").is_some_and(|(_, rest)| is_emphasised(rest, "**"))
    };
    let block = &body[span.clone()];
    outside_tags(block).into_iter().find_map(|text| {
        let mut start = span.start + text.start;
        block[text].split_inclusive('\n').enumerate().find_map(|(index, line)| {
            start += line.len();
            let typed = line.trim_start_matches([' ', '\t', '>']);
            let is_markdown = (index > 0 && starts_block(typed)) || has_inline(typed);
            is_markdown.then(|| (start - typed.len()..start, TEXTS))
        })
    })
}

/// `2*3*4`, `a*b*c` and `2**3 + 4**2`, but not `in*cred*ible`.
fn in_a_sum(body: &str, span: &Span) -> Found {
    const TEXTS: [&str; 2] = [
        "these signs mark emphasis, so they vanish from the page",
        "for a product write `×` or `\\*`, or a formula: `$2 \\times 3$`",
    ];
    let (before, after) = (&body[..span.start], &body[span.end..]);
    let inside = body[span.clone()].trim_start_matches(['*', '~']);
    let ends_term = |c: char| c.is_alphanumeric() || c == ')';
    let starts_term = |c: char| c.is_alphanumeric() || c == '(';
    let is_between_terms =
        before.ends_with(ends_term) && inside.starts_with(starts_term) && after.starts_with(starts_term);
    let is_in_word = before.chars().rev().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    let is_sum = is_between_terms && (!is_in_word || inside.starts_with(char::is_numeric));
    is_sum.then(|| (span.clone(), TEXTS))
}

/// Word's first-line indent turns a sentence into a code block.
fn indented_prose(kind: &CodeBlockKind, body: &str, span: &Span) -> Found {
    let line = body[span.clone()].lines().next().filter(|_| *kind == CodeBlockKind::Indented)?.trim();
    let is_sentence =
        line.starts_with(char::is_uppercase) && line.split(' ').count() > 2 && !line.contains(['=', '{', '<', '_']);
    let texts = [
        "this paragraph is indented, so it is shown as code",
        "remove the tab or the spaces before it; for code, put ``` on the lines above and below",
    ];
    (is_sentence && !line.ends_with([';', ')'])).then(|| (span.clone(), texts))
}

/// `rest` is the text after the row's last cell that has a column.
fn dropped_cells(body: &str, rest: Span) -> Found {
    let texts = [
        "this row has more cells than the table has titles, so the last ones are not shown",
        "add a title and a `---` for each column; for a `|` inside a cell, write `\\|`",
    ];
    body.get(rest.clone())?.contains(|c: char| c != '|' && !c.is_whitespace()).then_some((rest, texts))
}
