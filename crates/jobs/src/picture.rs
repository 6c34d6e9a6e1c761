//! Making a picture or an animation.

use life::Document;
use life::engine::Clock;
use pictures::{Kind, Subject};
use protocol::{JobReply, PictureJob};

use crate::made_file::{MadeFile, file_name};

/// Any kind but a clip, which takes a browser's encoder.
pub fn make_picture(job: PictureJob, clock: Clock, send: &dyn Fn(JobReply)) -> Option<MadeFile> {
    let (subject, name) = subject_of(&job);
    let progress = &mut |done| send(JobReply::Progress(done));
    let file = pictures::make(subject, &job.scene, job.kind, clock, progress);
    picture_file(&name, job.kind, file, send)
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

/// Gives the file, or else sends why there is none.
pub fn picture_file(
    name: &str,
    kind: Kind,
    bytes: Result<Vec<u8>, impl ToString>,
    send: &dyn Fn(JobReply),
) -> Option<MadeFile> {
    let bytes = bytes.map_err(|error| send(JobReply::Failed(error.to_string())));
    Some(MadeFile {
        name: file_name(name, kind.extension()),
        media_type: kind.media_type(),
        bytes: bytes.ok()?,
    })
}
