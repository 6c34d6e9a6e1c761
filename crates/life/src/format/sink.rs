//! Where writers put their text, and the limits on how much.

use std::{fmt, iter};

use rustc_hash::FxHashMap;

use super::{Format, MAX_LISTED_CELLS, MAX_TEXT_BYTES, WriteError};
use crate::Pattern;
use crate::pattern::{Node, NodeId};

/// The most occupied 16×16 squares that are listed cell by cell. They may all lie in one row, and
/// a row of them is held in memory while it is written.
const MAX_LISTED_LEAVES: u64 = 8_000_000;

pub(super) struct Sink {
    text: String,
    format: Format,
}

impl Sink {
    /// Refuses at once a pattern that only a tree can hold.
    pub fn new(format: Format, pattern: &Pattern) -> Result<Self, WriteError> {
        if format != Format::Macrocell
            && (pattern.root().weight() > MAX_LISTED_CELLS as f64
                || leaf_count(pattern.root(), &mut FxHashMap::default()) > MAX_LISTED_LEAVES)
        {
            return Err(WriteError::TooLarge(format));
        }
        let text = String::new();
        Ok(Self { text, format })
    }

    pub fn check_room(&self, bytes: i128) -> Result<(), WriteError> {
        match self.format {
            _ if self.text.len() as i128 + bytes <= MAX_TEXT_BYTES as i128 => Ok(()),
            Format::Macrocell => Err(WriteError::TooLargeForAny),
            format => Err(WriteError::TooLarge(format)),
        }
    }

    pub fn push(&mut self, text: &str) -> Result<(), WriteError> {
        self.repeat(text, 1)
    }

    pub fn repeat(&mut self, text: &str, times: i128) -> Result<(), WriteError> {
        self.check_room(text.len() as i128 * times)?;
        self.text.extend(iter::repeat_n(text, times as usize));
        Ok(())
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<(), WriteError> {
        fmt::write(&mut self.text, text).expect("a string takes any text");
        self.check_room(0)
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// How many leaves hold cells, with a shared one counted for each place where it lies.
fn leaf_count(node: &Node, done: &mut FxHashMap<NodeId, u64>) -> u64 {
    if node.is_empty() || node.as_leaf().is_some() {
        return u64::from(!node.is_empty());
    }
    if let Some(&known) = done.get(&node.id()) {
        return known;
    }
    let counts = node.quarters().iter().map(|it| leaf_count(it, done));
    let count = counts.fold(0, u64::saturating_add);
    done.insert(node.id(), count);
    count
}
