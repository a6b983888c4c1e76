//! Rows that are not pupils. Every rule matches a whole phrase or needs a second sign, so a real name passes.

use super::headings::{Role, may_be_a_person, role};
use super::name;
use super::table::Row;
use super::words::{is_listed, is_pupil_word, key, words};

/// Each phrase is written as its `key`.
const PHRASES: [(&str, &str); 4] = [
    (
        "points row",
        "points pointspossible possiblepoints maxpoints maximumpoints punkte moglichepunkte pointspossibles puntos \
         puntosposibles punti puntipossibili pontos pontospossiveis punten mogelijkepunten",
    ),
    ("date row", "date duedate datum fecha data"),
    (
        "totals row",
        "total totals grandtotal classtotal count average averages classaverage classmean median summe gesamt anzahl \
         durchschnitt klassendurchschnitt mittelwert moyenne moyennedelaclasse moyennedeclasse effectif promedio \
         promediodelaclase mediadelaclase totale mediadellaclasse mediadaturma totaal aantal gemiddelde \
         klasgemiddelde",
    ),
    (
        "test student",
        "teststudent studenttest testschuler testteilnehmer etudianttest testetudiant estudiantedeprueba \
         studentediprova alunodeteste testcursist",
    ),
];

const TITLE_WORDS: &str = "class classlist roster register attendance instructions notes klasse klassenliste \
    namensliste classe liste clase lista elenco turma klassenlijst namenlijst";
/// These are also names, or parts of them.
const TITLE_WORDS_BESIDE_A_NUMBER: &str = "grade year room period group form section klas groep grupo groupe gruppe";

/// Why a row is not a pupil, given the text of its name columns and the name made from it.
pub(super) fn reason(text: &str, name: &str) -> Option<&'static str> {
    if name.is_empty() {
        return Some("no name");
    }
    let phrase = key(name);
    if let Some((reason, _)) = PHRASES.iter().find(|(_, list)| is_listed(list, &phrase)) {
        return Some(reason);
    }
    if is_head_count(text) {
        return Some("totals row");
    }
    if text.starts_with("# ") && name.starts_with('#') {
        return Some("comment");
    }
    let is_heading = role(name).is_some_and(Role::names_pupils) && !may_be_a_person(name);
    is_heading.then_some("header")
}

/// "Total: 24" or "24 pupils", but not "Pupil 24".
fn is_head_count(text: &str) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    match &words(text)[..] {
        [number, pupils] if is_number(number) => is_pupil_word(pupils) && !may_be_a_person(pupils),
        [total, rest @ ..] if !rest.is_empty() => {
            is_listed("total totale totaal gesamt summe anzahl aantal effectif average", total)
                && rest.iter().all(|word| is_number(word) || is_pupil_word(word))
        }
        _ => false,
    }
}

/// "Males: 12", "Page 1 of 2" or "Printed on 12/09/2025".
pub(super) fn may_be_a_footer(name: &str) -> bool {
    let numbers = name.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty()).count();
    numbers > 1 || numbers == 1 && name.contains(':')
}

/// How many rows at the top are titles, when no header marks where they end.
pub(super) fn title_count(rows: &[Row]) -> usize {
    let has_digit =
        |row: &Row| name::without_marker(row.cell(0)).contains(char::is_numeric) && !is_head_count(row.cell(0));
    let is_marked = |row: &Row| name::without_marker(row.cell(0)).len() < row.cell(0).len();
    let worded = rows.iter().take_while(|row| reads_as_title(row)).count();
    // A first line also stands out by lacking the bullet of the rest, or by having the only digit.
    let stands_out = match &rows[worded..] {
        [first, rest @ ..] if rest.len() > 1 && first.cells.len() == 1 && !is_marked(first) => {
            rest.iter().all(is_marked) || has_digit(first) && !rest.iter().any(has_digit)
        }
        _ => false,
    };
    worded + usize::from(stands_out)
}

fn reads_as_title(row: &Row) -> bool {
    let text = row.filled().next().unwrap_or_default();
    let words = words(text);
    let has = |list| words.iter().any(|word| is_listed(list, word));
    let is_ruled_off = row.cells.len() == 1 && !text.contains(char::is_alphanumeric);
    let is_sentence = text.ends_with('.') && words.len() > 4 && words.last().is_some_and(|word| word.len() > 3);
    let is_alone = row.filled().count() == 1;
    is_ruled_off
        || is_sentence
        || text.ends_with(':')
        || text.contains(": ") && has("teacher date")
        || has(TITLE_WORDS) && (is_alone || words.len() > 1)
        || has(TITLE_WORDS_BESIDE_A_NUMBER) && is_alone && name::without_marker(text).contains(char::is_numeric)
}
