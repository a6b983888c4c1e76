//! The wrap-around cover: back, spine and front on one page.

mod colour;
mod panels;

use std::sync::Arc;

pub(crate) use colour::Colour;
use panels::Panels;

use super::paper::{INCH, LONGEST};
use super::sheet::{Sheet, Style};
use super::{Length, PrintedPuzzle, Settings};
use crate::error::{Error, Result};
use crate::frame::{Document, DocumentInfo, Fonts, Frame, Image, Ink, Item, Path, Rect, path};

const LEAST_DPI: f32 = 300.0;
/// How far the barcode's space lies from the spine and the foot.
const BARCODE_INSET: f32 = 0.25 * INCH;

pub(crate) struct CoverDesign {
    pub colour: Colour,
    pub image: Option<Arc<Image>>,
    pub title_on_image: bool,
    pub blurb: String,
    pub spine: Option<Length>,
}

pub(crate) struct Cover<'a> {
    fonts: &'a Fonts,
    frame: Frame,
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Document for Cover<'_> {
    fn fonts(&self) -> &Fonts {
        self.fonts
    }

    fn info(&self) -> DocumentInfo {
        DocumentInfo::default()
    }

    fn page_count(&self) -> usize {
        1
    }

    fn draw_page(&self, _: usize) -> Result<Frame> {
        Ok(self.frame.clone())
    }
}

fn fill(sheet: &mut Sheet, area: Rect, ink: Ink) {
    sheet.paint(Path::filled(path::rectangle(area), ink));
}

/// A spine that was typed in goes stale when the book grows.
fn doubt_spine(given: Length, by_formula: Option<f32>, pages: usize) -> Option<String> {
    let (usual, leeway) = by_formula.map_or((pages as f32 * 0.0023 * INCH, 0.25), |exact| (exact, 0.03));
    ((given.0 - usual).abs() > leeway * usual + 0.03 * INCH).then(|| {
        format!(
            "`spine` is {given}, and {pages} pages usually make about {}; check it against the printer's template",
            Length(usual)
        )
    })
}

/// Fills `area` with the image, and warns of what will not print well. `part` is the area's name.
fn place_image(sheet: &mut Sheet, image: &Arc<Image>, area: Rect, part: &str, warnings: &mut Vec<String>) {
    let scale = (area.width / image.width as f32).max(area.height / image.height as f32);
    let (width, height) = (scale * image.width as f32, scale * image.height as f32);
    let centred = Rect::new(area.centre().x - width / 2.0, area.centre().y - height / 2.0, width, height);
    sheet.items.push(Item::Image(centred, image.clone()));

    let cropped = 1.0 - area.width * area.height / (width * height);
    if cropped > 0.1 {
        let [across, down] = [area.width, area.height].map(Length);
        warnings.push(format!(
            "the image fills {part}, and {:.0}% of it is cropped; the space is {across} by {down}",
            100.0 * cropped
        ));
    }
    let dpi = INCH / scale;
    if dpi < LEAST_DPI - 0.5 {
        let [across, down] = [area.width, area.height].map(|side| (side / INCH * LEAST_DPI).ceil());
        warnings.push(format!(
            "the image prints at {dpi:.0} dpi, under 300 dpi; use one of {across}×{down} pixels or more"
        ));
    }
}

/// The cover of a book with this many `pages`.
pub(crate) fn cover<'a>(
    style: &'a Style,
    settings: &Settings,
    design: &CoverDesign,
    puzzles: &[PrintedPuzzle],
    pages: usize,
) -> Result<Cover<'a>> {
    let profile = &settings.profile;
    let trim = style.paper;
    let bleed = settings.profile.bleed;
    let by_formula = profile.spine_per_page.map(|per_page| pages as f32 * per_page + profile.spine_extra);
    let spine = design.spine.map(|spine| spine.0).or(by_formula).ok_or_else(|| {
        Error::new(format!("{} gives the spine's width only in its own cover template", profile.name)).help(format!(
            "get the template for {pages} pages, and set spine = \"0.5in\" (or whatever it says) under [cover]"
        ))
    })?;
    let whole = Rect::new(0.0, 0.0, 2.0 * (trim.width + bleed) + spine, trim.height + 2.0 * bleed);
    if whole.width.max(whole.height) > LONGEST {
        return Err(Error::new(format!("the cover would be over {}, the limit for a page", Length(LONGEST)))
            .help("use smaller paper, or a thinner spine"));
    }
    let back = Rect::new(bleed, bleed, trim.width, trim.height);
    let spine = Rect { left: back.right(), width: spine, ..back };
    let front = Rect { left: spine.right(), ..back };
    let barcode = profile.barcode.map(|size| {
        Rect::new(
            back.right() - BARCODE_INSET - size.width,
            back.bottom() - BARCODE_INSET - size.height,
            size.width,
            size.height,
        )
    });

    let mut sheet = Sheet::new(style, 1);
    let mut warnings = Vec::new();
    let panels = Panels { settings, design, puzzles };
    if let Some(given) = design.spine
        && let Some(doubt) = doubt_spine(given, by_formula, pages)
    {
        warnings.push(doubt);
    }
    let shape = |image: &Image| image.width as f32 / image.height as f32;
    let wraps = design.image.as_deref().is_some_and(|image| shape(image) > 0.85 * whole.width / whole.height);
    let front_with_bleed = Rect { left: front.left, width: front.width + bleed, ..whole };
    if let Some(image) = &design.image {
        if wraps {
            place_image(&mut sheet, image, whole, "the whole cover", &mut warnings);
        } else {
            place_image(&mut sheet, image, front_with_bleed, "the front", &mut warnings);
        }
        if design.title_on_image {
            panels.title_band(&mut sheet, front, front_with_bleed)?;
        }
    } else {
        panels.front(&mut sheet, front, front_with_bleed)?;
    }
    if !wraps {
        fill(&mut sheet, Rect { width: front.left, ..whole }, design.colour.ink());
        if pages >= profile.spine_text_from {
            let has_text = panels.spine(&mut sheet, spine, profile.spine_clearance)?;
            if !has_text {
                warnings.push("the spine is too narrow for legible text, and has none".to_owned());
            }
        }
    }
    if !wraps || !design.blurb.is_empty() {
        let bottom = barcode.map_or(back.bottom(), |barcode| barcode.top);
        panels.back(&mut sheet, Rect { height: bottom - back.top, ..back }, wraps)?;
    }
    if let Some(barcode) = barcode {
        fill(&mut sheet, barcode, Ink::WHITE);
    }

    let [width, height, spine] = [whole.width, whole.height, spine.width].map(Length);
    let summary = format!("The cover is {width} by {height}, with a spine of {spine} for {pages} pages.");
    Ok(Cover {
        fonts: &style.fonts,
        frame: Frame { width: whole.width, height: whole.height, items: sheet.items },
        summary,
        warnings,
    })
}
