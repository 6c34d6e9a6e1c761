//! The commands that say how to show and play a pattern.

use serde::{Deserialize, Serialize};

use super::words::{self, Word};
use crate::{Point, Rect};

/// LifeViewer's steps in a second, unless `GPS` says otherwise.
const USUAL_STEPS: f64 = 60.0;

/// How a pattern asks to be shown and played when it is opened.
///
/// ```
/// let post = "#C [[ AUTOSTART GPS 5 STEP 2 THEME 6 LOOP 40 ]]\nbo$2bo$3o!";
/// let directions = life::format::read(post.as_bytes(), &mut |_| {})?.directions;
/// assert!(directions.autoplay);
/// assert_eq!((directions.speed, directions.loop_after), (Some(10), Some(40)));
/// # Ok::<(), life::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Directions {
    pub autoplay: bool,
    /// After so many generations a run goes back to the start. It is never 0.
    pub loop_after: Option<u64>,
    /// After so many generations a run pauses. It is never 0.
    pub stop_after: Option<u64>,
    pub follow: bool,
    /// Generations a second.
    pub speed: Option<u32>,
    pub grid_lines: Option<bool>,
    /// The width of a cell, in CSS pixels.
    pub cell_size: Option<f32>,
    /// Where the middle of the view lies, from the middle of the cells.
    pub offset: Option<Point>,
}

impl Directions {
    /// `frame` is the rectangle that the file gives its pattern, and `cells` their true bounds.
    pub(in crate::format) fn read(comments: &[String], frame: Rect, cells: Rect) -> Self {
        let words = words::of_scripts(comments);
        let mut directions = Self::default();
        let (mut steps, mut stride, mut x, mut y) = (None, None, None, None);
        // From the first waypoint on, the camera and the speed are those of some later moment.
        let mut is_opening = true;
        for pair in words.windows(3) {
            let [before, word, next] = pair else { continue };
            // In `COLOR GRID 0 0 0`, the second word is no command.
            if before.is("COLOR") || before.is("COLOUR") {
                continue;
            }
            let positive = next.number().filter(|it| *it > 0.0);
            match &*word.text.to_ascii_uppercase() {
                "AUTOSTART" => directions.autoplay = !next.is("OFF"),
                "GRID" => directions.grid_lines = Some(!next.is("OFF")),
                "LOOP" => directions.loop_after = generations(next),
                "STOP" => directions.stop_after = generations(next),
                "TRACK" | "TRACKBOX" => directions.follow = true,
                "TRACKLOOP" => {
                    (directions.follow, directions.loop_after) = (true, generations(next))
                }
                "T" if positive.is_some() => is_opening = false,
                "POI" => is_opening = false,
                _ if !is_opening => {}
                "GPS" => steps = positive.or(steps),
                "STEP" => stride = positive.or(stride),
                "ZOOM" | "Z" => directions.cell_size = cell_size(next).or(directions.cell_size),
                "X" => x = next.coordinate().or(x),
                "Y" => y = next.coordinate().or(y),
                _ => {}
            }
        }
        let rate = steps.unwrap_or(USUAL_STEPS) * stride.unwrap_or(1.0);
        directions.speed = steps.or(stride).map(|_| rate.round().max(1.0) as u32);
        let aside = Point::new(x.unwrap_or(0), y.unwrap_or(0));
        directions.offset = x.or(y).map(|_| frame.centre() - cells.centre() + aside);
        directions
    }
}

fn generations(word: &Word) -> Option<u64> {
    word.text.parse().ok().filter(|it| *it > 0)
}

/// A zoom of -4 puts four cells in a pixel.
fn cell_size(zoom: &Word) -> Option<f32> {
    let zoom = zoom.number().filter(|it| *it != 0.0)?;
    Some(if zoom < 0.0 { -1.0 / zoom } else { zoom } as f32)
}
