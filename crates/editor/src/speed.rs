//! The speed slider's scale, and the sums that turn a speed into ticks and ticks into a rate.

use life::Generation;
use protocol::Pace;

/// The slider's stops within each power of ten. They are near enough evenly spaced on a logarithmic
/// scale, and they include one generation a frame.
const STOPS: [u32; 4] = [1, 2, 3, 6];
const FRAMES_A_SECOND: u32 = 60;

/// The slider's last stop, after the one for a million generations a second.
const LAST_STOP: u32 = 6 * STOPS.len() as u32 + 1;

/// Generations a second, from one up to a million, or else flat out. A link or a pattern's comments
/// may ask for one that lies between the slider's stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(Option<u32>);

impl Default for Speed {
    fn default() -> Self {
        Self(Some(10))
    }
}

impl Speed {
    pub const FLAT_OUT: Self = Self(None);

    pub fn at(stop: u32) -> Self {
        let (decade, within) = (stop / STOPS.len() as u32, stop as usize % STOPS.len());
        Self((stop < LAST_STOP).then(|| STOPS[within] * 10_u32.pow(decade)))
    }

    /// `None` is flat out, and so is any rate over a million.
    pub fn of_rate(rate: Option<u32>) -> Self {
        Self(
            rate.filter(|rate| *rate <= 1_000_000)
                .map(|rate| rate.max(1)),
        )
    }

    /// The first stop of the slider that is at least as fast.
    pub fn stop(self) -> u32 {
        let reaches = |stop: &u32| self.0.is_some() && Self::at(*stop).0 >= self.0;
        (0..LAST_STOP).find(reaches).unwrap_or(LAST_STOP)
    }

    pub fn stepped(self, stops: i32) -> Self {
        let is_first_step_made = stops > 0 && Self::at(self.stop()) != self;
        Self::at((self.stop()).saturating_add_signed(stops - i32::from(is_first_step_made)))
    }

    /// Generations a second, unless it is flat out.
    pub fn rate(self) -> Option<u32> {
        self.0
    }

    /// Milliseconds between ticks: one for each generation, but no more than one a frame.
    pub fn tick_period(self) -> u32 {
        1000 / self.rate().unwrap_or(u32::MAX).min(FRAMES_A_SECOND)
    }
}

/// Says how many generations each tick of a run is due. Times are in milliseconds.
#[derive(Debug, Default)]
pub struct Pacer {
    last_tick: Option<f64>,
    /// What rounding has left over, in generations.
    owed: f64,
}

impl Pacer {
    /// The first tick is due one generation, so that Run answers at once. A late tick does not make
    /// up for all the time lost, and up to one generation a frame, none is ever skipped.
    pub fn tick(&mut self, speed: Speed, now: f64) -> Option<Pace> {
        let last_tick = self.last_tick.replace(now);
        let Some(rate) = speed.rate() else {
            return Some(Pace::FlatOut);
        };
        let most = match rate {
            ..=FRAMES_A_SECOND => 1.0,
            _ => f64::from(rate) / 10.0,
        };
        self.owed += last_tick.map_or(1.0, |last| (now - last).max(0.0) * f64::from(rate) / 1000.0);
        let due = self.owed.round();
        self.owed -= due;
        (due >= 1.0).then_some(Pace::Generations(due.min(most) as u64))
    }
}

/// Measures the rate that a run really reaches.
#[derive(Debug, Default)]
pub struct Speedometer {
    mark: Option<(Generation, f64)>,
}

impl Speedometer {
    /// Takes note that `generation` has just appeared. Twice a second, gives the rate since.
    pub fn observe(&mut self, generation: Generation, now: f64) -> Option<f64> {
        let (from, since) = *self.mark.get_or_insert((generation, now));
        (now - since >= 500.0).then(|| {
            self.mark = Some((generation, now));
            generation.saturating_sub(from) as f64 * 1000.0 / (now - since)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speed(rate: u32) -> Speed {
        (0..)
            .map(Speed::at)
            .find(|speed| speed.rate() == Some(rate))
            .unwrap()
    }

    /// The generations asked for by ticks at these times.
    fn due(rate: u32, times: impl IntoIterator<Item = f64>) -> Vec<u64> {
        let mut pacer = Pacer::default();
        let count = |now| match pacer.tick(speed(rate), now) {
            Some(Pace::Generations(count)) => count,
            _ => 0,
        };
        times.into_iter().map(count).collect()
    }

    #[test]
    fn the_scale_runs_from_one_a_second_to_flat_out_and_starts_at_ten() {
        assert_eq!(Speed::at(0).stepped(-1).rate(), Some(1));
        assert_eq!(Speed::default().rate(), Some(10));
        assert_eq!(Speed::FLAT_OUT.stepped(-1).rate(), Some(1_000_000));
        assert_eq!(Speed::FLAT_OUT.stepped(1).rate(), None);
    }

    #[test]
    fn a_rate_between_two_stops_is_kept_until_it_is_stepped_to_either() {
        let rates = [-1, 1].map(|by| Speed::of_rate(Some(4)).stepped(by).rate());
        assert_eq!(Speed::of_rate(Some(4)).tick_period(), 250);
        assert_eq!(rates, [Some(3), Some(6)]);
    }

    #[test]
    fn a_timer_that_is_a_little_early_or_late_keeps_an_even_beat() {
        assert_eq!(due(10, [0.0, 99.0, 203.0, 298.0, 401.0]), [1; 5]);
    }

    #[test]
    fn a_second_of_ticks_adds_up_to_the_rate() {
        let ticks = (0..=100).map(|tick| f64::from(tick) * 10.0);
        assert_eq!(due(3000, ticks).iter().sum::<u64>(), 3001);
    }

    #[test]
    fn time_lost_in_a_stall_is_not_made_up() {
        assert_eq!(due(10, [0.0, 60_000.0, 60_100.0]), [1, 1, 1]);
        assert_eq!(due(1000, [0.0, 60_000.0, 60_016.0]), [1, 100, 16]);
    }

    #[test]
    fn the_rate_is_generations_over_time() {
        let mut speedometer = Speedometer::default();
        assert_eq!(speedometer.observe(1 << 100, 0.0), None);
        assert_eq!(speedometer.observe((1 << 100) + 5, 100.0), None);
        assert_eq!(speedometer.observe((1 << 100) + 30, 600.0), Some(50.0));
    }
}
