//! One typeface: its data, its measurements and its shaping plans.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use harfrust::font::name::NameId;
use harfrust::font::{Blob, Kind};
use harfrust::{Buffer, Direction, Feature, Font, GlyphId, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use skrifa::FontRef;

use super::outline::trace;
use super::{Rect, Segment};

/// Every measurement is in ems, with y growing upwards from the baseline.
pub(crate) struct Face {
    data: Blob,
    index: u32,
    font: Font,
    file: Option<PathBuf>,
    /// Every label asks for this and for its ink, and the font is slow to answer.
    cap_height: OnceLock<f32>,
    /// For the first glyphs, which in any font are the common ones.
    ink_boxes: [OnceLock<Option<Rect>>; 256],
    /// Apart from the rest, so that threads shaping ordinary labels share no lock.
    latin_plan: OnceLock<ShapePlan>,
    other_plans: Mutex<FxHashMap<(Script, Direction), Arc<ShapePlan>>>,
}

impl Face {
    /// Reads TrueType or OpenType data, static or owned. `index` chooses a face of a collection.
    pub fn new(data: impl Into<Blob>, index: u32) -> Option<Self> {
        let data = data.into();
        let font = Font::new(data.clone(), index)?;
        let usable = matches!(font.kind(), Kind::Sfnt(..)) && font.charmap().has_unicode();
        usable.then(|| Self {
            data,
            index,
            font,
            file: None,
            cap_height: OnceLock::new(),
            ink_boxes: [const { OnceLock::new() }; _],
            latin_plan: OnceLock::new(),
            other_plans: Mutex::default(),
        })
    }

    pub(super) fn read_from(self, file: &Path) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    /// What an error calls the face: its file, if it has one.
    pub fn label(&self) -> String {
        self.file.as_ref().map_or_else(|| self.postscript_name(), |file| file.display().to_string())
    }

    /// The whole file, which may be a collection.
    pub fn data(&self) -> &[u8] {
        &self.data
    }

    pub fn index(&self) -> u32 {
        self.index
    }

    pub fn postscript_name(&self) -> String {
        let name = self.font.names().get(NameId::POSTSCRIPT_NAME).and_then(|name| name.english_or_first());
        name.map_or_else(|| "Unnamed".to_owned(), |name| name.name().to_string())
    }

    pub fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.font.glyph_metrics().h_advance(GlyphId::from(glyph)))
    }

    pub fn cap_height(&self) -> f32 {
        const TYPICAL: f32 = 0.7;
        *self.cap_height.get_or_init(|| {
            let stated = self.font.metrics().cap_height.map(|height| self.ems(height.to_f64() as f32));
            stated.filter(|&height| height > 0.0).unwrap_or(TYPICAL)
        })
    }

    /// The top and bottom of a line of text. The bottom is negative.
    pub fn ascent_and_descent(&self) -> (f32, f32) {
        let line = self.font.metrics().h_line();
        line.map_or((0.8, -0.2), |line| {
            (self.ems(line.ascender.to_f64() as f32), self.ems(line.descender.to_f64() as f32))
        })
    }

    /// The left, bottom, right and top of a box that holds any glyph.
    pub fn bounds(&self) -> [f32; 4] {
        let bounds = self.font.metrics().bounds;
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|edge| self.ems(edge.to_f64() as f32))
    }

    /// A glyph's shape at `size`, with y growing downwards as on a page. A blank has no segments.
    pub fn outline(&self, glyph: u16, size: f32) -> crate::error::Result<Vec<Segment>> {
        let font = FontRef::from_index(&self.data, self.index).ok();
        font.and_then(|font| trace(&font, glyph.into(), size)).ok_or_else(|| {
            crate::Error::new(format!("the font {} is damaged: glyph {glyph} cannot be drawn", self.label()))
                .help("use another copy of it, or another font")
        })
    }

    /// The box of a glyph's ink, if it has any, with y growing downwards as on a page.
    pub(super) fn ink_box(&self, glyph: u16) -> Option<Rect> {
        let measure = || {
            let ink = self.font.glyph_metrics().extents(GlyphId::from(glyph)).filter(|ink| ink.width > 0.0)?;
            let [left, top, width, height] =
                [ink.x_bearing, -ink.y_bearing, ink.width, ink.height].map(|n| self.ems(n));
            Some(Rect::new(left, top, width, height))
        };
        self.ink_boxes.get(usize::from(glyph)).map_or_else(measure, |known| *known.get_or_init(measure))
    }

    pub(super) fn covers(&self, character: char) -> bool {
        self.font.charmap().map_unicode(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    pub(super) fn ems(&self, font_units: f32) -> f32 {
        font_units / f32::from(self.font.units_per_em())
    }

    /// Turns the buffer's characters into glyphs, and says whether that worked.
    pub(super) fn shape(&self, buffer: &mut Buffer, script: Script, direction: Direction) -> bool {
        let shared;
        let plan = if (script, direction) == (Script::LATIN, Direction::LeftToRight) {
            self.latin_plan.get_or_init(|| self.plan(script, direction))
        } else {
            let mut plans = self.other_plans.lock().unwrap_or_else(PoisonError::into_inner);
            shared =
                Arc::clone(plans.entry((script, direction)).or_insert_with(|| self.plan(script, direction).into()));
            &*shared
        };
        buffer.set_script(Some(script));
        buffer.set_direction(direction);
        harfrust::shape(&ShaperFont::new(&self.font), buffer, ShapeOptions::new().plan(Some(plan))).is_ok()
    }

    fn plan(&self, script: Script, direction: Direction) -> ShapePlan {
        // In these scripts a ligature is only ornament, and it hinders searching. Others need theirs.
        let ornamental = [Script::LATIN, Script::GREEK, Script::CYRILLIC].contains(&script);
        let no_ligatures = [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
        ShapePlan::new(&self.font, direction, Some(script), None, if ornamental { &no_ligatures } else { &[] })
    }
}
