//! What users keep: stored boards, collections of them, and links. Every later release must open
//! all of it, so each starts with its format's version, and `tests/samples` holds one of each
//! version. `docs/stored-formats.md` gives the layouts.

mod figure;
pub mod link;
mod record;
mod saved_view;
mod trash;
mod unload_snapshot;
mod version;

pub use figure::{Figure, OptionError};
pub use record::{Collection, Contents, Record, Summary, Thumbnail, Timeline};
pub use saved_view::{Colours, SavedView};
pub use trash::{Deleted, Trash};
pub use unload_snapshot::{Stroke, UnloadSnapshot};
pub use version::Unreadable;
