//! The worker's end of the connection to the page.
//!
//! Besides messages, a worker sends two strings: `listening`, before which anything posted to it
//! is lost, and the name of any Web Lock that it holds. Files go both ways as the browser's own
//! `File`s, which the page can pass on without copying them.

use std::cell::Cell;

use jobs::MadeFile;
use js_sys::{Array, Uint8Array};
use protocol::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, File, FilePropertyBag, FileReaderSync, MessageEvent};

thread_local! {
    static ATTACHED: Cell<Option<File>> = const { Cell::new(None) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hands each message to `receive` from now on, and tells the page that it may send.
pub(crate) fn listen<T: DeserializeOwned>(mut receive: impl FnMut(Message<T>) + 'static) {
    let listener =
        Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| match event.data().dyn_into() {
            Ok(file) => ATTACHED.set(Some(file)),
            Err(buffer) => receive(Message::from_bytes(&Uint8Array::new(&buffer).to_vec())),
        });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    scope().post_message(&"listening".into()).unwrap_throw();
}

pub fn send(message: &Message<impl Serialize>) {
    let bytes = Uint8Array::from(&message.to_bytes()[..]).buffer();
    scope()
        .post_message_with_transfer(&bytes, &Array::of1(&bytes))
        .unwrap_throw();
}

/// The bytes of the file that the page has last posted, if the browser can read it.
pub fn read_attached() -> Option<Vec<u8>> {
    let file = ATTACHED.take()?;
    let buffer = FileReaderSync::new().ok()?.read_as_array_buffer(&file);
    Some(Uint8Array::new(&buffer.ok()?.into()).to_vec())
}

pub fn send_file(made: MadeFile) {
    let options = FilePropertyBag::new();
    options.set_type(made.media_type);
    let parts = Array::of1(&Uint8Array::from(&made.bytes[..]));
    let file = File::new_with_u8_array_sequence_and_options(&parts, &made.name, &options);
    scope().post_message(&file.unwrap_throw()).unwrap_throw();
}

/// Gives the time in milliseconds.
pub fn clock() -> impl Fn() -> f64 {
    let performance = scope().performance().unwrap_throw();
    move || performance.now()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request, catch)]
    fn request_lock(name: &str, holder: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

/// Takes a Web Lock for as long as this worker lives. A worker that the browser ends sends no
/// event, but the page sees its lock come free. A page that is not served securely has no locks.
pub fn hold_lock() {
    let name = format!(
        "lifeboard-worker-{}",
        (js_sys::Math::random() * 2f64.powi(52)) as u64
    );
    let asked_for = name.clone();
    let holder = Closure::once_into_js(move || {
        scope().post_message(&name.into()).unwrap_throw();
        js_sys::Promise::new(&mut |_, _| {})
    });
    // A browser that blocks third-party cookies refuses locks to an embedded player. If that refusal
    // were left uncaught, the page would take it for the worker's death.
    let ignore = Closure::new(|_| {});
    _ = request_lock(&asked_for, &holder).map(|request| request.catch(&ignore));
    ignore.forget();
}
