//! Files that are not text.

use crate::error::{Error, Result};

/// Names the files that people most often mistake for puzzle files.
pub(super) fn refuse(start: &[u8]) -> Result<()> {
    const TYPE_IT: &str = "type the puzzle as text, with . for a blank";
    const SAVE_IT: &str = "save a spreadsheet as CSV, or a document as plain text; unpack an archive";
    let (what, help) = match start {
        [b'%', b'P', b'D', b'F', b'-', ..] => {
            ("a PDF", "for a PDF from sudoku-press, name the .puzzles.jsonl beside it")
        }
        [b'P', b'K', 3, 4, ..] => ("a zip archive or an office file such as .xlsx", SAVE_IT),
        [0xd0, 0xcf, 0x11, 0xe0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => ("an office file", SAVE_IT),
        [0x1f, 0x8b, ..] | [0xfd, b'7', b'z', ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] | [b'7', b'z', 0xbc, ..] => {
            ("a compressed file", "unpack it first")
        }
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => ("an image", TYPE_IT),
        _ => return Ok(()),
    };
    Err(Error::new(format!("this is {what}, not a puzzle file")).help(help))
}
