//! Pastes and stamps: cells that float over the board, or open if it is empty.

use protocol::{Job, Reading, RequestId};

use super::{Awaited, Task};
use crate::editor::Editor;
use crate::effect::Effect;
use crate::input::Input;

const NO_PATTERN: &str = "The clipboard holds no pattern.";

impl Editor {
    /// The Paste button, which has to ask the browser for its clipboard.
    pub(crate) fn paste_clipboard(&mut self) {
        if self.tasks.clipboard.is_ahead() {
            return self.paste_own();
        }
        self.supersede(|task| matches!(task, Task::ReadClipboard));
        let request = self.effects.new_request();
        self.begin(request, Task::ReadClipboard, Awaited::Host, None);
        self.effects.push(Effect::ReadClipboard(request));
    }

    pub(crate) fn receive_clipboard(&mut self, request: RequestId, text: Option<String>) {
        match text {
            _ if self.end(request).is_none() => {}
            Some(text) => self.receive_input(Input::Paste(text)),
            None if self.means_own_clipboard(None) => self.receive_input(Input::PasteOwn),
            None => self.notices.refuse(
                "The browser did not allow reading the clipboard. Allow it, or press Ctrl+V.",
            ),
        }
    }

    pub(crate) fn paste_text(&mut self, text: String) {
        if text.is_empty() {
            self.notices.refuse(NO_PATTERN);
        } else if let Some(fragment) = fragment_of_link(&text) {
            self.open_link(fragment.to_owned());
        } else {
            let request = self.begin_paste(None, Awaited::Worker, Input::Paste(text.clone()));
            self.post(request, Job::Read(text.into_bytes(), self.known_tables()));
        }
    }

    pub(crate) fn paste_own(&mut self) {
        self.begin_paste(None, Awaited::Board(None), Input::PasteOwn);
    }

    /// If the system's clipboard never got the page's last copy, text there that is no pattern is
    /// older than that copy. Tells whether this paste is of such text, and now takes the copy.
    pub(super) fn paste_own_instead(&mut self, request: RequestId) -> bool {
        let is_only_here = self.tasks.clipboard.own.iter().any(|own| !own.is_in_system);
        let paste = (self.tasks.get(request))
            .filter(|it| is_only_here && matches!(it.task, Task::Paste { name: None, .. }));
        paste.map(|it| it.awaits = Awaited::Board(None)).is_some()
    }

    pub(super) fn begin_paste(
        &mut self,
        name: Option<String>,
        awaits: Awaited,
        retry: Input,
    ) -> RequestId {
        self.pause();
        let camera = self.viewpoint.camera;
        let centre = (self.pointed_at()).unwrap_or(camera.sample_at(camera.middle()).top_left());
        let request = self.effects.new_request();
        self.begin(request, Task::Paste { centre, name }, awaits, Some(retry));
        // The keys that follow are for the cells, even if a field had the focus.
        if self.board.bounds().is_some() {
            self.effects.push(Effect::FocusBoard);
        }
        request
    }

    pub(crate) fn cancel_paste(&mut self) {
        self.supersede(|task| matches!(task, Task::Paste { .. }));
        self.drop_inputs_for_paste();
    }

    /// With no cells to act on, the keys and clicks that were meant for them would act on the board.
    pub(super) fn drop_inputs_for_paste(&mut self) {
        (self.held).retain(|input| !matches!(input, Input::Key(_) | Input::Pointer(_)));
    }

    /// Ends a paste that has nothing more to wait for, and then does what has waited for it.
    pub(crate) fn finish_pastes(&mut self) {
        loop {
            let is_ready = !self.board.is_waiting();
            match self.tasks.find(|task| matches!(task, Task::Paste { .. })) {
                Some(paste) if is_ready && matches!(paste.awaits, Awaited::Board(_)) => {
                    self.finish_paste(paste.request)
                }
                Some(_) => return,
                None => match self.held.pop_front() {
                    Some(input) => self.carry_out(input),
                    None => return,
                },
            }
        }
    }

    fn finish_paste(&mut self, request: RequestId) {
        let Some((Task::Paste { centre, name }, Awaited::Board(reading))) =
            self.end(request).map(|it| (it.task, it.awaits))
        else {
            return;
        };
        let mut floats = name.is_some() || self.board.bounds().is_some();
        let reading = match (reading, &self.tasks.clipboard.own) {
            (Some(reading), _) => *reading,
            (None, Some(own)) => {
                // A cut of all the cells has left the board empty, but they still belong to it.
                floats |= own.source == self.board.frame.document_id;
                Reading::plain(own.document.clone())
            }
            (None, None) => {
                self.drop_inputs_for_paste();
                return self.notices.refuse(NO_PATTERN);
            }
        };
        if floats {
            self.float(reading.document, centre);
            self.tell_warnings(&reading.warnings);
        } else {
            self.open_reading(reading, Some(String::new()));
        }
    }
}

/// What follows the `#`, if the text is nothing but a link to a board.
fn fragment_of_link(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().trim_matches(['<', '>']).split_once('#')?;
    let is_link = address.starts_with("http")
        && !address.contains(char::is_whitespace)
        && !fragment.contains('\n');
    // Links to the parts of other pages, such as a forum's posts, end in a plain word or number.
    let is_shared = fragment.starts_with('v') && fragment.contains('.');
    let is_by_hand = fragment.contains(['=', '!']) || fragment.starts_with('x');
    (is_link && (is_shared || is_by_hand)).then_some(fragment)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_to_a_board_is_told_from_a_pattern_and_from_other_links() {
        for fragment in [
            "v1.eNo",
            "rle=3o!&name=A row",
            "apgcode=xs4_33",
            "xq4_153",
            "3o!",
        ] {
            let link = format!(" <https://example.org/life/?embed#{fragment}>\n");
            assert_eq!(fragment_of_link(&link), Some(fragment));
        }
        assert_eq!(fragment_of_link("https://example.org/topic#p123"), None);
        assert_eq!(
            fragment_of_link("https://example.org/\n#C x = 3\n3o!"),
            None
        );
    }
}
