//! What Lifeboard promises its users, and the checks that it has kept its word.

use archive::link;
use editor::Link;
use life::format;
use life::format::Tables;
use life::{Board, Document, Pattern};

use crate::browser::Browser;
use crate::worker::Probe;

/// The one rule table that histories ask for.
pub const TABLE: &str = "WireWorld";

/// What the users have done that gives them a right to expect something.
#[derive(Default)]
pub struct Promises {
    /// Boards that a tab has left for another. Each stays stored until a user works on it again.
    pub left: Vec<(usize, Probe)>,
    /// The boards that users have worked on, each with how many had been left by then.
    pub worked_on: Vec<(usize, Probe)>,
    /// The records that users have chosen in My boards, to rename and to delete.
    pub to_rename: Vec<String>,
    pub to_delete: Vec<String>,
    /// What the latter have held since.
    deleted: Vec<Board>,
    /// What records held before a tab changed them.
    overwritten: Vec<(usize, Board)>,
    pub tabs: [OfTab; 2],
}

#[derive(Default)]
pub struct OfTab {
    /// The board before and after the user's last action, if that may have been a change.
    pub last_change: Option<(Probe, Probe)>,
    /// The boards that are to be saved as files, and whether each may never come.
    pub saves: Vec<(Probe, bool)>,
    pub share: Option<Probe>,
    pub copies: Vec<Probe>,
}

fn is_blank(document: &Document) -> bool {
    let about = &document.about;
    document.board.pattern.is_empty() && about.name.is_empty() && about.labels.is_empty()
}

fn read(text: &[u8]) -> Board {
    format::read(text, &mut |_| {}).unwrap().document.board
}

/// Its cells, wherever they are.
pub fn shape(pattern: &Pattern) -> Option<Pattern> {
    Some(pattern.shifted(-pattern.bounds()?.top_left()))
}

impl Promises {
    /// The checks that hold at every moment.
    pub fn check(&mut self, browser: &mut Browser) {
        for (tab, id, before) in std::mem::take(&mut browser.changed_records) {
            let is_chosen = self.to_rename.contains(&id) || self.to_delete.contains(&id);
            if self.to_delete.contains(&id) {
                self.deleted.push(before.clone());
                // A board that is deleted while on screen goes with its unwritten changes.
                if browser.editor(tab).record_on_screen() == Some(&id) {
                    self.worked_on.push((usize::MAX, browser.probe(tab, true)));
                }
            }
            self.overwritten.push((tab, before));
            assert!(
                is_chosen || browser.page(tab).own_records.contains(&id),
                "tab {tab} has changed a board that its user was not working on"
            );
        }
        for (tab, name, bytes) in std::mem::take(&mut browser.downloads) {
            if name.ends_with(".rle") {
                let (saved, saves) = (read(&bytes), &mut self.tabs[tab].saves);
                let is_it =
                    |it: &(Probe, bool)| it.0.document().is_some_and(|it| it.board == saved);
                // Of two that are alike, the one that has to come is the one that has.
                let asked = (0..saves.len()).filter(|&at| is_it(&saves[at]));
                let at = asked.min_by_key(|&at| saves[at].1);
                saves.remove(at.expect("a file holds a board that was not asked for"));
            }
        }
        for tab in browser.open_tabs() {
            let (page, of_tab) = (browser.page(tab), &mut self.tabs[tab]);
            // A run takes the board on from its last change.
            (of_tab.last_change).take_if(|_| page.editor.playback.is_running);
            if page
                .refusals
                .drain(..)
                .any(|it| it.contains("save the board"))
            {
                of_tab.saves.iter_mut().for_each(|save| save.1 = true);
            }
            if let Some(Link::Made(made)) = &page.editor.tasks.shared
                && let Some(asked) = of_tab.share.take()
            {
                let shared = link::read(&made.fragment).unwrap().reading.document.board;
                assert_eq!(
                    shared,
                    asked.document().unwrap().board,
                    "the link is of another board"
                );
            }
        }
    }

    /// The checks that hold once nothing more can happen.
    pub fn check_at_rest(&mut self, browser: &mut Browser) {
        self.check(browser);
        for tab in browser.open_tabs() {
            if browser.editor(tab).recovery.outage.is_some() {
                continue;
            }
            let document = browser.document(tab);
            let editor = browser.editor(tab);
            let is_stored = (browser.database.records().iter())
                .any(|it| it.board == document.board && it.name == document.about.name);
            assert!(
                is_stored || is_blank(&document) || editor.unsaved().is_some(),
                "tab {tab} shows a board that is not stored, and does not say so"
            );
            let population = document.board.population().to_string();
            assert_eq!(
                editor.board.frame.population, population,
                "the screen is behind"
            );

            let analysis = &editor.analysis;
            let analysts = [&analysis.inspector, &analysis.census, &analysis.surprise];
            assert!(!editor.is_busy(), "tab {tab} is busy for ever");
            assert!(editor.tasks.shown().is_none(), "a task has not ended");
            assert!(
                !analysts.iter().any(|it| it.is_busy()),
                "an analysis has not ended"
            );
            let saves = std::mem::take(&mut self.tabs[tab].saves);
            assert!(
                saves.iter().all(|it| it.1),
                "a save has ended in neither a file nor a message"
            );
        }
        for (tab, board) in self.missing_boards(browser) {
            let says_so = browser.tabs[tab].page.as_ref().is_some_and(|page| {
                page.editor.unsaved().is_some() || page.editor.recovery.outage.is_some()
            });
            assert!(
                says_so,
                "a board that tab {tab} has left is lost or changed: {board:?}"
            );
        }
    }

    /// The check for a page that is being left without a question.
    pub fn check_nothing_is_unsaved(&mut self, browser: &Browser, tab: usize) {
        let changed = (self.tabs[tab].last_change.as_ref()).and_then(|(before, after)| {
            after
                .document()
                .filter(|after| before.document().as_ref() != Some(after))
        });
        if let Some(Document { board, .. }) = changed.filter(|it| !is_blank(it)) {
            // A table that was asked for before the change may have been found after it.
            let table = Tables::default().rule(TABLE).unwrap();
            let with_table = Board {
                rule: table.with_grid(board.rule.grid()),
                ..board.clone()
            };
            let is_kept = [board, with_table].iter().any(|board| {
                browser.database.holds(board) || self.is_given_up(tab, usize::MAX, board)
            });
            assert!(
                is_kept,
                "tab {tab} is left without a word about its last change"
            );
        }
        let missing = self.missing_boards(browser);
        assert!(
            missing.iter().all(|it| it.0 != tab),
            "tab {tab} is left without a word"
        );
    }

    /// The user has been told that the tab's unsaved boards are lost.
    pub fn give_up(&mut self, browser: &Browser, tab: usize) {
        self.tabs[tab].last_change = None;
        // The record on screen may hold an earlier version, which only happens to be the same.
        let on_screen = browser.editor(tab).record_on_screen();
        let mut records = browser.database.records();
        records.retain(|record| Some(&record.id) != on_screen);
        for (_, probe) in self.left.iter_mut().filter(|it| it.0 == tab) {
            let is_stored = |it: Document| records.iter().any(|record| record.board == it.board);
            if !probe.document().is_some_and(is_stored) {
                *probe = Probe::default();
            }
        }
    }

    /// Whether a user has deleted this board, or has opened and changed it in the other tab, or has
    /// worked on it after so many boards had been left. Earlier work counts too if its outcome has
    /// been written over the board, as a write can come late.
    fn is_given_up(&self, tab: usize, left: usize, board: &Board) -> bool {
        let is_overwritten = self.overwritten.iter().any(|it| it.1 == *board);
        let mut since = (self.worked_on.iter()).filter(|it| it.0 >= left || is_overwritten);
        self.deleted.contains(board)
            || (self.overwritten.iter()).any(|it| it.0 != tab && it.1 == *board)
            || since.any(|it| it.1.document().is_some_and(|it| it.board == *board))
    }

    fn missing_boards(&self, browser: &Browser) -> Vec<(usize, Board)> {
        let records = browser.database.records();
        let missing = |(at, (tab, probe)): (usize, &(usize, Probe))| {
            let board = probe.document().filter(|it| !is_blank(it))?.board;
            // A board with no cells is blank once the user has taken its name away.
            if board.pattern.is_empty() && !self.to_rename.is_empty() {
                return None;
            }
            let is_stored = records.iter().any(|record| record.board == board);
            (!is_stored && !self.is_given_up(*tab, at + 1, &board)).then_some((*tab, board))
        };
        self.left.iter().enumerate().filter_map(missing).collect()
    }
}
