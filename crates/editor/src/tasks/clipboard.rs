//! The page's own clipboard, and the system's.
//!
//! Whatever is cut or copied goes to both. A browser may refuse the system's, or be slow with it,
//! so a paste has to tell which of the two holds what the user means.

use life::format::Format;
use protocol::{Command, Copying, Fingerprint, PackedDocument, RequestId, Snapshot};

use super::{Awaited, Task};
use crate::action::Action;
use crate::editor::Editor;
use crate::effect::Effect;
use crate::input::Input;

pub(super) const ONLY_HERE: &str =
    "Copied, to paste within Lifeboard only. For other programs, use Save.";

#[derive(Default)]
pub struct Clipboard {
    pub(super) own: Option<Copied>,
    /// A copy whose cells are yet to come from the simulation.
    expected: Option<RequestId>,
    /// Whether the user may have copied something else since the page's last copy.
    pub may_have_changed: bool,
    /// Of the text that the system's clipboard was last seen to hold.
    last_seen: Option<Fingerprint>,
}

pub(super) struct Copied {
    request: RequestId,
    pub document: PackedDocument,
    /// The id of the document that the cells come from.
    pub source: RequestId,
    /// What they have been written as.
    text: Option<(Fingerprint, Format)>,
    /// Whether the system's clipboard has had that text.
    pub is_in_system: bool,
}

impl Clipboard {
    /// The simulation will not hand over the cells for this request, nor for an earlier one.
    pub(super) fn stop_expecting(&mut self, request: RequestId) {
        self.expected.take_if(|expected| *expected <= request);
    }

    pub(super) fn note_text(&mut self, request: RequestId, text: Fingerprint, format: Format) {
        if let Some(own) = self.own.as_mut().filter(|own| own.request == request) {
            own.text = Some((text, format));
        }
    }

    /// Whether it holds something newer than the system's clipboard can.
    pub(super) fn is_ahead(&self) -> bool {
        let is_only_here = self.own.as_ref().is_some_and(|own| !own.is_in_system);
        (self.expected.is_some() || is_only_here) && !self.may_have_changed
    }
}

impl Editor {
    pub(crate) fn copy(&mut self, action: Action) {
        let (request, format) = match action {
            Action::Cut if !self.may_edit() => return,
            Action::Cut => (self.change(Command::Copy(Copying::Cut)), None),
            Action::Copy => (self.order(Command::Copy(Copying::Selection)), None),
            _ => {
                self.uncover_board();
                (
                    self.order(Command::Copy(Copying::Document)),
                    Some(Format::Rle),
                )
            }
        };
        // To cut again would not bring the first cut's cells to the system's clipboard.
        let retry = (action != Action::Cut).then_some(Input::Act(action));
        self.begin(request, Task::Copy(format), Awaited::Simulation, retry);
        let clipboard = &mut self.tasks.clipboard;
        (clipboard.expected, clipboard.may_have_changed) = (Some(request), false);
        self.effects.push(Effect::BeginCopy(request));
    }

    /// The cells reach the page's own clipboard even if their task has been cancelled.
    pub(crate) fn keep_copy(&mut self, request: RequestId, cells: &Snapshot) {
        self.tasks.clipboard.stop_expecting(request);
        let earlier = self.tasks.clipboard.own.replace(Copied {
            request,
            document: cells.document.clone(),
            source: cells.document_id,
            text: None,
            is_in_system: false,
        });
        // An earlier copy that is slower than this one must not overwrite it.
        if let Some(earlier) = earlier {
            self.end(earlier.request);
        }
    }

    pub(crate) fn finish_copy(&mut self, request: RequestId, is_written: bool) {
        if self.end(request).is_some()
            && let Some(own) = &mut self.tasks.clipboard.own
        {
            own.is_in_system = is_written;
            match own.text.filter(|_| is_written) {
                Some((text, format)) => {
                    self.tasks.clipboard.last_seen = Some(text);
                    self.notices.tell(&format!("Copied as {}.", format.name()));
                }
                None => self.notices.tell(ONLY_HERE),
            }
        }
    }

    /// Whether a paste is to take the page's own clipboard, if the system's has this text, or
    /// cannot be read.
    pub(crate) fn means_own_clipboard(&mut self, text: Option<&str>) -> bool {
        let copies = |input: &Input| match input {
            Input::Key(actions) => {
                actions.contains(&Action::Copy) || actions.contains(&Action::Cut)
            }
            input => matches!(input, Input::Act(Action::Copy | Action::Cut)),
        };
        let clipboard = &mut self.tasks.clipboard;
        let text = text.unwrap_or_default();
        let fingerprint = Fingerprint::of(text);
        let is_old = clipboard.last_seen.replace(fingerprint) == Some(fingerprint);
        let is_own = |own: &Copied| {
            let is_its_text = own.text.is_some_and(|(own, _)| own == fingerprint);
            is_its_text || text.is_empty() || is_old && !own.is_in_system
        };
        clipboard.is_ahead() || clipboard.own.iter().any(is_own) || self.held.iter().any(copies)
    }
}
