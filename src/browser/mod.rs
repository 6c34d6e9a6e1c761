//! Browser APIs, each behind a small typed function.

pub mod files;
pub mod screen;
pub mod worker;

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    let performance = leptos::prelude::window().performance();
    performance.expect("a window has a clock").now()
}
