//! What is checked and said when the user has some puzzles replaced.

use crate::error::{Error, Result};
use crate::formats::record::Record;
use crate::names::counted;
use crate::press::record_file::RecordFile;
use crate::press::report::Report;

/// `old` is the record whose puzzles stay.
pub(super) fn check_numbers(numbers: &[usize], file: &RecordFile, old: Option<&Record>) -> Result<()> {
    let path = file.path().display();
    for &number in numbers {
        match old {
            None if file.whole().is_none() => {
                return Err(Error::new(format!("there is no puzzle to replace, since {path} does not exist"))
                    .help("build the book first; if it was built with -o or --record, give the same here"));
            }
            None => {
                return Err(Error::new("--fresh or another seed would replace every puzzle")
                    .help("leave it out, or use `build` to draw them all again"));
            }
            Some(old) if old.header.unbuilt => {
                return Err(Error::new(format!("the puzzles in {path} have changed since the last build"))
                    .help("run `build` first, and take the numbers from the new PDF"));
            }
            Some(old) if old.entries.iter().all(|entry| entry.usage.number != number) => {
                return Err(Error::new(format!("{path} has no puzzle {number}"))
                    .help(format!("choose a number from 1 to {}", old.entries.len())));
            }
            Some(_) => {}
        }
    }
    Ok(())
}

/// Every other puzzle must keep its number.
pub(super) fn check_others_stay(numbers: &[usize], file: &RecordFile, new: &Record) -> Result<()> {
    match file.changes(new) {
        Some(changes) if changes.dropped == numbers.len() && changes.renumbered == 0 => Ok(()),
        _ => Err(Error::new("the sections have changed since the last build, so other puzzles would change too")
            .help("run `build` first, and take the numbers from the new PDF")),
    }
}

pub(super) fn report(numbers: &[usize], file: &RecordFile, new: &Record, report: &mut Report) {
    let Some(old) = file.whole() else { return };
    let mut moved = 0;
    for old in &old.entries {
        let number = old.usage.number;
        let Some(new) = number.checked_sub(1).and_then(|index| new.entries.get(index)) else { continue };
        if numbers.contains(&number) {
            let (before, after) = (old.rating.score, new.rating.score);
            report.note(format!("Replaced puzzle {number}: its score was {before}, and is now {after}."));
        }
        moved += usize::from(old.usage.pages() != new.usage.pages());
    }
    if moved > 0 {
        let moved = counted(moved, "puzzle");
        report.warn(format!("the layout has changed, so {moved} or their answers are on other pages"));
    }
}
