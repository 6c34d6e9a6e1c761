//! A stand-in for the browser and the page's host. Nothing in it happens until it is told to
//! [`step`](Browser::step), and then one thing does, chosen at random from all that could.

use std::collections::BTreeMap;

use editor::camera::{Pixels, Viewport};
use editor::{Editor, Effect, Event, Input, Note, Screen, Timer, Visit, WorkerFailure, WorkerId};
use life::Board;
use protocol::RequestId;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use store::{Opened, Reply, Trouble, Version};

use crate::database::Database;
use crate::files::bytes_of;
use crate::worker::{Probe, Worker};

pub const ADDRESS: &str = "https://example.org/";

pub struct Browser {
    pub random: Xoshiro256PlusPlus,
    pub now: u64,
    pub screen: Screen,
    /// Whether pages load as players.
    pub is_embedded: bool,
    /// Whether the timer of a run ticks only when a case makes it.
    pub holds_ticks: bool,
    pub database: Database,
    pub tabs: [Tab; 2],
    pub clipboard: String,
    pub allows_clipboard: bool,
    /// As in [`Worker`].
    pub analyses: bool,
    /// The chance that a transaction fails, and that a worker does not load.
    pub failure_rate: f64,
    pub downloads: Vec<(usize, String, Vec<u8>)>,
    /// The records whose name or cells each tab has changed or removed since this was emptied, and
    /// the board that each held before.
    pub changed_records: Vec<(usize, String, Board)>,
}

#[derive(Default)]
pub struct Tab {
    pub page: Option<Page>,
    pub fragment: Option<String>,
    notes: BTreeMap<Note, String>,
}

pub struct Page {
    pub editor: Editor,
    pub workers: Vec<Worker>,
    pub locked: Option<String>,
    /// Every record that the page has opened or saved a board in.
    pub own_records: Vec<String>,
    /// Every refusal that has been on screen, since this was emptied.
    pub refusals: Vec<String>,
    pub has_asked_for_persistence: bool,
    /// Effects that the browser has yet to carry out, and events that it has yet to deliver.
    effects: Vec<Effect>,
    events: Vec<Event>,
    timers: Vec<(Timer, u64)>,
    promised_copies: Vec<RequestId>,
    asks_before_leaving: bool,
}

/// One thing that can happen next in a page. Each has an index into one of its lists.
#[derive(Clone, Copy)]
enum Step {
    Effect(usize),
    Event(usize),
    Timer(usize),
    Load(usize),
    Work(usize),
    Reply(usize),
    Tick,
}

impl Browser {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            now: 1_800_000_000_000,
            screen: Screen::default(),
            is_embedded: false,
            holds_ticks: false,
            database: Database::default(),
            tabs: Default::default(),
            clipboard: String::new(),
            allows_clipboard: true,
            analyses: true,
            failure_rate: 0.0,
            downloads: Vec::new(),
            changed_records: Vec::new(),
        }
    }

    pub fn page(&mut self, tab: usize) -> &mut Page {
        self.tabs[tab].page.as_mut().expect("the tab is open")
    }

    pub fn editor(&self, tab: usize) -> &Editor {
        &self.tabs[tab]
            .page
            .as_ref()
            .expect("the tab is open")
            .editor
    }

    pub fn open_tabs(&self) -> Vec<usize> {
        (0..2)
            .filter(|&tab| self.tabs[tab].page.is_some())
            .collect()
    }

    /// Loads a page in a tab that has none.
    pub fn load(&mut self, tab: usize) {
        let visit = Visit {
            address: ADDRESS.to_owned(),
            fragment: self.tabs[tab].fragment.clone(),
            seed: self.random.random(),
            is_embedded: self.is_embedded,
        };
        let viewport = Viewport {
            size: Pixels::new(240.0, 240.0),
            pixel_ratio: 1.0,
        };
        let notes = &self.tabs[tab].notes;
        self.tabs[tab].page = Some(Page {
            editor: Editor::new(visit, self.screen, &|note| notes.get(&note).cloned()),
            workers: Vec::new(),
            locked: None,
            own_records: Vec::new(),
            refusals: Vec::new(),
            has_asked_for_persistence: false,
            effects: Vec::new(),
            events: Vec::new(),
            timers: Vec::new(),
            promised_copies: Vec::new(),
            asks_before_leaving: false,
        });
        self.send(tab, Event::Start);
        self.send(tab, Event::Resized(viewport));
    }

    /// Whether the page has the browser ask before it is left.
    pub fn asks_before_leaving(&mut self, tab: usize) -> bool {
        self.send(tab, Event::Leaving);
        std::mem::take(&mut self.page(tab).asks_before_leaving)
    }

    /// Whatever the page was waiting for never comes.
    pub fn unload(&mut self, tab: usize) {
        self.send(tab, Event::Hidden);
        self.send(tab, Event::Left);
        self.tabs[tab].page = None;
    }

    pub fn reload(&mut self, tab: usize) {
        self.unload(tab);
        self.load(tab);
    }

    pub fn close(&mut self, tab: usize) {
        self.unload(tab);
        self.tabs[tab] = Tab::default();
    }

    pub fn kill(&mut self, tab: usize, worker: WorkerId) {
        self.send(tab, Event::WorkerFailed(worker, WorkerFailure::Died));
    }

    pub fn probe(&mut self, tab: usize, is_whole: bool) -> Probe {
        self.page(tab).worker(WorkerId::SIMULATION).probe(is_whole)
    }

    /// Lets the simulation come to every probe, though the page hears nothing of it.
    pub fn fill_probes(&mut self, tab: usize) {
        let simulation = self.page(tab).worker(WorkerId::SIMULATION);
        simulation.is_listening = true;
        while simulation.is_busy() {
            simulation.work();
        }
    }

    pub fn input(&mut self, tab: usize, input: Input) {
        self.send(tab, Event::Input(input));
    }

    pub fn send(&mut self, tab: usize, event: Event) {
        self.now += 1;
        let now = self.now;
        let Tab {
            page: Some(page),
            fragment,
            notes,
        } = &mut self.tabs[tab]
        else {
            panic!("the tab is closed");
        };
        for effect in page.editor.handle(event, now) {
            match effect {
                Effect::StartWorker(id) => {
                    let worker = page.worker(id);
                    (worker.is_started, worker.analyses) = (true, self.analyses);
                }
                Effect::Post(id, message) => page.worker(id).post(message),
                Effect::Attach(id, file) => page.worker(id).attached = Some(bytes_of(&file)),
                Effect::StopWorker(id) => page.workers.retain(|worker| worker.id != id),
                Effect::LockRecord(id) => page.locked = id,
                Effect::Remember(note, text) => _ = notes.insert(note, text),
                Effect::Download { name, bytes } => self.downloads.push((tab, name, bytes)),
                Effect::DownloadFile(file) => {
                    self.downloads
                        .push((tab, file.name.clone(), bytes_of(&file)))
                }
                Effect::BeginCopy(request) => page.promised_copies.push(request),
                Effect::FinishCopy(request, text) => {
                    let promises = &mut page.promised_copies;
                    let was_promised = promises.extract_if(.., |it| *it == request).count() > 0;
                    if let Some(text) = text.filter(|_| was_promised) {
                        if self.allows_clipboard {
                            self.clipboard = String::from_utf8(bytes_of(&text)).unwrap();
                        }
                        (page.events).push(Event::ClipboardWritten(request, self.allows_clipboard));
                    }
                }
                Effect::ReadClipboard(request) => {
                    let text = self.allows_clipboard.then(|| self.clipboard.clone());
                    page.events.push(Event::ClipboardRead(request, text));
                }
                Effect::ReadFile(request, file) => {
                    (page.events).push(Event::FileRead(request, Some(bytes_of(&file))));
                }
                Effect::Fetch(request, address) => {
                    let bytes = (address == "glider.rle").then(|| b"bo$2bo$3o!".to_vec());
                    page.events.push(Event::FileRead(request, bytes));
                }
                Effect::CheckPersistence { may_ask } => {
                    page.has_asked_for_persistence |= may_ask;
                    page.events.push(Event::Persistence(false));
                }
                Effect::SetTimer(timer, wait) => {
                    page.timers.retain(|it| it.0 != timer);
                    page.timers.push((timer, now + u64::from(wait)));
                }
                Effect::AwaitPaint => page.events.push(Event::Painted),
                Effect::DropFragment => *fragment = None,
                Effect::AskBeforeLeaving => page.asks_before_leaving = true,
                Effect::FocusBoard | Effect::FullScreen(_) | Effect::ShowFilePicker => {}
                effect @ Effect::Store { .. } => page.effects.push(effect),
            }
        }
        let refusal = page.editor.notices.refusal.clone();
        (page.refusals).extend(refusal.filter(|it| page.refusals.last() != Some(it)));
    }

    /// Lets one thing happen, and tells whether anything could. Time passes until the next timer
    /// only if nothing else can happen, and never for a write that is to be tried again.
    pub fn step(&mut self) -> bool {
        let (mut steps, mut next_timer) = (Vec::new(), None);
        for tab in self.open_tabs() {
            let (now, holds_ticks) = (self.now, self.holds_ticks);
            let page = self.page(tab);
            let is_free = |step: &Step| !(holds_ticks && matches!(step, Step::Tick));
            steps.extend(
                page.steps(now)
                    .into_iter()
                    .filter(is_free)
                    .map(|step| (tab, step)),
            );
            let timers = page.timers.iter().filter(|it| it.0 != Timer::Rewrite);
            next_timer = timers.map(|it| it.1).chain(next_timer).min();
        }
        if steps.is_empty() {
            self.now = next_timer.unwrap_or(self.now);
            return next_timer.is_some();
        }
        let (tab, step) = steps[self.random.random_range(..steps.len())];
        let fails = self.random.random_bool(self.failure_rate);
        let page = self.page(tab);
        let event = match step {
            Step::Effect(at) => {
                let effect = page.effects.remove(at);
                let event = self.transact(tab, effect, fails);
                self.page(tab).events.push(event);
                return true;
            }
            Step::Event(at) => {
                let event = page.events.remove(at);
                self.now += if matches!(event, Event::Painted) {
                    16
                } else {
                    0
                };
                event
            }
            Step::Timer(at) => Event::Timer(page.timers.remove(at).0),
            Step::Load(at) if fails => {
                page.workers[at].is_started = false;
                Event::WorkerFailed(page.workers[at].id, WorkerFailure::NotLoaded)
            }
            Step::Load(at) => {
                page.workers[at].is_listening = true;
                return true;
            }
            Step::Work(at) => {
                page.workers[at].work();
                return true;
            }
            Step::Reply(at) => page.workers[at].outbox.pop_front().unwrap(),
            Step::Tick => {
                self.now += 100;
                Event::Tick
            }
        };
        self.send(tab, event);
        true
    }

    /// Lets everything happen that will. No board may be running.
    pub fn settle(&mut self) {
        let has_settled = (0..100_000).any(|_| !self.step());
        assert!(has_settled, "the pages never come to rest");
    }

    fn transact(&mut self, tab: usize, effect: Effect, fails: bool) -> Event {
        let Effect::Store {
            request,
            body,
            now,
            new_id,
        } = effect
        else {
            unreachable!("all other effects are carried out at once");
        };
        if fails {
            return Event::Store(request, Err(Trouble::Storage));
        }
        let other = self.tabs[1 - tab].page.as_ref();
        let context = store::Context {
            now,
            new_id,
            shown_elsewhere: Vec::from_iter(other.and_then(|page| page.locked.clone())),
        };
        let look = |database: &Database| {
            let records = database.raw_records();
            Vec::from_iter(records.map(|(id, name, cells)| (id.clone(), name, cells.clone())))
        };
        let before = look(&self.database);
        let reply = self.database.run(body, &context);
        if let Ok(
            Reply::Opened(Some(Opened { id, .. }))
            | Reply::Saved {
                version: Version { id, .. },
                ..
            },
        ) = &reply
        {
            self.page(tab).own_records.push(id.clone());
        }
        let after = look(&self.database);
        let changed = before.into_iter().filter(|record| !after.contains(record));
        let board = |bytes: &[u8]| self.database.board_in(bytes);
        (self.changed_records).extend(changed.map(|(id, _, cells)| (tab, id, board(&cells))));
        Event::Store(request, reply)
    }
}

impl Page {
    pub fn worker(&mut self, id: WorkerId) -> &mut Worker {
        if self.workers.iter().all(|worker| worker.id != id) {
            self.workers.push(Worker::new(id));
        }
        self.workers.iter_mut().find(|it| it.id == id).unwrap()
    }

    fn steps(&self, now: u64) -> Vec<Step> {
        let mut steps = Vec::from_iter((0..self.effects.len()).map(Step::Effect));
        steps.extend((0..self.events.len()).map(Step::Event));
        steps.extend(
            (0..self.timers.len())
                .filter(|&at| self.timers[at].1 <= now)
                .map(Step::Timer),
        );
        steps.extend(self.editor.playback.is_running.then_some(Step::Tick));
        for (at, worker) in self.workers.iter().enumerate() {
            steps.extend((worker.is_started && !worker.is_listening).then_some(Step::Load(at)));
            steps.extend(worker.is_busy().then_some(Step::Work(at)));
            steps.extend((!worker.outbox.is_empty()).then_some(Step::Reply(at)));
        }
        steps
    }
}
