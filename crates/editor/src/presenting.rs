//! Showing the board to others: on a projector, and on paper.

use crate::editor::Editor;
use crate::effect::Effect;
use crate::tools::Tool;

impl Editor {
    /// The words that go under the board: a figure's caption, or else the pattern's name.
    pub fn caption(&self) -> &str {
        match self.figure_caption() {
            "" => &self.board.about.name,
            caption => caption,
        }
    }

    /// The board then fills the window, whether or not the browser grants the full screen.
    pub(crate) fn project(&mut self, is_projecting: bool) {
        self.layout.is_projecting = is_projecting;
        self.effects.push(Effect::FullScreen(is_projecting));
        if is_projecting {
            self.layout.panel = None;
            // The toolbar is put away, so nothing would show that a click erases.
            if self.tools.tool == Tool::Erase {
                self.tools.tool = Tool::Draw;
            }
            self.effects.push(Effect::FocusBoard);
        }
    }
}
