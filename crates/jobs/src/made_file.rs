//! The files that jobs make, and what they are called.

use life::format::Format;

pub struct MadeFile {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// A board's name, without the endings of the file that it came from, and with the format's own.
pub fn file_name(board_name: &str, extension: &str) -> String {
    let name = if board_name.is_empty() {
        "board"
    } else {
        board_name
    };
    let name = name.strip_suffix(".gz").unwrap_or(name);
    let stem = match name.rsplit_once('.') {
        Some((stem, ending)) if Format::from_extension(ending).is_some() => stem,
        _ => name,
    };
    let stem: String = stem.chars().take(80).collect();
    format!("{stem}.{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_takes_the_boards_name_and_the_formats_ending() {
        assert_eq!(file_name("", "rle"), "board.rle");
        assert_eq!(file_name("pi.mc.gz", "rle"), "pi.rle");
        assert_eq!(file_name("P46.1", "cells"), "P46.1.cells");
    }
}
