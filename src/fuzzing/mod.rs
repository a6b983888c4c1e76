//! What `scripts/fuzz.sh` runs. Whatever the bytes, none of these may panic or hang.

pub(crate) mod stand_ins;

use stand_ins::{Files, Impatient};

use crate::error::Result;
use crate::formats::record::{Entry, Rating, RecordReader};
use crate::formats::{read_puzzles, roster as rosters, text};
use crate::frame::{Detail, Picture};
use crate::grid::{Feature, Puzzle, Variant};
use crate::logic::{Clues, explain};
use crate::pages::{Colour, Length, Paper};
use crate::press::{Commission, Memory, Preview, Run};
use crate::progress::Silent;
use crate::solve::Verdict;
use crate::spec::{Job, Spec, built_in_ladder, parse_ladder};
use crate::studio::Engine;
use crate::twins::Identity;

/// A reader, and what is then done with whatever it has read.
pub type Target = fn(&[u8]);

/// Each target, by its name.
pub const TARGETS: [(&str, Target); 11] = [
    ("puzzles", puzzles),
    ("roster", roster),
    ("record", record),
    ("ladder", ladder),
    ("lengths", lengths),
    ("spec", spec),
    ("theme", theme),
    ("language", language),
    ("prose", prose),
    ("picture", picture),
    ("request", request),
];

/// What the commands do with a puzzle. Large grids are left out, since an honest search of one takes seconds.
fn examine(puzzle: &Puzzle) {
    Identity::of(puzzle);
    if !puzzle.kind().is_large() && Verdict::solution_of(puzzle).is_ok() {
        Rating::of(puzzle, &built_in_ladder("newspaper").expect("it is built in"));
    }
}

/// A puzzle file.
fn puzzles(bytes: &[u8]) {
    let variant =
        bytes.len().is_multiple_of(4).then(|| Variant::of(Feature::ALL[bytes.len() / 4 % Feature::ALL.len()]));
    let found: Vec<_> = read_puzzles("fuzz", bytes, variant).collect();
    found.iter().flatten().take(1).for_each(|found| examine(&found.puzzle));
}

/// A roster, with and without its first line as the column of names.
fn roster(bytes: &[u8]) {
    let column = String::from_utf8_lossy(bytes.split(|&byte| byte == b'\n').next().unwrap_or_default());
    for name_column in [None, Some(&*column)] {
        let _ = rosters::parse(
            bytes,
            rosters::Options {
                name_column,
                sheet: None,
                known: rosters::Known { is_level: &|text| text == "easy", is_group: Some(&|text| text == "core") },
            },
        );
    }
}

/// A record. What is read from it must be written back alike.
fn record(bytes: &[u8]) {
    let Ok((_, entries)) = RecordReader::start("fuzz".as_ref(), bytes) else { return };
    for entry in entries.flatten().take(2) {
        let line = entry.to_line();
        assert_eq!(Entry::parse(&line).expect("our own line is valid").to_line(), line);
        examine(&entry.puzzle);
    }
}

/// A ladder file, and a grade by it.
fn ladder(bytes: &[u8]) {
    const HARD: &str = "...7....2.5..9...7..6.82.1.7.2..34....4...7....52..1.9.6.14.2..3...6..7.4....7..1";
    if let (Ok(ladder), Some(Ok(found))) =
        (parse_ladder(&text::decode(bytes)), read_puzzles("", HARD.as_bytes(), None).next())
    {
        let _ = (Rating::of(&found.puzzle, &ladder), explain(&found.puzzle, &ladder));
    }
}

/// A length, a paper size or another short value.
fn lengths(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = (text.parse::<Colour>(), text.parse::<Clues>(), text.parse::<crate::grid::Symbols>());
    assert!(text.parse::<Length>().iter().all(|length| length.0.is_finite() && length.0 >= 0.0));
    assert!(
        text.parse::<Paper>()
            .iter()
            .all(|paper| (paper.width * paper.height).is_finite() && !paper.media_name().is_empty())
    );
}

/// A world that holds one file.
fn with_file(name: &str, bytes: &[u8]) -> Files {
    let mut world = Files::default();
    world.files.insert(name.into(), bytes.to_vec());
    world
}

/// A spec, as each job plans it. It may extend itself.
fn spec(bytes: &[u8]) {
    let world = with_file("book.toml", bytes);
    let spec = Spec::read(&world, "book.toml".as_ref());
    for &job in Job::ALL {
        if let Err(error) = spec.clone().and_then(|spec| Commission::new(job, &spec, &world, None, 1)) {
            assert!(!error.to_string().is_empty());
        }
    }
}

/// Draws every page of a book of one small puzzle.
fn draw_book(world: &Files, keys: &str) -> Result<()> {
    let spec = Spec::parse("book.toml".as_ref(), &format!("title = 'T'\n{keys}\n[[section]]\nsize = 4\ncount = 1"))?;
    let commission = Commission::new(Job::Book, &spec, world, None, 1)?;
    let mut outbox = Memory::default();
    let mut run = Run::new(world, &Silent, &mut outbox);
    let record = commission.draw(&mut run, 1, None, false)?;
    Preview::new(&run, commission, record.into(), None)?.with_volumes(world, |volumes| {
        (0..volumes.main.page_count()).try_for_each(|page| volumes.main.draw_page(page).map(drop))
    })
}

/// A theme's file, and pages in it.
fn theme(bytes: &[u8]) {
    let _ = draw_book(&with_file("own.toml", bytes), "theme = 'own.toml'\nbook.title_page = true");
}

/// A language's file, and pages in it.
fn language(bytes: &[u8]) {
    let _ = draw_book(&with_file("own.toml", bytes), "language = 'own.toml'\nbook = { rules = true, hints = true }");
}

/// A page of Markdown.
fn prose(bytes: &[u8]) {
    let _ = draw_book(&with_file("page.md", bytes), "[[book.page]]\nfile = 'page.md'");
}

/// A picture, at the size of a symbol.
fn picture(bytes: &[u8]) {
    let _ = Picture::decode(&Files::default(), "fuzz".as_ref(), bytes.to_vec(), Detail::Small);
}

/// The JSON of a request to the studio.
fn request(json: &[u8]) {
    let message = [&(json.len() as u32).to_le_bytes(), json].concat();
    Engine::default().answer(&Files::default(), &Impatient { limit: 8, done: 0.into() }, &message);
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn replay(folder: &str, targets: &[Target]) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let bytes = std::fs::read(path).unwrap();
            targets.iter().for_each(|target| target(&bytes));
        }
    }

    #[test]
    fn no_reader_fails_on_any_sample() {
        for folder in ["puzzles", "rosters", "version-1", "version-1/templates"] {
            replay(&format!("tests/inputs/{folder}"), &[puzzles, roster, record, ladder, lengths]);
        }
    }

    #[test]
    fn no_target_fails_on_any_earlier_find() {
        replay("tests/inputs/fuzz", &TARGETS.map(|(_, target)| target));
    }

    #[test]
    fn the_targets_that_draw_get_as_far_as_the_pages() {
        draw_book(&Files::default(), "book = { title_page = true, rules = true, hints = true }").unwrap();
    }
}
