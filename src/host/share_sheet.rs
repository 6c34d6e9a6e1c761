//! A phone's own sheet of apps to send something to.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{File, ShareData};

/// What can go to the sheet. There is none where the browser has no sheet that takes it.
pub struct Parcel(ShareData);

impl Parcel {
    pub fn of_link(address: &str) -> Option<Self> {
        let data = ShareData::new();
        data.set_url(address);
        Self::checked(data)
    }

    pub fn of_file(file: &File) -> Option<Self> {
        let data = ShareData::new();
        _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
        Self::checked(data)
    }

    fn checked(data: ShareData) -> Option<Self> {
        let navigator = window().navigator();
        let has_sheet = Reflect::has(&navigator, &"canShare".into()) == Ok(true);
        (has_sheet && navigator.can_share_with_data(&data)).then_some(Self(data))
    }

    /// It must be called during a tap. It tells whether the sheet came, even if the user then closed it.
    pub fn send(&self) -> impl Future<Output = bool> + use<> {
        let sending = window().navigator().share_with_data(&self.0);
        let is_closed =
            |error: JsValue| Reflect::get(&error, &"name".into()) == Ok("AbortError".into());
        async move { sending.await.err().is_none_or(is_closed) }
    }
}
