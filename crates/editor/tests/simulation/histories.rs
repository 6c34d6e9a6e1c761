//! Random histories. `HISTORIES` is how many to run, and `FIRST_SEED` where to begin. To replay one
//! with its story, run it alone: `FIRST_SEED=7 HISTORIES=1 cargo test -p editor histories`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use editor::{Action, Dialog, Event, Input, ListInput, Task, Tool, WorkerId};
use life::analysis::Framing;
use life::format::Format;
use life::{Label, Point, Rule};
use protocol::{Edit, Transform};
use rand::RngExt;

use crate::browser::{ADDRESS, Browser};
use crate::files::host_file;
use crate::promises::{OfTab, Promises, TABLE, shape};
use crate::user::{ENTER, ESCAPE, TURN};
use crate::worker::Probe;

const PATTERNS: [&str; 4] = ["bo$2bo$3o!", "2o$2o!", "o2bo$b2o$3bo!", "no pattern?"];

const FIGURES: [&str; 4] = [
    "&autoplay&loop=4&label=1,1,here",
    "&autoplay&loop=3&follow&speed=500&caption=Look&lock",
    " [[ AUTOSTART STOP 2 ZOOM 20 X 1 GRID LABEL 0 0 1 \"there\" ]]",
    "&unknown",
];

#[test]
fn no_history_breaks_a_promise() {
    let number = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let first = number("FIRST_SEED", 0_u64);
    let mut broken = Vec::new();
    for seed in first..first + number("HISTORIES", 3000) {
        let mut history = History {
            browser: Browser::new(seed),
            promises: Promises::default(),
            story: Vec::new(),
        };
        if catch_unwind(AssertUnwindSafe(|| history.run())).is_err() {
            println!(
                "That was seed {seed}, after (tab, deed): {:?}",
                history.story
            );
            broken.push(seed);
        }
    }
    assert!(broken.is_empty(), "these seeds break a promise: {broken:?}");
}

struct History {
    browser: Browser,
    promises: Promises,
    story: Vec<(usize, Deed)>,
}

/// What a user does, or what befalls them.
#[derive(Clone, Copy, Debug)]
enum Deed {
    Click,
    Drag,
    /// An action that may change the board, or take it to another generation.
    Change(Action),
    /// One that does neither.
    Look(Action),
    Undo,
    Redo,
    Enter,
    Escape,
    Rename,
    /// Writes a label, changes one or removes one.
    Label,
    SetRule,
    SetTable,
    Surprise,
    Wonder,
    Preview,
    Copy(Action),
    Paste,
    PasteButton,
    CopyElsewhere,
    Save,
    Share,
    Cancel,
    TryAgain,
    NewBoard,
    OpenFile,
    Starter,
    Write,
    OpenLink,
    /// A link with options, or a forum post with commands.
    OpenFigure,
    OpenStored,
    RenameStored,
    Duplicate,
    Delete,
    Undelete,
    Reimport,
    Reload,
    Close,
    KillWorker,
    FillStore,
    MakeRoom,
    Rest,
}

/// Each with how often it comes.
const DEEDS: &[(Deed, u32)] = &[
    (Deed::Click, 14),
    (Deed::Drag, 4),
    (Deed::Change(Action::Step), 3),
    (Deed::Change(Action::StepBack), 1),
    (Deed::Change(Action::Random), 2),
    (Deed::Change(Action::Reset), 4),
    (Deed::Change(Action::Edit(Edit::Erase)), 1),
    (Deed::Change(TURN), 2),
    (Deed::Change(Action::Transform(Transform::Step)), 1),
    (Deed::Change(Action::MakeStart), 1),
    (Deed::Look(Action::Tool(Tool::Erase)), 1),
    (Deed::Look(Action::Lift), 1),
    (Deed::Look(Action::SelectAll), 5),
    (Deed::Look(Action::Zoom(1)), 1),
    (Deed::Look(Action::Tool(Tool::Draw)), 2),
    (Deed::Look(Action::Tool(Tool::Select)), 1),
    (Deed::Look(Action::Tool(Tool::Inspect)), 1),
    (Deed::Look(Action::Census), 1),
    (Deed::Undo, 10),
    (Deed::Redo, 3),
    (Deed::Enter, 3),
    (Deed::Escape, 2),
    (Deed::Rename, 2),
    (Deed::Label, 4),
    (Deed::SetRule, 1),
    (Deed::SetTable, 1),
    (Deed::Surprise, 1),
    (Deed::Wonder, 1),
    (Deed::Preview, 1),
    (Deed::Look(Action::Project), 1),
    (Deed::Copy(Action::Copy), 2),
    (Deed::Copy(Action::Cut), 3),
    (Deed::Paste, 3),
    (Deed::PasteButton, 1),
    (Deed::CopyElsewhere, 1),
    (Deed::Save, 3),
    (Deed::Share, 1),
    (Deed::Cancel, 1),
    (Deed::TryAgain, 2),
    (Deed::NewBoard, 3),
    (Deed::OpenFile, 2),
    (Deed::OpenLink, 2),
    (Deed::OpenFigure, 3),
    (Deed::Look(Action::StopLooping), 1),
    (Deed::Look(Action::Follow), 1),
    (Deed::Starter, 1),
    (Deed::Write, 1),
    (Deed::OpenStored, 3),
    (Deed::RenameStored, 1),
    (Deed::Duplicate, 1),
    (Deed::Delete, 3),
    (Deed::Undelete, 1),
    (Deed::Reimport, 1),
    (Deed::Reload, 3),
    (Deed::Close, 1),
    (Deed::KillWorker, 2),
    (Deed::FillStore, 1),
    (Deed::MakeRoom, 2),
    (Deed::Rest, 5),
];

impl History {
    fn below(&mut self, end: usize) -> usize {
        self.browser.random.random_range(..end)
    }

    fn cell(&mut self) -> Point {
        Point::new(self.below(7) as i128 - 3, self.below(7) as i128 - 3)
    }

    fn run(&mut self) {
        self.browser.failure_rate = [0.0, 0.0, 0.03, 0.2][self.below(4)];
        self.browser.analyses = false;
        // The starters' previews and the zoom's glide take most of the time of a short history.
        self.browser.screen.wants_no_motion = self.below(10) > 0;
        self.browser.allows_clipboard = self.below(3) > 0;
        let (patience, mut tab) = ([2, 8, 30, 100][self.below(4)], 0);
        // Each history leaves out some deeds, so that the others meet more often.
        let mut deeds = Vec::new();
        for &(deed, weight) in DEEDS {
            let is_in = matches!(deed, Deed::Click) || self.below(3) > 0;
            deeds.extend((0..weight).filter(|_| is_in).map(|_| deed));
        }
        for _ in 0..5 + self.below(45) {
            tab = self.choose_tab(tab);
            let deed = deeds[self.below(deeds.len())];
            self.story.push((tab, deed));
            self.perform(tab, deed);
            for _ in 0..self.below(patience) {
                self.promises.check(&mut self.browser);
                self.browser.step();
            }
            self.promises.check(&mut self.browser);
        }
        self.rest();
        self.recover();
    }

    fn choose_tab(&mut self, last: usize) -> usize {
        let tab = if self.below(10) == 0 { 1 - last } else { last };
        if tab != last && self.browser.tabs[last].page.is_some() {
            self.browser.send(last, Event::ClipboardMayChange);
            self.browser.send(last, Event::Hidden);
        }
        if self.browser.tabs[tab].page.is_none() {
            self.browser.load(tab);
        } else if tab != last {
            self.browser.send(tab, Event::Shown);
        }
        tab
    }

    fn perform(&mut self, tab: usize, deed: Deed) {
        // What a user does during a paste waits for it, so no probe can tell what they have meant.
        // Those deeds that a promise depends on are left to the single cases then.
        let is_pasting = self.browser.editor(tab).tasks.is_pasting();
        let is_floating = self.browser.editor(tab).tools.floating.is_held;
        let (cell, pattern) = (self.cell(), PATTERNS[self.below(PATTERNS.len())]);
        let name = ["", "Ada", "Bob"][self.below(3)].to_owned();
        let records = self.browser.database.records();
        let record = (!records.is_empty()).then(|| records[self.below(records.len())].clone());
        let browser = &mut self.browser;
        match (deed, record) {
            (Deed::Look(action), _) => browser.act(tab, action),
            (Deed::Escape, _) => browser.input(tab, Input::Key(ESCAPE.into())),
            (Deed::Paste | Deed::PasteButton, _) => {
                self.note_work(tab, self.promises.left.len());
                match deed {
                    Deed::Paste => self.browser.paste(tab),
                    _ => self.browser.act(tab, Action::Paste),
                }
            }
            (Deed::Cancel, _) => {
                if let Some((Task::Save(_), _)) = browser.editor(tab).tasks.shown() {
                    (self.promises.tabs[tab].saves.iter_mut()).for_each(|save| save.1 = true);
                }
                browser.input(tab, Input::CancelTask);
            }
            (Deed::CopyElsewhere, _) => {
                browser.send(tab, Event::ClipboardMayChange);
                browser.clipboard = match name.is_empty() {
                    true => format!("{ADDRESS}#rle={pattern}"),
                    false => pattern.to_owned(),
                };
            }
            (Deed::Reload | Deed::Close, _) => self.leave(tab, matches!(deed, Deed::Reload)),
            (Deed::KillWorker, _) => self.kill_a_worker(tab),
            (Deed::FillStore, _) => browser.database.quota = Some(browser.database.bytes()),
            (Deed::MakeRoom, _) => browser.database.quota = None,
            (Deed::Rest, _) => self.rest(),
            _ if is_pasting => {}

            (Deed::Click, _) => self.change(tab, |browser| browser.click(tab, cell)),
            (Deed::Drag, _) => self.change(tab, |browser| browser.drag(tab, cell, Point::ORIGIN)),
            (Deed::Change(action @ (Action::Reset | Action::Random)), _) => {
                // A board with a name is always kept. Any other may be a soup, which is replaced.
                let editor = browser.editor(tab);
                if !editor.is_busy() && !editor.is_moving() && !editor.board.about.name.is_empty() {
                    self.replace(tab, |browser| browser.act(tab, action));
                } else {
                    self.change(tab, |browser| browser.act(tab, action));
                }
            }
            (Deed::Change(action @ (Action::Step | Action::StepBack)), _) => {
                self.change(tab, |browser| browser.act(tab, action));
                self.promises.tabs[tab].last_change = None;
            }
            (Deed::Change(action), _) => self.change(tab, |browser| browser.act(tab, action)),
            (Deed::Enter, _) => {
                self.change(tab, |browser| browser.input(tab, Input::Key(ENTER.into())));
                self.promises.tabs[tab]
                    .last_change
                    .take_if(|_| !is_floating);
            }
            (Deed::Undo | Deed::Redo, _) => {
                let is_undo = matches!(deed, Deed::Undo);
                browser.act(tab, if is_undo { Action::Undo } else { Action::Redo });
                self.promises.tabs[tab].last_change = None;
            }
            (Deed::Rename, _) => {
                self.change(tab, |browser| browser.input(tab, Input::Rename(name)))
            }
            (Deed::Label, _) => {
                let (text, new) = (String::new(), Label::new(cell, &name).ok());
                let own = browser.editor(tab).labels().first().filter(|_| cell.x < 0);
                browser.input(
                    tab,
                    Input::WriteLabel(own.cloned().unwrap_or(Label { cell, text })),
                );
                self.change(tab, |browser| browser.input(tab, Input::FinishLabel(new)));
            }
            (Deed::SetRule, _) => {
                let rule = Input::SetRule(Ok("B3/S23:T9,9".parse().unwrap()));
                self.change(tab, |browser| browser.input(tab, rule));
            }
            (Deed::SetTable | Deed::Surprise, _) => {
                let input = match deed {
                    Deed::SetTable => Input::TypeRule(TABLE.to_owned()),
                    _ => Input::Surprise,
                };
                self.change(tab, |browser| browser.input(tab, input));
                self.promises.tabs[tab].last_change = None;
            }
            (Deed::Wonder, _) => {
                let wonder = Input::OpenFromSite {
                    address: ["glider.rle", "missing.rle"][name.len() % 2].to_owned(),
                    name: "Wonder".to_owned(),
                    show: Some((Framing::Follow, 10)),
                };
                browser.input(tab, wonder);
            }
            (Deed::Preview, _) => _ = browser.preview_picture(tab),
            (Deed::Copy(action), _) => self.copy(tab, action),
            (Deed::Save, _) => {
                (self.promises.tabs[tab].saves).push((browser.probe(tab, true), false));
                browser.input(tab, Input::Save(Format::Rle));
            }
            (Deed::Share, _) => {
                self.promises.tabs[tab].share = Some(browser.probe(tab, true));
                browser.act(tab, Action::Dialog(Dialog::Share));
            }
            (Deed::TryAgain, _) => self.try_again(tab),
            (Deed::NewBoard, _) => self.replace(tab, |browser| {
                browser.input(tab, Input::NewBoard(Rule::default()))
            }),
            (Deed::Starter, _) => self.replace(tab, |browser| browser.input(tab, Input::Start(0))),
            (Deed::Write, _) => {
                self.change(tab, |browser| browser.input(tab, Input::Write(vec![cell])))
            }
            (Deed::OpenFile, _) => {
                let file = host_file("file.rle", pattern.into());
                browser.input(tab, Input::Open(file));
            }
            (Deed::OpenLink | Deed::OpenFigure, _) => {
                let figure = FIGURES[browser.random.random_range(..FIGURES.len())];
                let fragment = match deed {
                    Deed::OpenLink => format!("rle={pattern}"),
                    _ => format!("rle={pattern}{figure}"),
                };
                browser.tabs[tab].fragment = Some(fragment.clone());
                browser.send(tab, Event::FragmentChanged(fragment));
            }
            (Deed::OpenStored, Some(it)) => browser.manage(tab, ListInput::Open(it.id)),
            (Deed::Duplicate, Some(it)) => browser.manage(tab, ListInput::Duplicate(it.id)),
            (Deed::RenameStored, Some(it)) => {
                self.promises.to_rename.push(it.id.clone());
                self.promises.tabs[tab].last_change = None;
                browser.manage(tab, ListInput::Rename(it.id, name));
            }
            (Deed::Delete, Some(it)) => {
                self.promises.to_delete.push(it.id.clone());
                let is_own = browser.page(tab).own_records.contains(&it.id);
                self.promises.tabs[tab].last_change.take_if(|_| is_own);
                browser.manage(tab, ListInput::Delete(it.id));
            }
            (Deed::Undelete, _) => browser.manage(tab, ListInput::Undelete),
            (Deed::Reimport, _) => {
                let file = browser.export();
                let file = host_file("boards", file);
                browser.input(tab, Input::Open(file));
            }
            (_, None) => {}
        }
    }

    fn note_work(&mut self, tab: usize, after_leaving: usize) -> Probe {
        let board = self.browser.probe(tab, true);
        self.promises.worked_on.push((after_leaving, board.clone()));
        board
    }

    /// Does something that may change the board on screen.
    fn change(&mut self, tab: usize, act: impl FnOnce(&mut Browser)) {
        let before = self.note_work(tab, self.promises.left.len());
        // The last page's final stroke may yet be added to a board that is begun before it arrives.
        let editor = self.browser.editor(tab);
        let is_moving = editor.is_moving() || editor.storage.awaits_snapshot();
        act(&mut self.browser);
        let after = self.browser.probe(tab, true);
        self.promises.tabs[tab].last_change = (!is_moving).then_some((before, after));
    }

    /// Does something that puts another board in the place of the one on screen.
    fn replace(&mut self, tab: usize, act: impl FnOnce(&mut Browser)) {
        self.browser.act(tab, Action::Pause);
        (self.promises.left).push((tab, self.browser.probe(tab, true)));
        act(&mut self.browser);
        self.promises.tabs[tab].last_change = None;
    }

    fn copy(&mut self, tab: usize, action: Action) {
        self.browser.act(tab, Action::Pause);
        if self.browser.editor(tab).is_enabled(action) {
            (self.promises.tabs[tab].copies).push(self.browser.probe(tab, false));
            self.change(tab, |browser| browser.act(tab, action));
        }
    }

    fn try_again(&mut self, tab: usize) {
        let editor = self.browser.editor(tab);
        match (&editor.recovery.outage, &editor.notices.retry) {
            (None, Some(Input::Save(_))) => {
                (self.promises.tabs[tab].saves).push((self.browser.probe(tab, true), false))
            }
            (None, Some(Input::Act(_))) => self.promises.tabs[tab].copies.clear(),
            _ => {}
        }
        self.browser.input(tab, Input::TryAgain);
    }

    fn kill_a_worker(&mut self, tab: usize) {
        let workers = self.browser.page(tab).workers.iter();
        let alive = Vec::from_iter(workers.filter(|it| it.is_listening).map(|it| it.id));
        if !alive.is_empty() {
            let worker = alive[self.below(alive.len())];
            self.browser.kill(tab, worker);
            if worker == WorkerId::SIMULATION {
                let refusal = self.browser.editor(tab).notices.refusal.as_ref();
                assert!(refusal.is_some_and(|it| it.contains("started again")));
                self.promises.give_up(&self.browser, tab);
                self.promises.tabs[tab].copies.clear();
            }
        }
    }

    /// A user who is asked stays, or leaves knowing what they lose.
    fn leave(&mut self, tab: usize, is_reload: bool) {
        let asks = self.browser.asks_before_leaving(tab);
        if asks && self.below(2) == 0 {
            return;
        }
        self.browser.fill_probes(tab);
        if !asks {
            self.promises.check_nothing_is_unsaved(&self.browser, tab);
        }
        self.promises.give_up(&self.browser, tab);
        self.promises.tabs[tab] = OfTab::default();
        match is_reload {
            true => self.browser.reload(tab),
            false => self.browser.close(tab),
        }
    }

    fn rest(&mut self) {
        for _ in 0..100_000 {
            self.promises.check(&mut self.browser);
            for tab in self.browser.open_tabs() {
                if self.browser.editor(tab).playback.is_running {
                    self.browser.act(tab, Action::Pause);
                }
            }
            if !self.browser.step() {
                return self.promises.check_at_rest(&mut self.browser);
            }
        }
        panic!("the pages never come to rest");
    }

    /// Once nothing fails any more, everything is stored without the user's help, and comes back.
    fn recover(&mut self) {
        (self.browser.failure_rate, self.browser.database.quota) = (0.0, None);
        for tab in self.browser.open_tabs() {
            if self.browser.editor(tab).recovery.outage.is_some() {
                self.try_again(tab);
            }
        }
        self.browser.now += 60_000;
        self.rest();
        for tab in self.browser.open_tabs() {
            assert_eq!(
                self.browser.editor(tab).unsaved(),
                None,
                "a write is not tried again"
            );
            assert!(
                !self.browser.asks_before_leaving(tab),
                "the page asks for no reason"
            );
            let shown = self.browser.document(tab);
            let copies = std::mem::take(&mut self.promises.tabs[tab].copies);
            if self.below(2) == 0 {
                self.browser.tabs[tab].fragment = None;
                self.browser.reload(tab);
                assert_eq!(
                    self.browser.document(tab),
                    shown,
                    "a reload shows another board"
                );
            } else if let Some(copied) = copies.iter().rev().find_map(Probe::document) {
                self.paste_on_a_new_board(tab, &copied.board.pattern);
            }
        }
    }

    /// Unless the user has since copied something in another window, a paste gives the last copy.
    fn paste_on_a_new_board(&mut self, tab: usize, copied: &life::Pattern) {
        let has_copied_elsewhere = |&(other, deed): &(usize, Deed)| match deed {
            Deed::Copy(_) | Deed::TryAgain => other != tab,
            Deed::CopyElsewhere | Deed::Cancel | Deed::KillWorker => true,
            _ => false,
        };
        if !self.story.iter().any(has_copied_elsewhere) {
            self.browser.input(tab, Input::NewBoard(Rule::default()));
            self.browser.paste(tab);
            let pasted = self.browser.document(tab).board.pattern;
            assert_eq!(
                shape(&pasted),
                shape(copied),
                "a paste is not what was copied"
            );
        }
    }
}
