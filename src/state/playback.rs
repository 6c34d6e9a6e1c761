//! Moving through time: runs, single steps and journeys.

use archive::Outlook;
use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use life::{Generation, Grid, Rule};
use simulation::protocol::{Command, Journey};

use super::{Board, Link, Notices};
use crate::browser::now;
use crate::numbers;
use crate::speed::{Pacer, Speed, Speedometer};

/// In milliseconds. The repeats of a held key come faster than this.
const AT_REST: u32 = 120;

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
    board: &'static Board,
    notices: Notices,
}

impl Playback {
    pub fn new(link: Link, board: &'static Board, notices: Notices) -> Self {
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
        playback.announce_stops();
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

    /// Tells a screen reader where the board has come to rest, but nothing that it passes.
    fn announce_stops(self) {
        let board = self.board;
        let rest = Memo::new(move |_| {
            let is_at_rest = !self.running.get() && !board.is_busy();
            is_at_rest.then(|| board.generation.get())
        });
        let announced = StoredValue::new((0, "0".to_owned()));
        Effect::new(move |_: Option<Option<Timeout>>| {
            if self.running.get() {
                // Wherever the run stops is news.
                announced.write_value().1.clear();
            }
            let counts = (rest.get()?, board.population.get_untracked());
            Some(Timeout::new(AT_REST, move || {
                let before = std::mem::replace(&mut *announced.write_value(), counts.clone());
                if before != counts {
                    self.notices.announce(format!(
                        "{}Generation {}, population {}.",
                        if before.1.is_empty() { "Paused. " } else { "" },
                        numbers::grouped(counts.0),
                        numbers::grouped(counts.1),
                    ));
                }
            }))
        });
    }

    /// How the board is being watched.
    pub fn outlook(self) -> Outlook {
        Outlook {
            rate: self.speed.get().rate(),
            is_red: self.board.is_red.get(),
            ..self.board.viewpoint.camera.get().outlook()
        }
    }

    pub(super) fn set_outlook(self, outlook: Outlook) {
        self.speed.set(Speed::of_rate(outlook.rate));
        self.board.is_red.set(outlook.is_red);
        self.board
            .viewpoint
            .change(|camera| camera.with_outlook(outlook));
        self.board.wait_for_view();
    }

    pub fn run(self) {
        self.notices.clear();
        self.notices.announce("Running.".to_owned());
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

    pub fn step_back(self) {
        self.rewind(Command::StepBack);
    }

    pub fn back_to_start(self) {
        self.rewind(Command::BackToStart);
    }

    /// It does not pause, which would give up a step back that is under way: quick ones add up.
    fn rewind(self, command: Command) {
        self.running.set(false);
        self.board.order(command);
    }

    pub fn undo(self) {
        self.pause();
        self.board.order(Command::Undo);
    }

    pub fn redo(self) {
        self.pause();
        self.board.order(Command::Redo);
    }

    pub fn go_to(self, to: Generation) {
        self.pause();
        self.board.order(Command::GoTo(to));
        let from = self.board.generation.get_untracked();
        self.board.journey.set(Some(Journey { from, to }));
    }

    pub(super) fn end_of_life(self, generation: Generation) {
        self.running.set(false);
        let is_life =
            self.board.rule.read_untracked().with_grid(Grid::default()) == Rule::default();
        let ending = format!(
            "No life remains. It ended at generation {}.",
            numbers::grouped(generation)
        );
        self.notices.tell(match generation {
            0 => "There is no life on the board. Draw some cells first, or try Random.".to_owned(),
            // A newcomer's first cells are often too far apart.
            1 | 2 if is_life => ending + " A cell needs two or three neighbours to live on.",
            _ => ending,
        });
    }
}
