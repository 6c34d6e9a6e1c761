//! Makes pictures, animations and clips.

use pictures::Kind;
use protocol::{JobReply, Message, PictureJob};
use wasm_bindgen_futures::spawn_local;
use worker::page;

fn main() {
    life::engine::install();
    worker::serve(|Message::<PictureJob> { request, body: job }| {
        spawn_local(async move {
            let send = &|body| page::send(&Message { request, body });
            let Kind::Clip(clip) = job.kind else {
                return jobs::make_picture(job, &page::clock(), send);
            };
            let (subject, name) = jobs::subject_of(&job);
            let progress = |done| send(JobReply::Progress(done));
            let file = video::film(subject, &job.scene, clip, &page::clock(), progress).await;
            send(jobs::picture_file(&name, job.kind, file));
        })
    });
}
