//! Saving the view or the selection as a picture, or a span of generations as an animation.

use editor::Input;
use editor::camera::Camera;
use editor::numbers::grouped;
use leptos::prelude::*;
use life::geometry::View;
use pictures::{EdgeColours, Kind, Labels, MAX_FRAMES, MAX_SIDE, Scene};

use super::offer::submit;
use crate::board::{Palette, palette};
use crate::host::plates::plate_of;
use crate::state::{Board, read};
use crate::widgets::{Form, Number, Radios};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Png,
    Svg,
    Gif,
}

const FORMATS: &[(Format, &str)] = &[
    (Format::Png, "PNG"),
    (Format::Svg, "SVG"),
    (Format::Gif, "GIF: a run from this generation, looping"),
];
const SUBJECTS: &[(bool, &str)] = &[(true, "The selection"), (false, "The view")];

/// Browsers slow a faster GIF down.
const MOST_FRAMES_A_SECOND: u32 = 50;

/// Grid lines would swamp smaller cells.
const LEAST_LINED: u32 = 6;

#[component]
pub fn Picture() -> AnyView {
    let Board {
        camera, is_dark, ..
    } = expect_context();
    let selected = read(|editor| editor.board.selection);
    let palette = palette();
    let (format, set_format) = signal(Format::Png);
    let (of_selection, set_of_selection) = signal(true);
    let frames = Number::new("Frames", 1..=MAX_FRAMES, 60);
    let step = Number::new("Step", 1..=u32::MAX, 1);
    let rate = Number::new("Per second", 1..=MOST_FRAMES_A_SECOND, 10);

    let act = Callback::new(move |()| {
        let kind = match format.get() {
            Format::Png => Kind::Png,
            Format::Svg => Kind::Svg,
            Format::Gif => Kind::Gif {
                frames: frames.get()?,
                step: step.get()?.into(),
                frames_a_second: rate.get()?,
            },
        };
        let (view, pitch) = match selected.filter(|_| of_selection.get()) {
            Some(area) => {
                let view = View::of(area, MAX_SIDE / 2);
                (view, (1024 / view.columns.max(view.rows)).clamp(1, 24))
            }
            None => on_screen(camera.get()),
        };
        submit(Input::SavePicture(
            scene(view, pitch, &palette.get(), is_dark.get()),
            kind,
        ));
        Some(())
    });
    let hides_numbers = Signal::derive(move || format.get() != Format::Gif);
    let limits = format!(
        "Whole numbers: up to {} frames, a step of so many generations between them, and up to \
         {MOST_FRAMES_A_SECOND} a second.",
        grouped(MAX_FRAMES)
    );
    let subjects = move |_| view! { <Radios legend="Of" options=SUBJECTS chosen=of_selection on_choose=move |it| set_of_selection.set(it) /> };

    view! {
        <Form numbers=vec![frames, step, rate] hides_numbers limits verb="Save picture" act>
            {selected.map(subjects)}
            <Radios legend="Format" options=FORMATS chosen=format on_choose=move |it| set_format.set(it) />
        </Form>
    }
    .into_any()
}

/// The samples in view, and the side of each in pixels.
fn on_screen(camera: Camera) -> (View, u32) {
    let view = camera.view();
    let view = View {
        columns: view.columns.min(MAX_SIDE - 1),
        rows: view.rows.min(MAX_SIDE - 1),
        ..view
    };
    (
        view,
        (camera.pitch().round() as u32).min((MAX_SIDE - 1) / view.columns.max(view.rows)),
    )
}

fn scene(view: View, pitch: u32, palette: &Palette, is_dark: bool) -> Scene {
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
    Scene {
        view,
        pitch,
        colours: palette
            .of_samples(view.scale, read(|editor| editor.board.cells.is_shaded))
            .into_iter()
            .map(on_paper)
            .collect(),
        grid_lines: (read(|editor| editor.settings.grid_lines) && pitch >= LEAST_LINED).then_some(
            palette
                .of_table(0)
                .map_or(lines, |_| paper.map(faintly_grey)),
        ),
        edge: Some(EdgeColours { line, outside }),
        labels: Labels {
            plates: read(|editor| {
                let shown = editor
                    .labels()
                    .iter()
                    .filter(|it| view.area().contains(it.cell));
                shown
                    .filter_map(|it| plate_of(it, view.columns * pitch))
                    .collect()
            }),
            paper: token("--raised", is_dark),
            ink: token("--text:", is_dark),
        },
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
