//! Marking what readers type, and dealing versions to copies and students.

use std::collections::BTreeSet;

use hanoi_engine::Rng;
use hanoi_engine::problem::Outcome::{self, Open, Right, Unreadable, Wrong};
use hanoi_engine::problem::{
    Expected, Verdict, class_code, fingerprint, fingerprint_of_all, mark, mark_with_unit, name_key, version_for_copy,
    version_for_name,
};

const KEY: &str = "problems/one-more";

/// Also checks that the expected answer survives as text, and that a tidy answer marks the same.
#[track_caller]
fn assert_marks(line: &str, outcome: Outcome, answers: &[&str]) {
    let expected = Expected::read(line).unwrap();
    assert_eq!(expected.to_string(), line);
    for answer in answers {
        let marked = mark(&expected, answer);
        assert_eq!(marked.verdict.outcome(), outcome, "{answer}");
        if outcome != Unreadable {
            assert_eq!(mark(&expected, &marked.tidy), marked, "{answer}");
        }
    }
}

fn formula(value: impl Fn(u32) -> u128) -> String {
    (1..=20).fold("formula".to_owned(), |line, n| format!("{line} {}", value(n)))
}

#[test]
fn a_number_takes_either_grouping() {
    let right = ["1048575", "1.048.575", "1,048,575", "1 048 575", "1\u{a0}048\u{a0}575", " 1048575. ", "= 1048575"];
    assert_marks("number 1048575", Right, &right);
    assert_marks("number 1048575", Wrong, &["1048576", "0", "-1048575", "1.048"]);
    assert_marks(
        "number 15",
        Unreadable,
        &["", "1,5", "1.5", "1.048,575", "2^4-1", "quinze", "15 dias", "mil", &"1".repeat(201)],
    );
}

#[test]
fn a_number_may_have_a_multiplier_a_currency_a_zero_fraction_or_wide_digits() {
    assert_marks("number 15", Right, &["15,0", "15.00", "１５", "R$ 15,00"]);
    assert_marks("number 2500", Right, &["2,5 mil", "2.5 thousand", "2,5MIL", "25 hundred"]);
    assert_marks("number 7", Wrong, &["7.000", "7 mil"]);
    let years = ["585 bilhões", "585 bilhoes", "585 billion", "0,6 trilhão", "≈ 585 bi", "585 bilho\u{303}es."];
    assert_marks("estimate 584542046091 58454204609", Right, &years);
    assert_marks("estimate 584542046091 58454204609", Wrong, &["585 milhões", "585 million"]);
    assert_marks("fraction 25/2", Right, &["R$ 12,50", "$12.50"]);
    assert_eq!(Expected::of_number("2 mil", ',').unwrap().to_string(), "number 2000");
}

#[test]
fn a_unit_is_dropped_under_any_of_its_names_and_no_other_unit_is() {
    let outcome = |value, unit, text| mark_with_unit(&Expected::Number(value), unit, text).verdict.outcome();
    for text in ["127 jogadas", "127 movimentos", "127 Moves.", "127passos", "127"] {
        assert_eq!(["jogadas", "moves", ""].map(|unit| outcome(127, unit, text)), [Right; 3], "{text}");
    }
    for (value, unit, text) in [
        (1, "torres", "1 torre"),
        (9, "posições", "9 POSICOES"),
        (50, "%", "50%"),
        (3, "s", "3s"),
        (2_000_000_000, "s", "2 bilhões"),
        (585_000_000_000, "anos", "585 bilhões de anos"),
        (585, "bilhões de anos", "585 bilhões de anos"),
        (585, "bilhões de anos", "585 bilhões"),
        (585, "billion years", "585 billion"),
    ] {
        assert_eq!(outcome(value, unit, text), Right, "{text}");
    }
    for (unit, text) in [("anos", "12 dias"), ("jogadas", "12 discos"), ("", "12 anos"), ("jogadas", "jogadas")] {
        assert_eq!(outcome(12, unit, text), Unreadable, "{text}");
    }
    assert_eq!(mark_with_unit(&Expected::Open, "", "It takes 7 moves").tidy, "It takes 7 moves");
}

#[test]
fn a_formula_that_cannot_be_worked_out_exactly_is_wrong_only_where_it_can() {
    let tower = formula(|n| (1 << n) - 1);
    assert_marks(&tower, Right, &["（2^n）－1", "２＾ｎ－１"]);
    assert_marks(&tower, Unreadable, &["4^(n/2)-1", "256^n/128^n-1"]);
    assert_eq!(mark(&Expected::read(&tower).unwrap(), "9^(n/2)-1").verdict, Verdict::DifferentAt(2));
}

#[test]
fn an_estimate_is_right_up_to_its_margin() {
    assert_marks("estimate 12 6/5", Right, &["12", "12,1", "12.1", "10,8", "13.2", "≈ 12", "1.2e1", "1,2 x 10^1"]);
    assert_marks("estimate 12 6/5", Wrong, &["10,79", "13.21", "121", "-12"]);
    let years = ["5.8e11", "5,8 × 10¹¹", "6*10^11", "5,8.10^11", "584.542.046.091"];
    assert_marks("estimate 584542046091 58454204609", Right, &years);
    assert_marks("estimate 584542046091 58454204609", Wrong, &["585", "10^11"]);
    assert_marks("estimate 585 58", Unreadable, &["billion", "2^64", "e5", "1,2,3"]);
}

#[test]
fn a_teachers_number_has_one_value_in_her_language() {
    let read = |text: &str, mark| Expected::of_number(text, mark).map(|expected| expected.to_string());
    for (text, portuguese, english) in [
        (" 21 ", "number 21", "number 21"),
        ("1.023", "number 1023", "fraction 1023/1000"),
        ("1,125", "fraction 9/8", "number 1125"),
        ("12,5", "fraction 25/2", "fraction 25/2"),
        ("1.048.575", "number 1048575", "number 1048575"),
        ("-3/4", "fraction -3/4", "fraction -3/4"),
        ("2^10 − 1", "number 1023", "number 1023"),
        ("2¹⁰-1", "number 1023", "number 1023"),
        ("2 x 7 + 1", "number 15", "number 15"),
        ("0,333...", "fraction 1/3", "fraction 1/3"),
        ("-1.1666…", "fraction -7/6", "fraction -7/6"),
        ("0,12121 ...", "fraction 4/33", "fraction 4/33"),
        ("0,999...", "number 1", "number 1"),
    ] {
        assert_eq!([read(text, ',').unwrap(), read(text, '.').unwrap()], [portuguese, english], "{text}");
    }
    for text in
        ["", "sete", "21 jogadas", "2^n - 1", "2ⁿ", "1/0", "2^200", "1.000 + 1", "3,14...", "33…", &"1".repeat(201)]
    {
        assert_eq!(read(text, ','), None, "{text}");
    }
}

#[test]
fn a_recurring_decimal_is_the_fraction_whose_long_division_gives_it() {
    let read = |text: &str| Expected::of_number(text, ',').unwrap().to_string();
    for (above, below) in [3, 6, 7, 9, 11, 12, 13, 15, 22, 27].into_iter().flat_map(|b| (1..30).map(move |a| (a, b))) {
        let (mut typed, mut rest) = (format!("{},", above / below), above % below);
        for _ in 0..14 {
            typed.push_str(&(rest * 10 / below).to_string());
            rest = rest * 10 % below;
        }
        typed.push('…');
        assert_eq!(read(&typed), read(&format!("{above}/{below}")), "{typed}");
    }
    assert_marks("fraction 1/3", Right, &["0,333...", "0.33…"]);
    assert_marks("fraction 1/3", Wrong, &["0,333", "0,3434..."]);
}

#[test]
fn a_fraction_is_a_decimal_or_a_quotient() {
    assert_marks("fraction 25/2", Right, &["12,5", "12.50", "25/2", "50 / 4"]);
    assert_marks("fraction 25/2", Wrong, &["12", "125", "-12,5", "2/25"]);
    assert_marks("fraction -3", Right, &["-3", "− 3", "-6/2"]);
    assert_marks("fraction 25/2", Unreadable, &["", "1/0", "12 + 1/2", "doze"]);
}

#[test]
fn a_pair_is_right_only_if_both_puzzles_are() {
    let line = "pair moves classic AA CC shortest; moves classic BC CC shortest";
    assert_marks(line, Right, &["AB AC BC; BC", "ab, ac, bc;B→C"]);
    assert_marks(line, Wrong, &["AB AC; BC", "AB AC BC; BA AC", "BC; AB AC BC"]);
    assert_marks(line, Unreadable, &["", ";", "AB AC BC", "AB; what", "; BC"]);

    let numbers = Expected::read("pair number 20; number 26").unwrap();
    let blamed = ["20; 26", "19; 26", "20; 25", "19; 25", "19;"].map(|text| mark(&numbers, text).puzzle);
    assert_eq!(blamed, [None, Some(0), Some(1), Some(0), Some(1)]);
}

#[test]
fn a_choice_is_its_number_or_its_letter() {
    assert_marks("choice 2 3", Right, &["2", "b", "(B)"]);
    assert_marks("choice 2 3", Wrong, &["1", "c"]);
    assert_marks("choice 2 3", Unreadable, &["4", "0", "d", "ab"]);
}

#[test]
fn a_formula_counts_by_its_values() {
    let tower = formula(|n| (1 << n) - 1);
    let right = ["2^n-1", "2ⁿ − 1", "2·2^(n-1)-1", "T(n) = 2^N - 1", "2.2^(n-1)-1", "2x2^(n-1)-1", "(4^n-1):(2^n+1)"];
    assert_marks(&tower, Right, &right);
    assert_marks(&tower, Wrong, &["2n-1", "2^(n-1)", "n^2-n+1", "7", "n^n^n", "1/(n-1)"]);
    assert_marks(&tower, Unreadable, &["2^x-1", "moves(n)", "2^n-", "(2^n-1", "dobro mais um"]);
    assert_marks(&formula(|n| 3 * (3u128.pow(n) - 1) / 2), Right, &["1.5(3^n-1)", "1,5*(3^n - 1)", "3/2(3ⁿ-1)"]);
    assert_eq!(mark(&Expected::read(&tower).unwrap(), "n^2-n+1").verdict, Verdict::DifferentAt(4));
}

#[test]
fn moves_are_right_when_they_are_short_enough() {
    let (shortest, any) = ("moves classic AA CC shortest", "moves classic AA CC any");
    assert_marks(shortest, Right, &["AB AC BC", "abacbc", "A→B, A→C, B→C"]);
    assert_marks(shortest, Wrong, &["AC CB AC BC", "AB AC", "AB AB", "disc 2: A → B"]);
    assert_marks(any, Right, &["AC CB AC BC"]);
    assert_marks(any, Unreadable, &["3", "não sei", &"AB BA ".repeat(400)]);
    assert_marks("moves ring A C shortest", Wrong, &["AC"]);
    assert_marks("open", Open, &["Porque sim."]);
}

#[test]
fn a_peg_that_the_puzzle_lacks_is_no_attempt() {
    let slips = ["AD", "AB AC BD", "E → A", "1 4", "AB AB AD", "AB\nAB\nAX"];
    assert_marks("moves classic AA CC any", Unreadable, &slips);
    assert_marks("moves four-pegs A D any", Right, &["AD"]);
    assert_marks("moves four-pegs A D any", Unreadable, &["AE"]);
}

#[test]
fn no_text_makes_marking_panic() {
    let pieces: Vec<_> = "1|0|10|999999999999999999999|n|x|e|.|,| |^|ⁿ|⁻|(|)|-|−|/|%|*|=|≈|é|AB|→".split('|').collect();
    let lines = ["number 1", "estimate 10 1", "choice 1 2", "formula 1 ? 3", "moves classic AA CC any"];
    let expected = lines.map(|line| Expected::read(line).unwrap());
    let mut rng = Rng::new(7);
    let mut right = 0;
    for _ in 0..20_000 {
        let text: String = (0..=rng.below(7)).map(|_| pieces[rng.below(pieces.len() as u64) as usize]).collect();
        right += expected.iter().filter(|expected| mark(expected, &text).verdict.outcome() == Right).count();
    }
    assert!(right > 100);
}

#[test]
fn codes_and_names_are_read_as_people_mean_them() {
    assert_eq!(["7B", "7 B", "7ºB", "7°B", " 7-b "].map(class_code), ["7B"; 5]);
    assert_eq!(["José  D’Ávila", "JOSE D'AVILA", "Jose\u{301} dávila "].map(name_key), ["jose davila"; 3]);
    assert_ne!(name_key("Иван"), name_key("Анна"));
}

#[test]
fn copies_repeat_no_version_until_all_are_used_and_neighbours_differ() {
    for count in 2..=12 {
        for code in ["7A", "7B", "8A", "X"] {
            let dealt: Vec<_> = (1..=200).map(|copy| version_for_copy(code, copy, KEY, count)).collect();
            assert!(dealt.chunks(count).all(|run| run.iter().collect::<BTreeSet<_>>().len() == run.len()));
            assert!(dealt.windows(2).all(|pair| pair[0] != pair[1] && pair[1] < count));
        }
    }
}

#[test]
fn three_problems_give_a_class_different_sheets() {
    let sheet = |copy| ["a", "b", "c"].map(|key| version_for_copy("7B", copy, key, 12));
    assert_eq!((1..=35).map(sheet).collect::<BTreeSet<_>>().len(), 35);
}

/// If this fails, yesterday's sheets and receipts no longer match. Fix the code, not the figures.
#[test]
fn versions_and_fingerprints_never_change() {
    let copies: Vec<_> = (1..=15).map(|copy| version_for_copy("7º b", copy, KEY, 12)).collect();
    assert_eq!(copies, [10, 11, 0, 4, 7, 5, 9, 3, 6, 2, 8, 1, 9, 7, 10]);
    assert_eq!(["Ana", "José Silva", "RUI"].map(|name| version_for_name("7B", name, KEY, 12)), [7, 8, 3]);
    assert_eq!([fingerprint("number 7\n"), fingerprint_of_all(["ABC", "DEF"])], ["XDG260", "3DW0EC"]);
}

#[test]
fn a_path_earns_credit_only_for_the_steps_that_were_done() {
    use hanoi_engine::problem::Standing::{Done, Open, Skipped};
    use hanoi_engine::problem::{MarkedPath, mark_path};

    assert_eq!(mark_path(4, "dsd-"), Some(MarkedPath { standings: vec![Done, Skipped, Done, Open], earned: 2 }));
    assert_eq!(mark_path(2, ""), Some(MarkedPath { standings: vec![Open, Open], earned: 0 }));
    for answer in ["d", "ddd", "dx", "dé", "DD"] {
        assert_eq!(mark_path(2, answer), None, "{answer}");
    }
}
