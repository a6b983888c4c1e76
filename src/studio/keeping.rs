//! A project's files: opening them, saving them, and noticing a change that was made outside.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::message::{Fingerprints, Reply};
use super::project::{Overlay, Project, fingerprint};
use super::session::Session;
use super::{Host, archive, document};
use crate::error::Result;
use crate::press::{Memory, RECORD_ENDING, Run};
use crate::progress::Progress;
use crate::spec::{Job, Spec};
use crate::world::World;

pub(super) type Files = BTreeMap<PathBuf, Vec<u8>>;

fn contents(world: &dyn World, path: &Path) -> Result<Option<Vec<u8>>> {
    world.is_file(path).then(|| world.read(path, "the studio", archive::MOST_MEGABYTES_EACH)).transpose()
}

pub(super) fn look<'a>(world: &dyn World, paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<Fingerprints> {
    paths.into_iter().map(|path| Ok((path.clone(), contents(world, path)?.as_deref().map(fingerprint)))).collect()
}

/// A spec's text, with its record if it has one.
pub(super) fn open(world: &dyn World, name: &str) -> Result<Reply> {
    let [spec, record] = [".toml", RECORD_ENDING].map(|ending| PathBuf::from(format!("{name}{ending}")));
    let seen = look(world, [&spec, &record])?;
    let text = Spec::text_of(world, &spec)?;
    let job = Spec::parse(&spec, &text)
        .map(|own| own.clone().extended(world).unwrap_or(own))
        .map_or(Job::Book, |spec| spec.likely_job());
    let record = contents(world, &record)?.map(|bytes| (record, bytes));
    let base = &document::values(&text)["extends"];
    let facts = json!({"isSpec": Spec::is_one(text.as_bytes()), "base": base, "text": text, "job": job, "seen": seen});
    Ok(Reply::from(facts).with_files(record))
}

/// The spec, the files that were added, and the record if there is a `session`, with a backup of any that it replaces.
pub(super) fn files_of(
    project: &Project,
    world: &Overlay,
    session: Option<&Session>,
    progress: &dyn Progress,
) -> Result<Files> {
    let mut outbox = Memory::default();
    if let Some(session) = session {
        session.preview.keep_record(&mut Run::new(world, progress, &mut outbox))?;
    }
    let mut files: Files = world.files.iter().map(|(path, bytes)| (path.clone(), bytes.to_vec())).collect();
    files.extend(outbox.0);
    files.insert(project.spec_name().into(), project.text.clone().into_bytes());
    Ok(files)
}

/// The project as one archive. Without a `session`, its record is the last that it had.
pub(super) fn pack(
    project: &Project,
    world: &Overlay,
    session: Option<&Session>,
    last_record: Option<&[u8]>,
    progress: &dyn Progress,
) -> Result<Reply> {
    let mut files = files_of(project, world, session, progress)?;
    if let Some(record) = last_record.filter(|_| project.job != Job::Daily) {
        files.entry(format!("{}{RECORD_ENDING}", project.name).into()).or_insert_with(|| record.to_vec());
    }
    Ok(Reply::from(json!({})).with_files([(format!("{}.zip", project.name).into(), archive::pack(files)?)]))
}

/// Writes all the files or none. If any has changed since it was `seen`, the reply lists those instead.
pub(super) fn save(host: &dyn Host, mut files: Files, seen: &Fingerprints) -> Result<serde_json::Value> {
    let saved: Fingerprints = files.iter().map(|(path, bytes)| (path.clone(), Some(fingerprint(bytes)))).collect();
    let found = look(host.world(), files.keys())?;
    files.retain(|path, _| found[path] != saved[path]);
    let mut changed = Fingerprints::new();
    host.save(&files, &mut || {
        // A file that was deleted holds nothing to lose.
        changed = look(host.world(), files.keys())?;
        changed.retain(|path, now| now.is_some() && seen.get(path) != Some(now));
        Ok(changed.is_empty())
    })?;
    Ok(if changed.is_empty() { json!({"saved": saved}) } else { json!({"changed": changed}) })
}
