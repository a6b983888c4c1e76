//! What an output may take the place of.

use std::io;
use std::path::Path;

use crate::error::{Error, Result};
use crate::export::starts_pdf_of_several_pages;
use crate::formats::record::Record;
use crate::machine::Machine;
use crate::press::{FileKind, Target};
use crate::world::{World, read_start};

/// Every kind of file that we write shows within this many bytes.
const TELLING_BYTES: u64 = 1024;

/// A file is replaced only by another of its kind. `real` is the target's path with its links followed.
pub(super) fn check_replaceable(target: &Target, real: &Path) -> Result<()> {
    let Some(existing) = Machine.facts(real) else { return Ok(()) };
    let refuse = |reason: &str, help: &str| {
        // No flag names a spare file.
        let help = if target.kind == FileKind::Spare { "move it away" } else { help };
        Err(Error::new(format!("cannot write {}: {reason}", target.path.display())).help(help))
    };
    if !existing.is_file {
        return refuse("it is not an ordinary file", "name a file with -o, as in -o book.pdf");
    }

    let start = read_start(&mut Machine.stream(&target.path)?, &target.path, TELLING_BYTES)?;
    let is_record = Record::is_start_of_one(&start);
    if is_record && target.kind != FileKind::Record {
        return refuse("it is a record of printed puzzles", "choose another name with -o");
    }
    if !is_record && !start.is_empty() && !is_of_kind(target.kind, real, &start) {
        return refuse(
            &format!("it exists, and is not {}", target.kind),
            "choose another name, or move that file away",
        );
    }
    if target.kind == FileKind::Cover && starts_pdf_of_several_pages(&start) {
        return refuse("it holds a book's or a class's pages, and not a cover", "choose another name with -o");
    }
    // A read-only record is frozen, which is no fault until something has to change it.
    if existing.is_read_only && target.kind != FileKind::Record {
        return Err(Error::io("write", &target.path, &io::ErrorKind::PermissionDenied.into()));
    }
    Ok(())
}

/// By its name or by its content, since a damaged file has only the one and a renamed file only the other.
fn is_of_kind(kind: FileKind, path: &Path, start: &[u8]) -> bool {
    let ends_in = |ending: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    match kind {
        FileKind::Pdf | FileKind::Spare | FileKind::Cover => ends_in("pdf") || start.starts_with(b"%PDF"),
        FileKind::Game => ends_in("html") || ends_in("htm") || start.starts_with(b"<!doctype html"),
        FileKind::Image => ends_in("svg") || ends_in("png"),
        FileKind::Record => ends_in("jsonl"),
        FileKind::Backup => false,
        FileKind::Text => true,
    }
}
