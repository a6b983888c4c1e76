//! The PNG back end.

use std::collections::hash_map::Entry;
use std::io::Write;

use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit};
use rustc_hash::FxHashMap;
use tiny_skia::{Color, FillRule, Paint, Pixmap, Transform as Matrix};

use crate::error::{Error, Result};
use crate::frame::{FontId, Fonts, Frame, GlyphRun, Ink, Item, Path};

const MOST_PIXELS: f64 = 100e6;

/// The page in 8-bit grey, on white.
pub(crate) fn to_png(frame: &Frame, fonts: &Fonts, dpi: u32) -> Result<Vec<u8>> {
    let scale = f64::from(dpi) / 72.0;
    let [width, height] = [frame.width, frame.height].map(|points| (f64::from(points) * scale).round());
    let size = || format!("at {dpi} dpi the image would be {width} by {height} pixels");
    if width * height > MOST_PIXELS {
        let millions = MOST_PIXELS / 1e6;
        return Err(Error::new(format!("{}, over the limit of {millions} million", size())).help("lower --dpi"));
    }
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(|| Error::new(size()).help("raise --dpi"))?;
    pixmap.fill(Color::WHITE);
    let mut painter = Painter { pixmap, fonts, glyphs: FxHashMap::default() };
    painter.items(&frame.items, Matrix::from_scale(scale as f32, scale as f32))?;
    encode(&painter.pixmap, dpi).map_err(|cause| Error::new(format!("cannot encode the PNG: {cause}")))
}

fn encode(pixmap: &Pixmap, dpi: u32) -> Result<Vec<u8>, EncodingError> {
    const METRES_PER_INCH: f64 = 0.0254;
    let per_metre = (f64::from(dpi) / METRES_PER_INCH).round() as u32;
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for row in pixmap.pixels().chunks(pixmap.width() as usize) {
        rows.write_all(&row.iter().map(|pixel| pixel.red()).collect::<Vec<_>>())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(file)
}

struct Painter<'a> {
    pixmap: Pixmap,
    fonts: &'a Fonts,
    /// One em in size, and `None` for a blank.
    glyphs: FxHashMap<(FontId, u16), Option<tiny_skia::Path>>,
}

impl Painter<'_> {
    fn items(&mut self, items: &[Item], matrix: Matrix) -> Result<()> {
        for item in items {
            match item {
                Item::Path(path) => self.path(path, matrix),
                Item::Text(run) => self.text(run, matrix)?,
                Item::Stamp(origin, stamp) => {
                    for path in &stamp.paths {
                        self.path(path, matrix.pre_translate(origin.x, origin.y));
                    }
                }
                Item::Group(transform, members) => self.items(members, matrix.pre_concat(transform.to_skia()))?,
                Item::Image(..) => return Err(super::images_need_pdf()),
                Item::Link(..) => {}
            }
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, matrix: Matrix) {
        let Some(shape) = path.to_skia() else { return };
        if let Some(ink) = path.fill {
            self.pixmap.fill_path(&shape, &paint(ink), FillRule::Winding, matrix, None);
        }
        if let Some(stroke) = path.stroke {
            self.pixmap.stroke_path(&shape, &paint(stroke.ink), &stroke.to_skia(), matrix, None);
        }
    }

    fn text(&mut self, run: &GlyphRun, matrix: Matrix) -> Result<()> {
        let paint = paint(run.ink);
        for glyph in &run.glyphs {
            let shape = match self.glyphs.entry((run.font, glyph.id)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(Path::filled(self.fonts.face(run.font).outline(glyph.id, 1.0)?, run.ink).to_skia())
                }
            };
            if let Some(shape) = shape {
                let matrix = matrix.pre_translate(glyph.at.x, glyph.at.y).pre_scale(run.size, run.size);
                self.pixmap.fill_path(shape, &paint, FillRule::Winding, matrix, None);
            }
        }
        Ok(())
    }
}

/// A colour becomes the grey that looks as light.
fn paint(ink: Ink) -> Paint<'static> {
    let [red, green, blue] = ink.rgb().map(f32::from);
    let grey = (0.299 * red + 0.587 * green + 0.114 * blue).round() as u8;
    let mut paint = Paint::default();
    paint.set_color_rgba8(grey, grey, grey, u8::MAX);
    paint
}
