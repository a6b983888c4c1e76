//! Splits a line into runs of one direction and one script, which is what a shaper takes.

use std::ops::Range;

use harfrust::{Direction, Script};
use unicode_bidi::ParagraphBidiInfo;

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub bytes: Range<usize>,
    pub script: Script,
    pub direction: Direction,
}

/// The runs from left to right.
pub(super) fn visual_runs(text: &str) -> Vec<Run> {
    let mut runs = Vec::new();
    if text.is_empty() {
        return runs;
    }
    let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    for span in spans {
        let direction = if levels[span.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
        let first = runs.len();
        split_by_script(text, span, direction, &mut runs);
        if direction == Direction::RightToLeft {
            runs[first..].reverse();
        }
    }
    runs
}

/// Spaces, digits, punctuation and marks join the script before them, or at the start the one after.
fn split_by_script(text: &str, span: Range<usize>, direction: Direction, runs: &mut Vec<Run>) {
    let mut start = span.start;
    let mut current = None;
    for (offset, character) in text[span.clone()].char_indices() {
        let script = harfrust::unicode::script(character.into());
        if [Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script) {
            continue;
        }
        if let Some(ended) = current
            && ended != script
        {
            runs.push(Run { bytes: start..span.start + offset, script: ended, direction });
            start = span.start + offset;
        }
        current = Some(script);
    }
    // Bare digits count as Latin, so that they are spaced as they are in an ASCII label.
    let neutral = if direction == Direction::LeftToRight { Script::LATIN } else { Script::COMMON };
    runs.push(Run { bytes: start..span.end, script: current.unwrap_or(neutral), direction });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(text: &str) -> Vec<&str> {
        visual_runs(text).into_iter().map(|run| &text[run.bytes]).collect()
    }

    #[test]
    fn scripts_are_shaped_apart() {
        assert_eq!(pieces("1. Easy, Легко"), ["1. Easy, ", "Легко"]);
    }

    #[test]
    fn a_right_to_left_line_starts_on_the_right() {
        assert_eq!(pieces("חידה 12 سهل"), [" سهل", "12", "חידה "]);
        assert_eq!(pieces("חידה سهل"), ["سهل", "חידה "]);
    }
}
