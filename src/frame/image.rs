//! Reads a picture into a form that can be printed: upright, opaque, and grey or RGB.

use std::fmt;
use std::io::Cursor;
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};

use crate::error::{Error, Result};
use crate::world::World;

const MOST_MEGABYTES: u64 = 100;
const MOST_PIXELS: u64 = 100_000_000;

pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    /// Otherwise it is RGB.
    pub is_grey: bool,
    pub data: ImageData,
}

pub(crate) enum ImageData {
    /// A whole file.
    Jpeg(Vec<u8>),
    /// A byte a channel, in rows from the top.
    Samples(Vec<u8>),
}

impl fmt::Debug for Image {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Image({}x{})", self.width, self.height)
    }
}

impl Image {
    /// Reads a PNG or a JPEG, whatever its name ends in.
    pub fn read(world: &dyn World, path: &Path) -> Result<Self> {
        Self::decode(world.read(path, "an image", MOST_MEGABYTES)?).map_err(|error| error.within(path.display()))
    }

    fn decode(file: Vec<u8>) -> Result<Self> {
        let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(&file) else {
            return Err(Error::new("not a PNG or JPEG image").help("save it as one of those"));
        };
        let mut decoder = ImageReader::with_format(Cursor::new(&file), format).into_decoder().map_err(damaged)?;
        check_size(&decoder)?;
        let embeddable = format == ImageFormat::Jpeg && is_embeddable_jpeg(&file)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        // Even a JPEG that is kept as it is gets decoded, to find damage before a printer does.
        let mut pixels = flatten(DynamicImage::from_decoder(decoder).map_err(damaged)?);
        pixels.apply_orientation(orientation);
        let (width, height) = (pixels.width(), pixels.height());
        let is_grey = !pixels.color().has_color();
        let as_it_is = embeddable && orientation == Orientation::NoTransforms;
        let data = if as_it_is { ImageData::Jpeg(file) } else { ImageData::Samples(pixels.into_bytes()) };
        Ok(Self { width, height, is_grey, data })
    }
}

fn damaged(cause: impl fmt::Display) -> Error {
    Error::new(format!("the image is damaged: {}", cause.to_string().trim())).help("save it again as a PNG or JPEG")
}

fn check_size(header: &impl ImageDecoder) -> Result<()> {
    let (width, height) = header.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let millions = MOST_PIXELS / 1_000_000;
        return Err(Error::new(format!("{width} by {height} pixels is over the limit of {millions} million"))
            .help("scale it down; 300 pixels an inch is enough for print"));
    }
    if header.total_bytes() > 4 * MOST_PIXELS {
        return Err(Error::new(format!("{width} by {height} pixels is too many at 16 bits a channel"))
            .help("save it with 8 bits a channel"));
    }
    Ok(())
}

/// Whether a PDF can hold the file as grey or RGB. Fails if it is cut short, which the decoder would forgive.
fn is_embeddable_jpeg(file: &[u8]) -> Result<bool> {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    let mut rest = &file[2..];
    let mut embeddable = false;
    loop {
        rest = match *rest {
            [0xFF, START_OF_SCAN, ..] if rest.windows(2).any(|pair| pair == END_OF_IMAGE) => return Ok(embeddable),
            [] | [0xFF, START_OF_SCAN, ..] => return Err(damaged("it is cut short")),
            [0xFF, marker @ 0xC0..=0xFE, high, low, ..] => {
                // A baseline, extended or progressive frame, of 8 bits and 1 or 3 channels.
                embeddable |= marker <= 0xC2 && matches!(rest[4..], [8, _, _, _, _, 1 | 3, ..]);
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            _ => &rest[1..],
        };
    }
}

/// Lays the picture on white paper, at 8 bits a channel.
fn flatten(pixels: DynamicImage) -> DynamicImage {
    let (width, height) = (pixels.width(), pixels.height());
    let flat = match (pixels.color().has_color(), pixels.color().has_alpha()) {
        (false, false) => Some(pixels.into_luma8().into()),
        (true, false) => Some(pixels.into_rgb8().into()),
        (false, true) => {
            GrayImage::from_raw(width, height, on_white(pixels.into_luma_alpha8().into_raw(), 1)).map(Into::into)
        }
        (true, true) => RgbImage::from_raw(width, height, on_white(pixels.into_rgba8().into_raw(), 3)).map(Into::into),
    };
    flat.expect("every pixel is kept")
}

/// Each pixel is `channels` samples and an alpha. Works in place, since there may be hundreds of megabytes.
fn on_white(mut samples: Vec<u8>, channels: usize) -> Vec<u8> {
    let pixel_count = samples.len() / (channels + 1);
    for pixel in 0..pixel_count {
        let (from, to) = (pixel * (channels + 1), pixel * channels);
        let alpha = u16::from(samples[from + channels]);
        for channel in 0..channels {
            samples[to + channel] = 255 - ((u16::from(255 - samples[from + channel]) * alpha + 127) / 255) as u8;
        }
    }
    samples.truncate(pixel_count * channels);
    samples.shrink_to_fit();
    samples
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbaImage};

    use super::*;
    use crate::machine::Machine;

    fn encode(pixels: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        pixels.into().write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    /// Black on the left and white on the right.
    fn halves(format: ImageFormat) -> Vec<u8> {
        encode(RgbImage::from_fn(64, 32, |x, _| Rgb([if x < 32 { 0 } else { 255 }; 3])), format)
    }

    #[test]
    fn transparency_shows_white() {
        let pixels = RgbaImage::from_raw(3, 1, vec![9, 8, 7, 255, 0, 0, 0, 0, 255, 0, 0, 128]).unwrap();
        let image = Image::decode(encode(pixels, ImageFormat::Png)).unwrap();
        assert!(matches!(image.data, ImageData::Samples(all) if all == [9, 8, 7, 255, 255, 255, 255, 127, 127]));
    }

    #[test]
    fn only_an_upright_jpeg_is_kept_as_it_is() {
        let mut file = halves(ImageFormat::Jpeg);
        assert!(matches!(Image::decode(file.clone()).unwrap().data, ImageData::Jpeg(kept) if kept == file));

        let turn_clockwise =
            b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        file.splice(2..2, *turn_clockwise);
        let image = Image::decode(file).unwrap();
        assert_eq!((image.width, image.height), (32, 64));
        assert!(matches!(image.data, ImageData::Samples(all) if all[31 * 3] < 9 && all[63 * 32 * 3] > 246));
    }

    #[test]
    fn a_bad_file_is_named() {
        let (png, jpeg) = (halves(ImageFormat::Png), halves(ImageFormat::Jpeg));
        let mut huge = jpeg.clone();
        let frame = huge.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
        huge[frame + 5..frame + 9].fill(0x70);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cover.png");
        for (file, cause) in [
            (&png[..png.len() / 2], "damaged"),
            (&jpeg[..jpeg.len() - 20], "damaged"),
            (&huge[..], "100 million"),
            (&b"GIF89a"[..], "not a PNG or JPEG"),
        ] {
            std::fs::write(&path, file).unwrap();
            let error = Image::read(&Machine, &path).unwrap_err();
            assert!(error.message().contains("cover.png") && error.message().contains(cause), "{error}");
        }
    }
}
