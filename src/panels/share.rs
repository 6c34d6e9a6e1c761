//! A link to the board, and its QR code.

use editor::{Action, Dialog, Link};
use leptos::prelude::*;
use leptos::task::spawn_local;
use pictures::QrCode;
use protocol::SharedLink;
use web_sys::{FocusEvent, HtmlInputElement};

use crate::actions::{EMBED, PICTURE, SAVE, buttons};
use crate::host::share_sheet::Parcel;
use crate::host::{clipboard, site};
use crate::state::{act, mirror, read};
use crate::widgets::{Button, alert, group, live, paragraph, setback, text, text_button};

#[component]
pub fn Share() -> AnyView {
    let others = group("row", buttons(&[&EMBED, &SAVE, &PICTURE], ""));
    vec![once_linked(Dialog::Share, links), others].into_any()
}

/// Shows a dialog's view once the link has been made, or else why there is none.
pub fn once_linked(dialog: Dialog, view: fn(SharedLink) -> AnyView) -> AnyView {
    let shared = mirror(|editor| editor.tasks.shared.clone());
    let try_again = move || act(Action::Dialog(dialog));
    live(move || {
        Some(match shared.get() {
            None => paragraph("soft", "Making the link…".to_owned()),
            Some(Link::Made(link)) => untrack(|| view(link)),
            Some(Link::Refused(reason)) => alert(reason + " Save it as a file, and send that."),
            Some(Link::Failed(reason)) => setback(reason, Some(try_again)),
        })
    })
}

fn links(
    SharedLink {
        fragment, qr_code, ..
    }: SharedLink,
) -> AnyView {
    let link = format!("{}#{fragment}", site::address());
    let parcel = Parcel::of_link(&link).filter(|_| read(|editor| editor.screen.is_touched));
    let send = |parcel: Parcel| {
        Button::new("primary").view("Send link".into_any(), move || {
            let sending = parcel.send();
            spawn_local(async { _ = sending.await })
        })
    };
    view! {
        {parcel.map(send)}
        {copyable("share-link", "Link", "Copy link", link.into())}
        <p class="soft">"The whole board is in the link. Nothing is uploaded."</p>
        {qr_code.map(enlargeable)}
    }
    .into_any()
}

/// A press makes the code fill the window, so that a class can scan it from a projector.
fn enlargeable(code: QrCode) -> AnyView {
    let is_large = RwSignal::new(false);
    let face = view! {
        <svg viewBox=format!("0 0 {0} {0}", code.side) role="img" aria-label="QR code of the link">
            <path d=code.path />
        </svg>
        <small>{text(move || if is_large.get() { "Shrink" } else { "Enlarge" }.to_owned())}</small>
    };
    Button::toggle("qr-code", move || is_large.get())
        .view(face.into_any(), move || is_large.update(|it| *it = !*it))
}

pub fn copyable(
    id: &'static str,
    label: &'static str,
    copy: &'static str,
    contents: Signal<String>,
) -> AnyView {
    let outcome = RwSignal::new("");
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    Effect::watch(
        move || contents.track(),
        move |(), _, _| outcome.set(""),
        false,
    );
    let put_on_clipboard = move || {
        let copying = clipboard::copy(&contents.read_untracked());
        spawn_local(async move {
            let is_copied = copying.await;
            outcome.try_set(if is_copied {
                "Copied."
            } else {
                "Select the text to copy it."
            });
        });
    };
    view! {
        <div class="copyable">
            <label for=id>{label}</label>
            <span class="soft" aria-live="polite">{text(move || outcome.get().to_owned())}</span>
            <input id=id class="field" readonly prop:value=move || contents.get() on:focus=select_all />
            {text_button(copy, put_on_clipboard)}
        </div>
    }
    .into_any()
}
