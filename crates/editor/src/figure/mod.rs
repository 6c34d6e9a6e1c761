//! A board that was opened with choices: from a link's options, or from a forum post's commands.
//!
//! The choices belong to one document, and hold only while that is on screen. Those that steer a
//! run lapse once its cells have been changed, so that whoever draws can see what comes of it.

mod embedding;
mod framing;
mod looping;

use archive::Figure;
pub use embedding::{embed_code, player_address};
use protocol::{Command, Cycle, RequestId};

use self::framing::Framing;
use crate::board::Fit;
use crate::editor::Editor;
use crate::speed::Speed;
use crate::tools::Tool;

#[derive(Default)]
pub(crate) struct OpenFigure {
    choices: Figure,
    document_id: RequestId,
    cycle: Option<Cycle>,
    framing: Framing,
    /// When a loop in which life has ended is to begin again.
    rests_until: Option<u64>,
}

impl Editor {
    /// The choices that the board on screen was opened with.
    pub fn figure(&self) -> Option<&Figure> {
        (self.figure.document_id == self.board.frame.document_id).then_some(&self.figure.choices)
    }

    /// Empty if the board on screen has none.
    pub fn figure_caption(&self) -> &str {
        self.figure().map_or("", |figure| &figure.caption)
    }

    /// Whether this is a player whose reader may not change cells.
    pub fn is_locked(&self) -> bool {
        self.visit.is_embedded && self.figure.choices.is_locked
    }

    /// Follows the choices of a document that has just been ordered.
    pub(crate) fn open_figure(
        &mut self,
        document_id: RequestId,
        choices: Figure,
        cycle: Option<Cycle>,
    ) {
        let (directions, settings) = (choices.directions, &mut self.settings);
        settings.colours_of_board = choices.colours.or(settings.colours_of_board);
        settings.grid_lines = directions.grid_lines.unwrap_or(settings.grid_lines);
        if directions.speed.is_some() {
            self.playback.set_speed(Speed::of_rate(directions.speed));
        }
        self.viewpoint.follows |= directions.follow;
        if self.visit.is_embedded {
            // A reader's Undo must not go back past the figure.
            self.effects.ask(Command::ForgetSteps);
            self.viewpoint.follows = directions.follow;
            self.tools.tool = if choices.is_locked {
                Tool::Pan
            } else {
                Tool::Draw
            };
        }
        if self.board.fit == Fit::Yes {
            self.board.fit = Fit::Figure;
        }
        self.board.then_runs = directions.autoplay && !self.screen.wants_no_motion;
        self.figure = OpenFigure {
            choices,
            document_id,
            cycle,
            ..OpenFigure::default()
        };
    }
}
