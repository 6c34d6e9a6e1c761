//! One open document: commands in, frames out.
