//! An error that lacks only the file's name.

use std::io;
use std::path::Path;

use crate::error::Error;

pub(super) enum Fault {
    Line(usize, Error),
    File(Error),
    Io(io::Error),
}

impl Fault {
    pub fn on(line: usize) -> impl Fn(Error) -> Self {
        move |error| Self::Line(line, error)
    }

    pub fn in_file(self, name: &str) -> Error {
        match self {
            Self::Line(line, error) => error.within(format_args!("{name}:{line}")),
            Self::File(error) => error.within(name),
            Self::Io(cause) => Error::io("read", Path::new(name), &cause),
        }
    }
}
