//! The order of a book's pages, worked out from counts alone.

use std::ops::Range;

use super::parts::{Part, Slot, in_slot};
use super::{AnswerPlace, BookDesign, GridDesign};

/// A page to be.
#[derive(Clone, PartialEq)]
pub(super) enum PlannedPage {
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
pub(super) struct PageOrder {
    pub main: Vec<PlannedPage>,
    pub key: Vec<PlannedPage>,
    /// Where each part starts, from 1.
    pub part_pages: Vec<usize>,
}

pub(super) fn pagefuls(puzzles: Range<usize>, grid_design: &GridDesign) -> impl Iterator<Item = Range<usize>> + use<> {
    let (step, end) = (grid_design.layout.tiling.capacity(), puzzles.end);
    puzzles.step_by(step).map(move |start| start..end.min(start + step))
}

fn answer_pages(puzzles: Range<usize>, grid_design: &GridDesign) -> impl Iterator<Item = PlannedPage> + use<> {
    pagefuls(puzzles, grid_design).map(|puzzles| PlannedPage::Grids { puzzles, answers: true })
}

/// Each chapter's puzzles, as positions in the whole book.
pub(super) fn ranges(counts: &[usize]) -> Vec<Range<usize>> {
    let after = |start: &mut usize, &count: &usize| Some(std::mem::replace(start, *start + count)..*start);
    counts.iter().scan(0, after).collect()
}

impl BookDesign {
    pub(super) fn page_order(&self, counts: &[usize], parts: &[Part]) -> PageOrder {
        let (place, is_bound) = (self.settings.answer_place, self.style.is_bound);
        let mut order = PageOrder { part_pages: vec![0; parts.len()], ..PageOrder::default() };
        let turn_to_right =
            |main: &mut Vec<PlannedPage>| main.extend((is_bound && main.len() % 2 == 1).then_some(PlannedPage::Blank));
        let add_parts = |order: &mut PageOrder, slot: Slot| {
            for index in in_slot(parts, slot) {
                let part = &parts[index];
                if part.starts_on_right {
                    turn_to_right(&mut order.main);
                }
                order.part_pages[index] = order.main.len() + 1;
                order.main.extend(part.pages.iter().map(|_| PlannedPage::Part(index)));
            }
        };

        add_parts(&mut order, Slot::Front);
        for (index, (chapter, puzzles)) in self.chapters.iter().zip(ranges(counts)).enumerate() {
            add_parts(&mut order, Slot::Opener(index));
            turn_to_right(&mut order.main);
            for puzzles in pagefuls(puzzles, &chapter.puzzles) {
                // From a right-hand page, the answers are overleaf and not in view.
                let overleaf = chapter.answers.as_ref().filter(|_| place == AnswerPlace::AfterEach);
                overleaf.iter().for_each(|_| turn_to_right(&mut order.main));
                order.main.push(PlannedPage::Grids { puzzles: puzzles.clone(), answers: false });
                order
                    .main
                    .extend(overleaf.into_iter().flat_map(|grid_design| answer_pages(puzzles.clone(), grid_design)));
            }
        }
        add_parts(&mut order, Slot::BeforeAnswers);

        // At the back, answers run on from chapter to chapter for as long as the same number fit a page.
        let chapters: Vec<_> = self
            .chapters
            .iter()
            .zip(ranges(counts))
            .filter_map(|(chapter, puzzles)| Some((chapter.answers.as_ref()?, puzzles)))
            .collect();
        let runs = chapters.chunk_by(|a, b| a.0.layout.tiling.capacity() == b.0.layout.tiling.capacity());
        let answers: Vec<PlannedPage> =
            runs.flat_map(|run| answer_pages(run[0].1.start..run[run.len() - 1].1.end, run[0].0)).collect();
        match place {
            AnswerPlace::Back => {
                turn_to_right(&mut order.main);
                if let (Some(PlannedPage::Grids { puzzles: last, .. }), Some(PlannedPage::Grids { puzzles: first, .. })) =
                    (order.main.last(), answers.first())
                    && is_bound
                    && last.start < first.end
                {
                    order.main.push(PlannedPage::Blank);
                }
                order.main.extend(answers);
            }
            AnswerPlace::SeparateFile => order.key = answers,
            AnswerPlace::AfterEach | AnswerPlace::None => {}
        }
        add_parts(&mut order, Slot::Back);
        for pages in [&mut order.main, &mut order.key].into_iter().filter(|pages| !pages.is_empty()) {
            pages.resize(self.settings.profile.padded(pages.len()), PlannedPage::Blank);
        }
        order
    }
}
