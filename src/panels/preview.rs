//! What the Picture dialog would save, shown or played.

use editor::{Picture, Preview, Shared};
use leptos::prelude::*;
use pictures::Kind;
use wasm_bindgen::JsCast;
use web_sys::{HtmlMediaElement, Url};

use crate::host::files;
use crate::state::{mirror, read};
use crate::widgets::{alert, group, live};

pub fn preview(outcome: ReadSignal<Option<Preview>>) -> AnyView {
    // WebKitGTK crashes if a worker's encoder is the first to need its media library, so the page
    // asks something of that library first.
    if let Ok(video) = document().create_element("video") {
        (video.unchecked_into::<HtmlMediaElement>()).can_play_type("video/webm; codecs=vp8");
    }
    let done = mirror(|editor| editor.tasks.preview_progress());
    let content = live(move || {
        Some(match outcome.get() {
            Some(Ok(picture)) => shown(&picture),
            Some(Err(reason)) => alert(reason),
            None => view! { <progress aria-label="Making the preview" max="1000" value=move || (done.get() * 1000.0) as u32 /> }.into_any(),
        })
    });
    group("preview", vec![content])
}

fn shown(picture: &Shared<Picture>) -> AnyView {
    let address = files::address_of(files::file_of(&picture.file));
    let revoked = address.clone();
    on_cleanup(move || _ = Url::revoke_object_url(&revoked));
    let may_move = read(|editor| !editor.screen.wants_no_motion);
    match picture.kind {
        Kind::Clip(_) => view! { <video src=address aria-label="Preview" autoplay=may_move prop:muted=true controls loop playsinline /> }.into_any(),
        _ => view! { <img src=address alt="Preview" /> }.into_any(),
    }
}
