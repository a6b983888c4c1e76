//! Which sheet of a workbook holds the class.

use std::cmp::Reverse;

use super::table::{Row, mostly, width};
use super::words::{is_listed, is_staff_word, words};
use super::{header, name};
use crate::error::Result;

/// Sheets with these words in their names are about the list, or about other people.
const ASIDES: &str = "read readme me instructions instruction help notes info about cover key legend settings lookup \
    example template parents guardians contacts anleitung hinweise hilfe eltern aide notice lisez instrucciones ayuda \
    istruzioni instrucoes uitleg toelichting";

pub(super) struct Sheet {
    /// None for a text file.
    pub name: Option<String>,
    pub rows: Result<Vec<Row>>,
}

/// The signs of a class, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Signs {
    is_no_aside: bool,
    has_names: bool,
    has_header: bool,
}

impl Signs {
    pub fn suggest_a_class(self) -> bool {
        self.is_no_aside && self.has_names
    }
}

/// The sheets that have something in them: the likeliest first, and else in their own order.
pub(super) fn ranked(mut sheets: Vec<Sheet>) -> Vec<(Signs, Sheet)> {
    sheets.retain(|sheet| !sheet.rows.as_ref().is_ok_and(Vec::is_empty));
    let mut ranked: Vec<(Signs, Sheet)> = sheets.into_iter().map(|sheet| (signs(&sheet), sheet)).collect();
    ranked.sort_by_key(|&(signs, _)| Reverse(signs));
    ranked
}

fn signs(sheet: &Sheet) -> Signs {
    let title = words(sheet.name.as_deref().unwrap_or_default());
    let rows = sheet.rows.as_deref().unwrap_or_default();
    let header = header::find(rows);
    let body = &rows[header::body_start(rows, header)..];
    let is_name = |cell: &str| name::is_likely(cell) && !name::is_sentence(cell);
    Signs {
        is_no_aside: !title.iter().any(|word| is_listed(ASIDES, word) || is_staff_word(word)),
        has_names: (0..width(body)).any(|column| mostly(body, column, is_name)),
        has_header: header.is_some(),
    }
}
