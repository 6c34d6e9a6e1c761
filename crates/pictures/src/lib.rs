//! Pictures to take away: a board as PNG or SVG, a run as a GIF or a clip, and a link as a QR code.

mod animation;
mod bars;
mod clip;
mod edge;
pub mod hexagons;
mod labels;
mod markup;
mod qr;
mod run;
mod scene;
mod slant;
mod svg;
pub mod trails;

pub use clip::{Clip, Container, Frames, Shape};
pub use edge::EdgeColours;
pub use labels::{Labels, Plate};
use life::Board;
use life::engine::{Clock, Limit, Runner};
pub use markup::escaped;
pub use qr::{QrCode, qr_code};
pub use run::Span;
pub use scene::Scene;
use serde::{Deserialize, Serialize};
use trails::Trails;

/// The most pixels along a side.
pub const MAX_SIDE: u32 = 4096;
pub const MAX_FRAMES: u32 = 2000;
/// In a GIF, browsers take a delay under two hundredths of a second for one of ten.
pub const MAX_FRAMES_A_SECOND: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Png,
    Svg,
    Gif(Span),
    Clip(Clip),
}

impl Kind {
    pub fn extension(self) -> &'static str {
        self.names().0
    }

    pub fn media_type(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Png => ("png", "image/png"),
            Self::Svg => ("svg", "image/svg+xml"),
            Self::Gif(_) => ("gif", "image/gif"),
            Self::Clip(clip) if clip.container == Container::Mp4 => ("mp4", "video/mp4"),
            Self::Clip(_) => ("webm", "video/webm"),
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
    #[error("a clip takes a browser's video encoder")]
    NoEncoder,
}

/// The bytes of the file. `progress` is told how much is done, from 0 to 1. A clip takes an encoder,
/// and is made from its [`Frames`].
pub fn make(
    subject: impl Into<Subject>,
    scene: &Scene,
    kind: Kind,
    clock: Clock,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<u8>, PictureError> {
    let mut subject: Subject = subject.into();
    let scene = &scene.of(&subject)?;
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
        Kind::Gif(span) => animation::gif(subject, scene, span, clock, progress),
        Kind::Clip(_) => Err(PictureError::NoEncoder),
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
