//! Imposition: pages two to a side, in the order that folds into a booklet.

use crate::error::Result;
use crate::frame::{Document, DocumentInfo, Fonts, Frame, Item, Point, Transform};

/// The pages must be a multiple of four.
pub(super) struct Booklet<'a> {
    pub pages: &'a dyn Document,
}

/// The side of a sheet, from 1, on which a page falls.
pub(super) fn side_of(page: usize, pages: usize) -> usize {
    page.min(pages + 1 - page)
}

impl Document for Booklet<'_> {
    fn fonts(&self) -> &Fonts {
        self.pages.fonts()
    }

    fn info(&self) -> DocumentInfo {
        DocumentInfo { bookmarks: Vec::new(), ..self.pages.info() }
    }

    fn page_count(&self) -> usize {
        self.pages.page_count() / 2
    }

    fn draw_page(&self, side: usize) -> Result<Frame> {
        let mut pages = [self.pages.page_count() - 1 - side, side];
        pages.rotate_left(side % 2);
        let mut sheet = Frame::default();
        for page in pages {
            let Frame { width, height, mut items } = self.pages.draw_page(page)?;
            items.retain(|item| !matches!(item, Item::Link(..)));
            sheet.items.push(Item::Group(Transform::new(Point::new(sheet.width, 0.0), 0.0), items));
            sheet.width += width;
            sheet.height = height;
        }
        Ok(sheet)
    }
}
