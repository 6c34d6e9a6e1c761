//! The page's signals, in small groups that each have one job. A component takes from the context
//! only the groups that it uses.

mod analyst;
mod board;
mod catalogue;
mod census;
mod cursor;
mod drawing;
mod files;
mod floating;
mod follow;
mod insights;
mod inspector;
mod keeping;
mod layout;
mod link;
mod notices;
mod playback;
mod recovery;
mod replies;
mod selection;
mod settings;
mod viewpoint;

pub use analyst::Analyst;
pub use board::Board;
pub use catalogue::{Catalogue, Stock};
pub use census::Census;
pub use cursor::Cursor;
pub use drawing::{Drawing, Tool};
pub use files::{Files, Task};
pub use floating::Floating;
pub use insights::{Insights, Moment};
pub use inspector::Inspector;
use keeping::{Autosave, Shelf};
pub use keeping::{ShelfHandle, Shelved};
pub use layout::{Dialog, Layout, Panel};
use leptos::prelude::*;
pub use notices::{Notices, Tone, sentence};
pub use playback::Playback;
pub use selection::Selection;
pub use settings::{Settings, Theme};
pub use viewpoint::Viewpoint;

use link::Link;
use recovery::Recovery;

/// Puts every group in the context, and starts the simulation that feeds them.
pub fn provide() {
    let link = Link::new();
    let notices = Notices::new();
    let settings = Settings::new();
    let viewpoint = Viewpoint::new();
    let board = share(Board::new(link, viewpoint, notices));
    let playback = share(Playback::new(link, board, notices));
    let drawing = share(Drawing::new(board, playback, settings, notices));
    let selection = share(Selection::new(board, drawing, notices));
    let cursor = share(Cursor::new(board, viewpoint, selection));
    let floating = Floating::new(link, board, viewpoint, drawing, selection, cursor, notices);
    let files = Files::new(link, *board, floating, *playback, notices);
    let insights = Insights::new(link, viewpoint);
    let inspector = Inspector::new(link, cursor, drawing, insights, playback, selection);
    let census = Census::new(link, board, insights, playback, viewpoint);
    follow::start(board, playback, viewpoint);

    let autosave = share(Autosave::new(link, board, playback));
    let shelf = share(Shelf::new(autosave, notices));
    let recovery = share(Recovery {
        link,
        board,
        playback,
        autosave,
        insights,
        settings,
        notices,
        deaths: Default::default(),
    });
    keeping::arrive(shelf, share(files));

    provide_context(ShelfHandle::new(shelf));
    provide_context(notices);
    provide_context(settings);
    provide_context(viewpoint);
    provide_context(*board);
    provide_context(*playback);
    provide_context(*drawing);
    provide_context(*selection);
    provide_context(*cursor);
    provide_context(insights);
    provide_context(inspector);
    provide_context(census);
    provide_context(Catalogue::new());
    provide_context(floating);
    provide_context(files);
    provide_context(Layout::new());

    replies::listen(recovery);
    Effect::new(move || recovery.brief_worker());
}

/// Groups last as long as the page. If each held copies of those that it uses, the last would take
/// kilobytes in every closure that captured it.
pub fn share<Group>(group: Group) -> &'static Group {
    Box::leak(Box::new(group))
}
