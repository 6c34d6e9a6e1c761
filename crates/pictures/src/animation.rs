//! A span of generations as a GIF that loops.

use std::iter::zip;

use gif::{Encoder, Frame, Repeat};
use life::engine::Clock;

use crate::run::{Run, Span};
use crate::{MAX_FRAMES_A_SECOND, PictureError, Scene, Subject};

pub fn gif(
    subject: Subject,
    scene: &Scene,
    span: Span,
    clock: Clock,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<u8>, PictureError> {
    let (width, height) = scene.size();
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &scene.palette())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut run, mut shown) = (Run::new(subject, span)?, Vec::new());
    for index in 0.. {
        let Some(pixels) = run.next(scene, clock)? else {
            break;
        };
        let (changes, transparent) = changes(&shown, &pixels);
        shown = pixels;
        let frame = Frame::from_indexed_pixels(width as u16, height as u16, changes, transparent);
        let delay = delay(index, span.frames_a_second);
        encoder.write_frame(&Frame { delay, ..frame })?;
        progress(run.progress());
    }
    Ok(encoder.into_inner()?)
}

/// A delay is in whole hundredths of a second. Each frame ends as near as it can to when it is due,
/// so that the rate is right on average.
fn delay(index: u32, frames_a_second: u32) -> u16 {
    let rate = frames_a_second.clamp(1, MAX_FRAMES_A_SECOND);
    let due = |frame: u32| (100 * frame + rate / 2) / rate;
    (due(index + 1) - due(index)) as u16
}

/// The pixels with those that are already shown made transparent, as long runs compress best. The
/// index for that is any that the frame does not need.
fn changes(shown: &[u8], pixels: &[u8]) -> (Vec<u8>, Option<u8>) {
    let mut is_needed = [false; 256];
    for &pixel in pixels {
        is_needed[usize::from(pixel)] = true;
    }
    match (0..=u8::MAX).find(|&index| !is_needed[usize::from(index)]) {
        Some(spare) if !shown.is_empty() => {
            let change = |(&old, &new)| if old == new { spare } else { new };
            (zip(shown, pixels).map(change).collect(), Some(spare))
        }
        _ => (pixels.to_vec(), None),
    }
}
