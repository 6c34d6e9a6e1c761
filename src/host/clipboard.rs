//! The system's clipboard. A page that is not served securely has none, and each call then fails.

use std::cell::RefCell;

use editor::Event;
use js_sys::{Array, Object, Promise, Reflect};
use protocol::RequestId;
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::events::emit_later;
use super::promise::{Settler, outcome, pending};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = readText, catch)]
    fn read_text() -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], catch)]
    fn write(items: &Array) -> Result<Promise, JsValue>;

    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(contents_by_type: &Object) -> Result<ClipboardItem, JsValue>;
}

thread_local! {
    /// The texts that the clipboard has been promised.
    static PROMISED: RefCell<Vec<(RequestId, Settler)>> = RefCell::default();
}

pub fn read(request: RequestId) {
    let call = read_text();
    emit_later(Box::pin(async move {
        let text = outcome(call).await.and_then(|text| text.as_string());
        Some(Event::ClipboardRead(request, text))
    }));
}

/// For text that is at hand. Tells whether the browser has allowed it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let call = write_text(text);
    async { outcome(call).await.is_some() }
}

pub fn begin_copy(request: RequestId) {
    let (text, settler) = pending();
    PROMISED.with_borrow_mut(|promised| promised.push((request, settler)));
    let contents = Object::new();
    _ = Reflect::set(&contents, &"text/plain".into(), &text);
    let call = ClipboardItem::new(&contents).and_then(|item| write(&Array::of1(&item)));
    // From here on the promise has a handler, so that to break it is no error.
    let text = text.into_future();
    emit_later(Box::pin(async move {
        let is_written = outcome(call).await.is_some();
        text.await.ok()?;
        Some(Event::ClipboardWritten(request, is_written))
    }));
}

pub fn finish_copy(request: RequestId, text: Option<&File>) {
    let promised = PROMISED.with_borrow_mut(|all| all.extract_if(.., |it| it.0 == request).next());
    match (promised, text) {
        (Some((_, settler)), Some(text)) => settler.resolve(text),
        (Some((_, settler)), None) => settler.reject(),
        (None, _) => {}
    }
}
