//! The budget against the allocator's own count. That covers every thread, so this program has one
//! test.

use life::engine::{Limit, Progress, Runner};
use life::format::Tables;
use life::{Board, Pattern, Point, Rect};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

#[test]
fn a_run_takes_at_most_a_tenth_more_memory_than_its_budget() {
    const BUDGET: usize = 12 << 20;
    const GROWING_TABLE: &str = "@RULE Sparks\n@TABLE\nn_states:2\nneighborhood:Moore\n\
                               symmetries:permute\n0110000001\n1000000000\n1100000000\n\
                               1110000000\n1111000000\n1111100000";
    let refused = Err(Limit::Memory(BUDGET));
    for (rule, width, height, target, outcome) in [
        ("B2/S", 10_000, 3, 100_001, refused),
        ("/2/3", 10_000, 3, 100_001, refused),
        ("B2/S:T0,400", 10_000, 3, 100_001, refused),
        (GROWING_TABLE, 10_000, 3, 100_001, refused),
        ("R3,C2,S,B1-9", 1_000, 3, 100_001, refused),
        ("R40,C9,S1-999,B1-99,NN", 1_000, 3, 100_001, refused),
        ("B3/S23", 250, 250, (1 << 40) + 1, Ok(Progress::Arrived)),
    ] {
        let before = ALLOCATOR.current_usage();
        let mut runner = Runner::new(Board {
            pattern: Pattern::random(Rect::new(Point::ORIGIN, width, height), 0.4, 1),
            rule: rule
                .parse()
                .or_else(|_| Tables::read(rule.as_bytes()))
                .unwrap(),
            generation: 0,
        });
        runner.set_budget(BUDGET);
        ALLOCATOR.reset_peak_usage();
        assert_eq!(
            runner.advance(target, f64::INFINITY, &|| 0.0),
            outcome,
            "{rule}"
        );
        let peak = ALLOCATOR.peak_usage() - before;
        assert!(
            (BUDGET / 3..=BUDGET + BUDGET / 10).contains(&peak),
            "{rule}: {peak} bytes"
        );
    }
}
