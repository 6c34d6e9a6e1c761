use life::pattern::Node;
use life::{Pattern, Point, Rect};
use protocol::{Command, Edit, Pace, Reply};

use crate::host::{GLIDER, Host, R_PENTOMINO, draw, open};

const DIEHARD: &str = "......O. OO...... .O...OOO";

fn soup(side: i128) -> Host {
    let mut host = Host::with("");
    host.run(open(Pattern::random(
        Rect::new(Point::ORIGIN, side, side),
        0.4,
        9,
    )));
    host
}

/// The generation after each of so many ticks, a sixtieth of a second apart.
fn ticks(host: &mut Host, pace: Pace, count: usize) -> Vec<u128> {
    let mut tick = |_| {
        host.now.set(host.now.get() + 16.0);
        host.run(Command::Advance(pace)).generation()
    };
    (0..count).map(&mut tick).collect()
}

#[test]
fn a_run_ends_in_the_generation_that_life_does_at_any_pace() {
    for pace in [
        Pace::Generations(1),
        Pace::Generations(7),
        Pace::Generations(5000),
        Pace::FlatOut,
    ] {
        let mut host = Host::with(DIEHARD);
        assert_eq!(ticks(&mut host, pace, 140).last(), Some(&130));
        assert_eq!(host.told[0], Reply::Extinct(130));
    }
}

#[test]
fn the_top_speed_builds_up_gently_to_2_to_the_32_a_tick() {
    let reached = ticks(&mut Host::with(GLIDER), Pace::FlatOut, 500);
    let strides: Vec<_> = reached.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(reached[30] < 200);
    assert_eq!(strides.iter().max(), Some(&(1 << 32)));
}

#[test]
fn no_frame_is_sent_until_the_last_has_been_shown() {
    let mut host = Host::with(GLIDER);
    host.send(Command::Step);
    assert_eq!(host.simulation.replies().len(), 1);
    host.send(Command::Step);
    assert_eq!(host.simulation.replies(), []);
    assert_eq!(host.run(Command::Shown).generation(), 2);
}

#[test]
fn a_cancelled_journey_keeps_the_generation_reached() {
    let mut host = soup(600);
    host.send(Command::GoTo(1 << 50));
    assert!(host.work());
    let reached = host.run(Command::Pause).generation();
    assert!(reached > 0 && host.frame().journey.is_none());
    assert_eq!(host.board(), soup(600).run(Command::GoTo(reached)).board());
}

#[test]
fn a_cancelled_journey_into_the_past_leaves_the_board_alone() {
    let mut host = soup(600);
    let present = host.run(Command::GoTo(900)).board();
    host.send(Command::GoTo(800));
    assert!(host.work());
    assert_eq!(host.run(Command::Pause).board(), present);
}

#[test]
fn steps_back_add_up_while_the_first_is_still_under_way() {
    let mut host = soup(600);
    host.run(Command::GoTo(900));
    host.send(Command::StepBack);
    host.send(Command::StepBack);
    assert_eq!(host.run(Command::StepBack).generation(), 897);
}

#[test]
fn a_whole_run_is_one_step_to_undo() {
    let mut host = Host::with(R_PENTOMINO);
    ticks(&mut host, Pace::Generations(3), 10);
    host.run(Command::Pause);
    assert_eq!(host.run(Command::Undo).generation(), 0);
    assert_eq!(host.run(Command::Redo).generation(), 30);
}

#[test]
fn undo_goes_back_2000_steps() {
    let mut host = Host::with(GLIDER);
    for command in [Command::Step, Command::Undo] {
        (0..2010).for_each(|_| _ = host.run(command.clone()));
    }
    assert_eq!(host.generation(), 10);
}

#[test]
fn out_of_memory_a_journey_stops_and_keeps_its_board() {
    let mut host = Host::with("OO");
    host.run(Command::SetRule("B2/S".parse().unwrap()));
    host.edit(
        Rect::new(Point::ORIGIN, 9, 9),
        Edit::Random {
            density: 0.5,
            seed: 1,
        },
    );
    host.run(Command::SetBudget(2 << 20))
        .run(Command::GoTo(1_000_000));
    assert!(host.refusal().contains("memory"));
    assert!(host.generation() > 100 && host.frame().bounds.is_some());
}

#[test]
fn a_step_back_needs_no_room_for_the_engines() {
    let before = soup(300).run(Command::GoTo(39)).board();
    let mut host = soup(300);
    host.run(Command::GoTo(40));
    host.run(Command::SetBudget(Node::bytes_in_use() as u64 * 3 / 2));
    assert_eq!(host.run(Command::StepBack).board(), before);
    assert!(host.run(Command::GoTo(999)).refusal().contains("memory"));
}

#[test]
fn history_stays_within_the_budget_and_keeps_the_start() {
    const BUDGET: usize = 4 << 20;
    let mut host = soup(300);
    let start = host.run(Command::SetBudget(BUDGET as u64)).board();
    for x in 0..100 {
        host.run(Command::Step).run(draw(x, -500));
    }
    assert!(Node::bytes_in_use() <= BUDGET / 2);
    let last = host.board();
    let remembered = host.frame().span.remembered;
    assert_eq!(host.run(Command::GoTo(remembered)).generation(), remembered);
    assert!(host.run(Command::StepBack).refusal().contains("forgotten"));
    assert_eq!(host.run(Command::BackToStart).board(), start);
    assert_eq!(host.run(Command::Step).generation(), 1);
    assert_eq!(host.run(Command::GoTo(100)).board(), last);
}

#[test]
fn the_steps_of_undo_keep_to_the_budget_though_they_share_their_cells() {
    let mut host = Host::with("OO OO");
    host.run(Command::SetBudget(4 << 20));
    for _ in 0..500 {
        let erase = Command::SetCells {
            cells: vec![Point::new(9, 9)],
            state: 0,
        };
        host.run(Command::Step).run(draw(9, 9)).run(erase);
    }
    // Each step lists up to 500 edits, at 32 bytes or more for each.
    let steps = (0..)
        .take_while(|_| host.run(Command::Undo).frame().can_undo)
        .count();
    assert!((20..200).contains(&steps), "{steps}");
    assert_eq!(host.run(Command::GoTo(1)).generation(), 1);
}

#[test]
fn the_top_speed_goes_on_from_the_pace_that_the_run_had() {
    let mut host = Host::with(GLIDER);
    let before = ticks(&mut host, Pace::Generations(16_667), 3)[2];
    assert!(ticks(&mut host, Pace::FlatOut, 5)[4] - before > 4 * 16_667);
}

#[test]
fn a_journey_into_the_past_tells_how_far_it_is() {
    let mut host = soup(600);
    host.run(Command::GoTo(3000))
        .run(Command::Reset)
        .run(Command::Undo);
    host.send(Command::StepBack);
    let mut seen = Vec::new();
    while host.work() {
        host.now.set(host.now.get() + 100.0);
        seen.extend(host.frame().journey.map(|journey| journey.done));
    }
    assert!(
        seen.is_sorted() && seen.iter().any(|done| (100..900).contains(done)),
        "{seen:?}"
    );
}
