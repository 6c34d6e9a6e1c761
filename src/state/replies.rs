//! Which groups hear each reply of the simulation.

use leptos::prelude::*;
use simulation::protocol::{Command, Reply};

use super::{Census, Files, Floating, Inspector, Recovery, Selection};
use crate::browser::files::download;
use crate::browser::site;

/// Starts the simulation's worker.
pub fn listen(recovery: &'static Recovery) {
    let &Recovery {
        link,
        board,
        playback,
        autosave,
        insights,
        notices,
        ..
    } = recovery;
    let census: &Census = expect_context();
    let files: Files = expect_context();
    let floating: Floating = expect_context();
    let inspector: &Inspector = expect_context();
    let selection: Selection = expect_context();

    link.connect(move |reply| match reply {
        Ok(Reply::Frame(mut frame)) => {
            let (view, afloat) = (frame.view, frame.floating.take());
            insights.show(std::mem::take(&mut frame.insight), frame.generation);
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
        Ok(Reply::Lent(loan)) => {
            inspector.analyst.borrow(&loan);
            census.analyst.borrow(&loan);
        }
        Ok(Reply::Tabulated(table)) => download("population.csv", table.as_bytes()),
        Ok(Reply::Warned(warning)) => notices.tell(warning),
        Ok(Reply::Exported(document)) => files.write(document),
        Ok(Reply::Stored(_)) if site::is_embedded() => {}
        Ok(Reply::Stored(stored)) => autosave.keep(*stored),
        Ok(Reply::Living(lock)) => link.watch(lock),
        Err(_) => recovery.replace_worker(),
    });
}
