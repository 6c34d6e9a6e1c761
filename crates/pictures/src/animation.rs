//! A span of generations as a GIF that loops.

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
    let mut runner = Runner::new(board);
    for index in 0..frames {
        let reached = runner.advance(
            first + u128::from(index) * u128::from(step),
            f64::INFINITY,
            clock,
        )?;
        let frame = Frame::from_indexed_pixels(
            width as u16,
            height as u16,
            scene.pixels(runner.board()),
            None,
        );
        encoder.write_frame(&Frame { delay, ..frame })?;
        progress((index + 1) as f32 / frames as f32);
        if reached == Progress::Extinct {
            break;
        }
    }
    Ok(encoder.into_inner()?)
}
