//! Showing text that came from outside.

/// The text without control characters, which would be commands to a terminal.
///
/// ```
/// assert_eq!(life::printable("a\tb\u{1b}[2J"), "a b\u{FFFD}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let shown = text.chars().map(|character| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    shown.collect()
}

/// The start of the text, short and safe enough to quote in a message.
///
/// ```
/// assert_eq!(life::excerpt(&"o".repeat(99)), "o".repeat(60) + "…");
/// ```
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
