//! Reads an SVG: as paths if it is flat colours alone, and otherwise as pixels enough for print.

mod cost;
mod markup;
mod paths;
mod refusals;
mod styles;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use cost::Cost;
use image::{ImageFormat, RgbaImage};
use markup::Scales;
use refusals::{blank, outside, too_complex, unreadable};
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Tree};
use tiny_skia::{NonZeroRect, Pixmap, Transform as Matrix};

use super::picture::{DRAWING_SIDE, Detail};
use super::{Image, Picture, Rect, bundled};
use crate::error::{Error, Result};
use crate::world::World;

const MOST_MEGABYTES: usize = 20;

pub(super) fn decode(world: &dyn World, name: &str, file: &[u8], detail: Detail) -> Result<Picture> {
    let text = String::from_utf8_lossy(file);
    if !text.contains("<svg") {
        return Err(Image::wrong_format());
    }
    if file.len() > MOST_MEGABYTES << 20 {
        return Err(
            Error::new(format!("it is larger than {MOST_MEGABYTES} MB, the limit for an SVG")).help("save it as a PNG")
        );
    }
    let drawn = catch_unwind(AssertUnwindSafe(|| draw(&parse(world, &text)?, name, detail)));
    drawn.unwrap_or_else(|_| Err(unreadable("its shapes cannot be drawn")))
}

fn parse(world: &dyn World, text: &str) -> Result<Tree> {
    let mut scales = Scales::default();
    scales.add_markup(text)?;
    let scales = Mutex::new(scales);
    // usvg would leave out an image that it cannot have, and say nothing.
    let fault = OnceLock::new();
    let mut options = Options { font_family: bundled::SANS.to_owned(), ..Options::default() };
    options.image_href_resolver = ImageHrefResolver {
        resolve_string: Box::new(|address, _| {
            fault.get_or_init(|| outside(address));
            None
        }),
        resolve_data: Box::new(|_, file, options| {
            let image = fault.get().is_none().then(|| embedded(file, options, &scales))?;
            image.map_err(|error| fault.set(error.within("an image inside it"))).ok()
        }),
    };
    // Finding the installed fonts takes a while.
    if text.contains("<text") {
        let fonts = options.fontdb_mut();
        *fonts = world.installed_fonts().clone();
        bundled::add_to(fonts);
        fonts.set_sans_serif_family(bundled::SANS);
        fonts.set_serif_family("Literata");
    }
    let tree = Tree::from_str(text, &options).map_err(unreadable)?;
    fault.get().cloned().map_or(Ok(tree), Err)
}

/// It is held to the limits of any other picture.
fn embedded(file: Arc<Vec<u8>>, options: &Options, scales: &Mutex<Scales>) -> Result<ImageKind> {
    let scales = || scales.lock().unwrap_or_else(PoisonError::into_inner);
    let Ok(format) = image::guess_format(&file) else {
        scales().add_markup(str::from_utf8(&file).map_err(|_| Image::wrong_format())?)?;
        let inner = ImageHrefResolver::default_data_resolver()("image/svg+xml", file, options);
        return inner.ok_or_else(Image::wrong_format);
    };
    let image = Image::decode("", file.to_vec(), format)?;
    scales().add(f64::from(image.width) * f64::from(image.height) / 4.0)?;
    Ok(if format == ImageFormat::Png { ImageKind::PNG(file) } else { ImageKind::JPEG(file) })
}

/// The picture's size with this longer side, and the matrix that draws it so.
///
/// A small drawing left on an editor's default page is cut out of it.
fn scaled(tree: &Tree, longer_side: f32) -> (f32, f32, Matrix) {
    let page = tree.size().to_non_zero_rect(0.0, 0.0);
    let is_lost = |ink: &NonZeroRect| ink.width() < 0.45 * page.width() && ink.height() < 0.45 * page.height();
    let shown = tree.root().abs_layer_bounding_box().filter(is_lost).unwrap_or(page);
    let scale = longer_side / shown.width().max(shown.height());
    let matrix = Matrix::from_scale(scale, scale).pre_translate(-shown.left(), -shown.top());
    (scale * shown.width(), scale * shown.height(), matrix)
}

fn draw(tree: &Tree, name: &str, detail: Detail) -> Result<Picture> {
    let cost_at = |side: u32| {
        let (width, height, matrix) = scaled(tree, side as f32);
        Cost::of(tree.root(), matrix, f64::from(width * height))
    };
    cost_at(DRAWING_SIDE as u32)?;
    let (width, height, matrix) = scaled(tree, DRAWING_SIDE);
    if let Some(stamp) = paths::as_paths(tree, Rect::new(0.0, 0.0, width, height), matrix) {
        return if stamp.paths.is_empty() { Err(blank()) } else { Ok(Picture::Drawing(Arc::new(stamp))) };
    }
    let wanted = detail.longer_side();
    let mut sides = [wanted, wanted * 2 / 3, wanted / 3].into_iter();
    let side = sides.find(|&side| cost_at(side).is_ok_and(|cost| cost.can_be_rasterised()));
    let side = side.ok_or_else(|| too_complex("its filters, patterns and layers would take too long to draw"))?;
    // With a name, it gets a warning wherever its pixels are too few.
    as_pixels(tree, side, (side < wanted).then(|| name.to_owned()))
}

fn as_pixels(tree: &Tree, longer_side: u32, name: Option<String>) -> Result<Picture> {
    let (width, height, matrix) = scaled(tree, longer_side as f32);
    let [width, height] = [width, height].map(|side| side.round() as u32);
    let too_thin = || Error::new("the SVG is too thin to print").help("check its width and height");
    let mut pixmap = Pixmap::new(width, height).ok_or_else(too_thin)?;
    resvg::render(tree, matrix, &mut pixmap.as_mut());
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(blank());
    }
    let pixels = RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(too_thin)?;
    Ok(Picture::Pixels(Arc::new(Image::of(name, pixels.into()))))
}
