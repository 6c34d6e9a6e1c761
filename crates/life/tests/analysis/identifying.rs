use life::analysis::{Identity, Kind, Refusal, cell_in, identify, identify_at};
use life::pattern::{Blend, Orientation};
use life::{Board, Pattern, Point, Rect};

use crate::{
    BLOCK, DIEHARD, GLIDER, LWSS, R_PENTOMINO, after, board, known, library, scene, under,
};

fn identity(board: &Board) -> Identity {
    identify(board, &library(), &mut |_| {}).unwrap()
}

fn summary(identity: &Identity) -> String {
    let parts = [
        identity.name.clone(),
        Some(identity.behaviour.kind.name().into()),
        identity.behaviour.period.map(|it| format!("p{it}")),
        identity.behaviour.velocity().map(|it| it.speed()),
        identity.apgcode.clone(),
        identity.lifespan.map(|it| format!("after {it}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

#[test]
fn phase_turn_and_reflection_make_no_difference() {
    for (start, expected) in [
        (board(GLIDER), "glider, spaceship, p4, c/4, xq4_153"),
        (board(LWSS), "LWSS, spaceship, p4, c/2, xq4_6frc"),
        (
            board(".OO. O..O .O.O ..O."),
            "loaf, still life, p1, xs7_2596",
        ),
        (
            known("pentadecathlon"),
            "pentadecathlon, oscillator, p15, xp15_4r4z4r4",
        ),
        (known("Gosper glider gun"), "Gosper glider gun, gun, p30"),
        (known("space rake"), "space rake, puffer, p20, c/2"),
    ] {
        for (turns, orientation) in (0..).zip(Orientation::all()) {
            let mut board = after(turns * 13, start.clone());
            board.pattern = board
                .pattern
                .oriented(orientation)
                .shifted(Point::new(1 << 100, -5));
            assert_eq!(summary(&identity(&board)), expected, "{turns}");
        }
    }
}

#[test]
fn what_does_not_repeat_has_a_lifespan() {
    assert_eq!(
        summary(&identity(&board(DIEHARD))),
        "diehard, dies, after 130"
    );
    assert_eq!(
        summary(&identity(&board(R_PENTOMINO))),
        "R-pentomino, unknown, after 1103"
    );
    assert_eq!(summary(&identity(&board(""))), "dies, after 0");
}

#[test]
fn the_tile_of_an_agar_gives_no_name_to_a_passing_shape() {
    for name in ["chicken wire", "houndstooth agar", "squaredance"] {
        assert_eq!(identity(&known(name)).name, None, "{name}");
    }
}

#[test]
fn puffers_of_long_period_are_found() {
    for (name, period) in [("stabilized switch engine", 288), ("time bomb", 384)] {
        let found = identity(&known(name)).behaviour;
        assert_eq!(
            (found.kind, found.period),
            (Kind::Puffer, Some(period)),
            "{name}"
        );
        assert_eq!(found.velocity().unwrap().speed(), "c/12");
    }
}

#[test]
fn growth_alone_makes_no_gun_or_puffer() {
    for name in ["blinker ship", "tubstretcher"] {
        assert_eq!(
            identity(&known(name)).behaviour.kind,
            Kind::Unknown,
            "{name}"
        );
    }
    let apart = scene(&[(GLIDER, 9, 9), (BLOCK, 0, 0)]);
    assert_eq!(summary(&identity(&apart)), "unknown");
}

#[test]
fn a_gun_whose_stream_will_be_eaten_is_no_gun() {
    let mut gun = known("Gosper glider gun");
    let eater = scene(&[("OO.. O.O. ..O. ..OO", 24 + 300, 10 + 300)]);
    gun.pattern = gun.pattern.blend(&eater.pattern, Blend::Add);
    let population = |generation| after(generation, gun.clone()).population();
    assert_eq!(
        population(1800),
        population(2400),
        "the eater is in the lane"
    );
    assert_eq!(identity(&gun).behaviour.kind, Kind::Unknown);
}

#[test]
fn other_rules_and_grids_keep_what_still_holds() {
    for (rule, picture, expected) in [
        ("B36/S23", GLIDER, "spaceship, p4, c/4, xq4_153"),
        ("LifeHistory", GLIDER, "glider, spaceship, p4, c/4, xq4_153"),
        (
            "B3/S23:T40,40",
            GLIDER,
            "glider, spaceship, p4, c/4, xq4_153",
        ),
        ("B3/S23:P4,4", "O", "dies, after 1"),
        ("B2/S", ".OO. O..O", "spaceship, p1, c, xq1_69"),
        ("/2/3", "OO", "unknown"),
    ] {
        assert_eq!(
            summary(&identity(&under(rule, board(picture)))),
            expected,
            "{rule}"
        );
    }
    let across_the_seam = under("B3/S23:T8,8", scene(&[("O......O O......O", -4, 0)]));
    assert_eq!(
        summary(&identity(&across_the_seam)),
        "block, still life, p1, xs4_33"
    );
}

#[test]
fn a_board_past_the_limits_is_refused() {
    let refusal = |board| identify(&board, &library(), &mut |_| {}).unwrap_err();
    let pattern = Pattern::filled(Rect::new(Point::ORIGIN, 1 << 40, 1 << 40), 1);
    assert_eq!(
        refusal(Board {
            pattern,
            ..board("")
        }),
        Refusal::TooManyCells
    );
    assert_eq!(
        refusal(scene(&[(BLOCK, 0, 0), (BLOCK, 1 << 61, 0)])),
        Refusal::TooWide
    );
}

fn name_at(board: &Board, cell: Point) -> Option<String> {
    identify_at(board, cell, &library(), &mut |_| {})
        .unwrap()?
        .name
}

#[test]
fn pointing_picks_one_object_of_a_busy_board() {
    let busy = scene(&[
        ("OO.OO OO.OO", 0, 0),
        (LWSS, 0, -20),
        (R_PENTOMINO, 40, 40),
        ("OOO", 8, 0),
    ]);
    for (x, y, name) in [
        (0, 0, "block"),
        (1, -20, "LWSS"),
        (41, 40, "R-pentomino"),
        (9, 1, "blinker"),
    ] {
        assert_eq!(name_at(&busy, Point::new(x, y)).as_deref(), Some(name));
    }
    assert_eq!(
        identify_at(&busy, Point::new(20, 20), &library(), &mut |_| {}),
        Ok(None)
    );
}

#[test]
fn pointing_at_any_cell_of_an_object_in_several_parts_finds_the_whole() {
    for name in [
        "pulsar",
        "pentadecathlon",
        "queen bee shuttle",
        "Gosper glider gun",
        "HWSS",
    ] {
        for generation in [0, 7] {
            let board = after(generation, known(name));
            for (cell, _) in board.pattern.cells().step_by(4) {
                assert_eq!(
                    name_at(&board, cell).as_deref(),
                    Some(name),
                    "{generation} {cell:?}"
                );
            }
        }
    }
}

#[test]
fn pointing_at_a_guns_stream_finds_a_glider() {
    let gun = after(300, known("Gosper glider gun"));
    let (cell, _) = gun.pattern.cells().find(|(cell, _)| cell.y > 40).unwrap();
    assert_eq!(name_at(&gun, cell).as_deref(), Some("glider"));
    assert_eq!(
        name_at(&gun, Point::new(0, 4)).as_deref(),
        Some("Gosper glider gun")
    );
}

#[test]
fn a_running_gun_is_the_same_whichever_of_its_cells_is_pointed_at() {
    let library = library();
    for (rule, start) in [("B3/S23", 600), ("B3/S23:P100,70", 150)] {
        let mut gun = after(start, under(rule, known("Gosper glider gun")));
        for _ in 0..30 {
            let body = gun.pattern.inside(Rect::new(Point::ORIGIN, 36, 9));
            let found = body.cells().step_by(3).map(|(cell, _)| {
                let found = identify_at(&gun, cell, &library, &mut |_| {});
                found.unwrap().unwrap()
            });
            let mut answers = Vec::from_iter(found.filter(|it| it.population != 5));
            answers.dedup();
            let [whole] = &answers[..] else {
                panic!("{rule} {}: {answers:#?}", gun.generation);
            };
            assert_eq!(summary(whole), "Gosper glider gun, gun, p30");
            let bounds = whole.bounds.unwrap();
            assert!(bounds.width() == 36 && bounds.height() < 16, "{bounds:?}");
            gun = after(1, gun);
        }
    }
}

#[test]
fn other_running_guns_are_found_by_their_moving_parts() {
    for name in ["new gun", "Simkin glider gun"] {
        let (start, library) = (known(name), library());
        let gun = after(507, start.clone());
        let body = gun.pattern.inside(start.pattern.bounds().unwrap());
        let found = body.cells().step_by(5).map(|(cell, _)| {
            let found = identify_at(&gun, cell, &library, &mut |_| {});
            found.unwrap().unwrap()
        });
        let mut answers = Vec::from_iter(found.filter(|it| it.apgcode.is_none()));
        answers.dedup();
        let names = Vec::from_iter(answers.iter().map(|it| it.name.as_deref()));
        assert_eq!(names, [Some(name)]);
    }
}

#[test]
fn pointing_at_a_pixel_finds_an_object_that_has_a_cell_in_it() {
    let two = scene(&[(BLOCK, 60, 1), (GLIDER, 64, 40)]);
    let name_in = |left, top| {
        let pixel = Rect::new(Point::new(left, top), 64, 64);
        identify_at(&two, cell_in(&two, pixel), &library(), &mut |_| {})
            .unwrap()?
            .name
    };
    assert_eq!(name_in(0, 0).as_deref(), Some("block"));
    assert_eq!(name_in(64, 0).as_deref(), Some("glider"));
    assert_eq!(name_in(0, 64), None);
}

#[test]
fn oscillators_side_by_side_have_their_common_period() {
    let mut row = board("");
    for (x, name) in (0..).zip(["centinal", "Gabriel's p138", "rattlesnake", "snacker"]) {
        let placed = known(name).pattern.shifted(Point::new(100 * x, 0));
        row.pattern = row.pattern.blend(&placed, Blend::Add);
    }
    assert_eq!(summary(&identity(&row)), "oscillator, p227700");
}
