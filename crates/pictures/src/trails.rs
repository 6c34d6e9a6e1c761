//! The age of living cells and the trails of dead ones.
//!
//! They belong to the picture and not to the pattern, where they would defeat hashing. So they are
//! a layer the size of the view, which follows the generations that are shown in it. Each sample of
//! the layer is a *shade*:
//!
//! | Shade | Is |
//! |---|---|
//! | 0 | empty |
//! | 1 to [`TRAIL`] | a trail, with so many generations to go |
//! | [`SETTLED`] | a living cell that is old, or has been drawn |
//! | up to [`NEWBORN`] | a younger one |
//! | far out, from [`SETTLED`] to 255 | a square of cells, ever fuller |

use std::iter::zip;

use life::Point;
use life::geometry::View;
use serde::{Deserialize, Serialize};

pub const TRAIL: u8 = 24;
pub const SETTLED: u8 = 32;
pub const NEWBORN: u8 = SETTLED + 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trails {
    view: View,
    #[serde(with = "serde_bytes")]
    shades: Vec<u8>,
}

impl Trails {
    /// Takes in the samples of a two-state board, and turns them into shades. `is_later` if time
    /// has passed since the last, and not if the board has only been edited or looked at anew.
    pub fn show(&mut self, view: View, samples: &mut [u8], is_later: bool) {
        self.move_to(view, samples);
        let (is_near, passed) = (view.scale == 0, u8::from(is_later));
        let (born, died) = if is_later {
            (NEWBORN, TRAIL)
        } else {
            (SETTLED, 0)
        };
        for (shade, sample) in zip(&mut self.shades, samples) {
            *shade = match (*sample > 0, *shade >= SETTLED) {
                (true, _) if !is_near => SETTLED + (*sample - *sample / 8 - 1),
                (true, true) => (*shade - passed).max(SETTLED),
                (true, false) => born,
                (false, true) => died,
                (false, false) => shade.saturating_sub(passed),
            };
            *sample = *shade;
        }
    }

    /// Moves every shade by so many cells, or far out by as many whole samples as that makes.
    pub fn shift(&mut self, by: Point) {
        let whole = |cells: i128| (cells / (1 << self.view.scale)) << self.view.scale;
        self.view.top_left = self.view.top_left + Point::new(whole(by.x), whole(by.y));
    }

    /// Keeps the shades that are in both views. Cells that come into view count as old.
    fn move_to(&mut self, view: View, samples: &[u8]) {
        let before = std::mem::replace(&mut self.view, view);
        if before == view && self.shades.len() == samples.len() {
            return;
        }
        let mut shades = Vec::from_iter(samples.iter().map(|&it| SETTLED * u8::from(it > 0)));
        if let Some(both) = before.area().intersection(view.area())
            && before.scale == view.scale
            && !self.shades.is_empty()
        {
            let start = |of: View, row: i128| {
                let Point { x, y } = both.top_left() - of.top_left;
                (((y >> of.scale) + row) * i128::from(of.columns) + (x >> of.scale)) as usize
            };
            let width = (both.width() >> view.scale) as usize;
            for row in 0..both.height() >> view.scale {
                shades[start(view, row)..][..width]
                    .copy_from_slice(&self.shades[start(before, row)..][..width]);
            }
        }
        self.shades = shades;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(trails: &mut Trails, left: i128, mut samples: [u8; 3], is_later: bool) -> [u8; 3] {
        let view = View {
            top_left: Point::new(left, 0),
            columns: 3,
            rows: 1,
            scale: 0,
        };
        trails.show(view, &mut samples, is_later);
        samples
    }

    #[test]
    fn the_newborn_age_and_the_dead_fade_only_as_time_passes() {
        let trails = &mut Trails::default();
        assert_eq!(shown(trails, 0, [1, 1, 0], true), [SETTLED, SETTLED, 0]);
        assert_eq!(shown(trails, 0, [0, 1, 1], true), [TRAIL, SETTLED, NEWBORN]);
        assert_eq!(shown(trails, 0, [0, 0, 1], false), [TRAIL, 0, NEWBORN]);
        assert_eq!(
            shown(trails, 0, [0, 0, 1], true),
            [TRAIL - 1, 0, NEWBORN - 1]
        );
        let last = (0..TRAIL).map(|_| shown(trails, 0, [0, 0, 1], true)).last();
        assert_eq!(last, Some([0, 0, SETTLED]));
    }

    #[test]
    fn a_pan_takes_the_shades_along() {
        let trails = &mut Trails::default();
        shown(trails, 0, [0, 1, 0], true);
        shown(trails, 0, [0, 0, 1], true);
        assert_eq!(
            shown(trails, 1, [0, 1, 1], false),
            [TRAIL, NEWBORN, SETTLED]
        );
    }
}
