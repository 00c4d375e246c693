//! Reading and writing positions.

use hanoi_engine::Variant::{Classic, FourPegs, TwoColours};
use hanoi_engine::{Colour, Disc, NotationError, Peg, PuzzleError, Rng, Search, Variant};

#[test]
fn both_notations_forgive_case_and_spaces() {
    for text in ["BBA", " b b\ta\n", "b, B,\u{a0}a", "3/21/", " 3 / 2, 1 / "] {
        assert_eq!(Classic.parse(text).unwrap().to_string(), "BBA", "{text}");
    }
    assert_eq!(Classic.parse("12 11 10 9 8 7 / 6 5 4 3 2 / 1").unwrap().to_string(), "CBBBBBAAAAAA");
    assert_eq!(FourPegs.parse("2///1").unwrap().to_string(), "DA");
    assert_eq!(TwoColours.parse(" 2 R 1b/2B,1r/"), Ok(TwoColours.start(2).unwrap()));
    assert_eq!(TwoColours.goal(2).unwrap().to_string(), "2b1b/2r1r/");
    assert_ne!(TwoColours.parse("1r1b//"), TwoColours.parse("1b1r//"));
    assert_eq!((" b".parse(), "Four-Pegs".parse()), (Ok(Peg::B), Ok(FourPegs)));
}

#[test]
fn an_impossible_position_names_the_disc() {
    let blue = |size| Disc { size, colour: Some(Colour::Blue) };
    for (variant, text, error) in [
        (Classic, " ", NotationError::Empty),
        (Classic, "//", NotationError::Empty),
        (Classic, "AAD", NotationError::UnknownPeg { disc: 3, found: 'D' }),
        (Classic, "A é", NotationError::UnknownPeg { disc: 2, found: 'é' }),
        (Classic, &"A".repeat(65), NotationError::TooManyDiscs),
        (Classic, "1 3/2/", NotationError::LargerOnSmaller { disc: 3, onto: 1 }),
        (Classic, "3 1//", NotationError::Missing(2.into())),
        (Classic, "2 1/1/", NotationError::Repeated(1.into())),
        (Classic, "2/1", NotationError::StackCount { expected: 3, found: 2 }),
        (Classic, "1r//", NotationError::Unexpected('r')),
        (Classic, "0//", NotationError::BadSize),
        (Classic, "99999999999999999999//", NotationError::BadSize),
        (TwoColours, "1r/1/", NotationError::NoColour(1)),
        (TwoColours, "2r1r/2b/", NotationError::Missing(blue(1))),
        (TwoColours, "33r//", NotationError::BadSize),
    ] {
        assert_eq!(variant.parse(text), Err(error), "{text}");
    }
}

#[test]
fn whatever_is_played_reads_back() {
    let mut rng = Rng::new(2);
    for &variant in Variant::ALL {
        for discs in [1, 4, 32] {
            let mut state = variant.start(discs).unwrap();
            for _ in 0..500 {
                let moves: Vec<_> = variant.legal_moves(state).collect();
                let step = moves[rng.below(moves.len() as u64) as usize];
                state = variant.play(state, step.from, step.to).unwrap().0;
                assert_eq!(variant.parse(&state.to_string()), Ok(state));
            }
        }
    }
}

#[test]
fn no_text_makes_a_parser_panic_or_accept_nonsense() {
    let pieces: Vec<_> = "A|b|C|d|/|/|/|1|2|1r|1b|2r|2b|0|32|64|65|256| |,|r|-|\0|é|٣|🗼|\u{feff}".split('|').collect();
    let (mut rng, mut accepted) = (Rng::new(3), 0);
    for _ in 0..100_000 {
        let text: String = (0..rng.below(9)).map(|_| pieces[rng.below(pieces.len() as u64) as usize]).collect();
        assert!(text.parse::<Variant>().is_err());
        assert!(text.parse::<Peg>().ok().is_none_or(|peg| text.trim().eq_ignore_ascii_case(&peg.to_string())));
        for &variant in Variant::ALL {
            let Ok(state) = variant.parse(&text) else { continue };
            assert_ne!(Search::new(variant, state, state).err(), Some(PuzzleError::WrongVariant(variant)));
            assert_eq!(variant.parse(&state.to_string()), Ok(state), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}
