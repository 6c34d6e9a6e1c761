//! Makes pictures, animations and clips.

use pictures::{Clip, Frames, Kind, PictureError, Scene, Subject};
use protocol::{JobReply, Message, PictureJob};
use wasm_bindgen_futures::spawn_local;
use worker::encoder::Encoder;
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
            let file = film(subject, &job.scene, clip, send).await;
            send(jobs::picture_file(&name, job.kind, file));
        })
    });
}

async fn film(
    subject: Subject,
    scene: &Scene,
    clip: Clip,
    send: &dyn Fn(JobReply),
) -> Result<Vec<u8>, PictureError> {
    let refused = |_| PictureError::NoEncoder;
    let mut frames = Frames::new(subject, scene, clip)?;
    let mut encoder = Encoder::new(clip).map_err(refused)?;
    while let Some(pixels) = frames.next(&page::clock())? {
        encoder.add(&pixels).await.map_err(refused)?;
        send(JobReply::Progress(frames.progress()));
    }
    clip.file(encoder.finish().await.map_err(refused)?)
}
