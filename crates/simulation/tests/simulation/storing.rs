use life::{Point, Rule};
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
fn one_that_was_edited_on_the_way_has_only_its_start() {
    let mut host = Host::with(R_PENTOMINO);
    let start = host.board();
    host.run(Command::GoTo(9)).run(Command::SetCells {
        cells: vec![Point::new(4, 1)],
        state: 1,
    });
    let mut other = restored(host.run(Command::GoTo(20)));
    assert!(other.run(Command::StepBack).refusal().contains("forgotten"));
    assert_eq!(other.run(Command::BackToStart).board(), start);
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
