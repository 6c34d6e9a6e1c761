//! Single cases of zooming, colour and the starters.

use archive::Colours;
use editor::camera::Pixels;
use editor::{Action, Dialog, Event, Input, Link, PointerInput, Screen, Setting};
use life::Point;
use pictures::Kind;
use pictures::trails::{NEWBORN, SETTLED, TRAIL};

use crate::browser::Browser;
use crate::cases::in_any_order;
use crate::files::bytes_of;

fn cell_size(browser: &Browser) -> f64 {
    browser.editor(0).viewpoint.camera.cell_size()
}

#[test]
fn the_wheel_glides_about_the_pointer_and_rests_on_whole_pixels() {
    in_any_order(|browser| {
        let (mouse, mut sizes) = (browser.mouse_at(0, Point::new(3, -2)), vec![24.0]);
        browser.point(0, PointerInput::Wheel(mouse.place, -120.0));
        while browser.step() {
            sizes.push(cell_size(browser));
            let place = browser.mouse_at(0, Point::new(3, -2)).place;
            assert!((place - mouse.place).length() < 1.5);
        }
        sizes.dedup();
        assert!(sizes.is_sorted() && sizes.len() > 5, "{sizes:?}");
        assert_eq!(sizes.last(), Some(&30.0));
    });
}

#[test]
fn one_small_notch_of_a_slow_wheel_zooms_too() {
    in_any_order(|browser| {
        for (by, expected) in [(4.0, 23.0), (-4.0, 24.0), (-4.0, 25.0)] {
            browser.choose(Input::Pointer(PointerInput::Wheel(Pixels::default(), by)));
            assert_eq!(cell_size(browser), expected);
        }
    });
}

#[test]
fn a_step_leaves_a_trail_unless_the_user_wants_no_motion() {
    in_any_order(|browser| {
        let samples = |browser: &Browser| {
            let cells = &browser.editor(0).board.cells;
            [(0, 0), (1, 0), (1, 1)].map(|(x, y)| cells.sample_of(Point::new(x, y)).unwrap())
        };
        browser.draw("OOO");
        browser.press(&[Action::Step]);
        assert_eq!(samples(browser), [TRAIL, SETTLED, NEWBORN]);
        browser.choose(Input::GoTo("101".into()));
        assert_eq!(samples(browser), [0, SETTLED, SETTLED]);
        browser.send(
            0,
            Event::Screen(Screen {
                wants_no_motion: true,
                ..Screen::default()
            }),
        );
        browser.press(&[Action::Step, Action::Step]);
        assert_eq!(samples(browser), [0, 1, 1]);
    });
}

#[test]
fn a_link_brings_its_colours_and_its_zoom_and_leaves_the_setting_alone() {
    in_any_order(|browser| {
        browser.draw("OOO");
        browser.choose(Input::Setting(Setting::Colours(Colours::Ember)));
        browser.choose(Input::Pointer(PointerInput::Wheel(Pixels::default(), 4.0)));
        browser.press(&[Action::Dialog(Dialog::Share)]);
        let Some(Link::Made(link)) = browser.editor(0).tasks.shared.clone() else {
            panic!("expected a link");
        };
        browser.new_visit(Some(&link.fragment));
        assert_eq!(
            (browser.editor(0).colours(), cell_size(browser)),
            (Colours::Ember, 23.0)
        );
        browser.choose(Input::NewBoard(Default::default()));
        assert_eq!(browser.editor(0).colours(), Colours::default());
    });
}

#[test]
fn the_starters_have_previews_and_one_that_is_pressed_runs() {
    in_any_order(|browser| {
        let glider = &browser.editor(0).starters.previews[0];
        assert!(glider.iter().all(|samples| samples.iter().sum::<u8>() == 5));
        assert_ne!(glider[0], glider[4]);
        browser.input(0, Input::Start(0));
        (0..500).for_each(|_| _ = browser.step());
        assert!(browser.editor(0).board.frame.generation > 0);
    });
}

#[test]
fn words_that_are_wider_than_the_view_are_fitted() {
    in_any_order(|browser| {
        let ends = [-200, 200].map(|x| Point::new(x, 0));
        browser.choose(Input::Write(ends.to_vec()));
        let editor = browser.editor(0);
        let cells = editor.board.frame.bounds.unwrap();
        assert!(editor.viewpoint.camera.view().area().encloses(cells));
    });
}

#[test]
fn a_wonder_runs_and_is_followed_and_one_that_does_not_arrive_can_be_tried_again() {
    let wonder = |address: &str| Input::OpenFromSite {
        address: address.into(),
        name: "Glider".into(),
        show: Some((life::analysis::Framing::Follow, 600)),
    };
    in_any_order(|browser| {
        browser.draw("OOO");
        browser.choose(wonder("missing.rle"));
        assert!(browser.shows("OOO") && browser.editor(0).notices.retry.is_some());

        let near = cell_size(browser);
        browser.choose(Input::OpenLink("rle=2o9999b2o$2o9999b2o!".into()));
        browser.press(&[Action::Step]);
        browser.input(0, wonder("glider.rle"));
        while !browser.editor(0).playback.is_running {
            assert!(browser.step(), "it never runs");
        }
        assert_eq!(cell_size(browser), near);
        let editor = browser.editor(0);
        assert!(editor.viewpoint.follows);
        assert_eq!(editor.playback.speed.rate(), Some(600));
    });
}

#[test]
fn a_preview_is_shown_and_not_saved_and_ends_with_its_dialog() {
    in_any_order(|browser| {
        browser.draw("OOO");
        browser.preview_picture(0);
        browser.preview_picture(0);
        assert!(browser.editor(0).tasks.shown().is_none());
        browser.settle();
        let preview = browser.editor(0).tasks.preview.clone().unwrap().unwrap();
        assert!(bytes_of(&preview.file).starts_with(b"<svg") && browser.downloads.is_empty());

        browser.preview_picture(0);
        browser.choose(Input::CloseDialog);
        assert!(browser.editor(0).tasks.preview.is_none());
    });
}

#[test]
fn to_save_a_picture_that_is_being_previewed_starts_no_second_worker() {
    in_any_order(|browser| {
        browser.draw("OOO");
        let scene = browser.preview_picture(0);
        let workers = |browser: &mut Browser| {
            Vec::from_iter(browser.page(0).workers.iter().map(|worker| worker.id))
        };
        let before = workers(browser);
        browser.input(0, Input::SavePicture(scene, Kind::Svg));
        browser.input(0, Input::CloseDialog);
        assert_eq!(workers(browser), before);
        browser.settle();
        assert!(matches!(&browser.downloads[..], [(_, name, _)] if name == "board.svg"));
    });
}
