//! Samples as pieces of an SVG path, whose unit is a sample.

use std::fmt::{self, Display, Formatter};

use life::{Point, Rect};

/// Equal samples, other than 0, side by side. It displays as its outline.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub sample: u8,
    x: usize,
    y: usize,
    length: usize,
}

impl Bar {
    pub fn area(self) -> Rect {
        Rect::new(
            Point::new(self.x as i128, self.y as i128),
            self.length as i128,
            1,
        )
    }
}

impl Display for Bar {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { x, y, length, .. } = self;
        write!(out, "M{x} {y}h{length}v1h-{length}z")
    }
}

/// The longest bars of samples that lie in rows of `columns`.
pub fn bars(samples: &[u8], columns: usize) -> impl Iterator<Item = Bar> {
    let rows = samples.chunks(columns).enumerate();
    let all = rows.flat_map(|(y, row)| {
        row.chunk_by(u8::eq).scan(0, move |end, run| {
            let (sample, x, length) = (run[0], *end, run.len());
            *end += length;
            Some(Bar {
                sample,
                x,
                y,
                length,
            })
        })
    });
    all.filter(|bar| bar.sample != 0)
}
