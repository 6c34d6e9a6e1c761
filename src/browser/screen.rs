//! What the screen is like: media queries and the sizes of elements.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, MediaQueryList, ResizeObserver,
};

use crate::camera::{Pixels, Viewport};

fn media(query: &str) -> MediaQueryList {
    let list = window().match_media(query).ok().flatten();
    list.expect("the query is well formed")
}

pub fn matches(query: &str) -> bool {
    media(query).matches()
}

/// Whether the main pointer is a finger.
pub fn is_touched() -> bool {
    matches("(pointer: coarse)")
}

/// Follows a media query for as long as the page is open.
pub fn watch(query: &str) -> ReadSignal<bool> {
    let list = media(query);
    let (matches, set_matches) = signal(list.matches());
    let watched = list.clone();
    let listener = Closure::<dyn Fn()>::new(move || set_matches.set(watched.matches()));
    list.set_onchange(Some(listener.into_js_value().unchecked_ref()));
    matches
}

/// Reports the element's size before it is first painted, and whenever it changes.
pub fn observe_size(element: Element, report: impl Fn(Viewport) + 'static) {
    let observed = element.clone();
    let listener = Closure::<dyn Fn()>::new(move || {
        let bounds = observed.get_bounding_client_rect();
        report(Viewport {
            size: Pixels::new(bounds.width(), bounds.height()),
            pixel_ratio: window().device_pixel_ratio(),
        });
    });
    ResizeObserver::new(listener.into_js_value().unchecked_ref())
        .expect("the listener is a function")
        .observe(&element);
}

/// Reports whether any of the element can be seen, also from within another site's frame.
pub fn observe_sight(element: &Element, report: impl Fn(bool) + 'static) {
    let listener = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
        report(
            entries
                .pop()
                .unchecked_into::<IntersectionObserverEntry>()
                .is_intersecting(),
        );
    });
    IntersectionObserver::new(listener.into_js_value().unchecked_ref())
        .expect("the listener is a function")
        .observe(element);
}

/// The page may be about to close, but is likely to get the answer to a message first.
pub fn on_leaving(act: impl Fn() + Copy + 'static) {
    window_event_listener_untyped("beforeunload", move |_| act());
    window_event_listener_untyped("visibilitychange", move |_| {
        if document().hidden() {
            act();
        }
    });
}

/// The page is closing, and nothing that has to wait will be done.
pub fn on_left(act: impl Fn() + 'static) {
    window_event_listener_untyped("pagehide", move |_| act());
}
