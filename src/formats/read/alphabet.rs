//! Which digit each mark stands for. Above 9×9 that differs between publishers, and only a whole puzzle shows it.

use crate::error::{Error, Result};
use crate::grid::{Digit, Size, digit_of, symbol_of};

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    /// 1 to G on a 16×16, with 0 for a blank.
    FromOne,
    /// 0 to F. The 0 becomes our last digit, so that the others stay as written.
    FromZero,
    /// A to P.
    Letters,
}

pub(super) fn is_blank(mark: char) -> bool {
    is_dot(mark) || matches!(mark, '0' | ' ' | '_' | '-' | '*' | '?' | 'x' | 'X' | '–' | '—')
}

/// The blanks that never draw a rule.
pub(super) fn is_dot(mark: char) -> bool {
    matches!(mark, '.' | '·' | '•' | '∙' | '⋅' | '□')
}

/// Whether the marks are the blanks and capitals of a large grid that has no numerals.
pub(super) fn is_lettered(marks: &[char], size: Size) -> bool {
    let is_letter = |&mark: &char| mark.is_ascii_uppercase() && Alphabet::Letters.digit(mark, size).is_some();
    size > Size::NINE && marks.iter().all(|mark| is_blank(*mark) || is_letter(mark)) && marks.iter().any(is_letter)
}

/// Checks one row, so that an error can give its line.
pub(super) fn check_row(marks: &[char], size: Size) -> Result<()> {
    Alphabet::suggested_by(marks, size).read(marks, size).map(drop)
}

/// The digits of a whole puzzle.
pub(super) fn digits(marks: &[char], size: Size) -> Result<Vec<Digit>> {
    let alphabet = match Alphabet::suggested_by(marks, size) {
        Alphabet::FromOne if size > Size::NINE && is_zero_a_digit(marks, size)? => Alphabet::FromZero,
        suggested => suggested,
    };
    alphabet.read(marks, size)
}

/// A digit stands once in a line at most, and leaves no room for a seventeenth. A blank is the only blank.
fn is_zero_a_digit(marks: &[char], size: Size) -> Result<bool> {
    let side = size.get();
    let zeros: Vec<usize> = (0..marks.len()).filter(|&cell| marks[cell] == '0').collect();
    if zeros.is_empty() {
        return Ok(false);
    }
    let share_a_line = |a: usize, b: usize| a / side == b / side || a % side == b % side;
    let repeats = zeros.iter().enumerate().any(|(index, &a)| zeros[..index].iter().any(|&b| share_a_line(a, b)));
    let has_last = marks.iter().any(|&mark| digit_of(mark).is_some_and(|digit| usize::from(digit) == side));
    let has_other_blank = marks.iter().any(|&mark| mark != '0' && is_blank(mark));

    let last = symbol_of(side as Digit);
    let doubt = match (has_other_blank, has_last, repeats) {
        (_, false, false) => return Ok(true),
        (false, _, _) | (true, true, true) => return Ok(false),
        (true, true, false) => format!("blanks have another mark, but {last} is there too"),
        (true, false, true) => format!("blanks have another mark and there is no {last}, but a line has two zeros"),
    };
    let before_last = symbol_of(side as Digit - 1);
    Err(Error::new(format!("cannot tell whether 0 is a digit or a blank: {doubt}"))
        .help(format!("use either 0 to {before_last} or 1 to {last}, with . for every blank")))
}

impl Alphabet {
    /// Numerals or letters, whichever more of the marks are, so that one mistyped cell is the one reported.
    fn suggested_by(marks: &[char], size: Size) -> Self {
        if size <= Size::NINE {
            return Self::FromOne;
        }
        let only_in = |one: Self, other: Self| {
            marks.iter().filter(|&&mark| one.digit(mark, size).is_some() && other.digit(mark, size).is_none()).count()
        };
        if only_in(Self::Letters, Self::FromOne) > only_in(Self::FromOne, Self::Letters) {
            Self::Letters
        } else {
            Self::FromOne
        }
    }

    fn digit(self, mark: char, size: Size) -> Option<Digit> {
        let number = match self {
            Self::FromZero if mark == '0' => size.get() as u32,
            Self::FromZero | Self::FromOne => mark.to_digit(36)?,
            Self::Letters => mark.to_digit(36)?.checked_sub(9)?,
        };
        (1..=size.get() as u32).contains(&number).then_some(number as Digit)
    }

    fn read(self, marks: &[char], size: Size) -> Result<Vec<Digit>> {
        let mut digits = Vec::with_capacity(marks.len());
        for &mark in marks {
            match self.digit(mark, size) {
                Some(digit) => digits.push(digit),
                None if is_blank(mark) => digits.push(0),
                None => return Err(self.not_a_digit(mark, digits.len() + 1, size)),
            }
        }
        Ok(digits)
    }

    fn not_a_digit(self, mark: char, cell: usize, size: Size) -> Error {
        let range = match self {
            Self::Letters => format!("A to {}", char::from(b'@' + size.get() as u8)),
            Self::FromZero | Self::FromOne => format!("1 to {}", symbol_of(size.get() as Digit)),
        };
        Error::new(format!("cell {cell} holds {mark:?}, which is not a digit of this {size}×{size} grid"))
            .help(format!("use {range}, with . or 0 for a blank"))
    }
}
