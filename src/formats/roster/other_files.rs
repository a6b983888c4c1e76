//! Files that people mistake for rosters.

pub(super) const SAVE_AS: &str = "save the list as .xlsx or CSV, or type the names into a plain text file, one a line";

pub(super) fn other_kind_of_file(bytes: &[u8], text: &str) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 8] = [
        (b"%PDF", "a PDF"),
        (b"\x89PNG", "an image"),
        (b"\xff\xd8\xff", "an image"),
        (b"GIF8", "an image"),
        (b"II*\0", "an image"),
        (b"MM\0*", "an image"),
        (b"RIFF", "an image"),
        (b"{\\rtf", "rich text"),
    ];
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Some(kind);
    }
    if bytes.get(4..8) == Some(b"ftyp") {
        return Some("an image");
    }
    if text.trim_start().starts_with('<') && text.contains("</") {
        return Some("a web page or XML");
    }
    // A stray control character is harmless, but about a tenth of binary data is made of them.
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    (controls > 4 + text.len() / 50).then_some("a file that is not text")
}
