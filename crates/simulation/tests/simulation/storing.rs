use life::{Point, Rect, Rule};
use simulation::protocol::{Command, Reply, Stored};

use crate::host::{Host, R_PENTOMINO};

fn stored(host: &mut Host) -> Stored {
    host.run(Command::Store).stored.pop().unwrap()
}

fn restored(host: &mut Host) -> Host {
    let mut other = Host::with("");
    other.run(Command::Restore {
        contents: stored(host).contents.unwrap(),
        name: "Kept".into(),
    });
    other
}

#[test]
fn a_restored_board_has_its_past() {
    let mut host = Host::with(R_PENTOMINO);
    let mut other = restored(host.run(Command::GoTo(50)));
    assert!(matches!(&other.told[..], [Reply::Described(about)] if about.name == "Kept"));
    assert_eq!(other.board(), host.board());
    assert_eq!(
        other.run(Command::StepBack).board(),
        host.run(Command::StepBack).board()
    );
}

#[test]
fn it_has_its_edits_too_also_those_in_its_future() {
    let mut host = Host::with(R_PENTOMINO);
    for (generation, x) in [(9, 4), (20, 3)] {
        host.run(Command::GoTo(generation)).run(Command::SetCells {
            cells: vec![Point::new(x, 1), Point::new(x, 9)],
            state: 1,
        });
    }
    let mut other = restored(host.run(Command::GoTo(30)).run(Command::BackToStart));
    assert_eq!(
        (other.frame().span.end, other.frame().span),
        (30, host.frame().span)
    );
    for generation in [25, 15, 5] {
        assert_eq!(
            other.run(Command::GoTo(generation)).board(),
            host.run(Command::GoTo(generation)).board()
        );
    }
}

#[test]
fn of_many_large_edits_it_has_the_latest_and_the_start() {
    let mut host = Host::with("");
    let start = host
        .run(Command::Random {
            in_view: Rect::new(Point::ORIGIN, 500, 500),
            seed: 1,
        })
        .board();
    for x in 0..5 {
        host.run(Command::Step).run(Command::SetCells {
            cells: vec![Point::new(x, -50)],
            state: 1,
        });
    }
    let mut other = restored(&mut host);
    assert_eq!(
        other.run(Command::StepBack).board(),
        host.run(Command::StepBack).board()
    );
    assert!(other.run(Command::GoTo(1)).refusal().contains("forgotten"));
    assert_eq!(other.run(Command::BackToStart).board(), start);
}

#[test]
fn a_name_outlasts_undo_and_keeps_its_board_from_reset() {
    let mut host = Host::with(R_PENTOMINO);
    host.run(Command::Step)
        .run(Command::Rename("R".into()))
        .run(Command::Undo);
    assert!(matches!(&host.told[..], [Reply::Described(about)] if about.name == "R"));
    let lineage = host.frame().lineage;
    assert_ne!(host.run(Command::Reset).frame().lineage, lineage);
}

#[test]
fn cells_are_handed_over_only_when_they_have_changed() {
    let mut host = Host::with(R_PENTOMINO);
    assert!(stored(&mut host).contents.is_some());
    assert!(stored(&mut host).contents.is_none());
    for change in [
        Command::Step,
        Command::Undo,
        Command::Rename("R".into()),
        Command::Reset,
    ] {
        assert!(stored(host.run(change)).contents.is_some());
    }
}

#[test]
fn a_board_that_is_left_hands_over_its_changes_unasked() {
    let mut host = Host::with(R_PENTOMINO);
    let lineage = host.run(Command::Reset).frame().lineage;
    assert_eq!(host.stored, []);
    host.run(Command::Undo).run(Command::New(Rule::default()));
    assert!(
        matches!(&host.stored[..], [left] if left.lineage == lineage && left.population == "5")
    );
    assert_ne!(host.frame().lineage, lineage);
}

#[test]
fn unreadable_contents_leave_the_board_alone() {
    let mut host = Host::with(R_PENTOMINO);
    let before = host.board();
    assert!(
        host.run(Command::Restore {
            contents: vec![1, 2, 3],
            name: String::new()
        })
        .refusal()
        .contains("damaged")
    );
    assert_eq!(host.board(), before);
}
