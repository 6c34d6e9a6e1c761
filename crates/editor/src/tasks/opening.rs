//! Reading a pattern from a file, a link or the library, to take the board's place.

use life::analysis::Framing;
use life::format::MAX_TEXT_BYTES;
use protocol::{Command, Job, Reading, RequestId, UNREADABLE_FILE};

use super::{Awaited, Task};
use crate::board::Fit;
use crate::editor::Editor;
use crate::effect::Effect;
use crate::file::HostFile;
use crate::input::Input;
use crate::notices::sentence;
use crate::speed::Speed;

/// A larger file of boards would not fit in the page's memory.
const MAX_IMPORT_BYTES: u64 = 1000 << 20;

impl Editor {
    pub(crate) fn open_file(&mut self, file: HostFile) {
        if file.name.ends_with(".lifeboards") {
            return self.import_file(file);
        }
        let task = Task::Open {
            name: file.name.clone(),
            show: None,
        };
        let request = self.begin_opening(task, Input::Open(file.clone()));
        if self.admits(request, &file, MAX_TEXT_BYTES as u64)
            && let Some(worker) = self.tasks.get(request).and_then(|it| it.worker)
        {
            self.effects.push(Effect::Attach(worker, file));
            self.post(request, Job::ReadAttached(self.known_tables()));
        }
    }

    pub(crate) fn open_from_site(
        &mut self,
        address: String,
        name: String,
        show: Option<(Framing, u32)>,
    ) {
        self.uncover_board();
        let retry = Input::OpenFromSite {
            address: address.clone(),
            name: name.clone(),
            show,
        };
        let request = self.begin_opening(Task::Open { name, show }, retry);
        self.effects.push(Effect::Fetch(request, address));
    }

    pub(crate) fn import_file(&mut self, file: HostFile) {
        self.show_outcome_in_my_boards();
        let request = self.effects.new_request();
        self.begin(request, Task::Import, Awaited::Host, None);
        if self.admits(request, &file, MAX_IMPORT_BYTES) {
            self.effects.push(Effect::ReadFile(request, file));
        }
    }

    /// The file that was to be opened has turned out to be exported boards, under another name.
    pub(super) fn import_instead(&mut self, request: RequestId) {
        if let Some(Input::Open(file)) = self.end(request).and_then(|it| it.retry) {
            self.import_file(file);
        }
    }

    /// Ends the task with a message if the file is too large.
    fn admits(&mut self, request: RequestId, file: &HostFile, most_bytes: u64) -> bool {
        let is_admitted = file.bytes <= most_bytes;
        if !is_admitted {
            let reason = format!("it is larger than {} MB", most_bytes >> 20);
            self.fail(request, &reason);
        }
        is_admitted
    }

    /// Takes in a file to import, or one of the site's own.
    pub(crate) fn receive_file(&mut self, request: RequestId, bytes: Option<Vec<u8>>) {
        let Some(running) = self.tasks.get(request) else {
            return;
        };
        match (&running.task, bytes) {
            (Task::Import, None) => _ = self.fail(request, UNREADABLE_FILE),
            (Task::Import, Some(bytes)) => {
                self.end(request);
                self.import(bytes);
            }
            (_, None) => self.notices.retry = self.fail(request, "it could not be fetched"),
            (_, Some(bytes)) => self.post(request, Job::Read(bytes, self.known_tables())),
        }
    }

    /// Opens the link in the page's address, if it has one.
    pub(crate) fn open_address(&mut self) {
        if let Some(fragment) = self.visit.fragment.clone() {
            self.open_link(fragment);
        }
    }

    /// Opens the part of a link after the `#`.
    pub(crate) fn open_link(&mut self, fragment: String) {
        let request = self.begin_opening(Task::OpenLink, Input::OpenLink(fragment.clone()));
        self.post(request, Job::ReadLink(fragment, self.known_tables()));
    }

    pub(crate) fn open_pattern(&mut self, name: String, text: String, is_stamp: bool) {
        self.uncover_board();
        let job = Job::Read(text.clone().into_bytes(), self.known_tables());
        let retry = Input::OpenPattern {
            name: name.clone(),
            text,
            is_stamp,
        };
        let request = if is_stamp {
            self.begin_paste(Some(name), Awaited::Worker, retry)
        } else {
            self.begin_opening(Task::Open { name, show: None }, retry)
        };
        self.post(request, job);
    }

    /// Only one board can be on screen, so it takes the place of any other that is being opened.
    fn begin_opening(&mut self, task: Task, retry: Input) -> RequestId {
        self.stop_opening();
        let request = self.effects.new_request();
        self.begin(request, task, Awaited::Host, Some(retry));
        request
    }

    pub(crate) fn stop_opening(&mut self) {
        self.supersede(|task| matches!(task, Task::Open { .. } | Task::OpenLink));
    }

    pub(super) fn finish_opening(&mut self, request: RequestId, reading: Reading) {
        match self.end(request).map(|running| running.task) {
            Some(Task::Open { name, show }) => {
                self.open_reading(reading, Some(name));
                if let Some((framing, rate)) = show {
                    self.playback.set_speed(Speed::of_rate(Some(rate)));
                    self.viewpoint.follows = framing == Framing::Follow;
                    self.board.then_runs = true;
                    if let Framing::Area(area) = framing {
                        self.board.fit = Fit::Area(area);
                    }
                }
            }
            _ => {
                let request = self.open_reading(reading, None);
                self.storage.note_link(request);
            }
        }
    }

    /// `name` is for a pattern that has none of its own. A link comes without one.
    pub(crate) fn open_reading(&mut self, reading: Reading, name: Option<String>) -> RequestId {
        let (is_link, name) = (name.is_none(), name.unwrap_or_default());
        // A view that was shared from a whole window would not suit the small player.
        let fit = match reading.view {
            Some(_) if !self.visit.is_embedded => Fit::IfCropped,
            _ => Fit::Yes,
        };
        let document = reading.document;
        let request = self.replace(
            Command::Open {
                document,
                name,
                placement: reading.placement,
            },
            fit,
        );
        // A visitor who comes by a link has had no other rule or grid.
        self.board.announces_rule =
            !is_link || self.board.frame.can_undo || self.board.frame.bounds.is_some();
        if let Some(view) = reading.view {
            self.restore_view(view);
        }
        self.open_figure(request, reading.figure, reading.cycle);
        self.tell_warnings(&reading.warnings);
        request
    }

    pub(super) fn tell_warnings(&mut self, warnings: &[String]) {
        if !warnings.is_empty() {
            let sentences = Vec::from_iter(warnings.iter().map(|warning| sentence(warning)));
            self.notices.tell(&sentences.join(" "));
        }
    }
}
