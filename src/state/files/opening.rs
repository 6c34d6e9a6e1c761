//! Reading a pattern: from a file, the clipboard or the library.

use std::collections::VecDeque;

use archive::Outlook;
use leptos::prelude::*;
use leptos::task::spawn_local;
use life::analysis::Entry;
use life::format::MAX_TEXT_BYTES;
use simulation::protocol::{Job, PackedDocument};
use web_sys::File;

use super::{Files, Task};
use crate::browser::{files, site};
use crate::state::sentence;

impl Files {
    pub fn is_opening(self) -> bool {
        matches!(*self.task.read(), Some(Task::Open { .. } | Task::OpenLink))
    }

    pub fn open(self, file: File) {
        let file_name = Some(file.name());
        self.begin(Task::Open { file_name });
        if file.size() > MAX_TEXT_BYTES as f64 {
            return self.fail(&format!("it is larger than {} MB", MAX_TEXT_BYTES >> 20));
        }
        let begun = self.begun.get_value();
        spawn_local(async move {
            match files::read(&file).await {
                _ if begun != self.begun.get_value() => {}
                Ok(bytes) => self.post(&Job::Read(bytes)),
                Err(_) => self.fail("the browser cannot read it"),
            }
        });
    }

    /// Reads the texts one after another. With none left, the task is over.
    pub(super) fn read_pastes(self, mut texts: VecDeque<String>) {
        if let Some(text) = texts.pop_front() {
            self.begin(Task::PASTE);
            self.next_pastes.set_value(texts);
            self.post(&Job::Read(text.into_bytes()));
        } else {
            self.end();
        }
    }

    /// Opens a pattern of the library, or floats it over the board as a stamp.
    pub fn open_entry(self, entry: &Entry, is_stamp: bool) {
        let file_name = Some(entry.name.clone());
        self.begin(Task::Open { file_name });
        self.is_stamp.set_value(is_stamp);
        if is_stamp {
            self.floating.expect();
        }
        self.post(&Job::Read(entry.rle().into_bytes()));
    }

    /// Opens the text on an empty board, and floats it over any other.
    pub fn paste(self, text: String) {
        if self.take_paste(text) {
            self.expect_paste();
        }
    }

    /// Tells whether cells are to come of it.
    fn take_paste(self, text: String) -> bool {
        if *self.task.read_untracked() == Some(Task::Copy) {
            self.pastes_copy.set_value(true);
        } else if text.is_empty() {
            self.refuse_paste("The clipboard holds no pattern.");
            return false;
        } else if let Some(fragment) = shared_fragment(&text) {
            self.open_link(fragment.to_owned());
            return false;
        } else if self.is_reading_to_land() {
            self.next_pastes.write_value().push_back(text);
        } else {
            self.read_pastes([text].into());
        }
        true
    }

    /// Whether a paste or a stamp has been placed before its reading has ended.
    fn is_reading_to_land(self) -> bool {
        let may_float = |task: &Task| *task == Task::PASTE || self.is_stamp.get_value();
        self.task.read_untracked().as_ref().is_some_and(may_float) && self.floating.is_landing()
    }

    fn expect_paste(self) {
        if self.has_cells() {
            self.floating.expect();
        }
    }

    fn refuse_paste(self, reason: &str) {
        if !self.is_reading_to_land() {
            self.floating.stop_expecting();
        }
        self.notices.refuse(reason);
    }

    fn has_cells(self) -> bool {
        self.board.bounds.read_value().is_some()
    }

    pub fn paste_clipboard(self) {
        self.expect_paste();
        spawn_local(async move {
            match files::read_clipboard().await {
                Ok(text) => _ = self.take_paste(text),
                Err(_) => self.refuse_paste(
                    "The browser did not allow reading the clipboard. Allow it, or press Ctrl+V.",
                ),
            }
        });
    }

    pub(super) fn finish_opening(
        self,
        document: PackedDocument,
        warnings: &[String],
        outlook: Option<Outlook>,
    ) {
        self.playback.pause();
        let is_paste = *self.task.read_untracked() == Some(Task::PASTE);
        let floats = self.is_stamp.get_value() || is_paste && self.has_cells();
        match self.task.get_untracked() {
            _ if floats => self.floating.paste(document),
            Some(Task::Open { file_name }) => _ = self.board.open(document, file_name, true),
            _ => {
                // A view that was shared from a whole window would not suit the small player.
                let lineage =
                    self.board
                        .open(document, None, outlook.is_none() || site::is_embedded());
                self.board.linked.set_value(Some(lineage));
                if let Some(outlook) = outlook {
                    self.playback.set_outlook(outlook);
                }
            }
        }
        let next_pastes = std::mem::take(&mut *self.next_pastes.write_value());
        self.read_pastes(next_pastes);
        if !warnings.is_empty() {
            let warnings: Vec<_> = warnings.iter().map(|warning| sentence(warning)).collect();
            self.notices.tell(warnings.join(" "));
        }
    }
}

/// What follows the `#`, if the text is nothing but a link that Share has made.
fn shared_fragment(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    let is_link = address.starts_with("http") && !text.trim().contains(char::is_whitespace);
    (is_link && fragment.starts_with('v')).then_some(fragment)
}
