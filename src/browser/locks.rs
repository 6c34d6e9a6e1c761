//! Web Locks: names that one tab or worker at a time can hold, until it lets go or dies.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], catch)]
    fn request(name: &str, options: &Object, holder: &JsValue) -> Result<Promise, JsValue>;
}

/// Dropping it lets go.
pub struct Lock {
    release: Function,
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.release.call0(&JsValue::NULL);
    }
}

/// `None` if another holds it. A page that is not served securely has no locks, so no one does.
pub async fn take(name: &str) -> Option<Lock> {
    if !leptos::prelude::window().is_secure_context() {
        return Some(Lock {
            release: pending().1,
        });
    }
    acquire(name, true).await
}

/// Waits until no one else holds it.
pub async fn wait_for(name: &str) -> Option<Lock> {
    acquire(name, false).await
}

async fn acquire(name: &str, if_available: bool) -> Option<Lock> {
    let options = Object::new();
    Reflect::set(&options, &"ifAvailable".into(), &if_available.into()).ok()?;
    let ((answer, answered), (held, release)) = (pending(), pending());
    let holder = Closure::once_into_js(move |lock: JsValue| {
        _ = answered.call1(&JsValue::NULL, &lock);
        held
    });
    let lock = Lock { release };
    let refusal = request(name, &options, &holder).ok()?;
    let granted = Promise::race(&js_sys::Array::of2(&answer, &refusal))
        .await
        .ok()?;
    (!granted.is_null()).then_some(lock)
}

/// A promise, and the function that fulfils it.
fn pending() -> (Promise, Function) {
    let mut fulfil = None;
    let promise = Promise::new(&mut |resolve, _| fulfil = Some(resolve));
    (
        promise,
        fulfil.expect("a promise calls its executor at once"),
    )
}
