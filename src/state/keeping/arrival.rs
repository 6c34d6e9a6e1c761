//! Which board a visit begins with: the link's, or else the tab's own, or else the latest.

use archive::Summary;
use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Shelf;
use super::autosave::OWN_BOARD;
use crate::browser::notes::Notes;
use crate::browser::{database, site};
use crate::state::Files;

/// Milliseconds of rest after which the page counts as idle.
const IDLE: u32 = 1500;

pub fn arrive(shelf: &'static Shelf, files: &'static Files) {
    let (board, playback) = (shelf.autosave.board, shelf.autosave.playback);
    let open_link = move || {
        site::fragment()
            .into_iter()
            .for_each(|fragment| files.open_link(fragment))
    };
    window_event_listener(ev::hashchange, move |_| open_link());

    // A stored view can be restored only once there is a board to measure it by.
    Effect::new(move |has_begun: Option<bool>| {
        if has_begun == Some(true) || !board.viewpoint.is_measured() {
            return has_begun == Some(true);
        }
        spawn_local(async move {
            if !site::is_embedded() {
                // Under a link goes the tab's own board, which stays if the link is refused.
                show_stored(shelf, files).await;
                shelf.autosave.start();
            }
            open_link();
            board.is_arriving.set(false);
        });
        true
    });

    if !site::is_embedded() {
        let has_asked = StoredValue::new(false);
        Effect::new(move |_: Option<Option<Timeout>>| {
            let is_idle =
                !has_asked.get_value() && !playback.moving.get() && files.task.read().is_none();
            is_idle.then(|| {
                Timeout::new(IDLE, move || {
                    has_asked.set_value(true);
                    spawn_local(site::keep_offline());
                })
            })
        });
    }
}

async fn show_stored(shelf: &Shelf, files: &Files) {
    let autosave = shelf.autosave;
    let is_untouched =
        || files.task.read_untracked().is_none() && !autosave.board.can_undo.get_untracked();
    if autosave.resume(is_untouched).await {
        return;
    }
    let id = match Notes::Tab.get(OWN_BOARD) {
        None if site::fragment().is_none() => latest().await,
        own => own.filter(|id| !id.is_empty()),
    };
    if let Some(id) = id.filter(|_| is_untouched()) {
        shelf.open(id).await;
    }
}

async fn latest() -> Option<String> {
    let saved_at = |bytes: &[u8]| Some(Summary::from_bytes(bytes).ok()?.saved_at);
    let summaries = database::summaries().await.ok()?.into_iter();
    summaries
        .filter_map(|(id, bytes)| Some((saved_at(&bytes)?, id)))
        .max()
        .map(|(_, id)| id)
}
