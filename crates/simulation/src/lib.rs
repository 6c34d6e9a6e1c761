//! One open document: commands in, frames out.
pub mod protocol;
