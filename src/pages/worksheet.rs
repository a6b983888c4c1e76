//! A class's sheets, and the teacher's key.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::grid_art::GridPen;
use super::grid_page::{GridLayout, GridPage, GridSurround};
use super::sheet::{Sheet, Style};
use super::tile::{Caption, Tile, TilePen, fit_across};
use super::volume::Page;
use super::{Chapter, PerPage, Placement, PrintedPuzzle, Settings, Volume};
use crate::error::Result;
use crate::frame::{Bookmark, Weight};

/// One pupil's sheet.
pub(crate) struct Handout<'a> {
    pub name: Option<&'a str>,
    pub code: &'a str,
    pub chapter: &'a Chapter,
    pub exhibits: Vec<PrintedPuzzle<'a>>,
}

pub(crate) struct ClassSet<'a> {
    pub sheets: Volume<'a>,
    pub key: Volume<'a>,
    placements: Vec<Placement>,
}

impl ClassSet<'_> {
    /// In the order of the puzzles.
    pub fn into_placements(self) -> Vec<Placement> {
        self.placements
    }
}

struct HandoutPage<'a> {
    grids: GridPage<'a>,
    handout: &'a Handout<'a>,
}

impl Page for HandoutPage<'_> {
    fn draw(&self, sheet: &mut Sheet) -> Result<()> {
        let surround = &self.grids.layout.surround;
        self.grids.draw(sheet)?;
        if let (Some(line), Some(name)) = (&surround.name_line, self.handout.name) {
            line.fill_in(sheet, sheet.area.top + surround.heading.height(), name)?;
        }
        surround.footer.draw_mark(sheet, &self.handout.label(sheet.style))
    }
}

impl<'a> Handout<'a> {
    fn label(&self, style: &Style) -> String {
        style.labels.fill("sheet", &[("code", &self.code)])
    }

    /// Its puzzles as the pupil sees them, numbered from 1.
    fn numbered(&self) -> impl Iterator<Item = PrintedPuzzle<'a>> {
        self.exhibits.iter().zip(1..).map(|(printed, number)| PrintedPuzzle { number, ..*printed })
    }

    /// What the key says under one of its answers.
    fn note(&self, style: &Style, printed: PrintedPuzzle, with_code: bool) -> String {
        let number = (self.exhibits.len() > 1).then(|| style.labels.fill("puzzle", &[("number", &printed.number)]));
        let parts = [with_code.then(|| self.code.to_owned()), number, Some(style.labels.level(printed.level))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// With `shared`, pupils have the same sheets, and the key shows each only once.
pub(crate) fn class_set<'a>(
    style: &'a Style,
    settings: &Settings,
    handouts: &'a [Handout<'a>],
    hides_levels: bool,
    shared: bool,
) -> Result<ClassSet<'a>> {
    let volume = || Volume::new(style, &settings.title, settings.author.as_deref());
    let mut set = ClassSet { sheets: volume(), key: volume(), placements: Vec::new() };
    let mut designs: Vec<(&Chapter, Arc<GridLayout>, Arc<TilePen>)> = Vec::new();
    for (index, handout) in handouts.iter().enumerate() {
        let chapter = handout.chapter;
        let design = designs.iter().position(|design| design.0 == chapter).unwrap_or(designs.len());
        if design == designs.len() {
            let (subheading, name_line) =
                (settings.subheading(chapter.title.as_deref()), settings.name_line || handout.name.is_some());
            let mut surround = GridSurround::new(style, settings, &subheading, name_line)?.with_rules(
                style,
                &[(chapter.kind, &chapter.symbols)],
                false,
            )?;
            surround.footer.is_numbered = false;
            let layout = surround.lay_out_puzzles(style, chapter)?;
            let pen = TilePen::new(
                style,
                chapter.kind,
                &chapter.symbols,
                layout.tiling.tile,
                &settings.levels,
                chapter.per_page.get(),
            )?;
            designs.push((chapter, Arc::new(layout), Arc::new(pen)));
        }
        let (_, layout, pen) = &designs[design];
        let caption = || Caption::Standard { number: handout.exhibits.len() > 1, level: !hides_levels };
        let tiles = handout
            .numbered()
            .map(|printed| Tile {
                caption: caption(),
                pencil_marks: chapter.pencil_marks,
                ..Tile::new(printed, false, pen)
            })
            .collect();
        set.sheets.pages.push(Box::new(HandoutPage { grids: GridPage { layout: layout.clone(), tiles }, handout }));
        set.sheets.info.bookmarks.extend(handout.name.map(|name| Bookmark {
            title: name.to_owned(),
            page: index,
            children: Vec::new(),
        }));
    }

    let answer_pages = if shared {
        add_shared_to_key(&mut set.key, settings, handouts)?
    } else {
        add_to_key(&mut set.key, settings, handouts, None)?
    };
    for (pages, page) in answer_pages.into_iter().zip(1..) {
        set.placements.extend(pages.into_iter().map(|answer_page| Placement { page, answer_page: Some(answer_page) }));
    }
    Ok(set)
}

/// Adds the answers to each different sheet once, under the names of all who have it, and gives each handout's pages.
fn add_shared_to_key<'a>(
    key: &mut Volume<'a>,
    settings: &Settings,
    handouts: &[Handout<'a>],
) -> Result<Vec<Vec<usize>>> {
    let mut names_by_code: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    for handout in handouts {
        let names = names_by_code.entry(handout.code).or_default();
        if let Some(name) = handout.name {
            names.push(name);
        }
    }
    let mut pages_by_code = FxHashMap::default();
    for handout in handouts {
        // Only the first with each code finds its names still there.
        if let Some(names) = names_by_code.remove(handout.code) {
            let pages = add_to_key(key, settings, std::slice::from_ref(handout), Some(&names.join(", ")))?;
            pages_by_code.insert(handout.code, pages.concat());
        }
    }
    Ok(handouts.iter().map(|handout| pages_by_code[handout.code].clone()).collect())
}

/// Adds the handouts' answers, as many to a page as leaves every name legible, and gives their pages.
/// `sharers` lists those who have a shared sheet, and stands in for a name over each answer.
fn add_to_key<'a>(
    key: &mut Volume<'a>,
    settings: &Settings,
    handouts: &[Handout<'a>],
    sharers: Option<&str>,
) -> Result<Vec<Vec<usize>>> {
    let style = key.style;
    let mut answers = Vec::new();
    for (index, handout) in handouts.iter().enumerate() {
        let name = handout.name.filter(|_| sharers.is_none());
        let caption = name.map_or_else(|| handout.label(style), str::to_owned);
        answers.extend(
            handout
                .numbered()
                .map(|printed| (index, printed, caption.clone(), handout.note(style, printed, name.is_some()))),
        );
    }
    let Some(largest) =
        handouts.iter().map(|handout| handout.chapter.kind).max_by_key(|&kind| GridPen::least_side(style, kind) as u32)
    else {
        return Ok(Vec::new());
    };

    let plain = || GridSurround::new(style, settings, style.labels.get("answers"), false);
    // A list too long for the page is left out, since the code says whose answer it is.
    let surround = plain()?.with_note(style, sharers.unwrap_or_default(), 12).or_else(|_| plain())?;
    let fits = |&count: &PerPage| {
        let size = surround.tiling(style, count).tile;
        let texts_fit = |(_, _, caption, note): &(_, _, String, String)| {
            fit_across(style, size, caption, Weight::Bold).and(fit_across(style, size, note, Weight::Regular)).is_ok()
        };
        size.side >= GridPen::least_side(style, largest) && answers.iter().all(texts_fit)
    };
    let enough = PerPage::ALL.into_iter().find(|count| count.get() >= answers.len()).unwrap_or(PerPage::TWELVE);
    let most = PerPage::ALL.into_iter().filter(|&count| count <= enough).rfind(fits);
    let per_page = settings.answers_per_page.or(most).unwrap_or(PerPage::ONE);
    let layout = Arc::new(
        surround.lay_out(style, largest, per_page, "answers").map_err(|error| error.reblame("answers.per_page"))?,
    );

    let (mut pens, mut pages) = (Vec::new(), vec![Vec::new(); handouts.len()]);
    for answers in answers.chunks(per_page.get()) {
        let mut tiles = Vec::new();
        for (index, printed, caption, note) in answers.iter().cloned() {
            let chapter = handouts[index].chapter;
            let pen = pens.iter().position(|(other, _)| *other == chapter).unwrap_or(pens.len());
            if pen == pens.len() {
                pens.push((
                    chapter,
                    Arc::new(TilePen::new(style, chapter.kind, &chapter.symbols, layout.tiling.tile, &[], 1)?),
                ));
            }
            tiles.push(Tile {
                caption: Caption::Text(caption),
                note: Some(note),
                ..Tile::new(printed, true, &pens[pen].1)
            });
            pages[index].push(key.pages.len() + 1);
        }
        key.pages.push(Box::new(GridPage { layout: layout.clone(), tiles }));
    }
    Ok(pages)
}
