//! Files that people take for puzzle files, and that are not read. Each is named for what it is.

use super::fault::Fault;
use super::{cells, region_map};
use crate::error::{Error, Result};
use crate::grid::Size;

pub(super) fn refuse_binary(start: &[u8]) -> Result<()> {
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

/// `preview` is the start of a text file.
pub(super) fn refuse_text(preview: &str) -> Result<(), Fault> {
    if preview.starts_with("SAVEFILE:") {
        let error = Error::new("this is a saved game from Simon Tatham's puzzle collection, which is not read");
        return Err(Fault::File(error.help("open it in Solo, and copy the ID from Game > Specific into a text file")));
    }
    let lines: Vec<(usize, &str)> = (1..).zip(preview.lines()).filter(|(_, line)| has_cells(line)).collect();
    if let Some(rows) = lines.windows(3).find(|rows| rows.iter().all(|(_, line)| lists_candidates(line))) {
        let error = Error::new("this is a grid of candidates, such as an .sdx file, which is not read");
        return Err(Fault::Line(rows[0].0, error.help("export the clues alone, as a line or a grid")));
    }
    if let Some(line) = map_among(&lines) {
        let error = Error::new("this is a map of a jigsaw's regions or a killer's cages, which is not read on its own");
        let help = "put a jigsaw's map on its puzzle's line, after a |; give a killer as ipuz, or as JSON with `cages`";
        return Err(Fault::Line(line, error.help(help)));
    }
    Ok(())
}

fn has_cells(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && !line.starts_with('#')
}

/// Nine groups of rising digits, some of them long. A letter or a star may mark a group.
fn lists_candidates(line: &str) -> bool {
    let groups = line.split(cells::is_separator).filter(|group| !group.is_empty());
    let groups: Vec<&str> = groups.map(|group| group.trim_matches(['u', '*'])).collect();
    let is_rising = |group: &&str| group.bytes().is_sorted_by(|a, b| a < b) && group.parse::<u32>().is_ok();
    groups.len() == 9 && groups.iter().all(is_rising) && groups.iter().any(|group| group.len() > 2)
}

/// The line on which a map starts, whether it takes one line or a line for each row.
fn map_among(lines: &[(usize, &str)]) -> Option<usize> {
    let rows: Vec<Vec<char>> = lines.iter().map(|(_, line)| cells::marks(line)).collect();
    let starts_a_map = |&top: &usize| {
        let width = rows[top].len();
        let height = Size::new(width).map_or(1, Size::get);
        let block = rows.get(top..top + height).filter(|block| block.iter().all(|row| row.len() == width));
        block.is_some_and(|block| region_map::is_map(&block.concat()))
    };
    (0..rows.len()).find(starts_a_map).map(|top| lines[top].0)
}
