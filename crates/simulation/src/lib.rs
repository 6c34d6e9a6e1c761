//! One open document: commands in, frames out.
//!
//! A [`Simulation`] knows no browser, and its clock is passed in. Whoever hosts it hands it each
//! [`Request`](protocol::Request), lets it [`work`](Simulation::work) until it says that there is
//! nothing to do, and passes on its [`replies`](Simulation::replies).

mod editing;
mod floating;
mod history;
pub mod insight;
mod motion;
pub mod protocol;
mod rehearsal;
mod screen;
mod simulation;
mod storing;
mod stride;
pub mod study;
mod timeline;

pub use simulation::Simulation;
