//! Saving the view or the selection as a picture, or a span of generations as an animation.

use leptos::prelude::*;
use life::geometry::View;
use pictures::{Kind, MAX_FRAMES, MAX_SIDE, Scene};

use crate::board::{Palette, palette};
use crate::camera::Camera;
use crate::controls::{NumberField, Radios, text_button};
use crate::numbers::grouped;
use crate::state::{Files, Layout, Selection, Settings, Viewpoint};

const KINDS: &[(&str, &str)] = &[
    ("png", "PNG"),
    ("svg", "SVG"),
    ("gif", "GIF: a run from this generation, looping"),
];
const SUBJECTS: &[(bool, &str)] = &[(true, "The selection"), (false, "The view")];

/// The board's and the grid lines' colours in `style/tokens.css`: light, and dark.
const PAPER: [[[u8; 3]; 2]; 2] = [
    [[0xff; 3], [0xdf, 0xe2, 0xe8]],
    [[0x10, 0x12, 0x16], [0x26, 0x2a, 0x32]],
];

/// Grid lines would swamp smaller cells.
const LEAST_LINED: u32 = 6;

#[component]
pub fn Picture() -> AnyView {
    let (files, layout, settings): (Files, Layout, Settings) =
        (expect_context(), expect_context(), expect_context());
    let camera = expect_context::<Viewpoint>().camera;
    let selected = expect_context::<Selection>().area.get_untracked();
    let palette = palette();
    let (kind, of_selection) = (RwSignal::new("png"), RwSignal::new(true));
    let [frames, step, rate] = ["60", "1", "10"].map(|text| RwSignal::new(text.to_owned()));
    let is_refused = RwSignal::new(false);

    let chosen_kind = move || {
        let number = |text: RwSignal<String>, most| {
            text.read()
                .parse()
                .ok()
                .filter(|number| (1..=most).contains(number))
        };
        Some(match kind.get() {
            "png" => Kind::Png,
            "svg" => Kind::Svg,
            _ => Kind::Gif {
                frames: number(frames, MAX_FRAMES)?,
                step: number(step, u32::MAX)?.into(),
                frames_a_second: number(rate, 50)?,
            },
        })
    };
    let save = move || {
        let Some(kind) = chosen_kind() else {
            return is_refused.set(true);
        };
        let (view, pitch) = match selected.filter(|_| of_selection.get()) {
            Some(area) => {
                let view = View::of(area, MAX_SIDE / 2);
                (view, (1024 / view.columns.max(view.rows)).clamp(1, 24))
            }
            None => on_screen(camera.get()),
        };
        files.save_picture(scene(view, pitch, &palette.read(), settings), kind);
        layout.uncover_board();
    };

    view! {
        {selected.map(|_| view! { <Radios legend="Of" options=SUBJECTS chosen=of_selection /> }.into_any())}
        <Radios legend="Format" options=KINDS chosen=kind />
        <div class="stack" hidden=move || kind.get() != "gif">
            <div class="row">
                <NumberField label="Frames" least=1 most=MAX_FRAMES text=frames />
                <NumberField label="Step" least=1 most=u32::MAX text=step />
                <NumberField label="Per second" least=1 most=50 text=rate />
            </div>
            <p class="soft" role=move || is_refused.get().then_some("alert")>
                {format!("Whole numbers: up to {} frames, a step of so many generations between them, and up to 50 a second.", grouped(MAX_FRAMES))}
            </p>
        </div>
        {text_button("Save picture", "primary", move || untrack(save))}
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
        (camera.zoom.sample_size() as u32).min((MAX_SIDE - 1) / view.columns.max(view.rows)),
    )
}

fn scene(view: View, pitch: u32, palette: &Palette, settings: Settings) -> Scene {
    let [paper, lines] = PAPER[usize::from(settings.is_dark())];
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
            .of_samples(view.scale)
            .into_iter()
            .map(on_paper)
            .collect(),
        grid_lines: (settings.grid_lines.get() && pitch >= LEAST_LINED).then_some(lines),
    }
}
