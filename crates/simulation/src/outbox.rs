//! What the page is told, and when.

use std::mem;
use std::rc::Rc;

use life::geometry::View;
use life::rule::Family;
use life::{About, Generation, Rule};

use crate::floating::Floating;
use crate::history::{History, State};
use crate::insight::Observer;
use pictures::trails::Trails;
use protocol::{Frame, Journey, Lap, MAX_VIEW_SIDE, Message, Reply, RequestId};

#[derive(Default)]
pub struct Outbox {
    view: View,
    /// The last that has come.
    pub request: RequestId,
    /// Whether the page has yet to be sent the board as it is.
    pub is_stale: bool,
    /// From sending a frame until the page has shown it.
    pub is_waiting: bool,
    /// Told only after the frame that shows it.
    pub extinct: Option<Generation>,
    described: Rc<About>,
    /// As the page was last told it.
    rule: Option<Rule>,
    replies: Vec<Message<Reply>>,
    pub observer: Observer,
    /// If frames have any: with the document and the generation that the last one showed.
    trails: Option<(Trails, RequestId, Generation)>,
    /// Whether the board has leapt since then, so that no trail leads to it.
    pub has_leapt: bool,
    /// The lap that a run is going round, if it is.
    pub lap: Option<Lap>,
}

impl Outbox {
    pub fn look(&mut self, view: View) {
        let (columns, rows) = (
            view.columns.min(MAX_VIEW_SIDE),
            view.rows.min(MAX_VIEW_SIDE),
        );
        self.view = View {
            columns,
            rows,
            scale: view.scale.min(View::MAX_SCALE),
            ..view
        };
    }

    /// Answers the last request.
    pub fn reply(&mut self, body: Reply) {
        let request = self.request;
        self.replies.push(Message { request, body });
    }

    /// Takes the replies so far, with a frame if one is due.
    pub fn replies(
        &mut self,
        history: &History,
        floating: Option<&Floating>,
        journey: Option<Journey>,
    ) -> Vec<Message<Reply>> {
        let about = &history.present().about;
        if !Rc::ptr_eq(about, &self.described)
            && mem::replace(&mut self.described, about.clone()) != *about
        {
            self.reply(Reply::Described(About::clone(about)));
        }
        while let Some((request, table)) = self.observer.take_table() {
            let body = Reply::Tabulated(table);
            self.replies.push(Message { request, body });
        }
        if self.is_stale && !self.is_waiting {
            (self.is_stale, self.is_waiting) = (false, true);
            let frame = self.frame(history, floating, journey);
            if self.rule.as_ref() != Some(&frame.rule) {
                self.rule = Some(frame.rule.clone());
                self.reply(Reply::Ruled(frame.rule.clone()));
            }
            self.reply(Reply::Frame(Box::new(frame)));
            if let Some(generation) = self.extinct.take() {
                self.reply(Reply::Extinct(generation));
            }
        }
        mem::take(&mut self.replies)
    }

    pub fn trails(&self) -> Option<&Trails> {
        self.trails.as_ref().map(|(trails, ..)| trails)
    }

    /// Turns samples into shades, if they are wanted and the rule's states need no colours.
    fn shade(&mut self, present: &State, samples: &mut [u8]) {
        let (document, generation) = (present.document_id, present.board.generation);
        // Where a lap begins again, the trails go back with the cells, so that no seam shows.
        let lap = self
            .lap
            .filter(|_| self.trails.iter().any(|it| it.2 > generation));
        let earlier = (self.trails.take()).filter(|it| {
            it.1 == document && (it.2 <= generation || lap.is_some()) && !self.has_leapt
        });
        if self.observer.watch.trails && present.board.rule.family() == Family::TwoState {
            let (mut trails, _, shown) = earlier.unwrap_or_default();
            lap.inspect(|lap| trails.shift(-lap.shift));
            trails.show(self.view, samples, shown != generation);
            self.trails = Some((trails, document, generation));
        }
    }

    fn frame(
        &mut self,
        history: &History,
        floating: Option<&Floating>,
        journey: Option<Journey>,
    ) -> Frame {
        let board = history.board();
        let cells =
            floating.map_or_else(|| board.pattern.clone(), |floating| floating.under(board));
        let mut samples = cells.draw_under(&board.rule, self.view);
        self.shade(history.present(), &mut samples);
        self.has_leapt = journey.is_some_and(|it| it.to != it.from + 1);
        Frame {
            document_id: history.present().document_id,
            storage_id: history.present().storage_id,
            revision: history.present().revision,
            view: self.view,
            samples,
            is_shaded: self.trails.is_some(),
            generation: board.generation,
            population: board.population().to_string(),
            bounds: board.pattern.bounds(),
            rule: board.rule.clone(),
            is_red: history.present().is_red,
            is_edited: history.present().is_edited,
            selection: history.present().selection,
            journey,
            span: history.present().timeline.span(),
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            floating: floating.map(|floating| floating.frame(self.view, &board.rule)),
            insight: self.observer.insight(board, self.view),
        }
    }
}
