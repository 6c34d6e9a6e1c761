//! Measuring the generations that a run or a journey leapt over, by replaying them in idle time.

use life::Generation;
use life::engine::{Clock, Progress, Runner};

use super::graph::Graph;
use crate::timeline::Timeline;

#[derive(Default)]
pub struct Survey {
    runner: Option<Runner>,
    /// Where the runner is on its way to.
    stop: Option<Generation>,
    /// A replay has met a limit, and would meet it again.
    has_given_up: bool,
}

impl Survey {
    pub fn next_stop(&self, graph: &Graph) -> Option<Generation> {
        let stop = self.stop.filter(|&stop| stop <= graph.span().end);
        stop.or_else(|| graph.gap()).filter(|_| !self.has_given_up)
    }

    pub fn work(
        &mut self,
        graph: &mut Graph,
        timeline: &Timeline,
        budget: usize,
        until: f64,
        clock: Clock,
    ) {
        while let Some(stop) = self.next_stop(graph) {
            let checkpoint = timeline.checkpoint(stop);
            let runner = self
                .runner
                .get_or_insert_with(|| Runner::new(checkpoint.clone()));
            if runner.board().generation < checkpoint.generation || runner.generation() > stop {
                runner.set_board(checkpoint.clone());
            }
            runner.set_budget(budget);
            self.stop = None;
            match runner.advance(stop, until, clock) {
                Ok(Progress::Working) => self.stop = Some(stop),
                Ok(_) if runner.board().generation == stop => graph.record(runner.board()),
                _ => self.has_given_up = true,
            }
            if clock() >= until {
                return;
            }
        }
        self.runner = None;
    }
}
