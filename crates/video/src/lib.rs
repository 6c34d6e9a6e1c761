//! Makes a clip: [`pictures`] draws its frames, the browser compresses them, and a muxer puts them
//! in a file.
//!
//! Only the picture worker may name this crate. `muxide` exports functions for C, which the linker
//! keeps in any module that can reach them, and they are 25 KB of download.

mod container;
mod encoder;
mod planes;

use encoder::Encoder;
use life::engine::Clock;
use pictures::{Clip, Frames, PictureError, Scene, Subject};

#[derive(Debug, thiserror::Error)]
pub enum ClipError {
    #[error("this browser has no encoder for that kind of video. Try the other kind, or a GIF")]
    NoEncoder,
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Mp4(#[from] muxide::api::MuxerError),
    #[error(transparent)]
    WebM(#[from] mkv_element::Error),
}

/// The bytes of the file. `progress` is told how much is done, from 0 to 1.
pub async fn film(
    subject: Subject,
    scene: &Scene,
    clip: Clip,
    clock: Clock<'_>,
    progress: impl Fn(f32),
) -> Result<Vec<u8>, ClipError> {
    let refused = |_| ClipError::NoEncoder;
    let mut frames = Frames::new(subject, scene, clip)?;
    let mut encoder = Encoder::new(clip).map_err(refused)?;
    let mut palette = frames.palette();
    palette
        .iter_mut()
        .for_each(|it| *it = planes::convert(*it, clip.container));
    while let Some(pixels) = frames.next(clock)? {
        let planes = planes::planes(&pixels, clip.shape.size().0 as usize, &palette);
        encoder.add(&planes).await.map_err(refused)?;
        progress(frames.progress());
    }
    container::file(clip, encoder.finish().await.map_err(refused)?)
}
