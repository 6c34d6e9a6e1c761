//! The simulation, driven as the page drives it.

mod editing;
mod host;
mod insight;
mod model;
mod running;
mod storing;
