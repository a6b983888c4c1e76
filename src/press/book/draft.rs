//! One section of a book, while its puzzles are being gathered.

use super::kept::Kept;
use crate::error::{Error, Result};
use crate::formats::record::Entry;
use crate::logic::{Ladder, techniques_used};
use crate::press::supply::{Order, Supplier, Vacancy, drop_withdrawn, substitutes, supply};
use crate::spec::SectionPlan;
use crate::twins::Identity;

pub(super) struct Draft<'a> {
    pub plan: &'a SectionPlan,
    pub kept: Kept,
    /// Its puzzles that have gone and whose places are to be filled, by number.
    vacated: Vec<Vacated>,
    stream: u64,
    next_draw: u64,
}

struct Vacated {
    number: usize,
    /// Unless its line was deleted.
    entry: Option<Entry>,
}

impl<'a> Draft<'a> {
    /// A lower count drops the last drawn.
    pub fn new(plan: &'a SectionPlan, mut kept: Kept, stream: u64, supplier: &Supplier) -> Result<Self> {
        drop_withdrawn(supplier.world, plan, &mut kept.entries)?;
        kept.entries.sort_by_key(|entry| entry.usage.draw);
        kept.entries.truncate(plan.count.unwrap_or(usize::MAX));
        let last_draw = kept.entries.last().and_then(|entry| entry.usage.draw);
        kept.entries.sort_by_key(|entry| entry.usage.number);
        let next_draw = last_draw.map_or(0, |last| last.min(u64::MAX / 2) + 1);
        Ok(Self { plan, kept, vacated: Vec::new(), stream, next_draw })
    }

    /// Takes out the puzzles that the user replaces or avoids, and enters the rest in the ledger.
    pub fn vacate(&mut self, replaced: &[usize], supplier: &mut Supplier) -> Result<()> {
        self.vacated.extend(self.kept.deleted.iter().map(|&number| Vacated { number, entry: None }));
        for entry in std::mem::take(&mut self.kept.entries) {
            let number = entry.usage.number;
            let is_new = supplier.admit(&Identity::of(&entry.puzzle), &entry);
            if replaced.contains(&number) {
                self.check_replaceable(number)?;
                self.kept.replaced.push(entry.digest());
            } else if is_new {
                self.kept.entries.push(entry);
                continue;
            }
            self.vacated.push(Vacated { number, entry: Some(entry) });
        }
        supplier.rejected.extend(self.kept.replaced.iter().cloned());
        self.vacated.sort_by_key(|vacated| vacated.number);
        // Places are kept only while the section keeps its length. Otherwise it is sorted again.
        if self.vacated.len() != self.missing() {
            self.vacated.clear();
        }
        Ok(())
    }

    fn check_replaceable(&self, number: usize) -> Result<()> {
        match self.plan.source() {
            Some(source) if self.plan.count.is_none() => {
                Err(Error::new(format!("puzzle {number} has no substitute, since the book prints all of {source}"))
                    .help(format!("change it in {source} and build again; or set `count`, and add spare puzzles")))
            }
            _ => Ok(()),
        }
    }

    pub fn missing(&self) -> usize {
        self.plan.count.map_or(0, |count| count - self.kept.entries.len())
    }

    fn order(&self) -> Order<'_> {
        let Self { plan, stream, next_draw, .. } = *self;
        Order { section: plan, count: plan.count, held: &self.kept.entries, stream, first_draw: next_draw }
    }

    /// Adds what the section lacks, unless that has places waiting for it.
    pub fn top_up(&mut self, supplier: &mut Supplier) -> Result<()> {
        if self.has_vacancies() {
            return Ok(());
        }
        let added = supply(supplier, &self.order())?;
        if !added.is_empty() {
            self.kept.entries.extend(added);
            let levels = &supplier.ladder.levels;
            let rank = |entry: &Entry| levels.iter().take_while(|level| level.name != entry.rating.level).count();
            self.kept.entries.sort_by_cached_key(|entry| (rank(entry), entry.rating.score, entry.usage.draw));
        }
        Ok(())
    }

    pub fn has_vacancies(&self) -> bool {
        !self.vacated.is_empty()
    }

    /// Has the guide go on teaching what the puzzles that have gone needed.
    pub fn keep_lessons(&mut self, ladder: &Ladder) {
        let gone = self.vacated.iter().filter_map(|vacated| vacated.entry.as_ref());
        let needed = gone.flat_map(|entry| techniques_used(&entry.puzzle, ladder));
        self.kept.lessons.extend(needed.map(|technique| technique.name().to_owned()));
        self.kept.lessons.sort();
        self.kept.lessons.dedup();
    }

    pub fn fill_vacancies(&mut self, supplier: &mut Supplier, is_suitable: &dyn Fn(&Entry) -> bool) -> Result<()> {
        let vacancies: Vec<Vacancy> = self.vacated.iter().map(|vacated| self.vacancy(vacated)).collect();
        let found = substitutes(supplier, &self.order(), &vacancies, is_suitable)?;
        for (vacated, mut entry) in self.vacated.drain(..).zip(found) {
            entry.usage.number = vacated.number;
            self.kept.entries.push(entry);
        }
        self.kept.entries.sort_by_key(|entry| entry.usage.number);
        Ok(())
    }

    fn vacancy(&self, vacated: &Vacated) -> Vacancy {
        let entries = &self.kept.entries;
        let (before, after) = entries.split_at(entries.partition_point(|entry| entry.usage.number < vacated.number));
        let score_of = |entry: &Entry| entry.rating.score;
        let model = vacated.entry.as_ref().or(before.last()).or(after.first());
        let level = model.map(|model| model.rating.level.clone()).unwrap_or_default();
        let is_alike = |entry: &&Entry| entry.rating.level == level;
        let lowest = before.last().filter(is_alike).map_or(0, score_of);
        let in_order = lowest..=after.first().filter(is_alike).map_or(u32::MAX, score_of);
        Vacancy { level, score: model.map_or(0, score_of), in_order }
    }
}
