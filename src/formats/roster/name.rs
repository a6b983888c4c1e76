//! One person's name: how to know it, and how it is printed.

use super::words::is_listed;

const BULLETS: [char; 14] = ['-', '–', '—', '*', '+', '•', '·', '◦', '▪', '■', '●', '○', '☐', '\u{f0b7}'];
const PARTICLES: &str = "van von de del della da dos du la le ter ten st st. mac";
const LEVELS: &str = "easy medium hard expert master extreme";

/// The name as it is printed, or nothing if the text holds none.
pub(super) fn tidy(text: &str) -> String {
    let words: Vec<_> = without_marker(text).split(' ').filter(|word| !is_a_detail(word)).collect();
    let name = given_name_first(&words.join(" "));
    if name.contains(char::is_alphabetic) { name } else { String::new() }
}

/// An e-mail address, an ID such as "#4471", or pronouns such as "(she/her)".
fn is_a_detail(word: &str) -> bool {
    let number = word.trim_matches(['#', '(', ')', '[', ']']);
    let is_id = number.parse::<u64>().is_ok() && (word.starts_with('#') || number.len() > 4);
    let is_pronouns = word.starts_with('(') && word.ends_with(')') && word.contains('/');
    word.contains('@') || is_id || is_pronouns
}

/// Whether the text is more like a name than a number, a code, an address or a level.
pub(super) fn is_likely(text: &str) -> bool {
    let name = tidy(text);
    name.len() > 1 && !name.contains(char::is_numeric) && !is_listed(LEVELS, &name.to_lowercase())
}

/// "tharrow", "t.harrow" or "HarrowTam". A few surnames look the same, so judge a whole column.
pub(super) fn is_login(text: &str) -> bool {
    let has_inner_capital = text.chars().zip(text.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
    let is_joined = text.trim_end_matches('.').contains(['.', '_']);
    !text.contains([' ', ',']) && (text.starts_with(char::is_lowercase) || has_inner_capital || is_joined)
}

/// "Do not edit this sheet". A name with a capital at its start has one on its last word too.
pub(super) fn is_sentence(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    words.len() > 1 && text.starts_with(char::is_uppercase) && words[words.len() - 1].starts_with(char::is_lowercase)
}

/// Whether one side of a comma could be a pupil, unlike "Lee", "van der Berg" and "DE LA RUE".
pub(super) fn may_be_whole(text: &str) -> bool {
    let text = without_marker(text);
    let is_particle = |word: &str| is_listed(PARTICLES, &word.to_lowercase());
    let is_name_word = |word: &&str| word.trim_end_matches('.').chars().count() > 1 && !is_suffix(word);
    text.split(' ').filter(is_name_word).count() > 1 && !text.split(' ').next().is_some_and(is_particle)
}

/// "Ann Lee and Bo Kim".
pub(super) fn may_be_a_pair(name: &str) -> bool {
    name.contains(['&', '/', ';', '+']) || name.split(' ').any(|word| is_listed("and und et en", word))
}

pub(super) fn is_suffix(word: &str) -> bool {
    is_listed("Jr JR jr Jnr Sr SR sr Snr II III IV", word.trim_end_matches('.'))
}

/// The text after a list's bullet or number: "•", "3.", "(3)", "3 -" or "c)".
pub(super) fn without_marker(text: &str) -> &str {
    if let [b'a'..=b'z', b')', b' ', ..] = text.as_bytes() {
        return &text[3..];
    }
    let is_bullet = |c: char| c == ' ' || BULLETS.contains(&c);
    let text = text.trim_start_matches(is_bullet);
    let number = text.trim_start_matches(['(', '#']);
    let after_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_number.trim_start_matches(|c| is_bullet(c) || matches!(c, '.' | ')' | ':'));
    if after_number.len() < number.len() && rest.len() < after_number.len() { rest } else { text }
}

fn given_name_first(text: &str) -> String {
    let parts: Vec<_> = text.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    let (suffixes, names): (Vec<&str>, Vec<&str>) = parts.iter().partition(|part| is_suffix(part));
    let [surname, given] = names[..] else { return parts.join(", ") };
    let turned = match given.rsplit_once(' ') {
        Some((given, suffix)) if is_suffix(suffix) => vec![given, surname, suffix],
        _ => vec![given, surname],
    };
    [turned, suffixes].concat().join(" ")
}
