//! Telling a record that has lost lines from a spec whose counts have risen.

use std::path::Path;

use crate::formats::record::Record;
use crate::names::counted;

/// A warning if `old` seems to lack puzzles that were printed from it. `new` is the book as it is now laid out.
pub(super) fn warning(old: &Record, new: &Record, path: &Path) -> Option<String> {
    let path = path.display();
    if old.lost_lines() > 0 {
        let lost = counted(old.lost_lines(), "puzzle");
        return Some(format!(
            "{path} was cut short or edited, and lacked {lost}; any drawn again may differ from those in print"
        ));
    }
    (old.header.count().is_none() && seems_cut_short(old, new)).then(|| {
        format!("{path} held fewer puzzles than the spec asks for; unless you raised a `count`, it was cut short")
    })
}

/// Whether it has lost its last lines, and no others.
pub(super) fn is_cut_short(record: &Record) -> bool {
    record.lost_lines() > 0 && record.entries.last().map_or(0, |last| last.usage.number) == record.entries.len()
}

/// The first release wrote no counts. But a raised count moves the answers, and lines cut off the end leave them be.
fn seems_cut_short(old: &Record, new: &Record) -> bool {
    let in_last_section = |record: &Record| {
        let last = record.header.sections.len().saturating_sub(1);
        record.entries.iter().filter(|entry| entry.usage.section == last).count()
    };
    if in_last_section(old) == 0 {
        return true;
    }
    let last_keys = |record: &Record| record.header.sections.last().map(|section| section.keys.clone());
    let has_grown = last_keys(old) == last_keys(new) && in_last_section(old) < in_last_section(new);
    has_grown && old.entries.iter().zip(&new.entries).all(|(old, new)| old.usage.pages() == new.usage.pages())
}
