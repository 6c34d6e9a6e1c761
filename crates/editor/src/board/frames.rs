//! Asking for frames of what the camera sees, and taking them in.

use std::mem;

use life::rule::Neighbourhood;
use life::{Grid, Rect};
use protocol::{Command, Frame, RequestId};

use super::{Fit, Raster};
use crate::editor::Editor;
use crate::shared::Shared;

impl Editor {
    pub(crate) fn show_frame(&mut self, request: RequestId, mut frame: Frame) {
        // Waiting for the screen holds a run to its frame rate. At any other time frames are few,
        // and the wait would only delay the next.
        if self.playback.is_running {
            self.board.is_unpainted = true;
        } else {
            self.effects.ask(Command::Shown);
        }

        frame.rule = self.board.coming_rule.clone();
        let floating = frame.floating.take();
        (self.analysis).show(mem::take(&mut frame.insight), frame.generation);
        let board = &mut self.board;
        let mut cells = Raster::new(frame.view, mem::take(&mut frame.samples));
        cells.is_shaded = frame.is_shaded;
        board.sketches.paint(&mut cells, request);
        board.cells = Shared::new(cells);
        self.viewpoint.camera.is_hexagonal = frame.rule.neighbourhood() == Neighbourhood::Hexagonal;
        let before = mem::replace(&mut board.frame, frame);
        if u16::from(self.tools.paint) >= board.frame.rule.states() {
            self.tools.paint = 1;
        }

        board.awaited.take_if(|awaited| *awaited <= request);
        if board.awaited.is_none() {
            board.journey = board.frame.journey;
            if board.selected_by <= request {
                board.selection = board.frame.selection;
            }
            let was_floating = self.tools.floating.area.is_some();
            self.tools
                .floating
                .show(request, board.frame.view, floating);
            if before.rule.neighbourhood() != self.board.frame.rule.neighbourhood() {
                self.wait_for_view();
            }
            // With no pointer to follow, cells that begin to float could be under a control.
            if let Some(area) = self.tools.floating.area.filter(|_| !was_floating)
                && self.screen.is_touched
                && !self.tools.pointers.is_dragging()
            {
                self.viewpoint.reveal(area);
            }
            self.announce_rule();
            self.settle_view();
        }
        let generation = self.board.frame.generation;
        if generation != before.generation {
            self.playback.observe(generation, self.now);
            // Another board's cells have not moved here from where the last one's were.
            let is_same = before.document_id == self.board.frame.document_id;
            self.follow(before.bounds.filter(|_| is_same));
        }
    }

    /// Fits the view if the document that has come on screen needs it.
    fn settle_view(&mut self) {
        let board = &mut self.board;
        let document = board.frame.document_id;
        let is_another = mem::replace(&mut board.settled_on, document) != document;
        // Undo or Redo has brought it back.
        let has_returned = is_another && document <= board.newest;
        board.newest = board.newest.max(document);
        let is_cropped = |cells| self.viewpoint.crops_on_a_phone(cells);
        let fits = match mem::replace(&mut board.fit, Fit::No) {
            Fit::Yes => true,
            Fit::IfCropped => board.frame.bounds.is_some_and(is_cropped),
            Fit::Area(area) => {
                self.fit_to(Grid::default(), Some(area));
                false
            }
            Fit::No => has_returned && board.is_out_of_view(),
        };
        if fits {
            self.fit();
        }
        if mem::take(&mut self.board.then_runs) {
            let news = self.notices.news.take();
            self.run();
            self.notices.news = news;
        }
    }

    pub(crate) fn fit(&mut self) {
        self.fit_to(self.board.frame.rule.grid(), self.board.extent());
    }

    fn fit_to(&mut self, grid: Grid, area: Option<Rect>) {
        self.viewpoint.fit(grid, area);
        self.wait_for_view();
    }

    /// If Follow is on, goes after the cells. `earlier` is where the frame before had them.
    pub(crate) fn follow(&mut self, earlier: Option<Rect>) {
        let Some(cells) = self.board.frame.bounds.filter(|_| self.viewpoint.follows) else {
            return;
        };
        if self.playback.is_running {
            // Frames are drawn for the view of a moment ago, so it must hold where the cells will be.
            let moved = cells.centre() - earlier.unwrap_or(cells).centre();
            (self.viewpoint).keep_in_view(cells.union(cells.shifted(moved + moved)));
        } else {
            self.viewpoint.keep_in_view(cells);
            self.wait_for_view();
        }
    }

    /// Asks for frames of what the camera sees, and gives the request if that is new.
    pub(crate) fn look(&mut self) -> Option<RequestId> {
        let view = self.viewpoint.cover().view;
        let is_new = self.viewpoint.is_measured()
            && mem::replace(&mut self.board.view_asked_for, view) != view;
        is_new.then(|| self.effects.ask(Command::Look(view)))
    }

    /// Waits until the screen shows what the camera now sees.
    pub(crate) fn wait_for_view(&mut self) {
        if let Some(request) = self.look() {
            self.board.wait_for(request);
        }
    }
}
