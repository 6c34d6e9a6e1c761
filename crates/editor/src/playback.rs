//! Moving through time: runs, journeys and scrubs.

use life::analysis::empty_board;
use life::{Generation, Grid, Rule, generation};
use protocol::{Command, Journey};

use crate::editor::Editor;
use crate::effect::{Effect, Timer};
use crate::numbers::grouped;
use crate::speed::{Pacer, Speed, Speedometer};

/// In milliseconds. The repeats of a held key come faster than this.
const AT_REST: u32 = 120;

#[derive(Default)]
pub struct Playback {
    pub is_running: bool,
    pub speed: Speed,
    /// Generations a second, as measured in this run at this speed.
    rate_reached: Option<f64>,
    speedometer: Speedometer,
    pacer: Pacer,
    scrub: Scrub,
    /// Whether the embedded player cannot be seen, and whether a run waits until it can.
    is_out_of_sight: bool,
    waits_for_sight: bool,
    /// The generation that the board is at rest in, if it is at rest.
    rest: Option<Generation>,
    announced: Announced,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Scrub {
    #[default]
    Idle,
    Held,
    /// All of a scrub is one step for Undo, so it lasts until its last journey has ended.
    Arriving,
}

/// What a screen reader has last been told about the board.
#[derive(Default)]
enum Announced {
    #[default]
    Nothing,
    Running,
    Counts(Generation, String),
}

impl Playback {
    pub fn rate_reached(&self) -> Option<f64> {
        self.rate_reached.filter(|_| self.is_running)
    }

    /// Whether the timeline's slider is the user's to move, and so does not follow the board.
    pub fn is_scrubbing(&self) -> bool {
        self.scrub != Scrub::Idle
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        (self.speed, self.rate_reached) = (speed, None);
        self.speedometer = Speedometer::default();
    }

    /// Takes note that a generation has just appeared.
    pub(crate) fn observe(&mut self, generation: Generation, now: u64) {
        let rate = self.speedometer.observe(generation, now as f64);
        self.rate_reached = rate.or(self.rate_reached);
    }
}

impl Editor {
    /// Whether a run or a journey is under way.
    pub fn is_moving(&self) -> bool {
        self.playback.is_running || self.board.journey.is_some()
    }

    pub(crate) fn run(&mut self) {
        self.notices.clear();
        self.notices.announce("Running.");
        self.end_rest();
        let playback = &mut self.playback;
        (playback.is_running, playback.pacer) = (true, Pacer::default());
        playback.announced = Announced::Running;
        playback.set_speed(playback.speed);
        self.tick();
    }

    pub(crate) fn tick(&mut self) {
        let playback = &mut self.playback;
        if playback.is_running
            && let Some(pace) = playback.pacer.tick(playback.speed, self.now as f64)
            && let Some(pace) = self.steer(pace)
        {
            self.effects.ask(Command::Advance(pace));
        }
    }

    /// Ends a run or a journey at the generation that it has reached.
    pub(crate) fn pause(&mut self) {
        if self.is_moving() {
            (self.playback.is_running, self.board.journey) = (false, None);
            self.order(Command::Pause);
        }
    }

    /// It does not pause, which would give up a step back that is under way: quick ones add up.
    pub(crate) fn rewind(&mut self, command: Command) {
        self.playback.is_running = false;
        self.order(command);
    }

    pub(crate) fn go_to(&mut self, to: Generation) {
        self.pause();
        self.order(Command::GoTo(to));
        let from = self.board.frame.generation;
        self.board.journey = Some(Journey { from, to, done: 0 });
    }

    pub(crate) fn go_to_typed(&mut self, text: &str) {
        match generation::parse(text, self.board.frame.generation) {
            Ok(generation) => self.go_to(generation),
            Err(error) => self.notices.refuse(&error.to_string()),
        }
    }

    pub(crate) fn begin_scrub(&mut self) {
        if std::mem::replace(&mut self.playback.scrub, Scrub::Held) == Scrub::Idle {
            self.pause();
            self.effects.ask(Command::BeginGesture);
        }
    }

    pub(crate) fn scrub(&mut self, generation: Option<Generation>) {
        if let Some(generation) = generation {
            self.begin_scrub();
            self.go_to(generation);
        } else if self.playback.scrub == Scrub::Held {
            self.playback.scrub = Scrub::Arriving;
        }
    }

    pub(crate) fn end_scrub_on_arrival(&mut self) {
        if self.playback.scrub == Scrub::Arriving && !self.is_busy() {
            self.effects.ask(Command::EndGesture);
            self.playback.scrub = Scrub::Idle;
        }
    }

    pub(crate) fn set_in_sight(&mut self, is_in_sight: bool) {
        self.playback.is_out_of_sight = !is_in_sight;
        if !is_in_sight && self.playback.is_running {
            self.playback.waits_for_sight = true;
            self.pause();
        } else if is_in_sight && std::mem::take(&mut self.playback.waits_for_sight) {
            self.run();
        }
    }

    pub(crate) fn run_when_in_sight(&mut self) {
        self.playback.waits_for_sight = true;
        self.set_in_sight(!self.playback.is_out_of_sight);
    }

    pub(crate) fn end_of_life(&mut self, generation: Generation) {
        if self.rest_in_loop() {
            return;
        }
        self.playback.is_running = false;
        let rule = &self.board.frame.rule;
        let is_life = rule.with_grid(Grid::default()) == Rule::default();
        let ending = format!(
            "No life remains. It ended at generation {}.",
            grouped(generation)
        );
        self.notices.tell(&match generation {
            0 => format!(
                "{} Draw some cells first, or try Random.",
                empty_board(rule)
            ),
            _ if rule.has_b0() => format!(
                "{} That began at generation {}.",
                empty_board(rule),
                grouped(generation)
            ),
            // A newcomer's first cells are often too far apart.
            1 | 2 if is_life => ending + " A cell needs two or three neighbours to live on.",
            _ => ending,
        });
    }

    /// A screen reader is told where the board has come to rest, but nothing that it passes.
    pub(crate) fn notice_rest(&mut self) {
        let is_at_rest = !self.playback.is_running && !self.is_busy();
        let rest = is_at_rest.then_some(self.board.frame.generation);
        if std::mem::replace(&mut self.playback.rest, rest) != rest && is_at_rest {
            (self.effects).push(Effect::SetTimer(Timer::Announce, AT_REST));
        }
    }

    pub(crate) fn announce_rest(&mut self) {
        let Some(generation) = self.playback.rest else {
            return;
        };
        let population = &self.board.frame.population;
        let counts = Announced::Counts(generation, population.clone());
        let opening = match std::mem::replace(&mut self.playback.announced, counts) {
            Announced::Running => "Paused. ",
            Announced::Nothing if generation == 0 && population == "0" => return,
            Announced::Counts(at, of) if at == generation && of == *population => return,
            _ => "",
        };
        let (generation, population) = (grouped(generation), grouped(population));
        let text = format!("{opening}Generation {generation}, population {population}.");
        self.notices.announce(&text);
    }
}
