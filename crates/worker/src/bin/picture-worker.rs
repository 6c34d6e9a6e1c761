//! Makes pictures, animations and clips.

use jobs::MadeFile;
use pictures::Kind;
use protocol::{JobReply, Message, PictureJob};
use wasm_bindgen_futures::spawn_local;
use worker::page;

fn main() {
    life::engine::install();
    worker::serve(|Message::<PictureJob> { request, body: job }| {
        spawn_local(async move {
            let send = &|body| page::send(&Message { request, body });
            if let Some(file) = make(job, send).await {
                page::send_file(file);
            }
        })
    });
}

async fn make(job: PictureJob, send: &dyn Fn(JobReply)) -> Option<MadeFile> {
    let Kind::Clip(clip) = job.kind else {
        return jobs::make_picture(job, &page::clock(), send);
    };
    let (subject, name) = jobs::subject_of(&job);
    let progress = |done| send(JobReply::Progress(done));
    let bytes = video::film(subject, &job.scene, clip, &page::clock(), progress).await;
    jobs::picture_file(&name, job.kind, bytes, send)
}
