//! The camera as it is stored and shared.

use archive::Outlook;
use life::Point;
use life::geometry::View;

use super::{Camera, Position, Zoom};

impl Camera {
    pub fn outlook(self) -> Outlook {
        let (x, y) = self.centre;
        Outlook {
            centre: Point::new(x.cell, y.cell),
            fraction: [x, y].map(|position| (position.fraction * 256.0) as u8),
            pixels: self.zoom.sample_size() as u8,
            scale: self.zoom.scale(),
            ..Outlook::default()
        }
    }

    pub fn with_outlook(self, outlook: Outlook) -> Self {
        let at = |cell, fraction: u8| {
            Position {
                cell,
                fraction: 0.0,
            }
            .moved(f64::from(fraction) / 256.0)
        };
        let cells = (1_i128 << outlook.scale.min(View::MAX_SCALE)) as f64;
        Self {
            centre: (
                at(outlook.centre.x, outlook.fraction[0]),
                at(outlook.centre.y, outlook.fraction[1]),
            ),
            zoom: Zoom::at_least(f64::from(outlook.pixels) / cells),
            ..self
        }
    }
}
