//! Files in and out.

use std::sync::Arc;

use editor::{Event, HostFile};
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use protocol::RequestId;
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlElement, Url};

use super::events::emit_later;

/// The `id` of the page's file input.
pub const PICKER: &str = "open";

pub fn show_picker() {
    let picker = document().get_element_by_id(PICKER);
    picker
        .expect("the input is always there")
        .unchecked_into::<HtmlElement>()
        .click();
}

pub fn keep(file: File) -> HostFile {
    HostFile {
        name: file.name(),
        bytes: file.size() as u64,
        handle: Arc::new(file),
    }
}

pub fn file_of(kept: &HostFile) -> &File {
    kept.handle.downcast_ref().expect("only `keep` makes one")
}

/// The file behind a file input's change event.
pub fn take_picked(event: &web_sys::Event) -> Option<HostFile> {
    let input: web_sys::HtmlInputElement = leptos::prelude::event_target(event);
    let file = input.files().and_then(|list| list.get(0));
    // Otherwise picking the same file again would not be a change.
    input.set_value("");
    file.map(keep)
}

pub fn read(request: RequestId, file: &File) {
    let reading = file.array_buffer();
    emit_later(Box::pin(async move {
        let bytes = (reading.await.ok()).map(|buffer| Uint8Array::new(&buffer).to_vec());
        Some(Event::FileRead(request, bytes))
    }));
}

pub fn file(name: &str, bytes: &[u8]) -> File {
    let parts = Array::of1(&Uint8Array::from(bytes));
    File::new_with_u8_array_sequence(&parts, name).expect("any bytes will do")
}

/// The file stays in memory until its address is revoked.
pub fn address_of(file: &File) -> String {
    Url::create_object_url_with_blob(file).expect("any file can have an address")
}

pub fn download(file: &File) {
    let offer = || {
        let address = address_of(file);
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &address)?;
        link.set_attribute("download", &file.name())?;
        link.click();
        Url::revoke_object_url(&address)
    };
    offer().expect("any file can be offered");
}
