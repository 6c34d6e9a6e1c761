//! The simulation, driven as the page drives it.

mod editing;
mod host;
mod model;
mod running;
mod storing;
