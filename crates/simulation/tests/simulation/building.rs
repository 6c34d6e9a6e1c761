//! The builder's tools: cells that turn and step on their own, lanes, and the start.

use life::{Pattern, Point, Rect};
use protocol::{Command, Float, Landing, Part, Reply, Transform};

use crate::host::{GLIDER, Host, R_PENTOMINO, draw, open, packed};

fn area(width: i128, height: i128) -> Rect {
    Rect::new(Point::ORIGIN, width, height)
}

#[test]
fn a_turn_that_would_cover_other_cells_floats_and_lands_once_it_is_clear() {
    let mut host = Host::with("OOOOOOO ....... ....... ...OO.. ...OO..");
    let before = host.board();
    assert!(host.select(area(7, 3)).turn().frame().floating.is_some());
    assert_eq!(host.board(), before);
    assert!(host.turn().frame().floating.is_none());
    assert_eq!(
        host.board().pattern,
        Pattern::from_picture(". . OOOOOOO ...OO ...OO")
    );
}

#[test]
fn four_turns_at_a_wall_leave_the_cells_where_they_were() {
    let mut host = Host::with("");
    host.run(Command::New("B3/S23:P10,10".parse().unwrap()));
    let before = host
        .run(draw(-4, -5))
        .run(draw(-1, -5))
        .run(draw(0, -4))
        .board();
    host.select(Rect::new(Point::new(-4, -5), 7, 2));
    assert_eq!(host.turn().turn().turn().turn().board(), before);
    assert!(host.frame().floating.is_none());
}

#[test]
fn a_selection_steps_on_its_own_and_back_while_the_rest_stands_still() {
    let blinker = Pattern::from_picture("OOO").shifted(Point::new(20, 0));
    let with_blinker = |glider: Pattern| glider.cells().chain(blinker.cells()).collect();
    let glider = Pattern::from_picture(GLIDER);
    let mut host = Host::with("");
    host.run(open(with_blinker(glider.clone())))
        .select(area(3, 3));
    for (transform, steps, shift) in [(Transform::Step, 4, 1), (Transform::StepBack, 12, -2)] {
        (0..steps).for_each(|_| _ = host.run(Command::Transform(transform)));
        let expected: Pattern = with_blinker(glider.shifted(Point::new(shift, shift)));
        assert_eq!((host.board().pattern, host.generation()), (expected, 0));
    }
}

#[test]
fn cells_that_do_not_repeat_cannot_be_stepped_back() {
    let mut host = Host::with(R_PENTOMINO);
    host.select(area(3, 3))
        .run(Command::Transform(Transform::StepBack));
    assert!(host.refusal().contains("not been found to repeat"));
    assert_eq!(host.board().pattern, Pattern::from_picture(R_PENTOMINO));
}

#[test]
fn a_floating_spaceship_has_a_lane_that_turns_with_it_and_nothing_else_has() {
    let mut host = Host::with("O");
    let paste = |picture| Float::Paste(packed(Pattern::from_picture(picture)), Point::new(9, 9));
    let shift = |host: &mut Host| Some(host.frame().floating.as_ref()?.lane?.shift);
    assert_eq!(
        shift(host.run(Command::Float(paste(GLIDER)))),
        Some(Point::new(1, 1))
    );
    assert_eq!(shift(host.turn()), Some(Point::new(-1, 1)));
    assert_eq!(shift(host.run(Command::Float(paste("OOO")))), None);
}

#[test]
fn the_outcome_is_of_the_board_with_the_floating_cells_landed() {
    let mut host = Host::with("OO");
    let paste = Float::Paste(packed(Pattern::from_picture("O")), Point::new(3, 0));
    host.run(Command::Float(paste))
        .run(Command::Snapshot(Part::Outcome(Landing::Add)));
    let Some(Reply::Snapshot(outcome)) = host.told.pop() else {
        panic!("expected a snapshot");
    };
    assert_eq!(
        outcome.document.unpack().board.pattern,
        Pattern::from_picture("OO.O")
    );
    assert_eq!(host.board().pattern, Pattern::from_picture("OO"));
}

#[test]
fn a_new_start_keeps_what_was_added_and_undo_brings_back_the_old_one() {
    let mut host = Host::with(GLIDER);
    let added = host.run(Command::GoTo(8)).run(draw(30, 30)).board();
    host.run(Command::MakeStart).run(Command::GoTo(20));
    assert_eq!(host.run(Command::BackToStart).board(), added);
    (0..3).for_each(|_| _ = host.run(Command::Undo));
    assert_eq!(host.run(Command::BackToStart).generation(), 0);
}

#[test]
fn later_edits_are_dropped_only_if_they_lie_on_the_way() {
    let mut host = Host::with(GLIDER);
    host.run(Command::GoTo(8)).run(draw(30, 30));
    host.run(Command::DropEdits(2, 7));
    assert_eq!(host.frame().population, "6");
    host.run(Command::DropEdits(2, 8)).run(Command::GoTo(8));
    assert_eq!(host.frame().population, "5");
}

#[test]
fn a_pattern_opens_on_the_empty_grid_that_was_chosen_if_it_fits() {
    let far = Point::new(70, -900);
    for (picture, rule) in [("OOOOO", "B3/S23:P5,4"), ("OOOOOO", "B3/S23")] {
        let mut host = Host::with("");
        host.run(Command::New("B3/S23:P5,4".parse().unwrap()));
        let board = host
            .run(open(Pattern::from_picture(picture).shifted(far)))
            .board();
        assert_eq!(
            (board.rule.to_string(), board.pattern.cells().count()),
            (rule.into(), picture.len())
        );
        assert!(board.is_sound());
    }
}
