//! Which version of a problem each copy or student gets, and the fingerprint that tells when a problem has changed.
//!
//! Teachers reprint keys and mark receipts long after setting the work, so these results must never change.

use crate::Rng;

/// Omits I, L, O and U, which are easy to misread.
const FINGERPRINT_LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const FINGERPRINT_LENGTH: usize = 6;
/// Each plain letter, and the accented letters that are normalised to it.
const ACCENTED: [(char, &str); 14] = [
    ('a', "àáâãäåāăą"),
    ('c', "çćč"),
    ('d', "ď"),
    ('e', "èéêëēėęě"),
    ('g', "ğ"),
    ('i', "ìíîïīį"),
    ('l', "ł"),
    ('n', "ñńň"),
    ('o', "òóôõöøōő"),
    ('r', "ř"),
    ('s', "śşšș"),
    ('u', "ùúûüūůű"),
    ('y', "ýÿ"),
    ('z', "źżž"),
];

/// A class code's letters and digits, in capitals: `7B` for `7 b`, `7ºB` and `7°B`.
pub fn class_code(typed: &str) -> String {
    plain_letters(typed).filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// A name in lower case, without accents, punctuation or extra spaces: `jose davila` for `José  D’Ávila`.
pub fn name_key(typed: &str) -> String {
    let spaced = plain_letters(typed).map(|letter| if letter == '-' { ' ' } else { letter });
    let kept: String = spaced.filter(|letter| letter.is_alphanumeric() || letter.is_whitespace()).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Which of `count` versions a copy gets. Copies count from 1, and versions from 0.
///
/// Each run of `count` copies gets every version once, in its own shuffled order. Consecutive copies always differ.
pub fn version_for_copy(code: &str, copy: usize, key: &str, count: usize) -> usize {
    if count < 2 {
        return 0;
    }
    let code = class_code(code);
    let order = |run: usize| {
        let mut versions: Vec<_> = (0..count).collect();
        Rng::from_text(&format!("{code}\n{key}\n{run}")).shuffle(&mut versions);
        versions
    };
    let index = copy.saturating_sub(1);
    // Two versions can only alternate.
    let run = if count == 2 { 0 } else { index / count };
    let mut versions = order(run);
    if run > 0 && order(run - 1).last() == versions.first() {
        versions.swap(0, 1);
    }
    versions[index % count]
}

/// Which of `count` versions a student gets, counting from 0.
pub fn version_for_name(code: &str, name: &str, key: &str, count: usize) -> usize {
    let seed = format!("{}\n{key}\n{}", class_code(code), name_key(name));
    Rng::from_text(&seed).below(count as u64) as usize
}

/// A six-character hash of `text`. It detects mistakes, not forgery.
pub fn fingerprint(text: &str) -> String {
    let mut rng = Rng::from_text(text);
    (0..FINGERPRINT_LENGTH).map(|_| char::from(FINGERPRINT_LETTERS[rng.below(32) as usize])).collect()
}

/// Combines several problems' fingerprints into one. Their order matters.
pub fn fingerprint_of_all<'a>(fingerprints: impl IntoIterator<Item = &'a str>) -> String {
    fingerprint(&fingerprints.into_iter().collect::<Vec<_>>().join(" "))
}

/// Lower-cases `text`, and removes accents (precomposed or combining) and the ordinal signs º and ª.
fn plain_letters(text: &str) -> impl Iterator<Item = char> {
    let is_kept = |letter: &char| !matches!(letter, 'º' | 'ª' | '\u{300}'..='\u{36f}');
    let plain = |letter: char| {
        let row = ACCENTED.iter().find(|(_, accented)| accented.chars().any(|known| known == letter));
        row.map_or(letter, |(plain, _)| *plain)
    };
    text.chars().flat_map(char::to_lowercase).filter(is_kept).map(plain)
}
