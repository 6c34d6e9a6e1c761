//! Makes one picture or animation at a time.

use simulation::protocol::{JobReply, PictureJob};
use worker::page;

fn main() {
    worker::serve(|PictureJob(document, scene, kind)| {
        let progress = &mut |done| page::send(&JobReply::Progress(done));
        page::send(&match pictures::make(
            document.unpack().board,
            &scene,
            kind,
            &page::clock(),
            progress,
        ) {
            Ok(file) => JobReply::Picture(file),
            Err(error) => JobReply::Failed(error.to_string()),
        });
    });
}
