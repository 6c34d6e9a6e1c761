//! What a pattern is and what becomes of it.
//!
//! - [`explain`] and [`Changes`] say why a cell changes, and which cells are about to.
//! - [`identify`] and [`identify_at`] say what an object is.
//! - [`repetition`] and [`step_back`] are quick, and are for cells that repeat.
//! - [`census`] settles a board and counts what is left.
//! - A [`Library`] holds known patterns, gives objects their names, and can be searched.
//! - [`surprising_rule`] picks a random rule that is worth watching.
//!
//! The long jobs share one idea. An engine runs the board, and now and then it is cut into groups
//! of cells that keep out of each other's reach. If each group repeats when run alone, and no two
//! are on course to meet, the whole future is known: the board is *ash*. Effort is counted in units
//! of work and not in time, so every machine gives the same answer.

mod activity;
mod ash;
mod behaviour;
mod canonical;
mod cells;
mod census;
mod changes;
mod collection;
mod cycle;
mod explain;
mod explain_range;
mod fate;
mod groups;
mod growth;
mod identify;
mod library;
mod listing;
mod machine;
mod peel;
mod pointing;
mod range_wording;
mod repetition;
mod search;
mod separate;
mod settling;
mod subject;
mod surface;
mod surprise;
mod table_wording;
mod trajectory;
mod unfolding;
mod wording;
mod work;

pub use activity::Activity;
pub use behaviour::{Behaviour, Kind, Velocity};
pub use cells::Picture;
pub use census::{Census, Outcome, Tally, census, census_since};
pub use changes::Changes;
pub use collection::{Collection, Exhibit, Framing, Wonder};
pub use explain::{Explanation, Neighbour, Reason, explain, explain_on};
pub use identify::{Identity, identify};
pub use library::{Category, Entry, Library, LibraryError};
pub use pointing::{cell_in, identify_at, near};
pub use range_wording::{sum_in_words, sums_in_words};
pub use repetition::{Repetition, repetition, step_back};
pub use subject::Refusal;
pub use surface::parts_on_grid;
pub use surprise::surprising_rule;
pub use wording::{cell_states, empty_board, possible_counts};
