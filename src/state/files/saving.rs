//! Handing the board over: as a download, or to the clipboard.

use leptos::prelude::*;
use leptos::task::spawn_local;
use life::Rect;
use life::format::{Format, omissions};
use simulation::protocol::Job;

use super::{Files, Task};
use crate::browser::files;

impl Files {
    pub fn save(self, format: Format) {
        self.export(Task::Save(format), None, move |document| {
            Job::Write(document, format)
        });
    }

    /// A rectangle of the board, or else all of it as RLE.
    pub fn copy(self, area: Option<Rect>) {
        self.export(Task::Copy, area, move |document| match area {
            Some(_) => Job::Copy(document),
            None => Job::Write(document, Format::Rle),
        });
    }

    /// The cells that are being copied have just been erased.
    pub fn note_cut(self) {
        self.cut.set_value(Some((
            self.board.changes.get_value(),
            self.board.revision.get_untracked(),
        )));
    }

    /// Brings back the cells of a cut that has not reached the clipboard, if that is the last change.
    pub(super) fn take_back_cut(self) {
        if let Some((changes, revision)) = self.cut.get_value()
            && changes == self.board.changes.get_value()
            && revision != self.board.revision.get_untracked()
            && !self.playback.moving.get_untracked()
        {
            self.playback.undo();
        }
    }

    pub(super) fn deliver(self, text: String) {
        if *self.task.read_untracked() == Some(Task::Copy) {
            spawn_local(self.put_on_clipboard(text));
        } else {
            self.download(text.as_bytes());
        }
    }

    pub(super) fn download(self, bytes: &[u8]) {
        let extension = match self.end() {
            Some(Task::Save(format)) => {
                let board = life::Board {
                    rule: self.board.rule.get_untracked(),
                    generation: self.board.generation.get_untracked(),
                    ..life::Board::default()
                };
                if let Some(omissions) = omissions(&board, format) {
                    self.notices.tell(omissions);
                }
                format.extension()
            }
            Some(Task::Picture(kind)) => kind.extension(),
            _ => return,
        };
        files::download(
            &file_name(untrack(|| self.board.name()).as_deref(), extension),
            bytes,
        );
    }

    async fn put_on_clipboard(self, text: String) {
        let begun = self.begun.get_value();
        match files::copy(&text).await {
            _ if begun != self.begun.get_value() => return,
            _ if self.pastes_copy.get_value() => {
                return self.read_pastes(vec![text; self.floating.expected().max(1)].into());
            }
            Ok(()) if text.starts_with("[M2]") => self.notices.tell("Copied as macrocell."),
            Ok(()) => self.notices.tell("Copied as RLE."),
            Err(_) => return self.fail("the browser did not allow it. Use Save"),
        }
        self.end();
    }
}

/// A board's name, without the endings of the file that it came from, and with the format's own.
fn file_name(board_name: Option<&str>, extension: &str) -> String {
    let name = board_name.unwrap_or("board");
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
        assert_eq!(file_name(None, "rle"), "board.rle");
        assert_eq!(file_name(Some("pi.mc.gz"), "rle"), "pi.rle");
        assert_eq!(file_name(Some("P46.1"), "cells"), "P46.1.cells");
    }
}
