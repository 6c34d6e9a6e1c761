//! Saving the view or the selection as a picture, or a span of generations as an animation or a clip.

use editor::numbers::grouped;
use editor::{Input, Preview};
use leptos::prelude::*;
use leptos::task::spawn_local;
use pictures::{Clip, Container, Kind, MAX_FRAMES, MAX_FRAMES_A_SECOND, Shape, Span};

use super::framing::framing;
use super::offer::submit;
use super::preview::preview;
use super::scene::scene;
use crate::board::palette;
use crate::host::files;
use crate::host::share_sheet::Parcel;
use crate::state::{Board, mirror, read, send};
use crate::widgets::{Form, Number, Radios, group, live};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Png,
    Svg,
    Gif,
    Clip(Container),
}

const FORMATS: &[(Format, &str)] = &[
    (Format::Png, "PNG"),
    (Format::Svg, "SVG"),
    (Format::Gif, "GIF"),
    (Format::Clip(Container::Mp4), "MP4"),
    (Format::Clip(Container::WebM), "WebM"),
];
const SHAPES: &[(Shape, &str)] = &[
    (Shape::Wide, "Wide"),
    (Shape::Square, "Square"),
    (Shape::Tall, "Tall"),
];
const SUBJECTS: &[(bool, &str)] = &[(true, "The selection"), (false, "The view")];

#[component]
pub fn Picture() -> AnyView {
    let is_dark = expect_context::<Board>().is_dark;
    let palette = palette();
    let has_selection = read(|editor| editor.board.selection.is_some());
    let (format, set_format) = signal(Format::Png);
    let (shape, set_shape) = signal(Shape::Wide);
    let (of_selection, set_of_selection) = signal(true);
    let frames = Number::new("Frames", 1..=MAX_FRAMES, 60);
    let step = Number::new("Step", 1..=u32::MAX, 1);
    let rate = Number::new("Per second", 1..=MAX_FRAMES_A_SECOND, 10);

    // `None` while a number that it needs is wrong.
    let order = move || {
        let span = || {
            Some(Span {
                frames: frames.get()?,
                step: step.get()?.into(),
                frames_a_second: rate.get()?,
            })
        };
        let kind = match format.get() {
            Format::Png => Kind::Png,
            Format::Svg => Kind::Svg,
            Format::Gif => Kind::Gif(span()?),
            Format::Clip(container) => Kind::Clip(Clip {
                span: span()?,
                shape: shape.get(),
                container,
            }),
        };
        let of_selection = of_selection.get();
        let (view, pitch) = read(|editor| framing(editor, kind, of_selection));
        Some((scene(view, pitch, &palette.get(), is_dark.get()), kind))
    };
    // The share sheet opens only during a tap, so on a phone the file has to be there by then.
    let is_phone = read(|editor| editor.screen.is_touched);
    // A browser parses an SVG on the main thread, which stalls for a busy board. Its PNG looks the same.
    let previewed = move |kind| match kind {
        Kind::Svg if !is_phone => Kind::Png,
        _ => kind,
    };
    Effect::new(move || {
        if let Some((scene, kind)) = order() {
            untrack(|| send(Input::PreviewPicture(scene, previewed(kind))));
        }
    });

    let outcome = mirror(|editor| editor.tasks.preview.clone());
    let is_waiting = Signal::derive(move || is_phone && outcome.read().is_none());
    let act = Callback::new(move |()| {
        let (scene, kind) = order()?;
        let file = outcome.get().filter(|_| previewed(kind) == kind);
        if !is_waiting.get() && !hand_over(file, is_phone) {
            submit(Input::SavePicture(scene, kind));
        }
        Some(())
    });
    let hides_numbers = Signal::derive(move || matches!(format.get(), Format::Png | Format::Svg));
    let limits = format!(
        "A run from this generation. Whole numbers: up to {} frames, a step of so many generations \
         between them, and up to {MAX_FRAMES_A_SECOND} a second.",
        grouped(MAX_FRAMES)
    );
    let subjects = move || {
        view! { <Radios legend="Of" options=SUBJECTS chosen=of_selection on_choose=move |it| set_of_selection.set(it) /> }.into_any()
    };
    let formats = view! { <Radios legend="Format" options=FORMATS chosen=format on_choose=move |it| set_format.set(it) /> };
    let shapes = move || {
        view! { <Radios legend="Shape" options=SHAPES chosen=shape on_choose=move |it| set_shape.set(it) /> }.into_any()
    };
    let is_clip = Memo::new(move |_| matches!(format.get(), Format::Clip(_)));
    let choices = [
        has_selection.then(subjects),
        Some(formats.into_any()),
        Some(live(move || is_clip.get().then(shapes))),
    ];
    let choices = group(
        "stack side-by-side",
        choices.into_iter().flatten().collect(),
    );

    view! {
        <Form numbers=vec![frames, step, rate] hides_numbers is_waiting limits verb="Save picture" act>
            {preview(outcome)}
            {choices}
        </Form>
    }
    .into_any()
}

/// Gives the user the file of a finished preview, and tells whether there was one.
fn hand_over(preview: Option<Preview>, is_phone: bool) -> bool {
    let Some(Ok(picture)) = preview else {
        return false;
    };
    let file = files::file_of(&picture.file).clone();
    match Parcel::of_file(&file)
        .filter(|_| is_phone)
        .map(|it| it.send())
    {
        Some(sending) => spawn_local(async move {
            if !sending.await {
                files::download(&file);
            }
        }),
        None => files::download(&file),
    }
    send(Input::UncoverBoard);
    true
}
