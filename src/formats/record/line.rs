//! One line of a record, to and from JSON.

use serde::Serialize;

use crate::error::Error;

pub(super) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain structs always serialise") + "\n"
}

pub(super) fn damaged(cause: serde_json::Error) -> Error {
    let text = cause.to_string();
    let text = text.split(" at line 1 column").next().unwrap_or_default();
    Error::new(format!("the record is damaged: {}", Error::unflatten(text).message()))
}
