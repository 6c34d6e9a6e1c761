//! A span of generations as a GIF that loops.

use std::iter::zip;

use gif::{Encoder, Frame, Repeat};
use life::Board;
use life::engine::{Clock, Progress, Runner};

use crate::{PictureError, Scene};

/// It ends early with the generation in which life does.
pub fn gif(
    board: Board,
    scene: &Scene,
    frames: u32,
    step: u64,
    frames_a_second: u32,
    clock: Clock,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<u8>, PictureError> {
    let (width, height) = scene.size();
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &scene.palette())?;
    encoder.set_repeat(Repeat::Infinite)?;
    // In hundredths of a second. Browsers take a delay under 2 for one of 10.
    let delay = (100 / frames_a_second.max(1)).max(2) as u16;
    let first = board.generation;
    let (mut runner, mut shown) = (Runner::new(board), Vec::new());
    for index in 0..frames {
        let reached = runner.advance(
            first + u128::from(index) * u128::from(step),
            f64::INFINITY,
            clock,
        )?;
        let pixels = scene.pixels(runner.board());
        let (changes, transparent) = changes(&shown, &pixels);
        shown = pixels;
        let frame = Frame::from_indexed_pixels(width as u16, height as u16, changes, transparent);
        encoder.write_frame(&Frame { delay, ..frame })?;
        progress((index + 1) as f32 / frames as f32);
        if reached == Progress::Extinct {
            break;
        }
    }
    Ok(encoder.into_inner()?)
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
