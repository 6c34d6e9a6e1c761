//! The page's signals, in small groups that each have one job. A component takes from the context
//! only the groups that it uses.

mod board;
mod cursor;
mod drawing;
mod files;
mod floating;
mod follow;
mod labels;
mod layout;
mod link;
mod notices;
mod playback;
mod selection;
mod settings;
mod viewpoint;

pub use board::Board;
pub use cursor::Cursor;
pub use drawing::{Drawing, Tool};
pub use files::{Files, Task};
pub use floating::Floating;
pub use layout::{Dialog, Layout, Panel};
use leptos::prelude::*;
pub use notices::{Notices, Tone, sentence};
pub use playback::Playback;
pub use selection::Selection;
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
    let shared_board = share(board);
    let drawing = share(Drawing::new(
        shared_board,
        share(playback),
        settings,
        notices,
    ));
    let selection = share(Selection::new(shared_board, drawing, notices));
    let cursor = share(Cursor::new(shared_board, viewpoint, selection));
    let floating = Floating::new(
        link,
        shared_board,
        viewpoint,
        drawing,
        selection,
        cursor,
        notices,
    );
    let files = Files::new(link, board, floating, playback, notices);
    follow::start(board, playback, viewpoint);

    link.connect(move |reply| match reply {
        Ok(Reply::Frame(mut frame)) => {
            let (view, afloat) = (frame.view, frame.floating.take());
            if board.show(*frame) {
                floating.show(view, afloat);
                selection.confirm();
            }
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
            selection.take_back();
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
    provide_context(*drawing);
    provide_context(*selection);
    provide_context(*cursor);
    provide_context(floating);
    provide_context(files);
    provide_context(Layout::new());
}

/// Groups last as long as the page. If each held copies of those that it uses, the last would take
/// kilobytes in every closure that captured it.
fn share<Group>(group: Group) -> &'static Group {
    Box::leak(Box::new(group))
}
