//! What users keep: stored boards, collections of them, and links. Every later release must open
//! all of it, so each starts with its format's version, and `tests/samples` holds one of each
//! version. `docs/stored-formats.md` gives the layouts.

pub mod link;
mod outlook;
mod parting;
mod record;

pub use outlook::Outlook;
pub use parting::{Parting, Stroke};
pub use record::{Collection, Contents, Record, Summary, Thumbnail, Timeline, Unreadable};
