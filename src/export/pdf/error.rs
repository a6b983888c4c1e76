//! Why a PDF could not be written.

use std::io;

#[derive(Debug)]
pub(crate) enum PdfError {
    /// The destination failed.
    Io(io::Error),
    /// A page could not be drawn, or something on it could not be stored.
    Page(crate::Error),
}

impl From<io::Error> for PdfError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl From<crate::Error> for PdfError {
    fn from(cause: crate::Error) -> Self {
        Self::Page(cause)
    }
}
