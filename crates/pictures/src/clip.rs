//! A span of generations as the frames of a clip, for the `video` crate to compress.

use life::engine::Clock;
use life::geometry::View;
use life::{Point, Rect};
use serde::{Deserialize, Serialize};

use crate::run::{Run, Span};
use crate::{PictureError, Scene, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clip {
    pub span: Span,
    pub shape: Shape,
    pub container: Container,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Container {
    /// With H.264.
    Mp4,
    /// With VP8.
    WebM,
}

/// All three have the same area, which is the most that every encoder takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Wide,
    Square,
    Tall,
}

impl Shape {
    /// A cell is never larger than this, in pixels.
    const MOST_PITCH: u32 = 120;

    /// In pixels.
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Wide => (1280, 720),
            Self::Square => (960, 960),
            Self::Tall => (720, 1280),
        }
    }

    /// The largest area of this shape in the middle of another.
    pub fn within(self, area: Rect) -> Rect {
        let (across, down) = match self {
            Self::Wide => (16, 9),
            Self::Square => (1, 1),
            Self::Tall => (9, 16),
        };
        let width = area.width().min(area.height() * across / down).max(1);
        let height = area.height().min(area.width() * down / across).max(1);
        let margins = Point::new((area.width() - width) / 2, (area.height() - height) / 2);
        Rect::new(area.top_left() + margins, width, height)
    }

    /// The samples that fill a frame with all of `area` in its middle, and the side of each in pixels.
    pub fn around(self, area: Rect) -> (View, u32) {
        let (width, height) = self.size();
        let scale_for = |cells, pixels| View::of(Rect::new(Point::ORIGIN, cells, 1), pixels).scale;
        let scale = scale_for(area.width(), width).max(scale_for(area.height(), height));
        let samples =
            |cells: i128, pixels: u32| (((cells - 1) >> scale) + 1).min(pixels.into()) as u32;
        let (columns, rows) = (samples(area.width(), width), samples(area.height(), height));
        let pitch = (width / columns).min(height / rows).min(Self::MOST_PITCH);
        let margin = |samples: u32, pixels: u32| (pixels - samples * pitch).div_ceil(2 * pitch);
        let (left, top) = (margin(columns, width), margin(rows, height));
        let view = View {
            top_left: area.top_left()
                - Point::new(i128::from(left) << scale, i128::from(top) << scale),
            columns: columns + 2 * left,
            rows: rows + 2 * top,
            scale,
        };
        (view, pitch)
    }
}

/// The frames of a clip.
pub struct Frames {
    run: Run,
    scene: Scene,
    shape: Shape,
}

impl Frames {
    /// The scene must be at least as large as the clip, which shows its middle.
    pub fn new(subject: Subject, scene: &Scene, clip: Clip) -> Result<Self, PictureError> {
        Ok(Self {
            scene: scene.of(&subject)?,
            run: Run::new(subject, clip.span)?,
            shape: clip.shape,
        })
    }

    /// Red, green and blue.
    pub fn palette(&self) -> Vec<[u8; 3]> {
        self.scene.palette().as_chunks().0.to_vec()
    }

    /// Indices into the palette, row by row.
    pub fn next(&mut self, clock: Clock) -> Result<Option<Vec<u8>>, PictureError> {
        let Some(pixels) = self.run.next(&self.scene, clock)? else {
            return Ok(None);
        };
        let [[full_width, full_height], [width, height]] =
            [self.scene.size(), self.shape.size()].map(|(x, y)| [x as usize, y as usize]);
        let mut frame = Vec::with_capacity(width * height);
        for row in (pixels.chunks(full_width).skip((full_height - height) / 2)).take(height) {
            frame.extend_from_slice(&row[(full_width - width) / 2..][..width]);
        }
        Ok(Some(frame))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.run.progress()
    }
}
