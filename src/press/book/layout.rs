//! A book's puzzles, dealt onto pages that can each be drawn alone.

use super::teaching::{Teaching, hints};
use crate::error::Result;
use crate::formats::record::Record;
use crate::frame::Document;
use crate::pages::{Book, BookDesign, Chapter, Contents};
use crate::press::printed::printed;
use crate::progress::Progress;
use crate::spec::Plan;
use crate::world::World;

pub(crate) struct Layout<'a> {
    pub record: &'a Record,
    pub design: &'a BookDesign,
    pub book: &'a Book<'a>,
}

/// Lends `work` the book's pages. Each entry's `section` is an index into `chapters`.
pub(crate) fn lay_out<T>(
    world: &dyn World,
    progress: &dyn Progress,
    plan: &Plan,
    chapters: &[Chapter],
    record: &Record,
    work: impl FnOnce(&Layout) -> Result<T>,
) -> Result<T> {
    let teaching = Teaching::prepare(world, plan, record)?;
    let mut contents = Contents {
        chapters: vec![Vec::new(); chapters.len()],
        examples: teaching.examples(),
        lessons: teaching.lessons(&plan.ladder),
        hints: if plan.settings.matter.hints { hints(progress, &record.entries, &plan.ladder)? } else { Vec::new() },
    };
    for entry in &record.entries {
        contents.chapters[entry.usage.section].push(printed(entry));
    }

    let in_spec = |error| plan.blame(None, error);
    let highest_number = record.entries.iter().map(|entry| entry.usage.number).max().unwrap_or(0);
    let design = fitting_design(plan, chapters, &contents, highest_number).map_err(in_spec)?;
    let book = design.paginate(&contents).map_err(in_spec)?;
    work(&Layout { record, design: &design, book: &book }).map_err(in_spec)
}

/// A trial, so that a fault in the design shows before the long work.
pub(super) fn check_design(plan: &Plan) -> Result<()> {
    design(plan, &plan.chapters(), plan.stated_count(), 0.0).map(drop)
}

fn design(plan: &Plan, chapters: &[Chapter], highest_number: usize, inside_margin: f32) -> Result<BookDesign> {
    BookDesign::new(&plan.settings, chapters, highest_number, inside_margin, |section, error| {
        plan.blame(section, error)
    })
}

/// The margin depends on the number of pages, and that on the margin, so each is tried from the narrowest.
fn fitting_design(plan: &Plan, chapters: &[Chapter], contents: &Contents, highest_number: usize) -> Result<BookDesign> {
    let profile = &plan.settings.profile;
    let tiers = &profile.inside_margins;
    for &(most_pages, margin) in &tiers[..tiers.len() - 1] {
        let design = design(plan, chapters, highest_number, margin)?;
        if design.paginate(contents)?.main.page_count() <= most_pages {
            return Ok(design);
        }
    }
    design(plan, chapters, highest_number, profile.inside_margin(usize::MAX))
}
