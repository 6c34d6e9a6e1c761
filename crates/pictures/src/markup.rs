//! Text within markup.

/// The text as it must be written in an element, or in an attribute between double quotes, of SVG
/// or HTML.
pub fn escaped(text: &str) -> String {
    let mut markup = String::new();
    for sign in text.chars() {
        match sign {
            '&' => markup += "&amp;",
            '<' => markup += "&lt;",
            '>' => markup += "&gt;",
            '"' => markup += "&quot;",
            // XML has no way to write these.
            ..' ' | '\u{FFFE}' | '\u{FFFF}' => markup.push(' '),
            _ => markup.push(sign),
        }
    }
    markup
}
