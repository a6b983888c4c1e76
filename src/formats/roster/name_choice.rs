//! Which columns hold the name, judged by their headings and their values.

use super::headings::{Fit, Meaning, Role, meaning};
use super::name;
use super::table::{Row, mostly, width};
use crate::names::shorten;

#[derive(Default)]
pub(super) struct Choice {
    /// The parts of the name, in printing order. Empty when the rows hold no names.
    pub columns: Vec<usize>,
    /// Why it may be wrong.
    pub doubt: Option<String>,
}

/// A column whose heading says that it holds a name or a part of one.
#[derive(Clone, Copy)]
struct Candidate {
    column: usize,
    role: Role,
    fit: Fit,
}

/// `None` when there is more than one good reading.
pub(super) fn by_heading(header: &Row, body: &[Row]) -> Option<Choice> {
    let candidates = candidates(header, body);
    let is_unknown = |&column: &usize| meaning(header.cell(column)).is_none() && mostly(body, column, name::is_likely);
    let unknown: Vec<usize> = (0..width(body)).filter(is_unknown).collect();
    if !candidates.iter().any(|candidate| candidate.role.names_pupils()) {
        return unknown.is_empty().then(Choice::default);
    }

    // A less plain heading is used only to complete a name.
    let mut chosen = Vec::new();
    for fit in [Fit::Plain, Fit::Official, Fit::Loose] {
        let close: Vec<Candidate> = candidates.iter().copied().filter(|candidate| candidate.fit <= fit).collect();
        match parts(&close, body) {
            Some(parts) if parts.len() > chosen.len() || is_whole(&parts, body) => chosen = parts,
            None if chosen.is_empty() => return None,
            _ => {}
        }
        if is_whole(&chosen, body) {
            break;
        }
    }

    let heading = |column: usize| shorten(header.cell(column));
    let mut columns: Vec<usize> = chosen.iter().map(|part| part.column).collect();
    let loose = chosen.iter().find(|part| part.fit == Fit::Loose);
    let mut doubt = loose.map(|part| format!("the column `{}` was taken for a name", heading(part.column)));
    let varied: Vec<usize> = unknown.into_iter().filter(|&other| is_varied(body, other)).collect();
    let has_single_words = |column: usize| !mostly(body, column, |cell| cell.contains([' ', ',']));
    match (&chosen[..], &varied[..]) {
        ([Candidate { role: Role::Surname, .. }], &[given]) => {
            columns.insert(0, given);
            doubt = Some(format!("column {} `{}` was taken for the first name", given + 1, heading(given)));
        }
        (&[Candidate { role: Role::Surname, column, .. }], _) => {
            doubt = Some(format!("no first names were found to go with `{}`", heading(column)));
        }
        (&[only], &[other, ..]) if has_single_words(only.column) => {
            // One heading over two columns does not say which is the first name.
            if other == only.column + 1 && header.cell(other).is_empty() {
                return None;
            }
            let names = heading(only.column);
            doubt = Some(format!("`{names}` has single names, and column {} may hold the rest", other + 1));
        }
        _ => {}
    }
    Some(Choice { columns, doubt })
}

/// Those that are filled in, and not with numbers or logins while another has names.
fn candidates(header: &Row, body: &[Row]) -> Vec<Candidate> {
    let candidate = |column: usize| {
        let Meaning { role, fit } = meaning(header.cell(column)).filter(|meaning| meaning.role <= Role::FullName)?;
        let filled = body.iter().filter(|row| !row.cell(column).is_empty()).count();
        // "Preferred name" is often filled in for only a few.
        let is_usable = fit == Fit::Plain || 4 * filled > 3 * body.len() && mostly(body, column, name::is_likely);
        is_usable.then_some(Candidate { column, role, fit })
    };
    let mut all: Vec<Candidate> = (0..header.cells.len()).filter_map(candidate).collect();
    let holds_names =
        |candidate: &Candidate| mostly(body, candidate.column, |cell| name::is_likely(cell) && !name::is_login(cell));
    if all.iter().any(|candidate| candidate.role.names_pupils() && holds_names(candidate)) {
        all.retain(|candidate| !matches!(candidate.role, Role::Name | Role::FullName) || holds_names(candidate));
    }
    all
}

fn parts(candidates: &[Candidate], body: &[Row]) -> Option<Vec<Candidate>> {
    let closest = |role: Role| {
        let those = || candidates.iter().copied().filter(move |candidate| candidate.role == role);
        let best = those().map(|candidate| candidate.fit).min();
        those().filter(|candidate| Some(candidate.fit) == best).collect::<Vec<_>>()
    };
    let [given, plain, surname, full] = [Role::Given, Role::Name, Role::Surname, Role::FullName].map(closest);
    let split = |given, surname| [vec![given], closest(Role::Particle), vec![surname], closest(Role::SecondSurname)];
    match (&given[..], &plain[..], &surname[..], &full[..]) {
        (&[given], _, &[surname], _) => Some(split(given, surname).concat()),
        (&[half], &[plain], [], _) | ([], &[plain], &[half], _) if includes(body, plain, half) => {
            Some(vec![Candidate { role: Role::FullName, ..plain }])
        }
        (&[given], &[surname], [], _) | ([], &[given], &[surname], _) => Some(split(given, surname).concat()),
        (_, [], _, &[only]) | ([], &[only], [], []) | (&[only], [], [], []) | ([], [], &[only], []) => Some(vec![only]),
        ([], [], [], []) => Some(Vec::new()),
        _ => None,
    }
}

fn is_whole(parts: &[Candidate], body: &[Row]) -> bool {
    match *parts {
        [] => false,
        [Candidate { role: Role::Name, column, .. }] => mostly(body, column, |cell| cell.contains(' ')),
        [only] => only.role == Role::FullName,
        _ => true,
    }
}

/// Whether one column holds whole names, of which the other repeats a half.
fn includes(body: &[Row], whole: Candidate, half: Candidate) -> bool {
    let pairs = body.iter().map(|row| (row.cell(whole.column), row.cell(half.column)));
    let pairs: Vec<_> = pairs.filter(|(_, half)| !half.is_empty()).collect();
    let repeats = |whole: &str, half: &str| whole.contains(' ') && (whole.starts_with(half) || whole.ends_with(half));
    2 * pairs.iter().filter(|(whole, half)| repeats(whole, half)).count() > pairs.len()
}

/// Whether most rows differ, as first names do and houses or genders do not.
fn is_varied(body: &[Row], column: usize) -> bool {
    let values: std::collections::BTreeSet<&str> = body.iter().map(|row| row.cell(column)).collect();
    4 * values.len() > 3 * body.len()
}

/// `None` when several columns could be names.
pub(super) fn by_content(body: &[Row], in_use: &[Option<usize>]) -> Option<Choice> {
    let those = |test: &dyn Fn(&str) -> bool| {
        (0..width(body))
            .filter(|&column| !in_use.contains(&Some(column)) && mostly(body, column, test))
            .collect::<Vec<_>>()
    };
    let mut columns = those(&|cell| name::is_likely(cell) && !name::is_login(cell));
    if columns.is_empty() {
        columns = those(&name::is_likely);
    }
    if columns.is_empty() {
        // Names such as "Sam 1" and "Sam 2".
        columns = those(&|cell| cell.contains(' ') && !name::tidy(cell).is_empty());
    }
    if columns.is_empty() && width(body) == 1 {
        columns.push(0);
    }
    (columns.len() <= 1).then_some(Choice { columns, doubt: None })
}
