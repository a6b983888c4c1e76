//! How large an .ods file is once its repeats are written out, which calamine does before it gives a cell.

use quick_xml::events::{BytesStart, Event};

use super::table::{MAX_TEXT_BYTES, within_limit};
use crate::error::Result;

/// Of the rectangles around the filled cells of all the sheets.
pub(super) const MAX_AREA: usize = 2_000_000;

/// Faults in the XML are left for the reader to find.
pub(super) fn check(content: &str) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut area_above = 0_usize;
    let mut height = 0_usize;
    let mut width = 0;
    let mut rows = 0_usize;
    let mut columns = 0_usize;
    let mut row_repeats = 1;
    let mut copies = 0_usize;
    let mut bytes = 0_usize;
    loop {
        let start = reader.buffer_position();
        let mut spaces = 0;
        match reader.read_event() {
            Ok(Event::Start(tag)) => match tag.name().as_ref() {
                "table:table" => {
                    area_above += std::mem::take(&mut height) * std::mem::take(&mut width);
                    rows = 0;
                }
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated");
                    rows = rows.saturating_add(row_repeats);
                    columns = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(&tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(repeats);
                    copies = 0;
                    if tag.contains("value") || tag.contains("formula") {
                        copies = repeats.saturating_mul(row_repeats);
                        height = rows.max(1);
                        width = columns.max(width);
                    }
                }
                "text:s" => spaces = count(&tag, "text:c"),
                _ => {}
            },
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        // The text as it is written is already within a limit, so only its further copies count.
        let length = (reader.buffer_position() - start) as usize;
        let added = length.saturating_mul(copies.saturating_sub(1)).saturating_add(spaces.saturating_mul(copies));
        bytes = bytes.saturating_add(added);
        within_limit(bytes, MAX_TEXT_BYTES, "byte")?;
        within_limit(height.saturating_mul(width).saturating_add(area_above), MAX_AREA, "cell")?;
    }
}

fn count(tag: &BytesStart, attribute: &str) -> usize {
    let value = tag.try_get_attribute(attribute).ok().flatten();
    value.and_then(|attribute| attribute.value.parse().ok()).unwrap_or(1).max(1)
}
