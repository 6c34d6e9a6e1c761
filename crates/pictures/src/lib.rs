//! Pictures to take away: a board as PNG or SVG, a run as a GIF, and a link as a QR code.

mod animation;
mod bars;
mod edge;
mod labels;
mod markup;
mod qr;
mod scene;
mod svg;
pub mod trails;

pub use edge::EdgeColours;
pub use labels::{Labels, Plate};
use life::Board;
use life::engine::{Clock, Limit, Runner};
pub use markup::escaped;
pub use qr::{QrCode, qr_code};
pub use scene::Scene;
use serde::{Deserialize, Serialize};
use trails::Trails;

/// The most pixels along a side.
pub const MAX_SIDE: u32 = 4096;
pub const MAX_FRAMES: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Png,
    Svg,
    /// From the board's generation on, `step` generations from one frame to the next.
    Gif {
        frames: u32,
        step: u64,
        frames_a_second: u32,
    },
}

impl Kind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif { .. } => "gif",
        }
    }
}

/// A board, with what an animation needs to run it as its timeline would.
#[derive(Clone, Debug)]
pub struct Subject {
    pub board: Board,
    /// The edited boards that a run from it comes to, in order.
    pub edits: Vec<Board>,
    /// The bytes that the run may take.
    pub memory: usize,
    /// As the page has them, if the scene's colours are for shades.
    pub trails: Option<Trails>,
}

impl From<Board> for Subject {
    fn from(board: Board) -> Self {
        Self {
            board,
            edits: Vec::new(),
            memory: Runner::DEFAULT_BUDGET,
            trails: None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("a picture has at most {MAX_SIDE} pixels along a side, and {MAX_FRAMES} frames")]
    TooLarge,
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// The bytes of the file. `progress` is told how much is done, from 0 to 1.
pub fn make(
    subject: impl Into<Subject>,
    scene: &Scene,
    kind: Kind,
    clock: Clock,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<u8>, PictureError> {
    let mut subject: Subject = subject.into();
    // Where there is no edge to draw, its colours need not take room in the palette.
    let has_edge = |board: &Board| board.rule.grid().is_bounded();
    let is_bounded = has_edge(&subject.board) || subject.edits.iter().any(has_edge);
    let scene = &Scene {
        edge: scene.edge.filter(|_| is_bounded),
        ..scene.clone()
    };
    let (width, height) = scene.size();
    if width.max(height) > MAX_SIDE
        || matches!(kind, Kind::Gif { frames, .. } if frames > MAX_FRAMES)
    {
        return Err(PictureError::TooLarge);
    }
    match kind {
        Kind::Png => Ok(png(
            &subject.board,
            &scene.samples(&subject.board, &mut subject.trails, false),
            scene,
        )?),
        Kind::Svg => Ok(svg::svg(
            &subject.board,
            &scene.samples(&subject.board, &mut subject.trails, false),
            scene,
        )
        .into_bytes()),
        Kind::Gif {
            frames,
            step,
            frames_a_second,
        } => animation::gif(
            subject,
            scene,
            frames,
            step,
            frames_a_second,
            clock,
            progress,
        ),
    }
}

fn png(board: &Board, samples: &[u8], scene: &Scene) -> Result<Vec<u8>, png::EncodingError> {
    let (width, height) = scene.size();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(scene.palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&scene.pixels(board, samples))?;
    writer.finish()?;
    Ok(file)
}
