//! Single cases of drawing, placing and counting.

use editor::{Action, Device, Input, PointerInput, Tool};
use life::Point;
use protocol::{Landing, Transform};

use crate::browser::Browser;
use crate::cases::in_any_order;
use crate::files::host_file;

const GLIDER: &str = "bo$2bo$3o!";

impl Browser {
    fn hover(&mut self, x: i128, y: i128) {
        self.point(0, PointerInput::Hover(self.mouse_at(0, Point::new(x, y))));
    }

    fn cells(&mut self) -> Vec<(i128, i128)> {
        let pattern = self.document(0).board.pattern;
        let mut cells = Vec::from_iter(pattern.cells().map(|(cell, _)| (cell.x, cell.y)));
        cells.sort();
        cells
    }

    fn news(&self) -> String {
        self.editor(0).notices.news.clone().unwrap_or_default()
    }
}

#[test]
fn a_drag_always_paints_and_the_eraser_and_the_right_button_erase() {
    in_any_order(|browser| {
        browser.draw("O");
        browser.drag(0, Point::ORIGIN, Point::new(3, 0));
        assert_eq!(browser.cells().len(), 4);
        let mouse = browser.mouse_at(0, Point::new(1, 0));
        browser.point(0, PointerInput::Press(mouse, Device::RightButton));
        browser.point(0, PointerInput::Lift(mouse.id));
        browser.press(&[Action::Tool(Tool::Erase)]);
        browser.drag(0, Point::new(2, -1), Point::new(2, 1));
        browser.click(0, Point::new(2, 2));
        assert_eq!(browser.cells(), [(0, 0), (3, 0)]);
    });
}

#[test]
fn a_click_lands_nudged_cells_where_they_show() {
    in_any_order(|browser| {
        browser.draw("O");
        browser.hover(-2, 0);
        browser.choose(Input::Paste("o!".into()));
        browser.press(&[Action::Nudge(Point::new(0, 1)); 2]);
        browser.click(0, Point::new(-2, 0));
        assert_eq!(browser.cells(), [(-2, 2), (0, 0)]);
    });
}

#[test]
fn floating_cells_stay_where_they_rested_when_the_mouse_reaches_for_place() {
    in_any_order(|browser| {
        browser.draw("O");
        browser.choose(Input::Paste("o!".into()));
        browser.hover(1, 1);
        browser.hover(2, 2);
        browser.now += 500;
        (-4..2).rev().for_each(|y| browser.hover(2, y));
        browser.point(0, PointerInput::Leave);
        browser.press(&[Action::Place]);
        assert_eq!(browser.cells(), [(0, 0), (2, 2)]);
    });
}

#[test]
fn replace_does_not_stay_on_for_the_next_cells() {
    in_any_order(|browser| {
        browser.draw("O");
        browser.choose(Input::Paste("o!".into()));
        browser.press(&[Action::Landing(Landing::Replace), Action::Place]);
        browser.press(&[Action::SelectAll, Action::Lift]);
        assert_eq!(browser.editor(0).tools.floating.landing, Landing::Add);
    });
}

#[test]
fn the_chosen_grid_stays_unless_another_is_named_and_each_change_is_told() {
    in_any_order(|browser| {
        let rule = |browser: &mut Browser| browser.document(0).board.rule.to_string();
        browser.choose(Input::NewBoard("B3/S23:P30,30".parse().unwrap()));
        browser.choose(Input::Paste(GLIDER.into()));
        assert_eq!(
            (rule(browser), browser.news()),
            ("B3/S23:P30,30".into(), String::new())
        );
        browser.choose(Input::TypeRule("B36/S23".into()));
        assert_eq!(rule(browser), "B36/S23:P30,30");
        assert!(
            browser
                .news()
                .starts_with("The rule is now HighLife, B36/S23.")
        );
        browser.choose(Input::TypeRule("B36/S23:P0,0".into()));
        assert_eq!(rule(browser), "B36/S23");
        assert_eq!(browser.news(), "The grid is now: Plane with no edge.");
    });
}

#[test]
fn undo_stops_a_table_on_its_way_and_leaves_the_earlier_board_alone() {
    in_any_order(|browser| {
        browser.draw("OOO");
        browser.choose(Input::NewBoard(Default::default()));
        browser.input(0, Input::TypeRule("WireWorld".into()));
        browser.press(&[Action::Undo, Action::Undo]);
        assert!(browser.shows("OOO"));
        assert_eq!(browser.document(0).board.rule.to_string(), "B3/S23");
        browser.press(&[Action::Redo]);
        assert_eq!(browser.cells(), []);
    });
}

#[test]
fn a_census_counts_from_the_last_edit_and_goes_with_its_board() {
    in_any_order(|browser| {
        browser.draw("OOO .O.");
        browser.choose(Input::GoTo("50".into()));
        browser.press(&[Action::Census]);
        let ash = browser.editor(0).analysis.ash().unwrap();
        assert_eq!((ash.generation, ash.population), (9, 12));
        browser.choose(Input::Paste(format!(
            "{}#rle={GLIDER}",
            crate::browser::ADDRESS
        )));
        assert!(browser.editor(0).analysis.ash().is_none());
    });
}

#[test]
fn a_row_leads_to_the_counted_board_past_a_later_edit_and_undo_restores_that() {
    in_any_order(|browser| {
        browser.draw("OOO .O.");
        browser.press(&[Action::Step]);
        browser.click(0, Point::new(1, 0));
        browser.click(0, Point::new(1, 1));
        let edited = browser.document(0);
        browser.press(&[Action::BackToStart, Action::Census]);
        browser.choose(Input::ChooseCensusRow(0));
        assert_eq!(browser.cells().len(), 12);
        assert_eq!(browser.editor(0).highlighted_row(), Some(0));
        browser.press(&[Action::Undo, Action::Step]);
        assert_eq!(browser.document(0), edited);
    });
}

#[test]
fn with_the_census_open_each_move_of_floating_cells_is_counted_as_if_they_landed() {
    in_any_order(|browser| {
        browser.draw("OO OO");
        browser.press(&[Action::Census]);
        browser.hover(-4, -4);
        browser.choose(Input::Paste(GLIDER.into()));
        let right = Action::Nudge(Point::new(1, 0));
        for action in [right, Action::Transform(Transform::Step), right, right] {
            browser.press(&[action]);
            let forecast = browser.editor(0).analysis.census.finding.clone().unwrap();
            browser.press(&[Action::Place, Action::Census]);
            let counted = browser.editor(0).analysis.census.finding.clone().unwrap();
            assert_eq!(forecast.answer, counted.answer);
            browser.press(&[Action::Undo]);
            browser.hover(-4, -4);
            browser.choose(Input::Paste(GLIDER.into()));
        }
    });
}

#[test]
fn far_out_inspect_finds_the_object_in_the_pixel() {
    in_any_order(|browser| {
        let block = "#CXRLE Pos=37,21\nx = 2, y = 2\n2o$2o!";
        let file = host_file("block.rle", block.into());
        browser.choose(Input::Open(file));
        browser.press(&[Action::Zoom(-19), Action::Tool(Tool::Inspect)]);
        let cell = browser
            .document(0)
            .board
            .pattern
            .bounds()
            .unwrap()
            .top_left();
        assert!(browser.editor(0).viewpoint.camera.scale() > 4);
        browser.hover(cell.x, cell.y);
        browser.settle();
        let analysis = &browser.editor(0).analysis;
        let object = analysis.inspected().unwrap().object().unwrap();
        assert_eq!(object.apgcode.as_deref(), Some("xs4_33"));
        assert_eq!(analysis.why.as_ref().unwrap().1.count, 3);
    });
}

#[test]
fn an_ambiguous_paste_changes_nothing_until_a_reading_is_picked() {
    for (index, population) in [(0, 3), (1, 5)] {
        in_any_order(|browser| {
            browser.choose(Input::Paste("xOxO\nOOxO".into()));
            assert!(browser.cells().is_empty());
            let choice = browser.editor(0).notices.choice.clone().unwrap();
            let mut previews = Vec::from_iter(choice.alternatives.iter().enumerate());
            previews.sort_by_key(|(_, it)| it.population.clone());
            assert_eq!(previews[index].1.population, population.to_string());
            browser.choose(Input::ChooseReading(previews[index].0));
            assert_eq!(browser.cells().len(), population);
        });
    }
}

#[test]
fn a_picture_pasted_on_an_empty_grid_keeps_its_frame() {
    in_any_order(|browser| {
        browser.choose(Input::NewBoard("B3/S23:P5,5".parse().unwrap()));
        browser.choose(Input::Paste("00000\n10000\n10000\n10000\n00000".into()));
        assert_eq!(browser.cells(), [(-2, -1), (-2, 0), (-2, 1)]);
    });
}
