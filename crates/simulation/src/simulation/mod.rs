//! Carrying out commands.

mod changing;
mod placing;
mod snapshots;

use std::mem;

use archive::{Contents, Unreadable};
use life::engine::{Clock, Limit, Runner};
use life::{Generation, LabelError, Pattern};

use self::changing::untitled;
use crate::editing::{self, EditError};
use crate::floating::Floating;
use crate::history::History;
use crate::motion::{Motion, Outcome};
use crate::outbox::Outbox;
use crate::storing::Storing;
use crate::warm_up::WarmUp;
use protocol::{Command, Message, Pace, Reply};

/// Milliseconds of work between two looks at the requests.
const SLICE: f64 = 6.0;

/// ```
/// use life::Point;
/// use simulation::Simulation;
/// use protocol::{Command, Message, Reply};
///
/// let mut simulation = Simulation::default();
/// let cells = (0..3).map(|x| Point::new(x, 0)).collect();
/// for (request, body) in (1..).zip([Command::SetCells { cells, state: 1 }, Command::GoTo(99)]) {
///     simulation.handle(Message { request, body }, &|| 0.0);
/// }
/// while simulation.work(&|| 0.0) {}
/// let replies = simulation.replies();
/// let Reply::Frame(frame) = &replies[replies.len() - 1].body else { panic!() };
/// assert_eq!((frame.generation, &*frame.population), (99, "3"));
/// ```
pub struct Simulation {
    history: History,
    motion: Motion,
    floating: Option<Floating>,
    outbox: Outbox,
    warm_up: Option<WarmUp>,
    storing: Storing,
    budget: usize,
    /// From the first tick of a run to its end. All of it is one step for Undo.
    is_running: bool,
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Label(LabelError),
    #[error("The board cannot go further: {0}.")]
    Limit(#[from] Limit),
    #[error("This board starts at generation {0}, and there is no way to know an earlier one.")]
    BeforeStart(Generation),
    #[error("The generations between the start and {0} have been forgotten, to save room.")]
    Forgotten(Generation),
    #[error(
        "That rule table fills empty space, so it needs a grid that is bounded both ways. Under \
         Rules, type its name with one, as in Name:T100,100."
    )]
    FillsInfinity,
    #[error("There are no cells to paste.")]
    NothingToPaste,
    #[error("Nothing is selected.")]
    NothingSelected,
    #[error("There are no cells in the selection, so nothing was copied.")]
    NothingToCopy,
    #[error("That board cannot be opened: {0}. It has been left as it is.")]
    Unreadable(#[from] Unreadable),
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            history: History::default(),
            motion: Motion::default(),
            floating: None,
            outbox: Outbox::default(),
            warm_up: None,
            storing: Storing::default(),
            budget: Runner::DEFAULT_BUDGET,
            is_running: false,
        }
    }
}

impl Simulation {
    pub fn handle(&mut self, message: Message<Command>, clock: Clock) {
        let command = message.body;
        self.outbox.request = message.request;
        // A journey's first frame comes when there is something new to show.
        self.outbox.is_stale |= !matches!(
            command,
            Command::Shown
                | Command::Advance(_)
                | Command::GoTo(_)
                | Command::Snapshot(_)
                | Command::Preview(..)
                | Command::Tabulate
                | Command::Store
                | Command::WarmUp
        );
        let outcome = self.carry_out(command, clock);
        self.finish(outcome);
    }

    /// Works for a few milliseconds, and tells whether there is more to do.
    pub fn work(&mut self, clock: Clock) -> bool {
        let (until, observer) = (clock() + SLICE, &mut self.outbox.observer);
        if !self.motion.is_moving() && observer.has_work() {
            self.outbox.is_stale |=
                observer.work(self.history.present(), self.budget / 2, until, clock);
        }
        let outcome = self.work_until(until, clock);
        self.finish(outcome);
        self.motion.is_moving() || self.outbox.observer.has_work()
    }

    /// Spends a moment on making later runs faster, and tells whether there is more to do. It is
    /// for when [`work`](Self::work) has none, and changes nothing that shows.
    pub fn warm_up(&mut self) -> bool {
        !self.is_running
            && self
                .warm_up
                .as_mut()
                .is_some_and(|warm_up| warm_up.work(&self.history.board().rule))
    }

    /// What there is to tell the page since the last call.
    pub fn replies(&mut self) -> Vec<Message<Reply>> {
        self.outbox
            .replies(&self.history, self.floating.as_ref(), self.motion.journey())
    }

    fn finish(&mut self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.is_running = false;
            self.outbox.is_stale = true;
            self.outbox.reply(Reply::Refused(refusal.to_string()));
        }
        self.outbox
            .observer
            .observe(self.history.present(), self.outbox.request);
        self.history.shrink_to(self.budget / 2);
    }

    fn work_until(&mut self, until: f64, clock: Clock) -> Result<(), Refusal> {
        let was_in_gap = self.history.is_in_gap();
        let outcome = self
            .motion
            .work(&mut self.history, !self.outbox.is_waiting, until, clock)?;
        if self.history.is_in_gap() && !was_in_gap {
            let remembered = self.history.timeline().span().remembered;
            self.outbox.reply(Reply::Warned(format!(
                "The edits before generation {remembered} have been forgotten, to save room. \
                 Until then the board runs without them."
            )));
        }
        self.outbox.is_stale |= outcome != Outcome::Unchanged;
        if outcome == Outcome::Extinct {
            self.is_running = false;
            self.outbox.extinct = Some(self.history.board().generation);
        }
        Ok(())
    }

    fn carry_out(&mut self, command: Command, clock: Clock) -> Result<(), Refusal> {
        let budget = self.budget;
        match command {
            Command::Look(view) => self.outbox.look(view),
            Command::Watch(watch) => self.outbox.observer.watch = watch,
            Command::Shown => self.outbox.is_waiting = false,
            Command::WarmUp => _ = self.warm_up.get_or_insert_default(),
            Command::SetBudget(bytes) => {
                self.budget = bytes.try_into().unwrap_or(usize::MAX);
                self.motion.set_budget(self.budget);
            }

            Command::Open {
                document,
                name,
                placement,
            } => {
                let mut document = document.unpack();
                if document.about.name.is_empty() {
                    document.about.name = name;
                }
                match placement {
                    Some(placement) => self.open_on_grid(document, placement),
                    None => self.open(document),
                }
            }
            Command::Restore {
                contents,
                name,
                was_stored,
            } => self.restore(Contents::from_bytes(&contents)?, name, was_stored),
            Command::Rename(board, name) => self.history.rename(board, &name),
            Command::Relabel(old, new) => self.relabel(old, new)?,
            Command::MakeRed => self.history.make_red(),
            Command::New(rule) | Command::SetRule(rule) if rule.fills_infinity() => {
                return Err(Refusal::FillsInfinity);
            }
            Command::New(rule) => self.open(untitled(Pattern::EMPTY, rule)),
            Command::Reset => self.start_over(Pattern::EMPTY),
            Command::Random { in_view, seed } => {
                self.start_over(editing::soup(self.history.board(), in_view, seed, budget)?)
            }
            Command::SetRule(rule) => self.set_rule(rule)?,
            Command::SetCells { cells, state } => {
                self.edit_cells(|board| Ok(editing::set_cells(board, &cells, state)))?
            }
            Command::Select(area) => self.history.select(area),
            Command::SelectAll => self.select_all(),
            Command::Edit(edit) => self.edit_selection(edit)?,
            Command::Transform(transform) => self.transform(transform)?,
            Command::Copy(copying) => self.copy(copying)?,
            Command::Float(float) => self.float(float)?,

            Command::BeginGesture | Command::EndGesture => self
                .history
                .set_gesture(matches!(command, Command::BeginGesture)),
            Command::Undo => self.change(History::undo),
            Command::Redo => self.change(History::redo),

            Command::ForgetSteps => self.history.forget_steps(),
            Command::Step => {
                self.travel(|generation| generation + 1, clock)?;
                self.work_until(clock() + SLICE, clock)?;
            }
            Command::StepBack => {
                let start = self.history.timeline().span().start;
                self.travel(|generation| generation.saturating_sub(1).max(start), clock)?;
                self.work_until(clock() + SLICE, clock)?;
            }
            Command::BackToStart => {
                let start = self.history.timeline().span().start;
                self.travel(|_| start, clock)?;
                self.work_until(clock(), clock)?;
            }
            Command::MakeStart => self.change(History::make_start),
            Command::DropEdits(after, until) => self.drop_edits(after, until),
            Command::GoTo(generation) => self.travel(|_| generation, clock)?,
            Command::Advance(pace) => {
                if !mem::replace(&mut self.is_running, true) {
                    self.drop_lifted();
                    self.history.begin_step();
                    self.motion.slow_down();
                }
                self.outbox.lap = match pace {
                    Pace::Round(_, lap) => Some(lap),
                    _ => None,
                };
                self.motion.tick(pace, &mut self.history, clock());
            }
            Command::Pause => {
                (self.is_running, self.outbox.lap) = (false, None);
                self.motion.halt(&mut self.history)?;
            }

            Command::Snapshot(part) => self.outbox.reply(Reply::Snapshot(self.snapshot(part))),
            Command::Preview(document, view, generations) => {
                self.preview(&document, view, generations)
            }
            Command::Store => {
                let stored = self.storing.store(self.history.present());
                self.outbox.reply(Reply::Stored(stored));
            }
            Command::Tabulate => self.outbox.observer.ask_for_table(self.outbox.request),
        }
        Ok(())
    }

    /// Sets out for a generation. `target` is given the present one, or that of a journey into the
    /// past, so that quick steps back add up.
    fn travel(
        &mut self,
        target: impl FnOnce(Generation) -> Generation,
        clock: Clock,
    ) -> Result<(), Refusal> {
        let unfinished = self
            .motion
            .journey()
            .filter(|journey| journey.to < journey.from);
        if unfinished.is_none() {
            self.motion.halt(&mut self.history)?;
        }
        let present = self.history.board().generation;
        let target = target(unfinished.map_or(present, |journey| journey.to));
        let timeline = self.history.timeline();
        if target < timeline.span().start {
            return Err(Refusal::BeforeStart(timeline.span().start));
        } else if timeline.is_in_gap(target) && present >= timeline.span().remembered {
            return Err(Refusal::Forgotten(timeline.span().remembered));
        }
        self.is_running = false;
        self.drop_lifted();
        self.history.begin_step();
        self.outbox.has_leapt |= target != present + 1;
        self.motion.set_out(target, &mut self.history, clock());
        Ok(())
    }
}
