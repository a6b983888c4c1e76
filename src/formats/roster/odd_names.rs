//! Names that get a sheet, but that the teacher should look at first.

use super::name;
use super::pupil::Pupil;
use crate::names::shorten;

/// A warning about the first name of each odd kind.
pub(super) fn doubts(pupils: &[Pupil], has_header: bool) -> Vec<String> {
    let first_that = |test: fn(&str) -> bool| pupils.iter().find(|pupil| test(&pupil.name));
    let no_name = first_that(name::is_sentence).or_else(|| with_a_rare_digit(pupils));
    let odd = [
        (first_that(name::may_be_a_pair), "gets one sheet; if it is two pupils, give each a row"),
        (no_name, "does not look like a name; remove it if it is none"),
        (like_a_heading(pupils, has_header), "was taken for a pupil; if it is a heading, end it with a colon"),
        (repeated(pupils), "is listed again, and gets another sheet"),
    ];
    let describe = |pupil: &Pupil, problem: &str| format!("row {} ({}) {problem}", pupil.row, shorten(&pupil.name));
    odd.into_iter().filter_map(|(pupil, problem)| Some(describe(pupil?, problem))).collect()
}

/// "Room 12", but not "Sam 1" beside "Sam 2".
fn with_a_rare_digit(pupils: &[Pupil]) -> Option<&Pupil> {
    let odd: Vec<&Pupil> =
        pupils.iter().filter(|pupil| pupil.name.contains(|c: char| c.is_numeric() || c == ':')).collect();
    if 3 * odd.len() > pupils.len() {
        return None;
    }
    let are_namesakes = |one: &Pupil, other: &Pupil| one.name.split(' ').next() == other.name.split(' ').next();
    odd.into_iter().find(|pupil| pupils.iter().filter(|other| are_namesakes(pupil, other)).count() == 1)
}

/// A single word above each block of a list that otherwise has whole names.
fn like_a_heading(pupils: &[Pupil], has_header: bool) -> Option<&Pupil> {
    let is_whole = |pupil: &Pupil| pupil.name.contains(' ');
    let blocks = || pupils.chunk_by(|above, pupil| pupil.row == above.row + 1);
    let below: Vec<&Pupil> = blocks().flat_map(|block| &block[1..]).collect();
    if has_header || below.len() < 3 || !below.into_iter().all(is_whole) {
        return None;
    }
    blocks().map(|block| &block[0]).find(|pupil| !is_whole(pupil))
}

/// First names are often shared, and whole names seldom.
fn repeated(pupils: &[Pupil]) -> Option<&Pupil> {
    let mut met = std::collections::BTreeSet::new();
    pupils.iter().find(|pupil| pupil.name.contains(' ') && !met.insert(&pupil.name))
}
