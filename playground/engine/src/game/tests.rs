//! Games played through the public interface.

use std::collections::BTreeSet;

use super::*;
use crate::{NotationError, Rng, Variant};

const PERFECT: &str = "ACABCBACBABCAC";

fn puzzle() -> Puzzle {
    Puzzle::standard(Variant::Classic, 3).unwrap()
}

fn played(transcript: &str) -> Game {
    Game::replay(puzzle(), transcript, false).unwrap()
}

#[test]
fn taps_lift_drop_put_back_and_refuse() {
    let mut game = played("AC");
    assert_eq!(game.tap(Peg::B), Tap::Refused(Refusal::EmptyPeg(Peg::B)));
    assert_eq!([game.tap(Peg::A), game.tap(Peg::A)], [Tap::Lifted, Tap::PutBack]);
    game.tap(Peg::A);
    assert_eq!(game.targets().collect::<Vec<_>>(), [Peg::B]);
    assert_eq!(game.tap(Peg::C), Tap::Refused(Refusal::LargerOnSmaller { disc: 2, onto: 1 }));
    assert_eq!((game.lifted(), game.score().moves), (None, 1));
}

#[test]
fn a_won_game_takes_no_move_until_undone() {
    let mut game = played(PERFECT);
    assert!(game.is_perfect());
    assert_eq!([game.tap(Peg::C), game.play(Peg::C, Peg::A), game.play_best()], [Tap::Over; 3]);
    assert!(game.is_perfect(), "asking for help at the goal gave none");
    game.seek(6);
    assert!(game.is_finished() && !game.is_won());
    assert_eq!(game.tap(Peg::A), Tap::Lifted);
}

#[test]
fn efficiency_is_the_optimum_over_the_best_total_left() {
    let figures = |transcript| {
        let score = played(transcript).score();
        (score.wasted(), score.efficiency())
    };
    assert_eq!([figures(""), figures("AC"), figures("AB"), figures("ACCA")], [(0, 100), (0, 100), (1, 87), (2, 77)]);
    let nearly = Score { moves: 1, distance: 32_767, optimum: 32_767, taken_back: 0, helped: false };
    assert_eq!(nearly.efficiency(), 99);
}

#[test]
fn moves_taken_back_are_remembered_unless_redone() {
    let mut game = played("ACAB--");
    assert_eq!((game.score().moves, game.score().taken_back), (0, 2));
    game.seek(2);
    assert_eq!(game.score().taken_back, 0);

    let game = played(&format!("ABAC-BC--{PERFECT}"));
    assert_eq!((game.score().wasted(), game.score().taken_back), (0, 3));
    assert_eq!(game.detours(), [Detour { after: 0, first: Move { disc: 1, from: Peg::A, to: Peg::B }, moves: 3 }]);
    assert!(game.is_won() && !game.is_perfect());
}

#[test]
fn records_rank_by_moves_then_moves_taken_back_then_time() {
    let game = played(&format!("AB-{PERFECT}"));
    let beats =
        |moves, taken_back, milliseconds| game.sets_record(5000, Some(Record { moves, taken_back, milliseconds }));
    assert!(game.sets_record(5000, None) && beats(8, 0, 1) && beats(7, 2, 1) && beats(7, 1, 5001));
    assert!(!beats(7, 0, 9000) && !beats(7, 1, 5000));
    assert!(!played("AC").sets_record(1, None));
}

#[test]
fn a_hint_lifts_its_disc_and_forfeits_the_record() {
    let mut game = played(&PERFECT[..12]);
    let hint = game.hint().unwrap();
    assert_eq!(game.tap(hint.step.to), Tap::Moved(hint.step));
    assert!(game.is_won() && !game.is_perfect() && !game.sets_record(1, None));
}

#[test]
fn a_review_names_the_better_move() {
    let game = played("ABBCABCBACBABCAC");
    assert_eq!(game.distances().collect::<Vec<_>>(), [7, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(game.mistakes().collect::<Vec<_>>(), [0]);
    assert_eq!(game.mistake(0), Some(Mistake { cost: 1, better: Move { disc: 1, from: Peg::A, to: Peg::C } }));
    assert_eq!([game.mistake(1), game.mistake(8), game.mistake(usize::MAX)], [None; 3]);
}

#[test]
fn a_demonstration_is_the_solution_played_by_hand() {
    let mut demonstration = Game::new(puzzle());
    assert_eq!([3, 3, 3].map(|moves| demonstration.demonstrate(moves)), [false, false, true]);
    assert_eq!(demonstration.state(), puzzle().start());
    assert_eq!(demonstration.moves(), played(PERFECT).moves());
    assert!(demonstration.distances().eq(played(PERFECT).distances()));
}

#[test]
fn a_transcript_that_is_no_legal_game_is_refused() {
    for transcript in ["A", "AA", "BA", "ACAC", "AD", "-", "AC--", "<b>", "é", &format!("{PERFECT}CA")] {
        assert!(Game::replay(puzzle(), transcript, false).is_err(), "{transcript}");
    }
}

#[test]
fn random_games_survive_their_transcripts_and_can_be_finished() {
    let mut rng = Rng::new(3);
    for &variant in Variant::ALL {
        let mut game = Game::new(Puzzle::standard(variant, 3).unwrap());
        for _ in 0..600 {
            match rng.below(12) {
                0 => game.seek(game.history.made().saturating_sub(rng.below(4) as usize)),
                1 => game.seek(game.history.made() + 1),
                2 => drop(game.undo()),
                _ => drop(game.tap(Peg::ALL[rng.below(4) as usize])),
            }
            let copy = Game::replay(game.puzzle.clone(), &game.transcript(), false).unwrap();
            assert_eq!((copy.state(), copy.score()), (game.state(), game.score()));
            assert_eq!((copy.moves(), copy.detours()), (game.moves(), game.detours()));
        }
        let before = game.score();
        while game.play_best() != Tap::Over {}
        assert_eq!(game.score().moves, before.moves + before.distance, "{variant}");
        let costs: u64 = game.mistakes().filter_map(|index| game.mistake(index)).map(|mistake| mistake.cost).sum();
        assert_eq!(costs, game.score().wasted(), "{variant}");
    }
}

#[test]
fn a_setup_must_fit_the_board_and_agree_with_itself() {
    let read = |discs, from, to| Setup::read(Variant::Classic, discs, from, to);
    assert!(read(None, None, None).unwrap().is_standard());
    assert!(read(Some(3), Some("AAA"), Some("CCC")).unwrap().is_standard());
    assert!(!read(None, None, Some("AB")).unwrap().is_standard());
    for discs in [0, 16, 255] {
        assert_eq!(read(Some(discs), None, None), Err(SetupError::Size { limit: 15 }));
    }
    assert_eq!(read(Some(4), Some("AAA"), None), Err(SetupError::DifferentSizes));
    assert_eq!(read(None, Some("AAA"), Some("CC")), Err(SetupError::DifferentSizes));
    assert_eq!(read(None, None, Some("")), Err(SetupError::Goal(NotationError::Empty)));
    assert_eq!(Setup::read(Variant::Line, Some(7), None, None), Err(SetupError::Size { limit: 6 }));
}

#[test]
fn a_hint_is_followed_by_its_target_alone_or_by_both_its_pegs() {
    for taps in [&[Peg::C][..], &[Peg::A, Peg::C]] {
        let mut game = played("");
        game.hint();
        for &peg in taps {
            game.tap(peg);
        }
        assert_eq!(game.transcript(), "AC");
    }
    let mut game = played("");
    game.hint();
    assert_eq!([game.tap(Peg::A), game.tap(Peg::A)], [Tap::Lifted, Tap::PutBack]);
}

#[test]
fn a_detour_may_begin_with_a_good_move() {
    let game = played("AC-AB-AC");
    let verdicts: Vec<_> = game.detours().iter().map(|detour| game.began_badly(detour)).collect();
    assert_eq!(verdicts, [false, true]);
}

#[test]
fn a_goal_is_a_tower_two_colours_or_neither() {
    let kind = |variant, to| Setup::read(variant, None, None, to).unwrap().goal_kind();
    assert_eq!(kind(Variant::FourPegs, None), GoalKind::Tower { peg: Peg::D });
    assert_eq!(kind(Variant::Classic, Some("BB")), GoalKind::Tower { peg: Peg::B });
    assert_eq!(kind(Variant::Classic, Some("AB")), GoalKind::Other);
    assert_eq!(kind(Variant::TwoColours, None), GoalKind::Colours);
    assert_eq!(kind(Variant::TwoColours, Some("2r1b/2b1r/")), GoalKind::Other);
}

#[test]
fn the_recorded_move_keeps_the_moves_ahead() {
    let mut game = played(PERFECT);
    game.seek(1);
    game.play(Peg::A, Peg::B);
    assert_eq!((game.score().moves, game.moves().len()), (2, 7));
    game.seek(7);
    assert!(game.is_perfect());
}

#[test]
fn undo_brings_back_a_longer_line_even_after_a_reload() {
    let mut game = played(PERFECT);
    game.seek(1);
    game.play(Peg::C, Peg::B);
    game.play(Peg::A, Peg::C);
    let mut game = played(&game.transcript());
    assert_eq!([game.undo(), game.undo()], [None, Some(6)]);
    assert_eq!((game.score().moves, game.moves()), (1, played(PERFECT).moves()));

    game.seek(7);
    assert_eq!(game.score().taken_back, 2);
    game.seek(1);
    game.play(Peg::C, Peg::B);
    assert_eq!(game.moves(), played("ACCBAC").moves());
}

#[test]
fn undo_leaves_a_line_that_is_as_long_as_the_one_it_replaced() {
    let mut game = played("AB-AC");
    assert_eq!([game.undo(), game.undo()], [None, None]);
    assert_eq!(game.moves(), played("AC").moves());
}

#[test]
fn a_stored_game_that_repeats_a_move_keeps_its_score() {
    let game = played("ACAB--AC");
    assert_eq!((game.moves().len(), game.score().taken_back), (1, 2));
}

/// Compares the game with a simple model: a set of every sequence of moves that was played.
#[test]
fn no_line_of_play_is_ever_lost_or_counted_twice() {
    let mut rng = Rng::new(5);
    for _ in 0..40 {
        let (mut game, mut line, mut lines) = (played(""), String::new(), BTreeSet::new());
        for _ in 0..150 {
            match rng.below(8) {
                0 => game.seek(rng.below(game.moves().len() as u64 + 1) as usize),
                1 | 2 => drop(game.undo()),
                _ => drop(game.play(Peg::ALL[rng.below(3) as usize], Peg::ALL[rng.below(3) as usize])),
            }
            line.clear();
            let made = &game.moves()[..game.history.made()];
            line.extend(made.iter().flat_map(|step| [step.from.letter(), step.to.letter()]));
            lines.extend((!line.is_empty()).then(|| line.clone()));
            assert_eq!(game.state(), played(&line).state());
            assert_eq!(game.score().moves + game.score().taken_back, lines.len() as u64);
        }
        assert_eq!(lines_in(&game.transcript()), lines);
    }
}

fn lines_in(transcript: &str) -> BTreeSet<String> {
    let (mut line, mut lines) = (String::new(), BTreeSet::new());
    for letter in transcript.chars() {
        match letter {
            '-' => line.truncate(line.len() - 2),
            _ => line.push(letter),
        }
        lines.extend((!line.is_empty() && line.len() % 2 == 0).then(|| line.clone()));
    }
    lines
}
