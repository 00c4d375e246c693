//! Parses a stream of text into moves. Memory use is bounded, however long the list or its lines.

use std::mem;
use std::ops::Range;

use super::lexer::Lexer;
use super::line::{self, Line};
use super::pairing::Written;
use super::token::{Place, Token};
use super::{Attempt, Doubt, Unreadable, prompt};
use crate::{Disc, Peg, Puzzle};

/// A line with more tokens than this is read in parts.
const MOST_TOKENS: usize = 256;
/// How many moves to buffer until a peg 0, or the last peg, shows whether pegs count from 0 or 1.
const MOST_WAITING: usize = 1024;
/// How much of a line is kept, in bytes. A longer line is not checked for a shell prompt.
const KEPT: usize = 1024;
/// How much of a line a message quotes, in bytes.
const QUOTED: usize = 80;

/// A move, and the line of the text that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    pub line: u64,
    pub attempt: Attempt,
}

/// How a list names its pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Naming {
    Letters,
    NumbersFrom(u64),
}

/// Reads a list of moves for one puzzle. Do not use it again after it returns an error.
#[derive(Debug)]
pub struct Reader {
    puzzle: Puzzle,
    lexer: Lexer,
    tokens: Vec<Token>,
    line: u64,
    text: String,
    /// Whether `text` and `tokens` hold all of the line so far.
    is_whole: bool,
    after_return: bool,

    naming: Option<Naming>,
    /// Moves read before the naming is known, with their lines and the text of the first.
    waiting: Vec<(u64, Written)>,
    waiting_text: String,
    /// A summary line. It becomes an error if it turns out to be between two moves, or if the text has no moves.
    summary: Option<Unreadable>,
    /// Whether that line is also an error at the end of the list.
    is_summary_suspect: bool,
    /// Whether the list is a table of four numbers: move, disc, from, to.
    is_table: bool,
    moves: u64,
    /// The first move's number, while the labels match the move numbers. `None` once one does not.
    first_label: Option<u64>,
    /// The number of the smallest disc, once a disc has been named.
    first_disc: Option<u64>,
}

impl Reader {
    pub fn new(puzzle: &Puzzle) -> Reader {
        Reader {
            puzzle: puzzle.clone(),
            lexer: Lexer::new(puzzle.variant().is_coloured()),
            tokens: Vec::new(),
            line: 1,
            text: String::new(),
            is_whole: true,
            after_return: false,
            naming: None,
            waiting: Vec::new(),
            waiting_text: String::new(),
            summary: None,
            is_summary_suspect: false,
            is_table: false,
            moves: 0,
            first_label: Some(1),
            first_disc: None,
        }
    }

    /// Takes the next piece of the text, cut anywhere, and adds the moves that it completes.
    pub fn feed(&mut self, text: &str, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        for character in text.chars() {
            let after_return = mem::replace(&mut self.after_return, character == '\r');
            match character {
                '\n' if after_return => {}
                '\n' | '\r' => self.end_line(moves)?,
                _ => self.push(character, moves)?,
            }
        }
        Ok(())
    }

    /// Ends the text, and adds its last moves.
    pub fn finish(&mut self, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        self.end_line(moves)?;
        self.count_from_one(moves)?;
        self.summary.take().filter(|_| self.moves == 0 || self.is_summary_suspect).map_or(Ok(()), Err)
    }

    fn push(&mut self, character: char, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        if self.text.len() < KEPT {
            self.text.push(character);
        } else {
            self.is_whole = false;
        }
        self.lexer.push(character, &mut self.tokens);
        if self.tokens.len() < MOST_TOKENS {
            return Ok(());
        }
        self.is_whole = false;
        let part = self.tokens.drain(..end_of_a_move(&self.tokens)).collect();
        self.read(part, moves)
    }

    fn end_line(&mut self, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        self.lexer.push('\n', &mut self.tokens);
        let tokens = mem::replace(&mut self.tokens, Vec::with_capacity(16));
        match prompt::find(self.text.as_bytes()).filter(|_| self.is_whole) {
            Some(prompt) => self.read_around(prompt, moves)?,
            None => self.read(tokens, moves)?,
        }
        self.line += 1;
        self.text.clear();
        self.is_whole = true;
        Ok(())
    }

    /// Skips a shell's prompt and its command, but reads any moves before or after the prompt.
    fn read_around(&mut self, prompt: Range<usize>, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        let before = self.text.get(..prompt.start).unwrap_or("");
        let after = self.text.get(prompt.end..).filter(|after| !prompt::names_a_file(after.as_bytes()));
        let [before, after] = [before, after.unwrap_or("")].map(|text| self.lexer.line(text));
        self.read(before, moves)?;
        match line::read(after, &self.puzzle) {
            Ok(Line::Moves(found)) => found.into_iter().try_for_each(|written| self.take(written, moves)),
            _ => Ok(()),
        }
    }

    /// The moves read so far, with those that are waiting.
    fn count(&self) -> u64 {
        self.moves + self.waiting.len() as u64
    }

    /// Drops a table's row number. Four bare numbers could be two moves, so a table must start with the non-move `1 1`.
    fn drop_row_number(&mut self, tokens: &mut Vec<Token>) {
        use Token::{Close, Comma, Number, Open};

        let cells: Vec<_> = tokens.iter().copied().filter(|token| !matches!(token, Comma | Open | Close)).collect();
        let [Number(first), Number(second), Number(_), Number(_)] = cells[..] else { return };
        self.is_table |= self.count() == 0 && (first, second) == (1, 1);
        if self.is_table && first == self.count() + 1 {
            *tokens = cells[1..].to_vec();
        }
    }

    fn read(&mut self, mut tokens: Vec<Token>, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        self.drop_row_number(&mut tokens);
        match line::read(tokens, &self.puzzle).map_err(|doubt| self.unreadable(doubt))? {
            Line::Moves(found) => found.into_iter().try_for_each(|written| self.take(written, moves)),
            Line::Summary { may_close } => {
                self.is_summary_suspect |= !may_close && self.count() > 0;
                self.summary = self.summary.take().or_else(|| Some(self.unreadable(Doubt::Heading)));
                Ok(())
            }
        }
    }

    fn take(&mut self, written: Written, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        let has_begun = self.count() > 0;
        if let Some(summary) = self.summary.take().filter(|_| has_begun) {
            return Err(summary);
        }
        self.naming = self.naming.or_else(|| self.naming_shown_by(written));
        if self.naming.is_none() && self.waiting.is_empty() {
            self.waiting_text.clone_from(&self.text);
        }
        self.waiting.push((self.line, written));
        match self.naming {
            Some(naming) => self.release(naming, moves),
            None if self.waiting.len() == MOST_WAITING => self.count_from_one(moves),
            None => Ok(()),
        }
    }

    fn naming_shown_by(&self, written: Written) -> Option<Naming> {
        let last = self.puzzle.variant().pegs().len() as u64;
        match (written.from, written.to) {
            (Place::Number(0), _) | (_, Place::Number(0)) => Some(Naming::NumbersFrom(0)),
            (Place::Number(from), Place::Number(to)) => (from.max(to) >= last).then_some(Naming::NumbersFrom(1)),
            _ => Some(Naming::Letters),
        }
    }

    /// With no peg 0 seen, counts pegs from 1. Fails if the first move's peg holds a disc only when counting from 0.
    fn count_from_one(&mut self, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        let Some(&(line, first)) = self.waiting.first() else { return Ok(()) };
        let has_disc =
            |base| peg(first.from, Naming::NumbersFrom(base)).is_ok_and(|peg| self.puzzle.start().top(peg).is_some());
        if has_disc(0) && !has_disc(1) {
            return Err(Unreadable { line, text: quoted(&self.waiting_text), doubt: Doubt::Numbering });
        }
        self.naming = Some(Naming::NumbersFrom(1));
        self.release(Naming::NumbersFrom(1), moves)
    }

    fn release(&mut self, naming: Naming, moves: &mut Vec<Listed>) -> Result<(), Unreadable> {
        for index in 0..self.waiting.len() {
            let (line, written) = self.waiting[index];
            let from = peg(written.from, naming).map_err(|doubt| self.unreadable(doubt))?;
            let to = peg(written.to, naming).map_err(|doubt| self.unreadable(doubt))?;
            let disc = self.disc(written).map_err(|doubt| self.unreadable(doubt))?;
            moves.push(Listed { line, attempt: Attempt { from, to, disc } });
            self.moves += 1;
        }
        self.waiting.clear();
        Ok(())
    }

    /// The disc that a move names. A label is read as a disc, unless every label so far has matched its move's number.
    fn disc(&mut self, written: Written) -> Result<Option<Disc>, Doubt> {
        if self.moves == 0 && written.label == Some(0) {
            self.first_label = Some(0);
        }
        self.first_label =
            self.first_label.filter(|first| written.label.is_none_or(|label| label == first + self.moves));
        let counts = self.first_label.is_some();
        if self.moves == 0 && written.disc.or(written.label) == Some(0) {
            self.first_disc = Some(0);
        }
        let Some(number) = written.disc.or(written.label.filter(|_| !counts)) else { return Ok(None) };
        let size = number.saturating_add(1) - *self.first_disc.get_or_insert(1);
        let colour = written.colour.filter(|_| self.puzzle.variant().is_coloured());
        Ok(Some(Disc { size: size.try_into().map_err(|_| Doubt::Ambiguous)?, colour }))
    }

    fn unreadable(&self, doubt: Doubt) -> Unreadable {
        Unreadable { line: self.line, text: quoted(&self.text), doubt }
    }
}

fn quoted(line: &str) -> String {
    let start = line.char_indices().take_while(|&(at, _)| at < QUOTED);
    let plain: String = start.map(|(_, character)| if character.is_control() { ' ' } else { character }).collect();
    plain.trim().into()
}

fn peg(place: Place, naming: Naming) -> Result<Peg, Doubt> {
    match (place, naming) {
        (Place::Letter(peg), Naming::Letters) => Ok(peg),
        (Place::Number(number), Naming::NumbersFrom(first)) => {
            let index = number.checked_sub(first).ok_or(Doubt::Numbering)?;
            index.try_into().ok().and_then(Peg::from_index).ok_or(Doubt::UnknownPeg)
        }
        _ => Err(Doubt::Numbering),
    }
}

/// Where to cut a long line so that no move is split. The most reliable patterns are tried first.
fn end_of_a_move(tokens: &[Token]) -> usize {
    use Token::{Arrow, Close, Comma, Letter, Number, Open, Pair, PegWord, Semicolon, To};

    let signs: [fn(&[Token]) -> bool; 4] = [
        |head| matches!(head, [.., Semicolon] | [.., Close, Comma | Open] | [.., Pair { .. }]),
        |head| matches!(head, [.., Arrow | To | PegWord, Letter { .. } | Number(_), Comma | Token::Dot]),
        |head| matches!(head, [.., Arrow | To, Letter { .. } | Number(_)] | [.., Number(_), Number(_), Comma]),
        |head| {
            let letters = head.iter().filter(|token| matches!(token, Letter { .. }));
            matches!(head, [.., Letter { .. }]) && letters.count().is_multiple_of(2)
        },
    ];
    let second_half = tokens.len() / 2..tokens.len();
    let cut = signs.iter().find_map(|sign| second_half.clone().rfind(|&end| sign(&tokens[..end])));
    cut.unwrap_or(tokens.len())
}
