//! Text files as people save them: any byte-order mark, UTF-16, or a Windows code page.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

/// The text, with every line ending as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = sniff(bytes).unwrap_or(if is_guessed(bytes) { WINDOWS_1252 } else { UTF_8 });
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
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
