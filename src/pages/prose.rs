//! Running text: Markdown's paragraphs, headings, lists and emphasis, set ragged in a column.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use unicode_bidi::{Direction, get_base_direction};

use super::breaker::{Breaker, Measuring};
use super::flow::{Break, Column, Strip};
use super::sheet::{Align, Style};
use crate::error::{Error, Result};
use crate::frame::{Line, Point, Weight};

const LEADING: f32 = 1.45;

/// A paragraph's text, in runs of one weight.
#[derive(Default)]
pub(super) struct Rich {
    text: String,
    /// In order, with no gaps.
    runs: Vec<Run>,
}

struct Run {
    bytes: Range<usize>,
    weight: Weight,
}

impl Rich {
    pub fn plain(text: &str, weight: Weight) -> Self {
        Self::default().and(text, weight)
    }

    pub fn and(mut self, text: &str, weight: Weight) -> Self {
        self.push(text, weight);
        self
    }

    fn push(&mut self, text: &str, weight: Weight) {
        let start = self.text.len();
        self.text += &text.replace('\t', " ");
        let end = self.text.len();
        match self.runs.last_mut() {
            Some(last) if last.weight == weight => last.bytes.end = end,
            _ => self.runs.push(Run { bytes: start..end, weight }),
        }
    }

    /// The runs that overlap `bytes`. This is asked for every word, so it searches and does not walk.
    fn runs_in(&self, bytes: &Range<usize>) -> &[Run] {
        let first = self.runs.partition_point(|run| run.bytes.end <= bytes.start);
        let rest = &self.runs[first..];
        &rest[..rest.partition_point(|run| run.bytes.start < bytes.end)]
    }

    fn shape(&self, style: &Style, bytes: Range<usize>) -> Result<Vec<Line>> {
        let mut shaped = Vec::new();
        for run in self.runs_in(&bytes) {
            let text = &self.text[run.bytes.start.max(bytes.start)..run.bytes.end.min(bytes.end)];
            if !text.is_empty() {
                shaped.push(style.shape(&text.replace('\n', ""), run.weight)?);
            }
        }
        Ok(shaped)
    }

    /// Where the lines break in a measure of `width` ems. A word that is wider still is cut.
    fn lines(&self, style: &Style, width: f32) -> Result<Vec<Range<usize>>> {
        let measure = |bytes| Ok(self.shape(style, bytes)?.iter().map(Line::width).sum());
        Breaker { text: &self.text, width, measure: &measure, measuring: Measuring::WordByWord, cuts_words: true }
            .lines()
    }
}

/// Sets text of one body size into columns.
#[derive(Clone, Copy)]
pub(super) struct Typesetter<'a> {
    pub style: &'a Style,
    pub size: f32,
    pub align: Align,
}

impl<'a> Typesetter<'a> {
    pub fn body(style: &'a Style) -> Self {
        Self { style, size: style.type_size(12.0), align: Align::Left }
    }

    /// A column no wider than is easy to read.
    pub fn column<'b>(self) -> Column<'b> {
        Column::new(self.style.area().width.min(37.0 * self.size))
    }

    /// The title that opens a part, over a rule.
    pub fn title(self, column: &mut Column, text: &str) -> Result<()> {
        let width = column.width;
        let large = Self { size: self.style.type_size(24.0), ..self };
        large.paragraph(column, &Rich::plain(text, Weight::Bold), 0.0)?;
        let rule = Strip::new(0.9 * self.size, move |sheet, corner| {
            sheet.rule(corner.x, corner.x + width, corner.y, 1.2);
            Ok(())
        });
        column.add(0.2 * self.size, rule);
        column.holds_next = true;
        Ok(())
    }

    pub fn heading(self, column: &mut Column, text: &Rich, scale: f32) -> Result<()> {
        Self { size: scale * self.size, ..self }.paragraph(column, text, 1.3 * self.size)?;
        column.holds_next = true;
        Ok(())
    }

    pub fn paragraph(self, column: &mut Column, text: &Rich, space_above: f32) -> Result<()> {
        self.indented(column, text, space_above, 0.0, "")
    }

    /// `mark` hangs in the indent of the first line.
    fn indented(self, column: &mut Column, text: &Rich, space_above: f32, indent: f32, mark: &str) -> Result<()> {
        let Self { style, size, align } = self;
        let whole = column.width;
        let lines = text.lines(style, (whole - indent) / size)?;
        let is_reversed = get_base_direction(text.text.as_str()) == Direction::Rtl;
        for (index, bytes) in lines.iter().enumerate() {
            let mut runs = text.shape(style, bytes.clone())?;
            let width = runs.iter().map(Line::width).sum::<f32>() * size;
            let mut left = indent + (whole - indent - width) * align.share();
            let mark = style.shape(if index == 0 { mark } else { "" }, Weight::Regular)?;
            let mut mark_x = indent - 0.5 * size;
            let mut mark_align = Align::Right;
            if is_reversed {
                runs.reverse();
                left = whole - left - width;
                mark_x = whole - mark_x;
                mark_align = Align::Left;
            }
            let mut strip = Strip::new(LEADING * size, move |sheet, corner| {
                let mut pen = Point::new(corner.x + left, corner.y + 1.05 * size);
                sheet.write(&mark, size, Point::new(corner.x + mark_x, pen.y), mark_align);
                for run in &runs {
                    pen.x = sheet.write(run, size, pen, Align::Left).right();
                }
                Ok(())
            });
            // Neither the first line nor the last is left alone on a page.
            if index > 0 && (index == 1 || index + 1 == lines.len()) {
                strip.page_break = Break::Avoided;
            }
            column.add(if index == 0 { space_above } else { 0.0 }, strip);
        }
        Ok(())
    }

    pub fn markdown(self, column: &mut Column, markdown: &str) -> Result<()> {
        let mut options = Options::ENABLE_TABLES;
        // The quotation marks that it would choose are English ones.
        if self.style.labels.language.starts_with("en") {
            options |= Options::ENABLE_SMART_PUNCTUATION;
        }
        let mut reader = MarkdownReader::default();
        for event in Parser::new_ext(markdown, options) {
            if ends_paragraph(&event) {
                reader.set_paragraph(self, column)?;
            }
            reader.read(event, self, column)?;
        }
        Ok(())
    }
}

fn ends_paragraph(event: &Event) -> bool {
    matches!(
        event,
        Event::Start(Tag::List(_) | Tag::Paragraph | Tag::Heading { .. })
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock)
    )
}

/// The paragraph being gathered, and the tags that are open around it.
#[derive(Default)]
struct MarkdownReader {
    text: Rich,
    /// The bullet or number that the paragraph will carry.
    mark: String,
    weights: Vec<Weight>,
    /// Each list's next number, or none for bullets.
    lists: Vec<Option<u64>>,
    quotes: usize,
    link_address: String,
}

impl MarkdownReader {
    fn read(&mut self, event: Event, setter: Typesetter, column: &mut Column) -> Result<()> {
        let weight = self.weights.last().copied().unwrap_or(Weight::Regular);
        match event {
            Event::Text(piece) | Event::Code(piece) | Event::Html(piece) | Event::InlineHtml(piece) => {
                self.text.push(&piece, weight)
            }
            Event::SoftBreak => self.text.push(" ", weight),
            Event::HardBreak => self.text.push("\n", weight),
            Event::Start(Tag::Strong | Tag::Heading { .. }) => self.weights.push(Weight::Bold),
            Event::Start(Tag::Emphasis) => {
                self.weights.push(if weight == Weight::Bold { weight } else { Weight::Italic })
            }
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => {
                self.weights.pop();
            }
            Event::End(TagEnd::Heading(level)) => {
                self.weights.pop();
                let scale = if level <= HeadingLevel::H2 { 1.3 } else { 1.05 };
                setter.heading(column, &std::mem::take(&mut self.text), scale)?;
            }
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
            }
            Event::Start(Tag::Item) => self.start_item(),
            Event::Start(Tag::BlockQuote(_)) => self.quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => self.quotes -= 1,
            Event::Rule => {
                let centred = Typesetter { align: Align::Centre, ..setter };
                centred.paragraph(column, &Rich::plain("·   ·   ·", Weight::Bold), setter.size)?;
            }
            Event::Start(Tag::Image { .. }) => {
                return Err(Error::new("pictures cannot be printed in the text").help("remove the ![…](…)"));
            }
            Event::Start(Tag::Table(_)) => {
                return Err(Error::new("tables cannot be printed in the text").help("write it as a list"));
            }
            Event::Start(Tag::Link { dest_url, .. }) => self.link_address = dest_url.into_string(),
            Event::End(TagEnd::Link) if !self.text.text.ends_with(&self.link_address) => {
                self.text.push(&format!(" ({})", self.link_address), weight);
            }
            _ => {}
        }
        Ok(())
    }

    fn start_item(&mut self) {
        if let Some(Some(number)) = self.lists.last_mut() {
            self.mark = format!("{number}.");
            *number += 1;
        } else {
            self.mark = "•".to_owned();
        }
    }

    fn set_paragraph(&mut self, setter: Typesetter, column: &mut Column) -> Result<()> {
        if self.text.text.is_empty() {
            return Ok(());
        }
        let text = std::mem::take(&mut self.text);
        let mark = std::mem::take(&mut self.mark);
        let depth = self.lists.len() + self.quotes;
        let indent = (2.0 * setter.size * depth as f32).min(column.width / 2.0);
        let space_above = setter.size * if mark.is_empty() { 0.7 } else { 0.35 };
        setter.indented(column, &text, space_above, indent, &mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_meets_only_its_own_runs() {
        let mut text = Rich::default();
        for _ in 0..1000 {
            text.push("a", Weight::Regular);
            text.push("b", Weight::Regular);
            text.push("cd", Weight::Italic);
        }
        let starts = |bytes| text.runs_in(&bytes).iter().map(|run| run.bytes.start).collect::<Vec<_>>();
        assert_eq!(starts(2000..2002), [2000]);
        assert_eq!(starts(2001..2005), [2000, 2002, 2004]);
        assert!(starts(4000..4000).is_empty());
    }
}
