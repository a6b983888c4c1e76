//! Rows among the pupils that are a group's label, or a teacher.

use super::name;
use super::table::Row;
use super::words::{is_listed, is_pupil_word, is_staff_word, words};

const GROUPS: &str = "girls boys madchen jungen buben filles garcons ninas ninos chicas chicos femmine maschi meninas \
    meninos meisjes jongens";
/// A label has one more word, as in "Red table" and "Gruppe 2".
const GROUP_WORDS: &str =
    "group table team set class gruppe tisch groupe equipe grupo mesa equipo gruppo squadra groep";
const HONORIFICS: &str = "mr mrs ms miss mx dr prof herr frau mme mlle monsieur madame sr sra srta senor senora sig \
    signor signora juf meester";

pub(super) fn names_a_group(text: &str) -> bool {
    match &words(text)[..] {
        [only] => is_listed(GROUPS, only),
        [first, second] => {
            let is_counted = is_listed(GROUPS, first) && second.parse::<u32>().is_ok();
            let is_a_detail = is_staff_word(second) || is_listed("name code list size", second);
            is_counted || (is_listed(GROUP_WORDS, first) || is_listed(GROUP_WORDS, second)) && !is_a_detail
        }
        _ => false,
    }
}

pub(super) fn is_label(row: &Row) -> bool {
    match row.filled().collect::<Vec<_>>()[..] {
        [text] => text.ends_with([':', '：']) || names_a_group(text) || names_staff(text),
        _ => false,
    }
}

/// "Teachers" or "Class teacher".
fn names_staff(text: &str) -> bool {
    let words = words(text);
    let is_part = |word: &String| is_staff_word(word) || is_listed("class form teaching co head", word);
    words.iter().all(is_part) && words.iter().any(|word| is_staff_word(word))
}

/// "Teacher: Greta Marlowe" or "Greta Marlowe (teacher)".
pub(super) fn is_marked_as_staff(text: &str) -> bool {
    // "Ta, Minh" and "Eva Roth-Lehrer" are only names.
    let follows_a_name = text.rsplit_once(',').is_some_and(|(name, rest)| name.contains(' ') && names_staff(rest));
    let parts: Vec<&str> = text.split([':', '(', ')', '[', ']', '–', '—']).flat_map(|part| part.split(" - ")).collect();
    follows_a_name || parts.len() > 1 && parts.into_iter().any(names_staff)
}

/// For a value in the column that tells pupils from teachers.
pub(super) fn is_staff_role(value: &str) -> bool {
    let words = words(value);
    let is_adult = |word: &String| is_staff_word(word) || is_listed("parent guardian relative", word);
    words.iter().any(is_adult) && !words.last().is_some_and(|word| is_pupil_word(word))
}

pub(super) fn is_pupil_role(value: &str) -> bool {
    words(value).first().is_some_and(|word| is_pupil_word(word)) && name::is_likely(value)
}

pub(super) fn has_honorific(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(first, _)| matches!(&words(first)[..], [word] if is_listed(HONORIFICS, word)))
}

/// The numbers of the rows that follow a label such as "Teachers:", up to a gap or the next label.
/// None if they are most of the list, for then the label did not end where it seemed to.
pub(super) fn under_staff_labels(rows: &[Row]) -> Vec<usize> {
    let mut staff = Vec::new();
    for block in rows.chunk_by(|above, row| row.number == above.number + 1 && !is_label(row)) {
        if is_label(&block[0]) && block[0].filled().all(names_staff) {
            staff.extend(block[1..].iter().map(|row| row.number));
        }
    }
    let unlabelled = rows.iter().filter(|row| !is_label(row)).count();
    if 2 * staff.len() < unlabelled { staff } else { Vec::new() }
}
