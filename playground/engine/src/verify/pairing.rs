//! Joins the pegs of a line two by two, each pair with its direction and its disc.

use super::Doubt;
use super::token::{Place, Token};
use crate::Colour;

/// A move as it is written on one line.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub from: Place,
    pub to: Place,
    /// The number after the word "disc".
    pub disc: Option<u64>,
    pub colour: Option<Colour>,
    /// A number with no word to explain it. It is either the disc's number or the move's.
    pub label: Option<u64>,
}

pub fn pair(tokens: &[Token]) -> Result<Vec<Written>, Doubt> {
    let has = |wanted: fn(Token) -> bool| tokens.iter().copied().any(wanted);
    let names_disc = has(|token| matches!(token, Token::Disc(_)));
    let has_direction = has(Token::is_direction);
    let has_verb = has(|token| token == Token::MoveWord);
    let is_prose = has(|token| token == Token::Word) && !names_disc && !has_verb;

    if has_unknown_peg(tokens) {
        return Err(Doubt::UnknownPeg);
    }
    let pegs = find_pegs(tokens, names_disc)?;
    let is_aimed = |peg: &Found| peg.role.is_some() || has(|token| token == Token::Arrow);
    match &pegs[..] {
        [] if names_disc && (has_direction || has_verb) => return Err(Doubt::Incomplete),
        [] => return Ok(Vec::new()),
        [only] if is_prose && !is_aimed(only) => return Ok(Vec::new()),
        [_] => return Err(Doubt::Incomplete),
        _ if is_prose && !has_direction => return Err(Doubt::Ambiguous),
        _ => {}
    }

    let (pairs, []) = pegs.as_chunks::<2>() else { return Err(Doubt::Ambiguous) };
    let is_chain =
        pairs.windows(2).any(|two| tokens.get(two[0][1].index + 1..two[1][0].index) == Some(&[Token::Arrow]));
    if is_chain || has_odd_tuple(tokens) {
        return Err(Doubt::Ambiguous);
    }
    let mut moves = pairs.iter().map(|pair| join(tokens, pair)).collect::<Result<Vec<_>, _>>()?;
    attach_discs(tokens, pairs, &mut moves)?;
    Ok(moves)
}

/// A peg, its index in the line, and the "from" or "to" before it.
#[derive(Clone, Copy)]
struct Found {
    place: Place,
    index: usize,
    role: Option<Token>,
}

fn find_pegs(tokens: &[Token], names_disc: bool) -> Result<Vec<Found>, Doubt> {
    let mut pegs = Vec::new();
    let mut role = None;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            Token::From | Token::To | Token::Via if role.is_none() || token != Token::From => role = Some(token),
            // "Disc 1 from A to C using B" is one move. If no disc is named, it could also be two.
            Token::Peg(_) if role == Some(Token::Via) && names_disc => role = None,
            Token::Peg(_) if role == Some(Token::Via) => return Err(Doubt::Ambiguous),
            Token::Peg(place) => pegs.push(Found { place, index, role: role.take() }),
            Token::Pair { .. } if !pegs.len().is_multiple_of(2) => return Err(Doubt::Incomplete),
            Token::Pair { from, to, .. } => {
                pegs.extend([from, to].map(|peg| Found { place: Place::Letter(peg), index, role: None }));
            }
            Token::DiscWord | Token::Disc(_) | Token::MoveWord | Token::Comma => role = None,
            _ => {}
        }
    }
    Ok(pegs)
}

/// Whether something else appears where a peg should: `A → X`, or `AX` on its own.
fn has_unknown_peg(tokens: &[Token]) -> bool {
    use Token::{Arrow, From, MoveWord, Number, Peg, Stranger, To, Word};

    let is_prose = tokens.contains(&Word);
    let is_misplaced = |pair: &[Token]| matches!(pair, [Arrow | To, Stranger] | [Stranger, Arrow]);
    (tokens.contains(&Stranger) && tokens.iter().all(|token| matches!(token, Stranger | Peg(_) | Token::Comma)))
        || (!is_prose && tokens.windows(2).any(is_misplaced))
        || tokens.windows(3).any(|three| matches!(three, [Word | Number(_), Arrow, Word]))
        || matches!(tokens, [MoveWord, From, Word, To, Word] | [MoveWord, _, From, Word, To, Word])
}

/// Whether brackets hold three pegs, as in `(A, C, B)`.
fn has_odd_tuple(tokens: &[Token]) -> bool {
    let parts = tokens.split(|token| matches!(token, Token::Open | Token::Close | Token::Semicolon));
    parts.map(|part| part.iter().filter(|token| token.is_peg()).count()).any(|pegs| pegs > 1 && pegs % 2 == 1)
}

fn join(tokens: &[Token], [first, second]: &[Found; 2]) -> Result<Written, Doubt> {
    let between = tokens.get(first.index + 1..second.index).unwrap_or_default();
    let mut after_direction = between.iter().skip_while(|token| !token.is_direction());
    if after_direction.any(|token| matches!(token, Token::Comma | Token::Semicolon)) {
        return Err(Doubt::Incomplete);
    }
    let says = |first_role, second_role, arrow| {
        first.role == Some(first_role) || second.role == Some(second_role) || between.contains(&arrow)
    };
    let forwards = says(Token::From, Token::To, Token::Arrow);
    let backwards = says(Token::To, Token::From, Token::BackArrow);
    let (from, to) = match (forwards, backwards) {
        (true, true) => return Err(Doubt::Ambiguous),
        (false, true) => (second.place, first.place),
        (_, false) => (first.place, second.place),
    };
    Ok(Written { from, to, disc: None, colour: None, label: None })
}

/// Assigns each disc, colour and label to its move. Within a line they all come before their pegs, or all after.
fn attach_discs(tokens: &[Token], pairs: &[[Found; 2]], moves: &mut [Written]) -> Result<(), Doubt> {
    let owner = |index: usize, is_kind: fn(&Token) -> bool| {
        let leads = tokens[..pairs[0][1].index].iter().any(is_kind);
        let finished = pairs.partition_point(|[_, second]| second.index < index);
        if leads { finished } else { finished.saturating_sub(1) }
    };
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            Token::Disc(disc) => {
                let written = moves.get_mut(owner(index, |token| matches!(token, Token::Disc(_))));
                let written = written.ok_or(Doubt::Incomplete)?;
                if written.disc.replace(disc).is_some() {
                    return Err(Doubt::Ambiguous);
                }
            }
            Token::Colour(colour) => {
                if let Some(written) = moves.get_mut(owner(index, |token| matches!(token, Token::Colour(_)))) {
                    written.colour = Some(colour);
                }
            }
            // If there are two labels, keep the later one: `17 1 A C` is move 17, of disc 1.
            Token::Number(label) => {
                if let Some(written) = moves.get_mut(owner(index, |token| matches!(token, Token::Number(_)))) {
                    written.label = Some(label);
                }
            }
            _ => {}
        }
    }
    Ok(())
}
