//! The editor's state, and where each event goes.

use std::collections::VecDeque;

use life::Rule;
use protocol::{Command, Message, Reply};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::analysis::Analysis;
use crate::board::Board;
use crate::effect::{Effect, Effects, Note, Timer, WorkerId, WorkerKind};
use crate::event::{Event, Screen};
use crate::figure::OpenFigure;
use crate::input::Input;
use crate::layout::Layout;
use crate::notices::Notices;
use crate::playback::Playback;
use crate::recovery::Recovery;
use crate::settings::Settings;
use crate::shared::Shared;
use crate::starters::Starters;
use crate::storage::Storage;
use crate::tasks::Tasks;
use crate::tools::Tools;
use crate::viewpoint::Viewpoint;

/// How the page has been opened.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The page's address, up to any `?` or `#`.
    pub address: String,
    /// What follows the `#`, if anything does.
    pub fragment: Option<String>,
    /// Whether it is the small player in another site's page, which stores nothing.
    pub is_embedded: bool,
    /// For soups, and the ids of records. No two visits may share one.
    pub seed: u64,
}

pub struct Editor {
    pub visit: Visit,
    pub screen: Screen,
    pub is_printing: bool,
    pub starters: Starters,
    pub board: Board,
    pub viewpoint: Viewpoint,
    pub playback: Playback,
    pub tools: Tools,
    pub tasks: Tasks,
    pub storage: Storage,
    pub analysis: Analysis,
    pub layout: Layout,
    pub notices: Notices,
    pub settings: Settings,
    pub recovery: Recovery,
    pub(crate) figure: OpenFigure,
    /// What the user has done since a paste that is still being read. It is meant for the pasted
    /// cells, so it waits for them.
    pub(crate) held: VecDeque<Input>,
    pub(crate) effects: Effects,
    pub(crate) random: Xoshiro256PlusPlus,
    is_awaiting_paint: bool,
    /// The time of the event that is being handled.
    pub(crate) now: u64,
}

impl Editor {
    /// `notes` gives what earlier pages have had the browser [remember](Effect::Remember).
    pub fn new(visit: Visit, screen: Screen, notes: &dyn Fn(Note) -> Option<String>) -> Self {
        let notes = &|note| if visit.is_embedded { None } else { notes(note) };
        Self {
            board: Board::default(),
            viewpoint: Viewpoint::default(),
            playback: Playback::default(),
            tools: Tools::default(),
            tasks: Tasks::default(),
            storage: Storage::new(notes),
            analysis: Analysis::default(),
            layout: Layout::default(),
            notices: Notices::default(),
            settings: Settings::new(screen.is_touched || visit.is_embedded, notes),
            recovery: Recovery::default(),
            figure: OpenFigure::default(),
            held: VecDeque::new(),
            effects: Effects::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(visit.seed),
            now: 0,
            visit,
            screen,
            is_printing: false,
            starters: Starters::default(),
            is_awaiting_paint: false,
        }
    }

    /// `now` is in milliseconds since 1970 began, UTC.
    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        self.route(event);
        self.follow_up();
        self.effects.take()
    }

    /// Whether the screen is yet to show the first board, or the outcome of something asked for.
    pub fn is_busy(&self) -> bool {
        self.board.is_waiting()
            || self.board.journey.is_some()
            || self.viewpoint.is_gliding()
            || self.storage.is_opening()
            || self.tasks.is_opening()
    }

    fn route(&mut self, event: Event) {
        match event {
            Event::Start => {
                self.effects.push(Effect::StartWorker(WorkerId::SIMULATION));
                self.brief_simulation();
            }
            Event::Input(input) => self.receive_input(input),
            Event::Resized(viewport) => {
                let is_first = !self.viewpoint.is_measured();
                let keeps_framing = self.keeps_framing();
                self.viewpoint.resize(viewport);
                if keeps_framing {
                    self.frame_figure();
                }
                // A stored view can be restored only once there is a board to measure it by.
                if is_first {
                    self.arrive();
                }
            }
            Event::Screen(screen) => self.screen = screen,
            Event::LeftFullScreen => self.layout.is_projecting = false,
            Event::Printing(is_printing) => self.is_printing = is_printing,
            Event::Covered(insets) => self.allow_for(insets),
            Event::FragmentChanged(fragment) => {
                self.visit.fragment = Some(fragment);
                if !self.storage.is_arriving() {
                    self.open_address();
                }
            }

            Event::Tick => self.tick(),
            Event::Timer(Timer::Autosave) => self.store_now(),
            Event::Timer(Timer::Rewrite) => self.storage.rewrite(),
            Event::Timer(Timer::Announce) => self.announce_rest(),
            Event::Timer(Timer::Patience(worker)) => self.lose_patience(worker),
            Event::Painted => {
                self.is_awaiting_paint = false;
                if self.viewpoint.is_gliding() {
                    self.viewpoint
                        .glide_on(self.now, self.screen.wants_no_motion);
                    if !self.viewpoint.is_gliding() {
                        self.wait_for_view();
                    }
                }
                if std::mem::take(&mut self.board.is_unpainted) {
                    self.effects.ask(Command::Shown);
                }
            }

            Event::Message(worker, bytes) => match worker.kind {
                WorkerKind::Simulation => self.receive_reply(Message::from_bytes(&bytes)),
                WorkerKind::Analysis => self.receive_answer(worker, Message::from_bytes(&bytes)),
                _ => self.receive_job_reply(Message::from_bytes(&bytes)),
            },
            Event::FileMade(worker, file) => self.receive_made_file(worker, file),
            Event::WorkerFailed(worker, failure) => match worker.kind {
                WorkerKind::Simulation => self.recover(failure),
                WorkerKind::Analysis => self.fail_analysis(worker, failure),
                _ => self.fail_job(worker, failure),
            },
            Event::Store(request, outcome) => self.receive_store_reply(request, outcome),
            Event::Persistence(is_granted) => self.storage.list.is_persistent = Some(is_granted),
            Event::FileRead(request, bytes) => self.receive_file(request, bytes),
            Event::ClipboardRead(request, text) => self.receive_clipboard(request, text),
            Event::ClipboardWritten(request, is_written) => self.finish_copy(request, is_written),
            Event::ClipboardMayChange => self.tasks.clipboard.may_have_changed = true,

            Event::Shown => self.come_into_view(),
            Event::Hidden => self.store_if_due(),
            Event::Leaving => {
                self.store_if_due();
                if self.storage.has_unsaved_work() {
                    self.effects.push(Effect::AskBeforeLeaving);
                }
            }
            Event::Left => self.unload(),
        }
    }

    fn receive_reply(&mut self, Message { request, body }: Message<Reply>) {
        match body {
            Reply::Frame(frame) => self.show_frame(request, *frame),
            Reply::Ruled(rule) => self.board.coming_rule = rule,
            Reply::Described(about) => self.board.about = Shared::new(about),
            Reply::Extinct(generation) => self.end_of_life(generation),
            Reply::Warned(warning) => self.notices.tell_first(&warning),
            Reply::Refused(reason) => {
                self.playback.is_running = false;
                self.storage.forget_refused(request);
                self.drop_refused_task(request);
                self.notices.refuse(&reason);
            }
            Reply::Snapshot(snapshot) if self.tasks.has(request) => {
                self.receive_snapshot(request, snapshot)
            }
            Reply::Snapshot(snapshot) => self.analyse(request, snapshot),
            Reply::Copied(snapshot) => {
                self.keep_copy(request, &snapshot);
                self.receive_snapshot(request, snapshot);
            }
            Reply::Previewed(frames) => self.starters.receive(request, frames),
            Reply::Tabulated(table) => self.receive_table(request, table),
            Reply::Stored(stored) => self.receive_stored(request, *stored, false),
            Reply::Left(stored) => self.receive_stored(request, *stored, true),
        }
    }

    /// What a new simulation has to be told.
    pub(crate) fn brief_simulation(&mut self) {
        let first = self.effects.ask(Command::New(Rule::default()));
        self.storage.begin(first);
        self.send_budget();
    }

    /// A board from a file, a link or storage may be sent far at once. A player's is only watched.
    pub(crate) fn expect_long_runs(&mut self) {
        if !self.visit.is_embedded {
            self.effects.ask(Command::WarmUp);
        }
    }

    /// Keeps each part of the state in step with those that it depends on, whatever has changed.
    fn follow_up(&mut self) {
        self.finish_pastes();
        self.end_scrub_on_arrival();
        self.keep_cursor_in_view();
        self.look();
        self.watch();
        self.inspect();
        self.count_outcome();
        self.notice_rest();
        self.schedule_autosave();
        self.use_database();
        self.preview_starters();
        let needs_paint = self.board.is_unpainted || self.viewpoint.is_gliding();
        if needs_paint && !std::mem::replace(&mut self.is_awaiting_paint, true) {
            self.effects.push(Effect::AwaitPaint);
        }
    }
}
