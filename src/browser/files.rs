//! Files in and out, and the clipboard.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, Url};

/// The `id` of the page's file input.
pub const PICKER: &str = "open";

pub fn show_picker() {
    let picker = document().get_element_by_id(PICKER);
    picker
        .expect("the input is always there")
        .unchecked_into::<HtmlElement>()
        .click();
}

/// The file behind a file input's change event.
pub fn take_picked(event: &web_sys::Event) -> Option<web_sys::File> {
    let input: web_sys::HtmlInputElement = leptos::prelude::event_target(event);
    let file = input.files().and_then(|list| list.get(0));
    // Otherwise picking the same file again would not be a change.
    input.set_value("");
    file
}

pub async fn read(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    let buffer = blob.array_buffer().await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub fn download(name: &str, bytes: &[u8]) {
    let offer = || {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name)?;
        link.click();
        Url::revoke_object_url(&address)
    };
    offer().expect("any bytes can be offered as a file");
}

pub async fn copy(text: &str) -> Result<(), JsValue> {
    window().navigator().clipboard().write_text(text).await?;
    Ok(())
}

pub async fn read_clipboard() -> Result<String, JsValue> {
    let text = window().navigator().clipboard().read_text().await?;
    Ok(text.as_string().unwrap_or_default())
}
