//! Several files as one download, and back.

use std::io::{Cursor, Read, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::message::portable;
use crate::error::{Error, Result};

const MOST_MEGABYTES: u64 = 400;
/// A book of the most puzzles has a record of about this size.
pub(super) const MOST_MEGABYTES_EACH: u64 = 200;
const MOST_FILES: usize = 1_000;

pub(super) fn pack(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
            archive.start_file(portable(&path), options)?;
            archive.write_all(&bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().map_err(|cause| Error::new(format!("cannot make the archive: {cause}")).help("choose fewer puzzles"))
}

/// Leaves out folders, hidden files, and any name that leads outside.
pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let damaged = |cause: &dyn std::error::Error| {
        Error::new(format!("the project cannot be read: {cause}"))
            .help("open a .zip that the studio saved, or a .toml file")
    };
    let too_large = || {
        Error::new(format!("a project holds at most {MOST_FILES} files of up to {MOST_MEGABYTES_EACH} MB, and {MOST_MEGABYTES} MB in all"))
            .help("check that it is the right file")
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
    if archive.len() > MOST_FILES
        || archive.decompressed_size().is_some_and(|size| size > u128::from(MOST_MEGABYTES << 20))
    {
        return Err(too_large());
    }
    let mut room = MOST_MEGABYTES << 20;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|cause| damaged(&cause))?;
        let is_shown = |path: &PathBuf| path.iter().all(|step| !step.to_string_lossy().starts_with('.'));
        let Some(path) = file.enclosed_name().filter(|path| !file.is_dir() && is_shown(path)) else { continue };
        // The size that the archive states may be false.
        let most = room.min(MOST_MEGABYTES_EACH << 20);
        let mut contents = Vec::new();
        if file.size() > most
            || file.take(most + 1).read_to_end(&mut contents).map_err(|cause| damaged(&cause))? as u64 > most
        {
            return Err(too_large());
        }
        contents.shrink_to_fit();
        room -= contents.len() as u64;
        files.push((path, contents));
    }
    Ok(files)
}
