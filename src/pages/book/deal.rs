//! The order of a book's pages, worked out from counts alone.

use std::ops::Range;

use super::parts::{Part, Slot, in_slot};
use super::{AnswerPlace, BookDesign, Setting};

/// A page to be.
#[derive(Clone, PartialEq)]
pub(super) enum Leaf {
    Blank,
    /// Some consecutive puzzles, or their answers.
    Grids {
        puzzles: Range<usize>,
        answers: bool,
    },
    /// The next page of a part.
    Part(usize),
}

#[derive(Default)]
pub(super) struct Deal {
    pub main: Vec<Leaf>,
    pub key: Vec<Leaf>,
    /// Where each part starts, from 1.
    pub part_pages: Vec<usize>,
}

pub(super) fn pagefuls(puzzles: Range<usize>, setting: &Setting) -> impl Iterator<Item = Range<usize>> + use<> {
    let (step, end) = (setting.layout.tiling.capacity(), puzzles.end);
    puzzles.step_by(step).map(move |start| start..end.min(start + step))
}

fn answer_leaves(puzzles: Range<usize>, setting: &Setting) -> impl Iterator<Item = Leaf> + use<> {
    pagefuls(puzzles, setting).map(|puzzles| Leaf::Grids { puzzles, answers: true })
}

/// Each chapter's puzzles, as positions in the whole book.
pub(super) fn ranges(counts: &[usize]) -> Vec<Range<usize>> {
    let after = |start: &mut usize, &count: &usize| Some(std::mem::replace(start, *start + count)..*start);
    counts.iter().scan(0, after).collect()
}

impl BookDesign {
    pub(super) fn deal(&self, counts: &[usize], parts: &[Part]) -> Deal {
        let (place, is_bound) = (self.settings.answer_place, self.style.is_bound);
        let mut deal = Deal { part_pages: vec![0; parts.len()], ..Deal::default() };
        let turn_to_right =
            |main: &mut Vec<Leaf>| main.extend((is_bound && main.len() % 2 == 1).then_some(Leaf::Blank));
        let add_parts = |deal: &mut Deal, slot: Slot| {
            for index in in_slot(parts, slot) {
                let part = &parts[index];
                if part.starts_on_right {
                    turn_to_right(&mut deal.main);
                }
                deal.part_pages[index] = deal.main.len() + 1;
                deal.main.extend(part.pages.iter().map(|_| Leaf::Part(index)));
            }
        };

        add_parts(&mut deal, Slot::Front);
        for (index, (chapter, puzzles)) in self.chapters.iter().zip(ranges(counts)).enumerate() {
            add_parts(&mut deal, Slot::Opener(index));
            turn_to_right(&mut deal.main);
            for puzzles in pagefuls(puzzles, &chapter.puzzles) {
                // From a right-hand page, the answers are overleaf and not in view.
                let overleaf = chapter.answers.as_ref().filter(|_| place == AnswerPlace::AfterEach);
                overleaf.iter().for_each(|_| turn_to_right(&mut deal.main));
                deal.main.push(Leaf::Grids { puzzles: puzzles.clone(), answers: false });
                deal.main.extend(overleaf.into_iter().flat_map(|setting| answer_leaves(puzzles.clone(), setting)));
            }
        }
        add_parts(&mut deal, Slot::BeforeAnswers);

        // At the back, answers run on from chapter to chapter for as long as the same number fit a page.
        let chapters: Vec<_> = self
            .chapters
            .iter()
            .zip(ranges(counts))
            .filter_map(|(chapter, puzzles)| Some((chapter.answers.as_ref()?, puzzles)))
            .collect();
        let runs = chapters.chunk_by(|a, b| a.0.layout.tiling.capacity() == b.0.layout.tiling.capacity());
        let answers: Vec<Leaf> =
            runs.flat_map(|run| answer_leaves(run[0].1.start..run[run.len() - 1].1.end, run[0].0)).collect();
        match place {
            AnswerPlace::Back => {
                turn_to_right(&mut deal.main);
                if let (Some(Leaf::Grids { puzzles: last, .. }), Some(Leaf::Grids { puzzles: first, .. })) =
                    (deal.main.last(), answers.first())
                    && is_bound
                    && last.start < first.end
                {
                    deal.main.push(Leaf::Blank);
                }
                deal.main.extend(answers);
            }
            AnswerPlace::SeparateFile => deal.key = answers,
            AnswerPlace::AfterEach | AnswerPlace::None => {}
        }
        add_parts(&mut deal, Slot::Back);
        for leaves in [&mut deal.main, &mut deal.key].into_iter().filter(|leaves| !leaves.is_empty()) {
            leaves.resize(self.settings.profile.padded(leaves.len()), Leaf::Blank);
        }
        deal
    }
}
