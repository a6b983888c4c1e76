//! Turning the planned pages into pages that refer to each other.

use std::ops::Range;

use super::booklet::{Booklet, side_of};
use super::contents::Listing;
use super::order::{PageOrder, PlannedPage, pagefuls, ranges};
use super::parts::{Part, Slot, in_slot};
use super::{AnswerPlace, BookDesign, HintRow, Lesson};
use crate::error::{Error, Result};
use crate::frame::{Bookmark, Document};
use crate::pages::grid_page::GridPage;
use crate::pages::tile::{Reference, Tile};
use crate::pages::volume::{Page, page};
use crate::pages::{Binding, Placement, PrintedPuzzle, Volume};

/// Past this many puzzles, a bookmark for each page would only slow a viewer down.
const MOST_BOOKMARKED: usize = 2_000;

/// Everything in a book that comes from its puzzles.
pub(crate) struct Contents<'a> {
    pub chapters: Vec<Vec<PrintedPuzzle<'a>>>,
    pub examples: Vec<PrintedPuzzle<'a>>,
    pub lessons: Vec<Lesson<'a>>,
    pub hints: Vec<HintRow>,
}

pub(crate) struct Book<'a> {
    design: &'a BookDesign,
    /// In reading order, even for a booklet.
    pub main: Volume<'a>,
    /// The answers, when they have a file of their own.
    pub key: Option<Volume<'a>>,
    placements: Vec<Placement>,
    page_count_fault: Option<Error>,
}

impl Book<'_> {
    fn is_folded(&self) -> bool {
        self.design.settings.profile.binding == Binding::Folded
    }

    pub fn preflight(&self) -> Result<()> {
        self.page_count_fault.clone().map_or(Ok(()), Err)?;
        [&self.main].into_iter().chain(&self.key).try_for_each(|volume| self.design.check_pages(volume))
    }

    /// Hands over a volume as it goes to the printer.
    pub fn with_imposed<T>(&self, volume: &Volume, work: impl FnOnce(&dyn Document) -> T) -> T {
        if self.is_folded() { work(&Booklet(volume)) } else { work(volume) }
    }

    /// Where each puzzle is in the PDFs.
    pub fn placements(&self) -> Vec<Placement> {
        let position = |page, volume: &Volume| if self.is_folded() { side_of(page, volume.page_count()) } else { page };
        let imposed = |placement: &Placement| Placement {
            page: position(placement.page, &self.main),
            answer_page: placement.answer_page.map(|page| position(page, self.key.as_ref().unwrap_or(&self.main))),
        };
        self.placements.iter().map(imposed).collect()
    }
}

struct Paginator<'a> {
    design: &'a BookDesign,
    contents: &'a Contents<'a>,
    chapters: Vec<Range<usize>>,
    placements: Vec<Placement>,
    part_pages: Vec<usize>,
}

impl BookDesign {
    pub fn paginate<'a>(&'a self, contents: &'a Contents<'a>) -> Result<Book<'a>> {
        let counts: Vec<usize> = contents.chapters.iter().map(Vec::len).collect();
        let (mut parts, table) = self.parts(contents)?;
        let mut order = self.page_order(&counts, &parts);
        // The first table settles its own length, and the second has the true numbers.
        for table in table.into_iter().flat_map(|table| [table; 2]) {
            let listings = Paginator::new(self, contents, &order).listings(&parts);
            parts[table].pages =
                self.table_of_contents(&listings.into_iter().map(|(listing, _)| listing).collect::<Vec<_>>())?;
            order = self.page_order(&counts, &parts);
        }

        let (paginator, page_count_fault) =
            (Paginator::new(self, contents, &order), self.page_count_fault(&counts, &parts));
        let bookmark =
            |(listing, children): (Listing, _)| Bookmark { title: listing.title, page: listing.page - 1, children };
        let bookmarks = paginator.listings(&parts).into_iter().map(bookmark).collect();
        let mut part_pages: Vec<_> = parts.into_iter().map(|part| part.pages.into_iter()).collect();
        let mut main = paginator.volume(&order.main, &mut |part| part_pages[part].next());
        main.info.bookmarks = bookmarks;
        let mut key = (!order.key.is_empty()).then(|| paginator.volume(&order.key, &mut |_| None));
        key.iter_mut().for_each(|key| key.info.bookmarks = paginator.answer_bookmarks());
        Ok(Book { design: self, main, key, placements: paginator.placements, page_count_fault })
    }
}

impl<'a> Paginator<'a> {
    fn new(design: &'a BookDesign, contents: &'a Contents<'a>, order: &PageOrder) -> Self {
        let counts: Vec<usize> = contents.chapters.iter().map(Vec::len).collect();
        let mut placements = vec![Placement::default(); counts.iter().sum()];
        for (planned, page) in order.main.iter().zip(1..).chain(order.key.iter().zip(1..)) {
            let PlannedPage::Grids { puzzles, answers } = planned else { continue };
            for placement in &mut placements[puzzles.clone()] {
                if *answers { placement.answer_page = Some(page) } else { placement.page = page }
            }
        }
        Self { design, contents, chapters: ranges(&counts), placements, part_pages: order.part_pages.clone() }
    }

    fn volume(
        &self,
        pages: &[PlannedPage],
        next_of_part: &mut dyn FnMut(usize) -> Option<Box<dyn Page + 'a>>,
    ) -> Volume<'a> {
        let settings = &self.design.settings;
        let mut volume = Volume::new(&self.design.style, &settings.title, settings.author.as_deref());
        volume.is_plain = settings.profile.plain_file;
        for planned in pages {
            let made = match planned {
                PlannedPage::Blank => None,
                PlannedPage::Part(part) => next_of_part(*part),
                PlannedPage::Grids { puzzles, answers } => Some(self.grid_page(puzzles.clone(), *answers)),
            };
            volume.pages.push(made.unwrap_or_else(|| page(|_| Ok(()))));
        }
        volume
    }

    fn grid_page(&self, puzzles: Range<usize>, answers: bool) -> Box<dyn Page + 'a> {
        let settings = &self.design.settings;
        let in_same_file = settings.answer_place != AnswerPlace::SeparateFile;
        let chapter_of = |index: usize| self.chapters.partition_point(|chapter| chapter.end <= index);
        let grid_design = |chapter: usize| {
            let chapter = &self.design.chapters[chapter];
            chapter.answers.as_ref().filter(|_| answers).unwrap_or(&chapter.puzzles)
        };
        let tile = |index: usize| {
            let (chapter, Placement { page, answer_page }) = (chapter_of(index), self.placements[index]);
            let (label, page) = match (answers, in_same_file) {
                (true, _) => ("puzzle_on_page", Some(page)),
                (false, true) => ("answer_on_page", answer_page),
                (false, false) => ("answer_in_key", answer_page),
            };
            Tile {
                reference: page.map(|page| Reference { label, page, in_same_file }),
                pencil_marks: self.design.chapters[chapter].pencil_marks && !answers,
                qr: settings.matter.qr.as_deref().filter(|_| !answers),
                ..Tile::new(
                    self.contents.chapters[chapter][index - self.chapters[chapter].start],
                    answers,
                    &grid_design(chapter).pen,
                )
            }
        };
        Box::new(GridPage {
            layout: grid_design(chapter_of(puzzles.start)).layout.clone(),
            tiles: puzzles.map(tile).collect(),
        })
    }

    /// What the contents and the bookmarks list, in page order, each with the bookmarks beneath it.
    fn listings(&self, parts: &[Part]) -> Vec<(Listing, Vec<Bookmark>)> {
        let (design, dealt) = (self.design, || parts.iter().zip(self.part_pages.iter().copied()));
        let plain = |title: &str, page| Listing { title: title.to_owned(), details: String::new(), page };
        let opener =
            |slot| in_slot(parts, slot).find(|&part| parts[part].title.is_none()).map(|part| self.part_pages[part]);
        let mut listings: Vec<_> =
            dealt().filter_map(|(part, page)| Some((plain(part.title.as_ref()?, page), Vec::new()))).collect();
        for (index, (puzzles, printed)) in self.chapters.iter().zip(&self.contents.chapters).enumerate() {
            let page = opener(Slot::Opener(index)).unwrap_or(self.placements[puzzles.start].page);
            let listing = Listing {
                title: design.chapter_name(index, printed),
                details: design.chapter_details(index, printed),
                page,
            };
            let pages = pagefuls(0..printed.len(), &design.chapters[index].puzzles).map(|own| Bookmark {
                page: self.placements[puzzles.start + own.start].page - 1,
                title: design.range_name(&printed[own]),
                children: Vec::new(),
            });
            let pages: Vec<Bookmark> =
                pages.take(if self.placements.len() <= MOST_BOOKMARKED { usize::MAX } else { 0 }).collect();
            listings.push((listing, if pages.len() > 1 { pages } else { Vec::new() }));
        }
        if let (AnswerPlace::Back, Some(first)) =
            (design.settings.answer_place, self.placements.first().and_then(|first| first.answer_page))
        {
            let page = opener(Slot::BeforeAnswers).unwrap_or(first);
            listings.push((plain(design.style.labels.get("answers"), page), self.answer_bookmarks()));
        }
        listings.sort_by_key(|(listing, _)| listing.page);
        listings
    }

    fn answer_bookmarks(&self) -> Vec<Bookmark> {
        let bookmark = |(index, puzzles): (usize, &Range<usize>)| {
            let title = self.design.chapter_name(index, &self.contents.chapters[index]);
            Some(Bookmark { title, page: self.placements[puzzles.start].answer_page? - 1, children: Vec::new() })
        };
        self.chapters.iter().enumerate().filter_map(bookmark).collect()
    }
}
