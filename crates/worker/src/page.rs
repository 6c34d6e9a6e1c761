//! The worker's end of the line to the page.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use simulation::protocol::{decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hands each message to `receive` from now on, and tells the page that it may send.
pub(crate) fn listen<T: DeserializeOwned>(mut receive: impl FnMut(T) + 'static) {
    let listener = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        receive(decode(&Uint8Array::new(&event.data()).to_vec()))
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    scope().post_message(&"listening".into()).unwrap_throw();
}

pub fn send(message: &impl Serialize) {
    let bytes = Uint8Array::from(&encode(message)[..]).buffer();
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
    fn request_lock(name: &str, holder: &JsValue) -> Result<JsValue, JsValue>;
}

/// Takes a Web Lock for as long as this worker lives, and then hands over its name. A page that is
/// not served securely has no locks.
pub fn hold_lock(held: impl FnOnce(String) + 'static) {
    let name = format!(
        "lifeboard-worker-{}",
        (js_sys::Math::random() * 2f64.powi(52)) as u64
    );
    let asked_for = name.clone();
    let holder = Closure::once_into_js(move || {
        held(name);
        js_sys::Promise::new(&mut |_, _| {})
    });
    _ = request_lock(&asked_for, &holder);
}
