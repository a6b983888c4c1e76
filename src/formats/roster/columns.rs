//! Which columns hold the name, the level and the size.

use super::headings::{Role, role};
use super::table::{Row, width};
use super::{header, name, skip};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::names::{join, shorten};

const COLUMNS_LISTED: usize = 20;

pub(super) struct Columns {
    /// The header's index among the rows.
    pub header: Option<usize>,
    /// The parts of the name, in printing order. Empty when the rows hold no names.
    pub name: Vec<usize>,
    pub level: Option<usize>,
    pub size: Option<usize>,
}

impl Columns {
    pub(super) fn detect(rows: &[Row]) -> Result<Self> {
        let header = header::find(rows);
        let name = match header {
            Some(index) => by_heading(&rows[index], &rows[index + 1..]),
            None => by_content(&rows[skip::title_count(rows)..]),
        };
        let name = name.ok_or_else(|| choose_a_column("cannot tell which column holds the names", rows, header))?;
        Ok(Self::with_name(rows, header, name))
    }

    pub(super) fn with_name(rows: &[Row], header: Option<usize>, name: Vec<usize>) -> Self {
        if let Some(index) = header {
            let first_headed = |role| headed(&rows[index], role).first().copied();
            return Self { header, name, level: first_headed(Role::Level), size: first_headed(Role::Size) };
        }
        let first_mostly = |test| (0..width(rows)).find(|&column| mostly(rows, column, test));
        let level = first_mostly(name::is_level);
        // Small numbers alone might be anything, but beside levels they are sizes.
        let size = if level.is_some() { first_mostly(|text| text.parse::<Size>().is_ok()) } else { None };
        Self { header, name, level, size }
    }
}

fn headed(header: &Row, wanted: Role) -> Vec<usize> {
    (0..header.cells.len()).filter(|&column| role(header.cell(column)) == Some(wanted)).collect()
}

/// Whether most of a column's filled cells pass the test.
fn mostly(rows: &[Row], column: usize, test: fn(&str) -> bool) -> bool {
    let filled = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    2 * filled().filter(|cell| test(cell)).count() > filled().count()
}

/// `None` when there is more than one good reading.
fn by_heading(header: &Row, body: &[Row]) -> Option<Vec<usize>> {
    let given = headed(header, Role::Given);
    let mut plain = headed(header, Role::Name);
    let particle = headed(header, Role::Particle);
    let surname = headed(header, Role::Surname);
    let second_surname = headed(header, Role::SecondSurname);
    let mut full = headed(header, Role::FullName);
    let candidates = given.len() + plain.len() + surname.len() + full.len();
    if candidates == 0 {
        let may_hold_names = |column| role(header.cell(column)).is_none() && mostly(body, column, name::is_likely);
        return if (0..width(body)).any(may_hold_names) { None } else { Some(Vec::new()) };
    }
    if candidates > 1 {
        // "Student" may head a column of numbers.
        full.retain(|&column| mostly(body, column, name::is_likely));
    }
    if !full.is_empty() {
        plain.retain(|&column| mostly(body, column, name::is_likely));
    }
    let split = |given: usize, surname: usize| [&[given][..], &particle, &[surname], &second_surname].concat();
    match (&given[..], &plain[..], &surname[..], &full[..]) {
        (&[given], _, &[surname], _) => Some(split(given, surname)),
        (&[half], &[plain], [], _) | ([], &[plain], &[half], _) if includes(body, plain, half) => Some(vec![plain]),
        (&[given], &[surname], [], _) | ([], &[given], &[surname], _) => Some(split(given, surname)),
        (_, [], _, &[only]) | ([], &[only], [], []) | (&[only], [], [], []) | ([], [], &[only], []) => Some(vec![only]),
        _ => None,
    }
}

/// Whether one column holds whole names, of which the other repeats a half.
fn includes(body: &[Row], whole: usize, half: usize) -> bool {
    let pairs = || body.iter().map(|row| (row.cell(whole), row.cell(half))).filter(|(_, half)| !half.is_empty());
    let repeats = |whole: &str, half: &str| whole.contains(' ') && (whole.starts_with(half) || whole.ends_with(half));
    2 * pairs().filter(|(whole, half)| repeats(whole, half)).count() > pairs().count()
}

/// `None` when several columns could be names.
fn by_content(body: &[Row]) -> Option<Vec<usize>> {
    let those = |test| (0..width(body)).filter(|&column| mostly(body, column, test)).collect::<Vec<_>>();
    let mut columns = those(name::is_likely);
    if columns.is_empty() {
        // Names such as "Sam 1" and "Sam 2".
        columns = those(|cell| cell.contains(' ') && !name::tidy(cell).is_empty());
    }
    if columns.is_empty() && width(body) == 1 {
        columns.push(0);
    }
    (columns.len() <= 1).then_some(columns)
}

/// Lists the columns by number and heading. Without a header, the first row of the table stands in.
pub(super) fn choose_a_column(problem: &str, rows: &[Row], header: Option<usize>) -> Error {
    let labels = rows.get(header.unwrap_or_else(|| skip::title_count(rows)));
    let describe = |column: usize| match labels.map_or("", |row| row.cell(column)) {
        label if header.is_some() && !label.is_empty() => format!("{} `{}`", column + 1, shorten(label)),
        label if name::is_likely(label) => format!("{} (starting `{}`)", column + 1, shorten(label)),
        _ => (column + 1).to_string(),
    };
    let count = width(rows);
    let mut listed: Vec<String> = (0..count.min(COLUMNS_LISTED)).map(describe).collect();
    if count > COLUMNS_LISTED {
        listed.push(format!("{} more", count - COLUMNS_LISTED));
    }
    let columns = join(listed, "and");
    Error::new(format!("{problem}; the columns are {columns}"))
        .help("give its heading or number to --name-column, or two for a split name, as in --name-column 2+1")
}
