//! Making a picture or an animation.

use life::Document;
use life::engine::Clock;
use pictures::{Kind, Subject};
use protocol::{JobReply, PictureJob};

use crate::naming::file_name;

/// Any kind but a clip, which takes a browser's encoder.
pub fn make_picture(job: PictureJob, clock: Clock, send: &dyn Fn(JobReply)) {
    let (subject, name) = subject_of(&job);
    let progress = &mut |done| send(JobReply::Progress(done));
    let file = pictures::make(subject, &job.scene, job.kind, clock, progress);
    send(picture_file(&name, job.kind, file));
}

/// What is to be pictured, and its name.
pub fn subject_of(job: &PictureJob) -> (Subject, String) {
    let Document { board, about } = job.snapshot.document.unpack();
    let edits = job.snapshot.edits.iter().map(|edit| edit.unpack().board);
    let subject = Subject {
        board,
        edits: edits.collect(),
        trails: job.snapshot.trails.clone(),
        memory: job.memory.try_into().unwrap_or(usize::MAX),
    };
    (subject, about.name)
}

/// The reply that ends the job.
pub fn picture_file(name: &str, kind: Kind, file: Result<Vec<u8>, impl ToString>) -> JobReply {
    match file {
        Ok(bytes) => JobReply::File {
            name: file_name(name, kind.extension()),
            bytes,
            omissions: None,
        },
        Err(error) => JobReply::Failed(error.to_string()),
    }
}
