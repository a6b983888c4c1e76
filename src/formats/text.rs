//! Text files as people save them: any byte-order mark, UTF-16, or a Windows code page.
//!
//! No library call reads them all: `encoding_rs` needs a mark to know UTF-16, and `chardetng` never names it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding of a file that starts with these bytes, if they settle it.
pub(crate) fn sniff(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        // Without a mark, UTF-16 shows in the zero half of each ASCII character.
        [1..=127, 0, _, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, _, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// Whether the bytes are in no form of Unicode, so that Windows-1252 is only the likeliest reading.
pub(crate) fn is_guessed(bytes: &[u8]) -> bool {
    sniff(bytes).is_none() && str::from_utf8(bytes).is_err()
}

/// Bytes that are not UTF-16.
pub(crate) fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// The text, with every line ending as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = sniff(bytes).map_or_else(|| decode_narrow(bytes), |encoding| encoding.decode(bytes).0);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let text = "Zoë\r\nJosé\r";
        let utf16 =
            |order: fn(u16) -> [u8; 2], mark: &str| format!("{mark}{text}").encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 6] = [
            text.into(),
            format!("\u{feff}{text}").into(),
            b"Zo\xeb\r\nJos\xe9\r".into(),
            utf16(u16::to_le_bytes, "\u{feff}"),
            utf16(u16::to_be_bytes, "\u{feff}"),
            utf16(u16::to_le_bytes, ""),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), "Zoë\nJosé\n");
        }
    }
}
