//! My boards: everything that is stored, and what can be done with it.

use std::collections::HashMap;

use life::Rule;
use protocol::{Command, RequestId};
use store::{Listed, Listing, Reply, Request, Trouble};

use super::database::Purpose;
use super::stored_board::Ownership;
use crate::editor::Editor;
use crate::effect::Effect;
use crate::input::ListInput;
use crate::layout::Dialog;
use crate::notices::sentence;
use crate::numbers::counted;

#[derive(Default)]
pub struct SavedBoards {
    /// `None` until they have been read. They come newest first, and then keep their order for as
    /// long as the dialog is open, so that no row moves under the pointer.
    pub boards: Option<Vec<Listed>>,
    /// The name of the board that Undo delete would bring back.
    pub last_deleted: Option<String>,
    /// What the last thing done came to, or why it failed.
    pub outcome: Option<Result<String, String>>,
    /// Whether the browser has promised not to clear the boards by itself, once that is known.
    pub is_persistent: Option<bool>,
    has_asked_for_persistence: bool,
}

impl SavedBoards {
    /// What the last thing done came to, or else what Undo delete would bring back.
    pub fn news(&self) -> String {
        match (&self.outcome, &self.last_deleted) {
            (Some(Ok(outcome)), _) => outcome.clone(),
            (None, Some(name)) => format!("Deleted {name}."),
            _ => String::new(),
        }
    }

    /// Whether there are boards that the browser has not promised to keep.
    pub fn may_be_cleared(&self) -> bool {
        self.is_persistent == Some(false) && self.boards.iter().any(|boards| !boards.is_empty())
    }

    pub(crate) fn refuse(&mut self, reason: &str) {
        self.outcome = Some(Err(sentence(reason)));
    }

    fn show(&mut self, listing: Listing) {
        let mut boards = listing.boards;
        let ids = boards.iter().map(|board| &board.id);
        let place_of = HashMap::<_, _>::from_iter(ids.zip(0_usize..));
        let earlier = self.boards.iter().flatten();
        let mut places = Vec::from_iter(earlier.filter_map(|it| place_of.get(&it.id).copied()));
        // The boards that were listed before take the same places between them, in their old order.
        let known = Vec::from_iter(places.iter().map(|&place| boards[place].clone()));
        places.sort_unstable();
        for (place, board) in places.into_iter().zip(known) {
            boards[place] = board;
        }
        (self.boards, self.last_deleted) = (Some(boards), listing.last_deleted);
    }
}

impl Editor {
    pub(crate) fn show_my_boards(&mut self) {
        self.pause();
        self.store_if_due();
        (self.storage.list.boards, self.storage.list.outcome) = (None, None);
        (self.effects).push(Effect::CheckPersistence { may_ask: false });
        self.refresh_list();
    }

    /// Opens the dialog, unless it is open.
    pub(crate) fn show_outcome_in_my_boards(&mut self) {
        if self.layout.dialog != Some(Dialog::MyBoards) {
            self.show_dialog(Some(Dialog::MyBoards));
        }
    }

    pub(super) fn refresh_list(&mut self) {
        let queue = &mut self.storage.queue;
        let is_asked = matches!(queue.back(), Some((Request::List, _)));
        if self.layout.dialog == Some(Dialog::MyBoards) && !is_asked {
            queue.push_back((Request::List, Purpose::Manage));
        }
    }

    /// Firefox puts the question to the user, so it waits until they have something to keep.
    pub(super) fn ask_for_persistence(&mut self) {
        let list = &mut self.storage.list;
        if self.storage.changed > 0 && !std::mem::replace(&mut list.has_asked_for_persistence, true)
        {
            (self.effects).push(Effect::CheckPersistence { may_ask: true });
        }
    }

    pub(crate) fn manage_boards(&mut self, input: ListInput) {
        let is_on_screen = |id| self.record_on_screen() == Some(id);
        let request = match input {
            ListInput::Open(id) => {
                if !is_on_screen(&id) {
                    self.stop_opening();
                    (self.storage.queue).push_back((Request::Open(vec![id]), Purpose::Open));
                }
                return self.uncover_board();
            }
            ListInput::Rename(id, name) if is_on_screen(&id) => {
                // The name is for the row that was chosen, even if the board only borrows that.
                let board = self.board.frame.storage_id;
                self.storage.board(board).ownership = Ownership::Own;
                self.change(Command::Rename(Some(board), name));
                return;
            }
            ListInput::Rename(id, name) => Request::Rename { id, name },
            ListInput::Duplicate(id) => Request::Duplicate(id),
            ListInput::Delete(id) => return self.delete(id, false, self.storage.changed),
            ListInput::Undelete => Request::Undelete,
            ListInput::Export => Request::Export,
            ListInput::Import(file) => return self.import_file(file),
        };
        self.storage.queue.push_back((request, Purpose::Manage));
    }

    pub(super) fn delete(&mut self, id: String, is_final: bool, last_change: RequestId) {
        let purpose = Purpose::Delete {
            id: id.clone(),
            is_final,
            last_change,
        };
        (self.storage.queue).push_back((Request::Delete { id, is_final }, purpose));
    }

    /// Adds the boards of an exported file.
    pub(crate) fn import(&mut self, file: Vec<u8>) {
        self.show_outcome_in_my_boards();
        (self.storage.queue).push_back((Request::Import(file), Purpose::Manage));
    }

    pub(super) fn finish_managing(&mut self, reply: Result<Reply, Trouble>) {
        let outcome = match reply {
            Ok(Reply::Listed(listing)) => return self.storage.list.show(listing),
            Ok(Reply::Renamed { id, name }) => {
                self.rename_in_history(&id, &name);
                String::new()
            }
            Ok(Reply::Deleted { name, is_final }) => {
                let how = if is_final {
                    " for good, as the storage is full"
                } else {
                    ""
                };
                format!("Deleted {name}{how}.")
            }
            Ok(Reply::Duplicated) => "Duplicated.".to_owned(),
            Ok(Reply::Undeleted { name }) => format!("Brought back {name}."),
            Ok(Reply::Exported { count, file }) => {
                self.effects.download("boards.lifeboards", file);
                format!("Exported {}.", counted(count, "board"))
            }
            Ok(Reply::Imported {
                added,
                already_here,
            }) => {
                format!(
                    "Imported {}; {already_here} already here.",
                    counted(added, "board")
                )
            }
            Ok(_) => return,
            Err(trouble) if self.layout.dialog != Some(Dialog::MyBoards) => {
                return self.notices.refuse(&trouble.to_string());
            }
            // To list the boards again could fail again, for ever.
            Err(trouble @ Trouble::Storage) => {
                return self.storage.list.refuse(&trouble.to_string());
            }
            Err(trouble) => {
                self.storage.list.refuse(&trouble.to_string());
                return self.refresh_list();
            }
        };
        self.storage.list.outcome = Some(Ok(outcome));
        self.refresh_list();
    }

    /// If Undo returns to a board that has been renamed here, it has its new name.
    fn rename_in_history(&mut self, id: &str, name: &str) {
        for board in &mut self.storage.boards {
            if let Some(record) = board.record.as_mut().filter(|record| record.id == id) {
                name.clone_into(&mut record.name);
                name.clone_into(&mut board.summary.name);
                (self.effects).ask(Command::Rename(Some(board.id), name.to_owned()));
            }
        }
    }

    /// Takes a deleted board off the screen, and keeps it from being stored again unasked. A change
    /// that no record has had is not what the user has chosen in the list, and is still stored.
    pub(super) fn forget_deleted(&mut self, id: &String, last_change: RequestId) {
        let storage = &mut self.storage;
        let present = match storage.latest().filter(|_| self.board.is_waiting()) {
            Some(latest) => latest.id,
            None => self.board.frame.storage_id,
        };
        let is_reworked = storage.changed > last_change.min(storage.handed_over);
        storage.board(present).is_due |= is_reworked;
        let by = match storage.board(present).record_id() == Some(id) && !is_reworked {
            true => self.start_anew(Rule::default()),
            false => self.effects.new_request(),
        };
        for board in &mut self.storage.boards {
            let is_kept = is_reworked || board.id != present && board.is_unwritten();
            if board.record_id() == Some(id) && !is_kept {
                board.note_deleted(by);
            }
        }
        self.storage.rewrite();
    }
}
