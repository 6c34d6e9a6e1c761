//! Follow: the view goes after a pattern that moves or grows.

use leptos::prelude::*;
use life::Rect;

use super::{Board, Playback, Viewpoint};

pub fn start(board: &'static Board, playback: &'static Playback, viewpoint: Viewpoint) {
    let generation = Memo::new(move |_| board.generation.get());
    Effect::new(move |earlier: Option<Option<Rect>>| {
        viewpoint.follows.get().then(|| generation.get())?;
        let cells = board.bounds.get_value()?;
        if playback.running.get_untracked() {
            // Frames are drawn for the view of a moment ago, so it must hold where the cells will be.
            let moved = cells.centre() - earlier.flatten().unwrap_or(cells).centre();
            viewpoint.keep_in_view(cells.union(cells.shifted(moved + moved)));
        } else {
            viewpoint.keep_in_view(cells);
            board.wait_for_view();
        }
        Some(cells)
    });
}
