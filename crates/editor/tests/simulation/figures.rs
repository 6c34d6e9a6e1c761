//! Single cases of figures, forum posts and labels.

use editor::camera::{Pixels, Viewport};
use editor::{Action, Dialog, Editor, Event, Input, Link, Setting, Tool, embed_code};
use life::{Label, Point};

use crate::browser::Browser;
use crate::cases::in_any_order;

const GLIDER: &str = "rle=bo$2bo$3o!";

/// What a reader sees of one generation.
#[derive(Debug, PartialEq)]
struct Sight {
    generation: u128,
    since: u64,
    /// Where on the screen each cell or trail is, and its shade.
    shades: Vec<(i64, i64, u8)>,
}

impl Sight {
    fn of(editor: &Editor, since: u64) -> Self {
        let cells = &editor.board.cells;
        let shade = |cell| {
            let place = editor.viewpoint.camera.corner_of(cell);
            let shade = cells.sample_of(cell).filter(|it| *it > 0)?;
            Some((place.x.round() as i64, place.y.round() as i64, shade))
        };
        Self {
            generation: editor.board.frame.generation,
            since,
            shades: cells.view.area().points().filter_map(shade).collect(),
        }
    }
}

impl Browser {
    /// Loads a link in a player, or else in the full page, until its board shows.
    fn show(&mut self, fragment: &str, is_embedded: bool) {
        self.close(0);
        (self.is_embedded, self.tabs[0].fragment) = (is_embedded, Some(fragment.to_owned()));
        self.load(0);
        while self.editor(0).board.frame.bounds.is_none() {
            assert!(self.step(), "it never opens");
        }
    }

    /// The next so many generations that show, or as many as do. Each tick has all its outcome
    /// before the next, as on a machine that keeps up.
    fn watch(&mut self, count: usize) -> Vec<Sight> {
        let (mut sights, mut ticks) = (Vec::<Sight>::new(), 0);
        self.holds_ticks = true;
        while sights.len() < count && ticks < 1000 {
            self.settle();
            let sight = Sight::of(self.editor(0), self.now);
            if sights
                .last()
                .is_none_or(|it| it.generation != sight.generation)
            {
                sights.push(sight);
            }
            (self.now, ticks) = (self.now + 100, ticks + 1);
            self.send(0, Event::Tick);
        }
        self.settle();
        sights
    }

    fn generations(&mut self, count: usize) -> Vec<u128> {
        self.watch(count).iter().map(|it| it.generation).collect()
    }

    fn label(&mut self, cell: Point, text: Option<&str>) {
        self.press(&[Action::Tool(Tool::Label)]);
        self.click(0, cell);
        assert_eq!(self.editor(0).layout.dialog, Some(Dialog::Label));
        self.choose(Input::FinishLabel(
            text.map(|it| Label::new(cell, it).unwrap()),
        ));
        self.choose(Input::CloseDialog);
    }

    fn labels(&self) -> Vec<&str> {
        self.editor(0).labels().iter().map(|it| &*it.text).collect()
    }
}

/// Runs a case in which only [`Browser::watch`] makes the timer tick.
fn tick_by_tick(case: impl Fn(&mut Browser)) {
    in_any_order(|browser| {
        browser.holds_ticks = true;
        case(browser);
    });
}

#[test]
fn a_loop_shows_its_last_generation_and_then_its_first() {
    tick_by_tick(|browser| {
        browser.show("rle=b2o$2o$bo!&autoplay&loop=3", true);
        assert_eq!(browser.generations(8), [1, 2, 3, 0, 1, 2, 3, 0]);
        browser.show("rle=b2o$2o$bo!&autoplay&loop=50&speed=1000000", true);
        assert_eq!(browser.generations(5), [1, 50, 0, 50, 0]);
    });
}

#[test]
fn a_loop_of_whole_periods_looks_like_a_run_that_goes_on() {
    for (pattern, period) in [("rle=3o!", 2), (GLIDER, 4), ("rle=bo2bo$o$o3bo$4o!", 4)] {
        tick_by_tick(|browser| {
            browser.show(&format!("{pattern}&autoplay&loop={period}"), true);
            let looped = browser.watch(3 * period);
            // Its end is too far off to be reached, but the camera flies along just the same.
            browser.show(&format!("{pattern}&autoplay&loop=400&follow"), true);
            let unbroken = browser.watch(3 * period);
            assert_eq!(looped.len(), 3 * period);
            // At the sides, a trail that has left the view does not come back into it.
            let inner = |sight: &Sight| {
                let is_inner =
                    |it: &&(i64, i64, u8)| (30..190).contains(&it.0) && (30..190).contains(&it.1);
                Vec::from_iter(sight.shades.iter().filter(is_inner).copied())
            };
            for (looped, unbroken) in looped.iter().zip(&unbroken) {
                assert_eq!(looped.generation, unbroken.generation % period as u128);
                assert_eq!(inner(looped), inner(unbroken), "{pattern}");
                assert!(inner(looped).len() >= 3);
            }
        });
    }
}

#[test]
fn a_loop_keeps_a_spaceship_in_view_whether_or_not_it_is_followed() {
    for options in ["loop=80", "loop=81&follow"] {
        tick_by_tick(|browser| {
            browser.show(&format!("{GLIDER}&autoplay&colours=plain&{options}"), true);
            let sights = browser.watch(90);
            assert!(sights.iter().all(|it| it.shades.len() == 5), "{options}");
            assert_eq!(sights.iter().filter(|it| it.generation == 1).count(), 2);
            let mut firsts = sights.iter().filter(|it| it.generation == 1);
            assert_eq!(firsts.next().unwrap().shades, firsts.next().unwrap().shades);
        });
    }
}

#[test]
fn when_life_ends_only_a_loop_starts_it_again_and_only_after_a_rest() {
    tick_by_tick(|browser| {
        browser.show("rle=o$bo$2bo!&autoplay", true);
        assert_eq!(browser.generations(9), [1, 2]);
        assert!(!browser.editor(0).is_moving());

        browser.show("rle=o$bo$2bo!&autoplay&loop=50", true);
        let sights = browser.watch(4);
        assert_eq!(
            Vec::from_iter(sights.iter().map(|it| it.generation)),
            [1, 2, 0, 1]
        );
        assert!(sights[2].since - sights[1].since > 1000);
        assert_eq!(browser.generations(1), [2]);
        browser.press(&[Action::Pause]);
        assert_eq!(browser.generations(2), [2]);
    });
}

#[test]
fn a_figure_starts_by_itself_only_in_sight_and_where_motion_is_welcome() {
    tick_by_tick(|browser| {
        browser.show("rle=3o!", true);
        assert_eq!(browser.generations(2), [0]);

        browser.input(0, Input::InSight(false));
        browser.send(0, Event::FragmentChanged("rle=3o!&autoplay".into()));
        assert_eq!(browser.generations(2), [0]);
        browser.input(0, Input::InSight(true));
        assert_eq!(browser.generations(2), [1, 2]);

        browser.screen.wants_no_motion = true;
        browser.show("rle=3o!&autoplay", true);
        assert_eq!(browser.generations(2), [0]);
    });
}

#[test]
fn a_reader_who_draws_leaves_the_loop_and_can_undo_or_start_again() {
    tick_by_tick(|browser| {
        browser.show("rle=3o!&loop=2", true);
        browser.press(&[Action::Step, Action::BackToStart, Action::Undo]);
        assert!(browser.editor(0).is_dimmed(Action::Undo));
        browser.click(0, Point::new(1, 1));
        browser.settle();
        (0..9).for_each(|_| browser.act(0, Action::Undo));
        assert!(browser.shows("OOO"));

        browser.press(&[Action::BackToStart]);
        browser.click(0, Point::new(1, 1));
        browser.press(&[Action::Fit, Action::Run]);
        assert_eq!(browser.generations(4), [1, 2, 3, 4]);
        browser.press(&[Action::StartAgain]);
        assert!(browser.shows("OOO"));
        browser.press(&[Action::Run]);
        assert_eq!(browser.generations(3), [1, 0, 1]);
    });
}

#[test]
fn a_lock_holds_in_a_player_and_not_in_the_full_page() {
    for (is_embedded, cells) in [(true, "OOO"), (false, "OOO .O.")] {
        tick_by_tick(|browser| {
            browser.show("rle=3o!&lock", is_embedded);
            browser.settle();
            browser.click(0, Point::new(1, 1));
            browser.press(&[Action::Tool(Tool::Erase)]);
            if is_embedded {
                browser.drag(0, Point::ORIGIN, Point::new(2, 0));
            }
            assert!(browser.shows(cells));
        });
    }
}

#[test]
fn a_player_that_loses_room_to_its_caption_still_shows_all_of_its_pattern() {
    tick_by_tick(|browser| {
        browser.show("rle=2o$2o8$2o$2o!", true);
        browser.settle();
        let (size, pixel_ratio) = (Pixels::new(240.0, 120.0), 1.0);
        browser.send(0, Event::Resized(Viewport { size, pixel_ratio }));
        assert_eq!(browser.watch(1)[0].shades.len(), 8);
    });
}

#[test]
fn a_forum_post_sets_the_view_and_the_speed_and_stops_once() {
    let post = "#C [[ AUTOSTART GPS 7 STOP 3 ZOOM 12 X 5 GRID ]]\nx = 3, y = 3\nbo$2bo$3o!";
    tick_by_tick(|browser| {
        browser.choose(Input::Setting(Setting::GridLines(false)));
        browser.choose(Input::Paste(post.into()));
        assert_eq!(browser.generations(9), [1, 2, 3]);
        let editor = browser.editor(0);
        let camera = editor.viewpoint.camera;
        assert_eq!(
            camera.sample_at(camera.middle()).top_left(),
            Point::new(6, 1)
        );
        assert_eq!(
            (camera.cell_size(), editor.playback.speed.rate()),
            (12.0, Some(7))
        );
        assert!(editor.settings.grid_lines && !editor.is_moving());
        browser.press(&[Action::Run]);
        assert_eq!(browser.generations(2), [4, 5]);
        browser.choose(Input::NewBoard(Default::default()));
        assert!(!browser.editor(0).settings.grid_lines);
    });
}

#[test]
fn in_the_full_page_a_loop_is_one_step_of_undo_and_belongs_to_its_board() {
    tick_by_tick(|browser| {
        browser.show("rle=b2o$2o$bo!&loop=2&caption=Look", false);
        browser.press(&[Action::Run]);
        assert_eq!(browser.generations(5), [1, 2, 0, 1, 2]);
        assert_eq!(browser.editor(0).board.frame.generation, 0);
        assert!(!browser.editor(0).is_dimmed(Action::BackToStart));
        assert_eq!(browser.generations(1), [0]);
        browser.press(&[Action::Undo]);
        assert_eq!(browser.generations(1), [0]);
        browser.press(&[Action::Reset]);
        assert_eq!(
            (browser.editor(0).caption(), browser.editor(0).loop_length()),
            ("", None)
        );
        browser.press(&[Action::Undo, Action::StopLooping, Action::Run]);
        assert_eq!(browser.editor(0).caption(), "Look");
        assert_eq!(browser.generations(4), [1, 2, 3, 4]);
    });
}

#[test]
fn a_label_is_written_changed_removed_undone_stored_and_shared() {
    in_any_order(|browser| {
        let cell = Point::new(2, -1);
        browser.label(cell, Some("first"));
        browser.label(cell, Some("second"));
        browser.choose(Input::Rename("Named".into()));
        assert_eq!(browser.labels(), ["second"]);
        browser.label(cell, None);
        assert!(browser.labels().is_empty());
        browser.press(&[Action::Undo, Action::Undo]);
        assert_eq!(browser.labels(), ["first"]);
        browser.new_visit(None);
        assert_eq!(browser.labels(), ["first"]);

        browser.press(&[Action::Dialog(Dialog::Embed)]);
        let Some(Link::Made(link)) = browser.editor(0).tasks.shared.clone() else {
            panic!("expected a link");
        };
        browser.is_embedded = true;
        browser.new_visit(Some(&link.fragment));
        assert_eq!(
            browser.editor(0).labels(),
            [Label::new(cell, "first").unwrap()]
        );
    });
}

#[test]
fn a_label_moves_with_the_view_and_fit_leaves_room_for_its_text() {
    in_any_order(|browser| {
        browser.show("rle=3o!&label=30,0,twelve signs", false);
        browser.settle();
        let place =
            |browser: &Browser| browser.editor(0).place_of_label(Point::new(30, 0)).unwrap();
        assert!((120.0..195.0).contains(&place(browser).x));
        browser.press(&[Action::Pan(Point::new(1, 0))]);
        assert!((place(browser) - browser.mouse_at(0, Point::new(30, 0)).place).length() < 1.5);
    });
}

#[test]
fn one_label_too_many_is_refused() {
    in_any_order(|browser| {
        browser.show(&format!("rle=3o!{}", "&label=0,0,a".repeat(200)), false);
        browser.label(Point::new(1, 0), Some("b"));
        let refusal = browser.editor(0).notices.refusal.as_deref();
        assert_eq!(refusal, Some("A board has at most 200 labels."));
        assert_eq!(browser.labels(), ["a"; 200]);
    });
}

#[test]
fn a_name_stays_text_in_the_code_for_a_player() {
    let code = embed_code("https://example.org/?embed#3o!", "\"><b>&");
    assert!(
        code.contains(r#" title="&quot;&gt;&lt;b&gt;&amp;" "#),
        "{code}"
    );
}
