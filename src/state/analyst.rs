//! One analysis worker, and the question that it is on.
//!
//! A question first borrows the cells that it needs from the simulation, and then goes to the
//! worker with them. The worker stays for the next question, unless it must be stopped.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simulation::protocol::{Command, Loan};
use simulation::study::{Answer, Question, Study};

use super::{Link, Moment};
use crate::browser::worker::Worker;

/// Milliseconds that an unwanted study may go on. Most end sooner than a new worker could start.
const PATIENCE: u32 = 150;

#[derive(Clone, Copy)]
pub struct Analyst {
    pub is_busy: RwSignal<bool>,
    /// From 0 to 1.
    pub progress: RwSignal<f64>,
    pub finding: RwSignal<Option<Finding>>,
    desk: StoredValue<Desk, LocalStorage>,
    link: Link,
}

pub struct Finding {
    pub answer: Answer,
    /// Of the board that was studied.
    pub moment: Moment,
}

#[derive(Default)]
struct Desk {
    worker: Option<Worker>,
    /// The question that waits for its cells, with the request that asked for them.
    borrowing: Option<(u64, Question)>,
    /// The study that waits for the worker.
    next: Option<(Study, Moment)>,
    work: Work,
}

#[derive(Default)]
enum Work {
    #[default]
    Idle,
    Wanted(Moment),
    Unwanted {
        _deadline: Timeout,
    },
}

impl Analyst {
    pub fn new(link: Link) -> Self {
        Self {
            is_busy: RwSignal::new(false),
            progress: RwSignal::new(0.0),
            finding: RwSignal::new(None),
            desk: StoredValue::new_local(Desk::default()),
            link,
        }
    }

    /// Starts the worker, so that it is ready for the first question.
    pub fn prepare(self) {
        let receive = move |answer: Result<Answer, _>| match answer {
            Ok(answer) => self.receive(answer),
            Err(error) => self.fail(format!("{error}")),
        };
        let worker = &mut self.desk.write_value().worker;
        worker.get_or_insert_with(|| Worker::start("analysis-worker", receive));
    }

    /// Takes the place of any question that is under way.
    pub fn ask(self, question: Question) {
        self.cancel();
        self.prepare();
        let serial = self.link.ask(Command::Lend(question.area()));
        self.desk.write_value().borrowing = Some((serial, question));
        self.progress.set(0.0);
        self.is_busy.set(true);
    }

    pub fn cancel(self) {
        let desk = &mut *self.desk.write_value();
        (desk.borrowing, desk.next) = (None, None);
        if matches!(desk.work, Work::Wanted(_)) {
            let _deadline = Timeout::new(PATIENCE, move || {
                self.desk.write_value().worker = None;
                self.move_on();
            });
            desk.work = Work::Unwanted { _deadline };
        }
        self.is_busy.set(false);
    }

    /// Passes over a loan that it has not asked for.
    pub(super) fn borrow(self, loan: &Loan) {
        let mut desk = self.desk.write_value();
        let Some((_, question)) = desk.borrowing.take_if(|asked| asked.0 == loan.serial) else {
            return;
        };
        let document = loan.document.clone();
        let moment = Moment {
            revision: loan.revision,
            generation: loan.generation,
        };
        desk.next = Some((Study { question, document }, moment));
        if matches!(desk.work, Work::Idle) {
            drop(desk);
            self.move_on();
        }
    }

    /// The worker is free, or gone.
    fn move_on(self) {
        self.desk.write_value().work = Work::Idle;
        let Some((study, moment)) = self.desk.write_value().next.take() else {
            return;
        };
        self.prepare();
        let desk = &mut *self.desk.write_value();
        desk.worker.iter().for_each(|worker| worker.post(&study));
        desk.work = Work::Wanted(moment);
    }

    fn receive(self, answer: Answer) {
        let wanted = match self.desk.read_value().work {
            Work::Wanted(moment) => Some(moment),
            _ => None,
        };
        match (answer, wanted) {
            (Answer::Progress(done), Some(_)) => self.progress.set(done.into()),
            (Answer::Progress(_), None) => {}
            (answer, Some(moment)) => {
                self.conclude(answer, moment);
                self.move_on();
            }
            (_, None) => self.move_on(),
        }
    }

    fn fail(self, reason: String) {
        self.desk.set_value(Desk::default());
        self.conclude(Answer::Refused(reason), Moment::default());
    }

    fn conclude(self, answer: Answer, moment: Moment) {
        self.finding.set(Some(Finding { answer, moment }));
        self.is_busy.set(false);
    }
}
