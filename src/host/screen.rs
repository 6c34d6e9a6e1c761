//! What the screen is like: media queries, the full screen, printing and the sizes of elements.

use editor::camera::{Pixels, Viewport};
use editor::{Event, Screen};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, MediaQueryList, ResizeObserver,
};

use super::events::emit;

/// The first is as in `style/panel.css`.
const QUERIES: [&str; 4] = [
    "(width >= 68.75rem)",
    "(pointer: coarse)",
    "(prefers-reduced-motion: reduce)",
    "(forced-colors: active)",
];

pub fn describe() -> Screen {
    let [
        has_room_for_panel,
        is_touched,
        wants_no_motion,
        forces_colours,
    ] = QUERIES.map(matches);
    Screen {
        is_touched,
        has_room_for_panel,
        wants_no_motion,
        forces_colours,
    }
}

/// Tells the editor whenever that description changes, and of printing and the full screen.
pub(super) fn listen() {
    for query in QUERIES {
        let listener = Closure::<dyn Fn()>::new(|| emit(Event::Screen(describe())));
        media(query).set_onchange(Some(listener.into_js_value().unchecked_ref()));
    }
    // Firefox prints a copy of the page, so only the events tell of that. Only the query tells of
    // a browser's tools that show the page as it would print.
    let listener = Closure::<dyn Fn()>::new(|| emit(Event::Printing(matches("print"))));
    media("print").set_onchange(Some(listener.into_js_value().unchecked_ref()));
    let on = |name, act: fn(web_sys::Event)| window_event_listener_untyped(name, act);
    on("beforeprint", |_| emit(Event::Printing(true)));
    on("afterprint", |_| emit(Event::Printing(false)));
    on("fullscreenchange", |_| {
        if document().fullscreen_element().is_none() {
            emit(Event::LeftFullScreen);
        }
    });
}

#[wasm_bindgen]
extern "C" {
    /// An iPhone has no such method. Elsewhere it may be refused, which `web-sys` gives no way to hear.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen, catch)]
    fn request_full_screen() -> Result<js_sys::Promise, JsValue>;
}

/// Asks for the full screen, or gives it back. A refusal leaves the page in its window.
pub fn fill(is_wanted: bool) {
    if is_wanted && let Ok(answer) = request_full_screen() {
        spawn_local(async { _ = answer.await });
    } else if !is_wanted && document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

fn media(query: &str) -> MediaQueryList {
    let list = window().match_media(query).ok().flatten();
    list.expect("the query is well formed")
}

fn matches(query: &str) -> bool {
    media(query).matches()
}

/// Whether the main pointer is a finger.
pub fn is_touched() -> bool {
    describe().is_touched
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

/// Reports the element's size before it is first painted, and whenever it changes. Its size on
/// paper does not count.
pub fn observe_size(element: Element, report: impl Fn(Viewport) + 'static) {
    let observed = element.clone();
    let listener = Closure::<dyn Fn()>::new(move || {
        if matches("print") {
            return;
        }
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
