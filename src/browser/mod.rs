//! Browser APIs, each behind a small typed function.

pub mod database;
pub mod fetch;
pub mod files;
pub mod focus;
pub mod locks;
pub mod notes;
pub mod screen;
pub mod site;
pub mod worker;

use rand::TryRng;
use rand::rngs::SysRng;

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    let performance = leptos::prelude::window().performance();
    performance.expect("a window has a clock").now()
}

pub fn random_seed() -> u64 {
    SysRng
        .try_next_u64()
        .expect("browsers have a source of randomness")
}
