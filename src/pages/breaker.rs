//! Choosing where lines end.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::error::Result;

/// How the width of a line is found as it fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measuring {
    /// Exact, since it sees kerning across a break, but it measures the line again for each word.
    WholeLines,
    /// Adds up the words, which is close enough for running text and much faster.
    WordByWord,
}

/// Fills lines greedily. A line is a range of the text's bytes, less the white space at its end.
#[derive(Clone, Copy)]
pub(super) struct Breaker<'a> {
    pub text: &'a str,
    /// The room for a line, in the unit of `measure`.
    pub width: f32,
    /// Gives the width of some of the text's bytes.
    pub measure: &'a dyn Fn(Range<usize>) -> Result<f32>,
    pub measuring: Measuring,
    /// Whether a word that is wider than a line may be cut between letters.
    pub cuts_words: bool,
}

/// The line being filled.
#[derive(Clone, Copy)]
struct OpenLine {
    start: usize,
    end: usize,
    /// With the space after its last word. Kept only when measuring word by word.
    width: f32,
}

impl OpenLine {
    fn empty_at(start: usize) -> Self {
        Self { start, end: start, width: 0.0 }
    }

    fn is_empty(self) -> bool {
        self.start == self.end
    }
}

impl Breaker<'_> {
    /// All the lines. What cannot be broken overflows its line.
    pub fn lines(&self) -> Result<Vec<Range<usize>>> {
        self.fill(usize::MAX)
    }

    /// The lines, unless there are more than `most` or one overflows.
    pub fn lines_within(&self, most: usize) -> Result<Option<Vec<Range<usize>>>> {
        let lines = self.fill(most)?;
        if lines.len() > most {
            return Ok(None);
        }
        for line in &lines {
            if (self.measure)(line.clone())? > self.width {
                return Ok(None);
            }
        }
        Ok(Some(lines))
    }

    /// Stops once it has more than `most` lines, so that a long text is soon found not to fit.
    fn fill(&self, most: usize) -> Result<Vec<Range<usize>>> {
        let mut lines = Vec::new();
        let mut line = OpenLine::empty_at(0);
        for (word_end, opportunity) in linebreaks(self.text) {
            for piece_end in self.piece_ends(line.end..word_end)? {
                if !line.is_empty() && self.width_up_to(line, piece_end)? > self.width {
                    lines.push(self.trimmed(line.start..line.end));
                    line = OpenLine::empty_at(line.end);
                }
                if lines.len() > most {
                    return Ok(lines);
                }
                self.extend(&mut line, piece_end)?;
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(self.trimmed(line.start..line.end));
                line = OpenLine::empty_at(line.end);
            }
        }
        Ok(lines)
    }

    /// The places in a word where a line may end, of which the last is the word's own end.
    fn piece_ends(&self, word: Range<usize>) -> Result<Vec<usize>> {
        let must_cut = self.cuts_words && (self.measure)(self.trimmed(word.clone()))? > self.width;
        if !must_cut {
            return Ok(vec![word.end]);
        }
        let letters = self.text[word.clone()].grapheme_indices(true);
        Ok(letters.map(|(offset, letter)| word.start + offset + letter.len()).collect())
    }

    /// How wide the line would be if it stopped at `end`.
    fn width_up_to(&self, line: OpenLine, end: usize) -> Result<f32> {
        match self.measuring {
            Measuring::WholeLines => (self.measure)(self.trimmed(line.start..end)),
            Measuring::WordByWord => Ok(line.width + (self.measure)(self.trimmed(line.end..end))?),
        }
    }

    fn extend(&self, line: &mut OpenLine, end: usize) -> Result<()> {
        if self.measuring == Measuring::WordByWord {
            line.width += (self.measure)(line.end..end)?;
        }
        line.end = end;
        Ok(())
    }

    fn trimmed(&self, bytes: Range<usize>) -> Range<usize> {
        bytes.start..bytes.start + self.text[bytes].trim_end().len()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const BOTH: [Measuring; 2] = [Measuring::WholeLines, Measuring::WordByWord];

    /// Every byte is one unit wide.
    fn breaker(text: &str, width: f32, measuring: Measuring) -> Breaker<'_> {
        Breaker { text, width, measure: &|bytes| Ok(bytes.len() as f32), measuring, cuts_words: false }
    }

    fn texts(breaker: Breaker<'_>) -> Vec<&str> {
        breaker.lines().unwrap().into_iter().map(|line| &breaker.text[line]).collect()
    }

    #[test]
    fn lines_break_at_spaces_and_where_the_text_says() {
        for measuring in BOTH {
            assert_eq!(texts(breaker("one two three\n\nsix", 9.0, measuring)), ["one two", "three", "", "six"]);
            assert!(texts(breaker("", 9.0, measuring)).is_empty());
        }
    }

    #[test]
    fn a_space_counts_within_a_line_but_not_at_its_end() {
        for measuring in BOTH {
            assert_eq!(texts(breaker("one two six", 7.0, measuring)), ["one two", "six"]);
            assert_eq!(texts(breaker("one two", 6.0, measuring)), ["one", "two"]);
        }
    }

    #[test]
    fn a_long_word_is_cut_only_on_request() {
        for measuring in BOTH {
            let whole = breaker("a bcdefgh i", 5.0, measuring);
            assert_eq!(texts(whole), ["a", "bcdefgh", "i"]);
            assert_eq!(whole.lines_within(9).unwrap(), None);
            assert_eq!(texts(Breaker { cuts_words: true, ..whole }), ["a bcd", "efgh", "i"]);
        }
    }

    #[test]
    fn a_cut_keeps_an_accent_with_its_letter() {
        let accented = breaker("ae\u{301}b", 3.0, Measuring::WordByWord);
        assert_eq!(texts(Breaker { cuts_words: true, ..accented }), ["a", "e\u{301}", "b"]);
    }

    #[test]
    fn the_number_of_lines_can_be_limited() {
        let three = breaker("one two six", 3.0, Measuring::WholeLines);
        assert_eq!(three.lines_within(3).unwrap(), Some(vec![0..3, 4..7, 8..11]));
        assert_eq!(three.lines_within(2).unwrap(), None);
    }

    #[test]
    fn only_whole_lines_see_kerning_across_a_break() {
        let text = "ab-V";
        let kerned = |bytes: Range<usize>| Ok(text[bytes].replace("-V", "V").len() as f32);
        let lines = |measuring| texts(Breaker { measure: &kerned, ..breaker(text, 3.0, measuring) }).len();
        assert_eq!(BOTH.map(lines), [1, 2]);
    }

    #[test]
    fn measuring_follows_the_lines_that_are_wanted() {
        let measured = Cell::new(0);
        let measure = |bytes: Range<usize>| {
            measured.set(measured.get() + bytes.len());
            Ok(bytes.len() as f32)
        };
        let words = "word ".repeat(10_000);
        let long = Breaker { measure: &measure, cuts_words: true, ..breaker(&words, 20.0, Measuring::WordByWord) };
        assert_eq!(long.lines_within(2).unwrap(), None);
        assert!(measured.take() < 200);

        for text in [words.clone(), words.replace(' ', "s")] {
            Breaker { text: &text, ..long }.lines().unwrap();
            assert!(measured.take() <= 3 * text.len());
        }
    }
}
