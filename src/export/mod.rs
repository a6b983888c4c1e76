//! Back ends, which turn frames into files.

mod pdf;
mod png;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use self::png::to_png;
pub(crate) use pdf::{PdfError, starts_pdf_of_several_pages, write_pdf};
pub(crate) use svg::to_svg;

fn images_need_pdf() -> crate::Error {
    crate::Error::new("a page with an image can be written only as PDF")
}
