//! The messages between the page and its workers.
//!
//! The page numbers its requests, and every reply names the request that it answers, so no answer
//! can be taken for another's. Each [`Message`] travels as one transferred `ArrayBuffer`.
//! The user's files, and those that jobs make, travel beside the messages.
//!
//! | Worker | Takes | Gives |
//! |---|---|---|
//! | simulation | [`Command`] | [`Reply`] |
//! | jobs | [`Job`] | [`JobReply`] |
//! | picture | [`PictureJob`] | [`JobReply`] |
//! | analysis | [`AnalysisRequest`] | [`Answer`] |

mod analysis;
mod command;
mod insight;
mod job;
mod message;
mod reply;

pub use analysis::*;
pub use command::*;
pub use insight::*;
pub use job::*;
pub use message::*;
pub use reply::*;
