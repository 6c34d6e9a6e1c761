//! All that the page decides: [`Event`]s in, [`Effect`]s out.
//!
//! The [`Editor`] has no browser, no clock and nothing `async`. Whatever takes time is an effect
//! that names a request, and ends as an event that names it again. Waiting is therefore a state,
//! and what happens when two things overlap is a `match` arm that a native test can reach.
//!
//! Each module holds one part of the state, with the methods of `Editor` that work on it. The page
//! only ever borrows the editor to read it, so its public fields change through
//! [`Editor::handle`] alone.

mod action;
mod analysis;
mod board;
pub mod camera;
mod dispatch;
mod editor;
mod effect;
mod event;
mod figure;
mod file;
pub mod grids;
mod input;
mod labels;
mod layout;
mod notices;
pub mod numbers;
mod playback;
mod presenting;
mod recovery;
mod settings;
mod shared;
pub mod speed;
mod starters;
mod storage;
mod tasks;
mod tools;
mod viewpoint;

pub use action::Action;
pub use analysis::{Analyst, Finding};
pub use board::Raster;
pub use editor::{Editor, Visit};
pub use effect::{Effect, Note, Timer, WorkerId, WorkerKind};
pub use event::{Event, Screen, WorkerFailure};
pub use figure::{embed_code, player_address};
pub use file::HostFile;
pub use input::{Input, ListInput};
pub use layout::{Dialog, Menu, Panel};
pub use notices::sentence;
pub use settings::{Setting, Theme};
pub use shared::Shared;
pub use starters::{STARTERS, Starter};
pub use storage::Unsaved;
pub use tasks::{Choice, Link, Picture, Preview, Task};
pub use tools::{Device, Pointer, PointerInput, Tool};
pub use viewpoint::Cover;
