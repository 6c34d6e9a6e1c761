//! The exact generation at which a board turned to ash.
//!
//! Ash can be wound back. The board has settled from the first generation at which it is the
//! wound-back ash and stays so.

use std::collections::BTreeSet;

use super::ash::Ash;
use super::work::{Budgeted, Work};
use crate::{Board, Generation};

/// The first settled board. `checkpoints` are boards of the run, from its start to the ash.
pub(super) fn first_settled(ash: &Ash, checkpoints: &[Board], work: &mut Work) -> Budgeted<Board> {
    let mut earliest = 0;
    loop {
        let board = bisect(ash, checkpoints, earliest, work)?;
        match last_disturbance(ash, board.generation, work)? {
            Some(generation) => earliest = generation + 1,
            None => return Ok(board),
        }
    }
}

/// A board from `earliest` on that matches the ash, where the one before does not.
fn bisect(
    ash: &Ash,
    checkpoints: &[Board],
    earliest: Generation,
    work: &mut Work,
) -> Budgeted<Board> {
    let matches = |board: &Board, work: &mut Work| -> Budgeted<bool> {
        Ok(board.generation >= earliest && ash.at(ash.time_of(board.generation), work)? == *board)
    };
    let mut settled = ash.board.clone();
    for checkpoint in checkpoints.iter().rev() {
        if matches(checkpoint, work)? {
            settled = checkpoint.clone();
            continue;
        }
        let mut unsettled = checkpoint.clone();
        while settled.generation - unsettled.generation > 1 {
            let middle = work.run(
                &unsettled,
                settled.generation.midpoint(unsettled.generation),
            )?;
            if matches(&middle, work)? {
                settled = middle;
            } else {
                unsettled = middle;
            }
        }
        break;
    }
    Ok(settled)
}

/// The last generation, from `earliest` on, at which one object affects another. A passing
/// spaceship can do that and leave both as they would have been.
fn last_disturbance(
    ash: &Ash,
    earliest: Generation,
    work: &mut Work,
) -> Budgeted<Option<Generation>> {
    let mut times = BTreeSet::new();
    for meeting in ash.meetings(ash.time_of(earliest), work)? {
        for time in meeting {
            work.spend(4)?;
            times.insert(time);
        }
    }
    for time in times.into_iter().rev() {
        let board = ash.at(time, work)?;
        if work.step(&board)? != ash.at(time + 1, work)? {
            return Ok(Some(board.generation));
        }
    }
    Ok(None)
}
