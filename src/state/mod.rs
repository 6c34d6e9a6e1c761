//! The page's signals, in small groups that each have one job. A component takes from the context
//! only the groups that it uses.

mod board;
mod files;
mod layout;
mod link;
mod notices;
mod playback;
mod settings;
mod viewpoint;

pub use board::Board;
pub use files::{Files, Task};
pub use layout::{Dialog, Layout, Panel};
use leptos::prelude::*;
pub use notices::{Notices, Tone, sentence};
pub use playback::Playback;
pub use settings::{Settings, Theme};
use simulation::protocol::{Command, Reply};
pub use viewpoint::Viewpoint;

use link::Link;

/// Puts every group in the context, and starts the simulation that feeds them.
pub fn provide() {
    let link = Link::new();
    let notices = Notices::new();
    let settings = Settings::new();
    let viewpoint = Viewpoint::new();
    let board = Board::new(link, viewpoint, notices);
    let playback = Playback::new(link, board, notices);
    let files = Files::new(link, board, playback, notices);

    link.connect(move |reply| match reply {
        Ok(Reply::Frame(frame)) => {
            board.show(*frame);
            // Waiting for the screen holds a run to its frame rate. At any other time frames are
            // few, and the wait would only delay the next.
            if playback.running.get_untracked() {
                request_animation_frame(move || link.tell(Command::Shown));
            } else {
                link.tell(Command::Shown);
            }
        }
        Ok(Reply::Described(about)) => board.about.set(about),
        Ok(Reply::Extinct(generation)) => playback.end_of_life(generation),
        Ok(Reply::Refused(reason)) => {
            playback.running.set(false);
            notices.refuse(reason);
        }
        Ok(Reply::Warned(warning)) => notices.tell(warning),
        Ok(Reply::Exported(document)) => files.write(document),
        Err(error) => {
            playback.running.set(false);
            notices.refuse(format!("{error}. Reload the page to go on."));
        }
    });
    Effect::new(move || link.tell(Command::SetBudget(settings.megabytes.get() << 20)));

    provide_context(notices);
    provide_context(settings);
    provide_context(viewpoint);
    provide_context(board);
    provide_context(playback);
    provide_context(files);
    provide_context(Layout::new());
}
