//! The daily sheet. The history decides what a date holds; the PDFs can always be made from it again.

mod issues;
mod printing;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(super) use issues::Issues;
use jiff::ToSpan;
use jiff::civil::Date;
pub(super) use printing::lay_out_day;
use printing::{Printing, sheet_path};

use super::outbox::FileKind;
use super::printed::{note_count, place};
use super::record_file::RecordFile;
use super::run::Run;
use crate::error::{Error, Result};
use crate::formats::record::{Entry, Purpose};
use crate::pages::DailyVolume;
use crate::spec::DailyPlan;

pub(super) const HISTORY: &str = "history.puzzles.jsonl";
pub(crate) const MOST_DAYS: u16 = 4_000;
const LATEST: &str = "latest.pdf";
/// The summary lists each day's sheet up to this many days.
const MOST_LISTED: usize = 7;
const MOST_SKIPS_LISTED: usize = 3;

pub(crate) struct DailyOptions {
    /// By default, today.
    pub first: Option<Date>,
    pub days: u16,
    pub folder: PathBuf,
}

/// Gives the file that holds all the sheets asked for, unless every day was skipped.
pub(crate) fn daily(run: &mut Run, daily: &DailyPlan, options: &DailyOptions) -> Result<Option<PathBuf>> {
    let plan = &daily.plan;
    let folder = &options.folder;
    let today = daily.date_at(run.world.now());
    let first = options.first.unwrap_or(today);
    let last = last_day(first, options.days)?;

    run.follow(plan);
    let (skipped, wanted): (Vec<Date>, Vec<Date>) =
        first.series(1.day()).take(options.days.into()).partition(|&date| daily.skips(date));
    if skipped.len() > MOST_SKIPS_LISTED {
        run.report.note(format!("Skipped {} days that the spec has no sheet for.", skipped.len()));
    }
    for date in skipped.iter().filter(|_| skipped.len() <= MOST_SKIPS_LISTED) {
        run.report.note(format!("Skipped {date}, a {:?}: the spec has no sheet that day.", date.weekday()));
    }
    if wanted.is_empty() && !run.world.exists(folder) {
        return Ok(None);
    }

    run.outbox.make_folder(folder)?;
    run.outbox.hold(&[&folder.join(HISTORY)])?;
    let history = RecordFile::open(run, &folder.join(HISTORY), Purpose::DailyHistory)?;
    let mut issues = Issues::new(plan, history.path(), history.entries()?);
    let drawn = draw_missing(run, daily, folder, &history, &mut issues, &wanted)?;

    // A run that was killed after it wrote the history still owes its sheets.
    let is_own = |name: &str| [HISTORY, LATEST].contains(&name) || date_in(name).is_some();
    let unfinished = run.outbox.take_over_unfinished(folder, &is_own);
    let owed = unfinished.iter().filter_map(|name| date_in(name)).filter(|&date| issues.has(date));
    let dates: BTreeSet<Date> = wanted.iter().copied().chain(owed).collect();

    let style = issues.style(run.world, dates.iter().copied());
    let mut printing = Printing {
        plan,
        style: &style,
        folder,
        issues: &issues,
        pages: DailyVolume::of_sheets(&style, &plan.settings),
        keys: DailyVolume::of_keys(&style, &plan.settings),
        is_listed: dates.len() <= MOST_LISTED,
    };
    let mut added = Vec::new();
    run.progress.start("Setting", "sheets", dates.len());
    for &date in &dates {
        let placements = printing.day(run, date, wanted.binary_search(&date).is_ok())?;
        if drawn.contains(&date) {
            let mut entries = issues.entries(date).to_vec();
            place(&mut entries, &placements);
            note_count(&mut entries);
            added.extend(entries);
        }
        run.progress.step()?;
    }
    let mut whole = wanted.first().map(|&date| sheet_path(folder, date));
    if options.days > 1 && !wanted.is_empty() {
        let together = run.claim(whole.insert(folder.join(format!("{first}_{last}.pdf"))), FileKind::Pdf)?;
        history.secure(run, &together)?;
        printing.together(run, &together)?;
    }
    if let Some(date) = issues.latest_by(today) {
        let written = run.claim(&folder.join(LATEST), FileKind::Spare).and_then(|latest| {
            history.secure(run, &latest)?;
            printing.again(run, date, &latest, dates.contains(&date)).map_err(|fault| fault.within(LATEST))
        });
        if let Err(fault) = written {
            run.report.do_without(&fault);
        }
    }
    history.append(run, &added)?;
    Ok(whole)
}

/// Draws puzzles for each of the `wanted` dates that has none, and gives those dates.
fn draw_missing(
    run: &mut Run,
    daily: &DailyPlan,
    folder: &Path,
    history: &RecordFile,
    issues: &mut Issues,
    wanted: &[Date],
) -> Result<BTreeSet<Date>> {
    let missing: BTreeSet<Date> = wanted.iter().copied().filter(|&date| !issues.has(date)).collect();
    match wanted.iter().filter(|&&date| issues.has(date)).collect::<Vec<_>>()[..] {
        [] => {}
        [date] => run.report.note(format!("{date} was already issued, and keeps its puzzles.")),
        ref kept => run.report.note(format!("{} days were already issued, and keep their puzzles.", kept.len())),
    }
    let is_lacking = |&&date: &&Date| !issues.has(date) || Entry::missing_among(issues.entries(date)) > 0;
    let mut sheets_of_lacking = wanted.iter().filter(is_lacking).map(|&date| sheet_path(folder, date));
    if let Some(sheet) = sheets_of_lacking.find(|sheet| run.world.exists(sheet)) {
        return Err(Error::new(format!(
            "{} exists, but {HISTORY} beside it does not have all its puzzles",
            sheet.display()
        ))
        .help("restore the history, or move that sheet away to have the day made again"));
    }
    if missing.is_empty() {
        return Ok(missing);
    }
    history.allow_change()?;

    let seed = daily.plan.seed.unwrap_or_else(|| run.world.fresh_seed());
    issues.draw_all(run, daily, &missing, seed, history.entries()?)?;
    Ok(missing)
}

pub(crate) fn last_day(first: Date, days: u16) -> Result<Date> {
    if days > MOST_DAYS {
        return Err(Error::new(format!("one run makes at most {MOST_DAYS} days")).help("ask for fewer"));
    }
    let last = first.checked_add((i32::from(days) - 1).days());
    last.map_err(|_| Error::new("the calendar ends with the year 9999").help("lower --days"))
}

/// The date that a file's name starts with.
fn date_in(name: &str) -> Option<Date> {
    name.get(..10)?.parse().ok()
}
