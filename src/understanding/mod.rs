//! The parts of the page that explain Life: the library, the Inspect tool, the census and the graph.

mod annotations;
mod census;
mod graph;
mod inspector;
mod library;
mod list;
mod starters;
mod wording;

pub use annotations::Annotations;
pub use census::CensusPanel;
pub use graph::{Graph, GraphBar};
pub use inspector::{InspectorCard, clear_of_card};
pub use library::LibraryPanel;
pub use starters::Starters;
