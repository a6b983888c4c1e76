//! Hidden files that lie beside their targets, and that an interrupted run removes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use crate::machine::folder_of;

const ENDING: &str = ".sudoku-press.tmp";

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static REPLACING: Mutex<()> = Mutex::new(());

fn hold<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How the names of a file's hidden companions start. It is cut short to leave room for the rest.
pub(super) fn hidden_prefix(target: &Path) -> String {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    format!(".{}.", &name[..name.floor_char_boundary(100)])
}

/// Dropping it removes the file.
pub(super) struct Scratch(PathBuf);

impl Scratch {
    /// `make` creates the file, whose name lets a later run tell what a killed one was writing.
    pub fn beside<T>(target: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, Self)> {
        let prefix = hidden_prefix(target);
        let mut unfinished = hold(&UNFINISHED);
        let file = tempfile::Builder::new().prefix(&prefix).suffix(ENDING).make_in(folder_of(target), make)?;
        let (made, path) = file.keep()?;
        unfinished.insert(path.clone());
        Ok((made, Self(path)))
    }

    pub fn adopt(path: &Path) -> Self {
        hold(&UNFINISHED).insert(path.to_owned());
        Self(path.to_owned())
    }

    pub fn replace(self, target: &Path) -> io::Result<()> {
        fs::rename(&self.0, target)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut unfinished = hold(&UNFINISHED);
        // One that stays does no harm.
        let _ = fs::remove_file(&self.0);
        unfinished.remove(&self.0);
    }
}

/// While this is held, an interruption waits, so that a job's files never change only in part.
pub(super) fn put_off_interruption() -> impl Drop {
    hold(&REPLACING)
}

/// Removes every scratch file, and calls `exit` before any more can be made or put in place.
pub(crate) fn abandon_writing(exit: impl FnOnce()) {
    let _replacing = hold(&REPLACING);
    let unfinished = hold(&UNFINISHED);
    for path in unfinished.iter() {
        let _ = fs::remove_file(path);
    }
    exit();
}

/// A scratch file that a killed run left.
pub(super) struct Leftover {
    pub path: PathBuf,
    /// The name of the file that it was to become.
    pub target: String,
}

pub(super) fn leftovers_in(folder: &Path) -> impl Iterator<Item = Leftover> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let name = file.file_name().into_string().ok()?;
        let (target, _random) = name.strip_prefix('.')?.strip_suffix(ENDING)?.rsplit_once('.')?;
        Some(Leftover { path: file.path(), target: target.to_owned() })
    })
}
