//! Single cases of storing, copying and recovering.

use editor::{Action, Dialog, Input, Link, ListInput, Unsaved, WorkerId};
use life::format::{self, Format};
use life::{Pattern, Point, Rule};

use crate::browser::ADDRESS;
use crate::cases::in_any_order;
use crate::files::host_file;
use crate::promises::shape;
use crate::user::{ENTER, TURN};

const GLIDER: &str = ".O. ..O OOO";
const BLINKER: &str = "OOO";

fn new_board() -> Input {
    Input::NewBoard(Rule::default())
}

#[test]
fn a_deleted_board_that_undo_brings_back_is_stored_again() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        browser.new_visit(None);
        browser.in_my_boards(ListInput::Delete(browser.id_on_screen()));
        assert!(browser.stored().is_empty());
        browser.press(&[Action::Undo]);
        browser.new_visit(None);
        assert!(browser.shows(GLIDER));
        browser.in_my_boards(ListInput::Undelete);
        assert_eq!(browser.stored(), [5]);
    });
}

#[test]
fn the_list_keeps_its_order_and_a_deletion_is_named_and_undone_after_a_reload() {
    in_any_order(|browser| {
        let mut ids = Vec::new();
        for name in ["c", "b", "a"] {
            browser.choose(new_board());
            browser.choose(Input::Rename(name.into()));
            ids.push(browser.id_on_screen());
        }
        browser.in_my_boards(ListInput::Open(ids[1].clone()));
        browser.press(&[Action::Dialog(Dialog::MyBoards)]);
        assert_eq!(browser.listed_names(), ["b", "a", "c"]);
        // Another tab shows the last board, which makes it the newest.
        browser.load(1);
        browser.manage(1, ListInput::Open(ids[0].clone()));
        browser.settle();
        browser.close(1);
        browser.in_my_boards(ListInput::Rename(ids[2].clone(), "z".into()));
        assert_eq!(browser.listed_names(), ["b", "z", "c"]);

        browser.in_my_boards(ListInput::Delete(ids[0].clone()));
        assert_eq!(browser.editor(0).storage.list.news(), "Deleted c.");
        browser.reload(0);
        browser.in_my_boards(ListInput::Undelete);
        assert!(browser.listed_names().contains(&"c".to_owned()));
    });
}

#[test]
fn undo_never_takes_apart_a_board_that_was_left() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        browser.press(&[Action::Reset]);
        browser.draw(BLINKER);
        browser.press(&[Action::Undo; 15]);
        assert_eq!(browser.stored(), [5]);
        browser.press(&[Action::Redo; 15]);
        assert_eq!(browser.stored(), [3, 5]);
    });
}

#[test]
fn a_board_that_undo_returns_to_goes_on_in_its_own_record() {
    in_any_order(|browser| {
        browser.draw(BLINKER);
        browser.press(&[Action::Reset, Action::Undo]);
        browser.draw("... ... O");
        assert_eq!(browser.stored(), [4]);
    });
}

#[test]
fn a_cut_of_every_cell_floats_on_the_same_board_whatever_the_browser_allows() {
    for allows_clipboard in [true, false] {
        for is_hurried in [true, false] {
            in_any_order(|browser| {
                (browser.allows_clipboard, browser.clipboard) = (allows_clipboard, "7o!".into());
                browser.draw(GLIDER);
                browser.choose(Input::Rename("Mine".into()));
                browser.act(0, Action::SelectAll);
                browser.act(0, Action::Cut);
                if !is_hurried {
                    browser.settle();
                }
                browser.paste(0);
                browser.choose(Input::Key(ENTER.into()));
                assert!(browser.shows(GLIDER));
                assert_eq!(browser.document(0).about.name, "Mine");
                assert_eq!(browser.stored(), [5]);
            });
        }
    }
}

#[test]
fn a_turn_a_copy_a_save_and_a_link_that_overlap_each_get_their_own_cells() {
    in_any_order(|browser| {
        browser.draw("OOO ... ... O");
        browser.act(0, Action::Tool(editor::Tool::Select));
        browser.drag(0, Point::new(0, -1), Point::new(2, 1));
        browser.act(0, TURN);
        browser.act(0, Action::Copy);
        browser.input(0, Input::Save(Format::Rle));
        browser.press(&[Action::Dialog(Dialog::Share)]);

        let read = |text: &[u8]| {
            format::read(text, &mut |_| {})
                .unwrap()
                .document
                .board
                .pattern
        };
        let whole = browser.document(0).board.pattern;
        assert_eq!(
            shape(&whole),
            shape(&Pattern::from_picture(".O .O .O .. O"))
        );
        assert_eq!(read(&browser.downloads[0].2), whole);
        let copied = read(browser.clipboard.as_bytes());
        assert_eq!(shape(&copied), Some(Pattern::from_picture("O O O")));
        assert!(matches!(
            browser.editor(0).tasks.shared,
            Some(Link::Made(_))
        ));
    });
}

#[test]
fn a_cut_that_is_cancelled_can_still_be_pasted() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        browser.act(0, Action::SelectAll);
        browser.act(0, Action::Cut);
        browser.choose(Input::CancelTask);
        browser.press(&[Action::Paste, Action::Place]);
        assert!(browser.shows(GLIDER));
    });
}

#[test]
fn a_copy_of_no_cells_leaves_both_clipboards_alone() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        browser.press(&[Action::SelectAll, Action::Cut]);
        let cut = browser.clipboard.clone();
        browser.press(&[Action::Copy]);
        assert_eq!(browser.clipboard, cut);
        browser.press(&[Action::Paste, Action::Place]);
        assert!(browser.shows(GLIDER));
    });
}

#[test]
fn what_is_done_during_a_paste_waits_for_it_and_keys_go_with_a_paste_that_fails() {
    in_any_order(|browser| {
        browser.draw("O");
        for (text, population) in [("no pattern?", 1), ("3o!", 4)] {
            let mouse = browser.mouse_at(0, Point::new(0, 3));
            browser.point(0, editor::PointerInput::Hover(mouse));
            browser.input(0, Input::Paste(text.into()));
            browser.input(0, Input::Key(ENTER.into()));
            browser.choose(Input::Save(Format::Life106));
            let saved = format::read(&browser.downloads.pop().unwrap().2, &mut |_| {}).unwrap();
            assert_eq!(saved.document.board.pattern.cells().count(), population);
            assert_eq!(browser.document(0).board.generation, 0);
        }
    });
}

#[test]
fn with_a_full_store_the_page_asks_before_it_is_left_and_writes_when_there_is_room() {
    in_any_order(|browser| {
        browser.database.quota = Some(0);
        browser.draw(GLIDER);
        assert_eq!(browser.editor(0).unsaved(), Some(Unsaved::ThisBoard));
        browser.choose(new_board());
        assert_eq!(browser.editor(0).unsaved(), Some(Unsaved::EarlierBoards));
        assert!(browser.asks_before_leaving(0));
        browser.choose(Input::DownloadUnsaved);
        let file = archive::Collection::from_bytes(&browser.downloads[0].2);
        assert_eq!(file.unwrap().0.len(), 1);

        browser.database.quota = None;
        browser.now += 5000;
        assert_eq!(browser.stored(), [5]);
        assert!(!browser.asks_before_leaving(0));
    });
}

#[test]
fn a_board_opens_with_the_changes_that_a_full_store_has_not_taken() {
    in_any_order(|browser| {
        browser.draw(BLINKER);
        let id = browser.id_on_screen();
        browser.database.quota = Some(browser.database.bytes());
        browser.draw("... ... OOO");
        browser.choose(new_board());
        browser.in_my_boards(ListInput::Open(id));
        assert!(browser.shows("OOO ... OOO"));
        assert_eq!(browser.editor(0).unsaved(), Some(Unsaved::ThisBoard));

        browser.database.quota = None;
        browser.now += 5000;
        assert_eq!(browser.stored(), [6]);
    });
}

#[test]
fn a_rename_never_changes_the_board_that_another_tab_shows() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        let id = browser.id_on_screen();
        browser.choose(new_board());
        browser.in_my_boards(ListInput::Rename(id.clone(), "Ada".into()));
        browser.in_my_boards(ListInput::Open(id));
        browser.load(1);
        browser.settle();
        browser.choose(Input::Rename(String::new()));
        browser.reload(1);
        assert_eq!(browser.document(1).about.name, "Ada");
    });
}

#[test]
fn a_left_board_that_is_stored_late_keeps_the_record_that_it_shares() {
    in_any_order(|browser| {
        browser.database.quota = Some(0);
        browser.draw("OO");
        browser.choose(new_board());
        browser.draw("O");
        browser.database.quota = None;
        browser.draw(".O");
        browser.now += 5000;
        assert_eq!(browser.stored(), [2]);
        browser.draw("..O");
        assert_eq!(browser.stored(), [2, 3]);
    });
}

#[test]
fn deleting_a_board_makes_room_for_the_one_that_is_waiting() {
    in_any_order(|browser| {
        browser.draw(BLINKER);
        let old = browser.id_on_screen();
        browser.choose(new_board());
        browser.database.quota = Some(browser.database.bytes());
        browser.draw(GLIDER);
        browser.in_my_boards(ListInput::Delete(old));
        assert_eq!(browser.stored(), [5]);
    });
}

#[test]
fn the_page_asks_before_it_is_left_for_as_long_as_a_change_is_on_its_way() {
    in_any_order(|browser| {
        browser.click(0, Point::ORIGIN);
        while browser.database.records().is_empty() {
            assert!(browser.asks_before_leaving(0));
            browser.step();
            browser.step();
        }
    });
}

#[test]
fn a_reload_at_any_moment_keeps_a_stroke_in_one_record() {
    for steps in 0..25 {
        in_any_order(|browser| {
            for (x, population) in [(0, 1), (2, 2)] {
                browser.click(0, Point::new(x, 0));
                (0..steps).for_each(|_| _ = browser.step());
                browser.reload(0);
                assert_eq!(browser.stored(), [population]);
            }
        });
    }
}

#[test]
fn persistence_is_asked_for_once_there_is_work_and_a_refusal_shows_in_my_boards() {
    in_any_order(|browser| {
        assert!(!browser.page(0).has_asked_for_persistence);
        browser.draw("O");
        assert!(browser.page(0).has_asked_for_persistence);
        browser.press(&[Action::Dialog(Dialog::MyBoards)]);
        assert!(browser.editor(0).storage.list.may_be_cleared());
    });
}

#[test]
fn a_pasted_link_opens_and_a_dropped_export_is_imported() {
    in_any_order(|browser| {
        browser.choose(Input::Paste(format!("{ADDRESS}#rle=bo$2bo$3o!")));
        assert!(browser.shows(GLIDER));
        let file = browser.export();
        browser.in_my_boards(ListInput::Delete(browser.id_on_screen()));
        let file = host_file("renamed by a mail program.bin", file);
        browser.choose(Input::Open(file));
        assert_eq!(browser.stored(), [5]);
    });
}

#[test]
fn a_worker_that_does_not_load_gives_a_message_and_try_again_goes_on() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        browser.failure_rate = 1.0;
        browser.choose(Input::Save(Format::Rle));
        let refusal = browser.editor(0).notices.refusal.clone();
        assert!(refusal.unwrap().contains("could not load"));
        browser.failure_rate = 0.0;
        browser.choose(Input::TryAgain);
        assert_eq!(browser.downloads.len(), 1);

        for _ in 0..3 {
            browser.kill(0, WorkerId::SIMULATION);
        }
        assert!(browser.editor(0).recovery.outage.is_some());
        browser.choose(Input::TryAgain);
        assert!(browser.shows(GLIDER));
    });
}

#[test]
fn a_link_opened_in_tab_after_tab_is_one_board_until_it_is_changed() {
    in_any_order(|browser| {
        for tab in [1, 0, 1, 0, 1, 0] {
            if browser.tabs[tab].page.is_some() {
                browser.close(tab);
            }
            browser.tabs[tab].fragment = Some("rle=3o!".to_owned());
            browser.load(tab);
            assert_eq!(browser.stored(), [3]);
        }
        browser.draw("... ... O");
        assert_eq!(browser.stored(), [3, 4]);
    });
}

#[test]
fn a_board_that_has_only_been_looked_at_is_not_imported_again() {
    in_any_order(|browser| {
        browser.draw(GLIDER);
        let file = browser.export();
        browser.press(&[Action::Zoom(1)]);
        let file = host_file("boards.lifeboards", file);
        browser.in_my_boards(ListInput::Import(file));
        assert_eq!(browser.stored(), [5]);
    });
}

#[test]
fn a_new_visit_shows_the_board_last_on_screen_and_no_copy_or_empty_one() {
    in_any_order(|browser| {
        browser.draw(BLINKER);
        let blinker = browser.id_on_screen();
        browser.choose(new_board());
        browser.draw(GLIDER);
        browser.in_my_boards(ListInput::Open(blinker.clone()));
        browser.in_my_boards(ListInput::Duplicate(blinker.clone()));
        browser.new_visit(None);
        assert_eq!(browser.id_on_screen(), blinker);

        browser.choose(Input::NewBoard("B3/S23:P30,30".parse().unwrap()));
        browser.press(&[Action::Random, Action::Reset]);
        browser.reload(0);
        assert_eq!(browser.document(0).board.rule.to_string(), "B3/S23:P30,30");
        browser.new_visit(None);
        assert_eq!(browser.id_on_screen(), blinker);
        assert_eq!(browser.stored(), [3, 3, 5]);
    });
}
