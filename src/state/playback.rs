//! Moving through time: runs, single steps and journeys.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use life::Generation;
use simulation::protocol::{Command, Journey};

use super::{Board, Link, Notices};
use crate::browser::now;
use crate::numbers;
use crate::speed::{Pacer, Speed, Speedometer};

#[derive(Clone, Copy)]
pub struct Playback {
    pub running: RwSignal<bool>,
    pub speed: RwSignal<Speed>,
    /// Generations a second, as measured in this run at this speed.
    pub rate_reached: RwSignal<Option<f64>>,
    /// Whether a run or a journey is under way.
    pub moving: Memo<bool>,
    pacer: StoredValue<Pacer>,
    link: Link,
    board: Board,
    notices: Notices,
}

impl Playback {
    pub fn new(link: Link, board: Board, notices: Notices) -> Self {
        let running = RwSignal::new(false);
        let playback = Self {
            running,
            speed: RwSignal::default(),
            rate_reached: RwSignal::new(None),
            moving: Memo::new(move |_| running.get() || board.journey.read().is_some()),
            pacer: StoredValue::default(),
            link,
            board,
            notices,
        };
        playback.keep_time();
        playback.measure_rate();
        playback
    }

    /// The timer effect. Its value is the timer, so each time that it runs it drops the last one.
    fn keep_time(self) {
        Effect::new(move |_: Option<Option<Interval>>| {
            let speed = self.running.get().then(|| self.speed.get())?;
            let tick = move || {
                if let Some(pace) = self.pacer.write_value().tick(speed, now()) {
                    self.link.tell(Command::Advance(pace));
                }
            };
            tick();
            Some(Interval::new(speed.tick_period(), tick))
        });
    }

    fn measure_rate(self) {
        let speedometer = StoredValue::new(Speedometer::default());
        Effect::new(move || {
            self.running.track();
            self.speed.track();
            speedometer.set_value(Speedometer::default());
            self.rate_reached.set(None);
        });
        let generation = Memo::new(move |_| self.board.generation.get());
        Effect::new(move || {
            let rate = speedometer.write_value().observe(generation.get(), now());
            if rate.is_some() && self.running.get_untracked() {
                self.rate_reached.set(rate);
            }
        });
    }

    pub fn run(self) {
        self.notices.clear();
        self.pacer.set_value(Pacer::default());
        self.running.set(true);
    }

    /// Ends a run or a journey at the generation that it has reached.
    pub fn pause(self) {
        if self.moving.get_untracked() {
            self.running.set(false);
            self.board.journey.set(None);
            self.board.order(Command::Pause);
        }
    }

    pub fn step(self) {
        self.pause();
        self.board.order(Command::Step);
    }

    pub fn go_to(self, to: Generation) {
        self.pause();
        self.board.order(Command::GoTo(to));
        let from = self.board.generation.get_untracked();
        self.board.journey.set(Some(Journey { from, to }));
    }

    pub(super) fn end_of_life(self, generation: Generation) {
        self.running.set(false);
        self.notices.tell(match generation {
            0 => "There is no life on the board. Click some cells first, or try Random.".to_owned(),
            _ => format!(
                "No life remains. It ended at generation {}.",
                numbers::grouped(generation)
            ),
        });
    }
}
