//! The sheets of an .xlsx file, read a cell at a time so that the range a sheet claims costs nothing.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::other_files::SAVE_AS;
use super::table::{Row, Table, within_limit};
use crate::error::{Error, Result};

const MAX_EXPANDED_MEGABYTES: u64 = 30;
const MAX_SHEETS_SEARCHED: usize = 20;
const MAX_PARTS: usize = 10_000;

pub(super) struct Workbook {
    xlsx: Xlsx<Cursor<Vec<u8>>>,
}

impl Workbook {
    pub(super) fn open(bytes: &[u8]) -> Result<Self> {
        let xlsx = Xlsx::new(unpack(bytes)?).map_err(unreadable)?;
        Ok(Self { xlsx })
    }

    /// The rows of each visible sheet, read only when asked for.
    pub(super) fn sheets(mut self) -> impl Iterator<Item = Result<Vec<Row>>> {
        let sheets = self.xlsx.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        let names: Vec<_> = shown.take(MAX_SHEETS_SEARCHED).map(|sheet| sheet.name.clone()).collect();
        names.into_iter().map(move |name| self.rows(&name))
    }

    fn rows(&mut self, sheet: &str) -> Result<Vec<Row>> {
        let mut cells = self.xlsx.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let mut table = Table::default();
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let mut set = |text: &str| table.set(row as usize + 1, column as usize, text);
            match cell.get_value() {
                DataRef::SharedString(text) => set(text),
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => set(text),
                DataRef::Int(number) => set(&number.to_string()),
                DataRef::Float(number) => set(&number.to_string()),
                DataRef::DateTime(date) => set(&date.as_f64().to_string()),
                DataRef::Bool(value) => set(if *value { "1" } else { "0" }),
                DataRef::Error(_) => set("#"),
                DataRef::Empty => Ok(()),
            }?;
        }
        Ok(table.into_rows())
    }
}

/// An uncompressed copy, measured as it expands, since the sizes that an archive states can be false.
/// Styles are left out: they hold no names, and a small list of them can take a great deal of memory.
fn unpack(bytes: &[u8]) -> Result<Cursor<Vec<u8>>> {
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
    (part.ends_with(".xml") || part.ends_with(".rels")) && !part.ends_with("styles.xml")
}

/// The cause is dropped because it can quote the file, and means nothing to a teacher.
fn unreadable<E>(_cause: E) -> Error {
    Error::new("the file is damaged, or is not an .xlsx spreadsheet").help(SAVE_AS)
}
