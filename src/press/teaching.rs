//! What a book teaches with: examples of its rules, a guide to its techniques, and hints.

use rayon::prelude::*;

use super::Silent;
use super::exhibit;
use super::supply::{Order, Supplier};
use crate::error::Result;
use crate::formats::record::Entry;
use crate::generate::Ledger;
use crate::grid::{Puzzle, Symbols};
use crate::logic::{Hint, Technique, techniques_used};
use crate::names;
use crate::pages::{Chapter, HintRow, Lesson, PrintedPuzzle};
use crate::spec::{GuideEntry, MOST_PUZZLES, Plan, Section, load_ladder};

/// Any fixed stream will do, so that the examples stay the same from build to build.
const EXAMPLE_STREAM: u64 = 1;

/// A word's example must not give away any word of the book.
fn example_symbols(symbols: &Symbols, plan: &Plan) -> Symbols {
    const ENGLISH: [&str; 6] = ["GAME", "PENCIL", "TRIANGLE", "SUBMARINE", "AMBIDEXTROUS", "UNCOPYRIGHTABLES"];
    let Some(length) = symbols.word().map(|word| word.chars().count()) else { return symbols.clone() };
    let is_unused = |word: &str| plan.sections.iter().all(|section| section.chapter.symbols.word() != Some(word));
    let other = ENGLISH.into_iter().find(|word| word.len() == length && is_unused(word));
    other
        .filter(|_| plan.settings.labels.language.starts_with("en"))
        .map_or(Symbols::Letters, |word| Symbols::Word(word.into()))
}

#[derive(Default)]
pub(super) struct Teaching {
    examples: Vec<Entry>,
    positions: Vec<(Technique, Puzzle)>,
}

impl Teaching {
    pub fn prepare(plan: &Plan, entries: &[Entry]) -> Result<Self> {
        let (matter, mut teaching) = (&plan.settings.matter, Self::default());
        if matter.rules {
            let ladder = load_ladder("standard", "".as_ref())?;
            let mut supplier =
                Supplier { ladder: &ladder, ledger: Ledger::default(), progress: &Silent, report: Default::default() };
            supplier.avoid(entries);
            let look = |chapter: &Chapter| (chapter.kind, example_symbols(&chapter.symbols, plan));
            let looks: Vec<_> = plan.sections.iter().map(|section| look(&section.chapter)).collect();
            for (index, look @ (kind, symbols)) in looks.iter().enumerate() {
                if !looks[..index].contains(look) {
                    let easy = Section {
                        size: Some(kind.size),
                        variant: Some(kind.variant),
                        symbols: Some(symbols.clone()),
                        ..Section::default()
                    };
                    let easy = plan.spec.section_plan(&easy, &ladder, MOST_PUZZLES)?;
                    teaching.examples.extend(supplier.supply(&Order::new(&easy, 1, EXAMPLE_STREAM))?);
                }
            }
        }
        if matter.guide {
            let used: Vec<Vec<Technique>> =
                entries.par_iter().map(|entry| techniques_used(&entry.puzzle, &plan.ladder)).collect();
            let needed =
                plan.ladder.techniques().iter().filter(|technique| used.iter().any(|used| used.contains(technique)));
            teaching.positions = needed.map(|&technique| (technique, GuideEntry::of(technique).position())).collect();
        }
        Ok(teaching)
    }

    pub fn examples(&self) -> Vec<PrintedPuzzle<'_>> {
        self.examples.iter().map(exhibit).collect()
    }

    pub fn lessons<'a>(&'a self, plan: &'a Plan) -> Vec<Lesson<'a>> {
        let lesson = |(technique, position): &'a (Technique, Puzzle)| {
            let (entry, (board, step)) = (GuideEntry::of(*technique), GuideEntry::worked(position, *technique));
            let level = plan.ladder.level_adding(*technique).map(|level| &*plan.ladder.levels[level].name);
            Lesson { title: &entry.title, level, explanation: &entry.text, position, board, step }
        };
        self.positions.iter().map(lesson).collect()
    }

    pub fn hints(plan: &Plan, entries: &[Entry]) -> Vec<HintRow> {
        let row = |entry: &Entry| {
            let number = entry.usage.number.to_string();
            let Some(Hint { mut look_at, technique, on, digit: (cell, digit) }) = Hint::of(&entry.puzzle, &plan.ladder)
            else {
                return HintRow([number, "No technique in this book applies".to_owned(), String::new(), String::new()]);
            };
            // A cell's name keeps its small letter.
            if !look_at[1..].starts_with(char::is_numeric) {
                look_at[..1].make_ascii_uppercase();
            }
            let digit = format!("{} is {}", entry.puzzle.geometry.cell_name(cell), entry.usage.symbols.text(digit));
            let (title, on) = (
                &GuideEntry::of(technique).title,
                names::join(on.digits().map(|digit| entry.usage.symbols.text(digit)), "and"),
            );
            HintRow([number, look_at, if on.is_empty() { title.clone() } else { format!("{title}, on {on}") }, digit])
        };
        entries.par_iter().filter(|_| plan.settings.matter.hints).map(row).collect()
    }
}
