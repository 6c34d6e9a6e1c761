//! The worker's end of the connection to the page.
//!
//! Besides messages, a worker sends two strings: `listening`, before which anything posted to it
//! is lost, and the name of any Web Lock that it holds.

use js_sys::{Array, Uint8Array};
use protocol::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hands each message to `receive` from now on, and tells the page that it may send.
pub(crate) fn listen<T: DeserializeOwned>(mut receive: impl FnMut(Message<T>) + 'static) {
    let listener = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        receive(Message::from_bytes(
            &Uint8Array::new(&event.data()).to_vec(),
        ))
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
