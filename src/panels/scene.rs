//! The board's look on screen, for a picture of it.

use life::geometry::View;
use pictures::{EdgeColours, Labels, Scene};

use crate::board::{Palette, SMALLEST_RULED_CELL};
use crate::host::plates::plate_of;
use crate::state::read;

pub fn scene(view: View, pitch: u32, palette: &Palette, is_dark: bool) -> Scene {
    let [paper, lines, line, outside] =
        ["--board", "--grid-line", "--text-soft", "--outside"].map(|name| token(name, is_dark));
    let paper = palette.of_table(0).map_or(paper, |it| it.without_opacity());
    let on_paper = |[red, green, blue, opacity]: [u8; 4]| {
        let mix = |ink: u8, paper: u8| {
            ((u16::from(ink) * u16::from(opacity) + u16::from(paper) * u16::from(!opacity)) / 255)
                as u8
        };
        [
            mix(red, paper[0]),
            mix(green, paper[1]),
            mix(blue, paper[2]),
        ]
    };
    let has_lines =
        read(|editor| editor.settings.grid_lines) && f64::from(pitch) >= SMALLEST_RULED_CELL;
    Scene {
        view,
        pitch,
        colours: palette
            .of_samples(view.scale, read(|editor| editor.board.cells.is_shaded))
            .into_iter()
            .map(on_paper)
            .collect(),
        grid_lines: has_lines.then_some(
            palette
                .of_table(0)
                .map_or(lines, |_| paper.map(faintly_grey)),
        ),
        edge: Some(EdgeColours { line, outside }),
        labels: labels(view, pitch, is_dark),
    }
}

fn labels(view: View, pitch: u32, is_dark: bool) -> Labels {
    let about = read(|editor| editor.board.about.clone());
    // The slant of hexagons brings in cells from beside the view.
    let near = view.area().grown(view.area().height() / 2);
    let shown = about.labels.iter().filter(|it| near.contains(it.cell));
    Labels {
        plates: shown
            .filter_map(|it| plate_of(it, view.columns * pitch))
            .collect(),
        paper: token("--raised", is_dark),
        ink: token("--text:", is_dark),
    }
}

/// A channel of the grid lines on a rule table's background, as the style sheet mixes them.
fn faintly_grey(paper: u8) -> u8 {
    ((u16::from(paper) * 78 + 128 * 22) / 100) as u8
}

/// A colour that the style sheet gives as
/// `--name: var(--if-light, #rrggbb) var(--if-dark, #rrggbb)`.
fn token(name: &str, is_dark: bool) -> [u8; 3] {
    let colour = || {
        let (_, declared) = include_str!("../../style/tokens.css").split_once(name)?;
        let digits = declared.split('#').nth(1 + usize::from(is_dark))?;
        u32::from_str_radix(digits.get(..6)?, 16).ok()
    };
    let [_, channels @ ..] = colour().expect("the token is declared").to_be_bytes();
    channels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_style_sheet_gives_the_paper_and_its_lines() {
        assert_eq!(token("--board", false), [0xff; 3]);
        assert_eq!(token("--board", true), [0x10, 0x12, 0x16]);
        assert_eq!(token("--grid-line", true), [0x26, 0x2a, 0x32]);
    }
}
