//! The sheets of an .xlsx, .xls or .ods file.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::ods_size;
use super::other_files::SAVE_AS;
use super::sheets::Sheet;
use super::table::{Row, Table, within_limit};
use crate::error::{Error, Result};
use crate::names;

const MAX_EXPANDED_MEGABYTES: u64 = 30;
const MAX_SHEETS_SEARCHED: usize = 20;
const MAX_PARTS: usize = 10_000;

type Bytes = Cursor<Vec<u8>>;

/// The visible sheets, or the one that is `wanted`. None if the bytes are no workbook.
pub(super) fn sheets(bytes: &[u8], wanted: Option<&str>) -> Option<Result<Vec<Sheet>>> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => Some(zipped(bytes, wanted)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(xls(bytes, wanted)),
        _ => None,
    }
}

fn zipped(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Sheet>> {
    let unpacked = unpack(bytes)?;
    let mut archive = ZipArchive::new(unpacked.clone()).map_err(unreadable)?;
    let Ok(content) = archive.by_name("content.xml") else {
        return each_sheet(Xlsx::new(unpacked).map_err(unreadable)?, wanted, xlsx_rows);
    };
    ods_size::check(&io::read_to_string(content).map_err(unreadable)?)?;
    each_sheet(Ods::new(unpacked).map_err(unreadable)?, wanted, range_rows)
}

fn xls(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Sheet>> {
    let mut options = XlsOptions::default();
    options.max_cells = ods_size::MAX_AREA;
    // calamine reads past the end of some damaged records.
    let opened = std::panic::catch_unwind(|| Xls::new_with_options(Cursor::new(bytes.to_vec()), options));
    let workbook = opened.map_err(unreadable)?.map_err(unreadable)?;
    each_sheet(workbook, wanted, range_rows)
}

fn each_sheet<W: Reader<Bytes>>(
    mut workbook: W,
    wanted: Option<&str>,
    rows: fn(&mut W, &str) -> Result<Vec<Row>>,
) -> Result<Vec<Sheet>> {
    let all = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let shown = all.filter(|sheet| sheet.visible == SheetVisible::Visible).map(|sheet| sheet.name.as_str());
    let names: Vec<String> = match wanted {
        Some(wanted) => vec![names::choose("sheet", wanted, shown.map(|name| (name, name.to_owned())))?],
        None => shown.take(MAX_SHEETS_SEARCHED).map(str::to_owned).collect(),
    };
    Ok(names.into_iter().map(|name| Sheet { rows: rows(&mut workbook, &name), name: Some(name) }).collect())
}

/// A cell at a time, so that the range which a sheet claims costs nothing.
fn xlsx_rows(workbook: &mut Xlsx<Bytes>, sheet: &str) -> Result<Vec<Row>> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut table = Table::default();
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        table.set(row as usize + 1, column as usize, &text_of(&DataRef::clone(cell.get_value()).into()))?;
    }
    Ok(table.into_rows())
}

fn range_rows(workbook: &mut impl Reader<Bytes>, sheet: &str) -> Result<Vec<Row>> {
    let range: Range<Data> = workbook.worksheet_range(sheet).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    let mut table = Table::default();
    for (row, column, value) in range.used_cells() {
        table.set(top as usize + row + 1, left as usize + column, &text_of(value))?;
    }
    Ok(table.into_rows())
}

fn text_of(value: &Data) -> String {
    match value {
        // As words, these could pass for names.
        Data::Bool(value) => u8::from(*value).to_string(),
        Data::Error(_) => "#".to_owned(),
        _ => value.to_string(),
    }
}

/// An uncompressed copy, measured as it expands, since the sizes that an archive states can be false.
/// Styles are left out: they hold no names, and a small list of them can take a great deal of memory.
fn unpack(bytes: &[u8]) -> Result<Bytes> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    within_limit(archive.len(), MAX_PARTS, "zipped part")?;
    let names = archive.file_names_raw().map(|name| String::from_utf8_lossy(name).into_owned());
    let names: Vec<_> = names.collect();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = MAX_EXPANDED_MEGABYTES << 20;
    for name in names.iter().filter(|name| may_hold_cells(name)) {
        let part = archive.by_name(name).map_err(unreadable)?;
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(name.as_str(), stored).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut copy).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(|| {
            Error::new(format!("the spreadsheet expands past {MAX_EXPANDED_MEGABYTES} MB, the limit for a roster"))
                .help("copy the class into a file of its own")
        })?;
    }
    let mut unpacked = copy.finish().map_err(unreadable)?;
    unpacked.set_position(0);
    Ok(unpacked)
}

fn may_hold_cells(part: &str) -> bool {
    let part = part.to_lowercase();
    (part.ends_with(".xml") || part.ends_with(".rels") || part == "mimetype") && !part.ends_with("styles.xml")
}

/// The cause is dropped because it can quote the file, and means nothing to a teacher.
fn unreadable<E>(_cause: E) -> Error {
    Error::new("the file is damaged, locked or too large, or is not an .xlsx, .xls or .ods spreadsheet").help(SAVE_AS)
}
