//! Runs that loop or stop.
//!
//! Most loops show their last generation and then go back to the start. If those two have the same
//! cells, showing both would be a seam. So the run goes *round* instead, as a clock does, and the
//! last generation is never shown.

use life::format::Directions;
use life::{Generation, Point};
use protocol::{Lap, Pace};

use crate::editor::Editor;

/// Milliseconds for which a loop shows that life has ended.
const REST: u64 = 1500;

impl Editor {
    fn steering(&self) -> Directions {
        let figure = self.figure().filter(|_| !self.board.frame.is_edited);
        figure.map(|it| it.directions).unwrap_or_default()
    }

    /// The generations since the start.
    pub(super) fn elapsed(&self) -> Generation {
        (self.board.frame.generation).saturating_sub(self.board.frame.span.start)
    }

    /// After how many generations a run goes back to the start, if it does. In the full page,
    /// whoever has gone past that point is left to go on.
    pub fn loop_length(&self) -> Option<u64> {
        let holds = |length: &u64| self.visit.is_embedded || self.elapsed() <= (*length).into();
        self.steering().loop_after.filter(holds)
    }

    /// The loop, if it has no seam. A spaceship's has none only if the camera flies along. That it
    /// does for a single period, and for several if it is to follow.
    pub(super) fn lap(&self) -> Option<Lap> {
        let (length, cycle) = (self.loop_length()?, self.figure.cycle?);
        let periods = i128::from(length / u64::from(cycle.period));
        let stays_in_place = cycle.shift == Point::ORIGIN || periods == 1 || self.viewpoint.follows;
        let shift = Point::new(cycle.shift.x * periods, cycle.shift.y * periods);
        (length.is_multiple_of(cycle.period.into()) && stays_in_place)
            .then_some(Lap { length, shift })
    }

    /// What a tick is to do in the place of `pace`, if anything.
    pub(crate) fn steer(&mut self, pace: Pace) -> Option<Pace> {
        if let Some(time) = self.figure.rests_until {
            self.figure.rests_until.take_if(|_| self.now >= time)?;
            return Some(Pace::Restart);
        }
        let (elapsed, length) = (self.elapsed(), self.loop_length());
        let stop = (self.steering().stop_after)
            .filter(|&stop| elapsed < stop.into() && length.is_none_or(|length| stop < length));
        let count = match pace {
            Pace::Generations(count) => Some(count),
            _ => None,
        };
        Some(
            match (stop.or(length), self.lap().filter(|_| stop.is_none())) {
                (None, _) => pace,
                (_, Some(lap)) => Pace::Round(count.unwrap_or(1), lap),
                (Some(end), _) if elapsed >= end.into() => Pace::Restart,
                (Some(end), _) => {
                    let end = self.board.frame.span.start + Generation::from(end);
                    Pace::UpTo(count.unwrap_or(u64::MAX), end)
                }
            },
        )
    }

    /// Pauses a run that has just come to the generation at which it is to stop.
    pub(crate) fn stop_if_due(&mut self) {
        let stop = self.steering().stop_after.map(Generation::from);
        if self.playback.is_running && stop == Some(self.elapsed()) {
            self.pause();
        }
    }

    /// Life has ended. Tells whether a loop is to bring it back, after a rest.
    pub(crate) fn rest_in_loop(&mut self) -> bool {
        let loops = self.playback.is_running && self.loop_length().is_some() && self.elapsed() > 0;
        if loops {
            self.figure.rests_until.get_or_insert(self.now + REST);
        }
        loops
    }

    pub(crate) fn end_rest(&mut self) {
        self.figure.rests_until = None;
    }

    pub(crate) fn stop_looping(&mut self) {
        self.figure.choices.directions.loop_after = None;
        self.end_rest();
    }
}
