//! Class sheets, their key and their record.

mod deal;
mod sheets;

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
pub(super) use sheets::{Sheet, lay_out_sheets};

use super::names::{key_of, record_of};
use super::outbox::FileKind;
use super::printed::{note_count, place};
use super::record_file::RecordFile;
use super::run::Run;
use super::supply::Supplier;
use crate::error::Result;
use crate::formats::record::{Entry, Header, Purpose, Record};
use crate::pages::AnswerPlace;
use crate::spec::{ClassPlan, Mode};

/// Without `output`, the files take the first name that no earlier set has.
pub(crate) fn worksheet(run: &mut Run, class: &ClassPlan, output: Option<&Path>) -> Result<()> {
    let plan = &class.plan;
    let has_key = plan.settings.answer_place != AnswerPlace::None;
    run.follow(plan);
    let path = hold_name(run, class, output)?;
    let mut pdfs = vec![run.claim(&path, FileKind::Pdf)?];
    if has_key {
        pdfs.push(run.claim(&key_of(&path), FileKind::Pdf)?);
    }
    let record_file = RecordFile::open(run, &record_of(&path), Purpose::Class)?;
    let history = class.history.as_ref().map(|path| RecordFile::open(run, path, Purpose::ClassHistory)).transpose()?;

    let seed = plan.seed.unwrap_or_else(|| run.world.fresh_seed());
    let mut supplier = Supplier::for_plan(run.world, run.progress, &mut run.report, plan)?;
    if let Some(history) = &history {
        history.allow_change()?;
        supplier.avoid(history.entries()?);
    }
    let dealt = deal::deal(class, seed, &mut supplier)?;
    supplier.finish();

    let chapter_of = |entries: &[Entry]| &class.groups[entries[0].usage.section].plan.chapter;
    let sheets: Vec<Sheet> = dealt.iter().map(|entries| Sheet { chapter: chapter_of(entries), entries }).collect();
    let mut placements = lay_out_sheets(plan, &sheets, class.hides_levels, class.mode == Mode::Same, |set| {
        for (pdf, volume) in pdfs.iter().zip([&set.sheets, &set.key]) {
            run.print(pdf, volume)?;
        }
        Ok(set.into_placements())
    })?;
    if !has_key {
        placements.iter_mut().for_each(|placement| placement.answer_page = None);
    }

    let sections = class.groups.iter().map(|group| group.plan.keys.clone().into()).collect();
    let mut record = Record { header: Header::new(Some(seed), sections), entries: dealt.concat() };
    place(&mut record.entries, &placements);
    note_count(&mut record.entries);
    for pdf in &pdfs {
        record_file.secure(run, pdf)?;
    }
    record_file.replace(run, &record, 0)?;
    if let Some(history) = &history {
        if history.whole().is_none() {
            run.report.note(format!("Started the history {}.", history.path().display()));
        }
        history.append(run, &record.entries)?;
        run.report.list(history.path(), None);
    }

    run.report.seed = Some(seed);
    let mut counted = FxHashSet::default();
    for entry in record.entries.iter().filter(|entry| counted.insert((&entry.usage.code, &entry.puzzle))) {
        run.report.count(&entry.rating.level);
    }
    Ok(())
}

/// The sheets' path, once their record and the history are held.
fn hold_name(run: &mut Run, class: &ClassPlan, output: Option<&Path>) -> Result<PathBuf> {
    let world = run.world;
    let is_unused = |pdf: &Path| [pdf, &key_of(pdf), &record_of(pdf)].iter().all(|path| !world.exists(path));
    let mut hold = |pdf: &Path| {
        let record = record_of(pdf);
        let records: Vec<&Path> = [record.as_path()].into_iter().chain(class.history.as_deref()).collect();
        run.outbox.hold(&records)
    };
    if let Some(output) = output {
        hold(output)?;
        return Ok(output.to_owned());
    }
    let mut pdf = class.plan.named(".pdf");
    for next in 2.. {
        if is_unused(&pdf) {
            hold(&pdf)?;
            // Another run may have taken the name while this one waited.
            if is_unused(&pdf) {
                break;
            }
        }
        pdf = class.plan.named(&format!("-{next}.pdf"));
    }
    Ok(pdf)
}
