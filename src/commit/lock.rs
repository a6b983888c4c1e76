//! Making runs that share a record wait for each other.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::scratch::{Scratch, hidden_prefix};
use crate::error::{Error, Result};
use crate::machine::{Machine, folder_of};
use crate::progress::Progress;
use crate::world::World;

/// Held until dropped. The system releases it when a run is killed, so the file that then stays locks nothing.
pub(super) struct Lock {
    /// It comes first, so that the file is removed while it is still locked.
    _file: Scratch,
    _handle: Handle,
}

/// Waits until no other run holds any of the records, under whatever name.
pub(super) fn lock_all(records: &[&Path], progress: &dyn Progress) -> Result<Vec<Lock>> {
    let mut wanted: Vec<(PathBuf, &Path)> = records.iter().map(|&record| (lock_path(record), record)).collect();
    // One order for everyone rules out deadlock.
    wanted.sort();
    wanted.dedup_by(|(first, _), (second, _)| first == second);

    let mut locks = Vec::new();
    for (path, record) in wanted {
        let announce = || progress.wait(&format!("Waiting for another run to finish with {}.", record.display()));
        match lock(&path, announce) {
            Ok(lock) => locks.push(lock),
            // Where no file can be made, this run cannot change the record either.
            Err(cause) if cannot_create(&cause) => {}
            Err(cause) => return Err(Error::io("lock", record, &cause)),
        }
    }
    Ok(locks)
}

/// The record itself cannot carry the lock, because it is replaced while the lock is held.
fn lock_path(record: &Path) -> PathBuf {
    let real = Machine.real_path(record);
    // Some file systems ignore letter case.
    folder_of(&real).join(hidden_prefix(&real).to_lowercase() + "sudoku-press.lock")
}

fn cannot_create(cause: &io::Error) -> bool {
    use ErrorKind::{NotADirectory, NotFound, PermissionDenied, ReadOnlyFilesystem};
    matches!(cause.kind(), NotFound | NotADirectory | PermissionDenied | ReadOnlyFilesystem)
}

fn lock(path: &Path, announce: impl Fn()) -> io::Result<Lock> {
    loop {
        // Another user's file can still be locked for reading.
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = opened.or_else(|cause| File::open(path).map_err(|_| cause))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::Error(cause)) => return Err(cause),
            Err(TryLockError::WouldBlock) => {
                announce();
                file.lock()?;
            }
        }
        // The run before removes its file as it ends, and a third may have made a new one since.
        let handle = Handle::from_file(file)?;
        if Handle::from_path(path).is_ok_and(|current| current == handle) {
            return Ok(Lock { _file: Scratch::adopt(path), _handle: handle });
        }
    }
}
