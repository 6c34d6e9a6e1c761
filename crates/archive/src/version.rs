//! The byte that starts everything stored, and tells which format's layout follows.
//!
//! Each kind of data has the number of the last format that changed its layout. Older data is
//! migrated as it is read, and is replaced only when its board is next saved, in one transaction.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub const FORMAT_1: u8 = 1;

/// It has changed the view, and so summaries, unload snapshots and links. It has also brought
/// rule tables and labels, and with them a second layout for contents.
pub const FORMAT_2: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was made by a later release of Lifeboard")]
    Later,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is not a file of exported boards")]
    NoCollection,
}

pub fn encode(version: u8, value: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(&(version, value)).expect("records hold only plain data")
}

/// Adds fields that not every record of a kind has.
pub fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    bytes.extend(postcard::to_vec(value).expect("records hold only plain data"));
}

/// The value that some bytes start with, and the rest of them.
pub fn take<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Unreadable> {
    postcard::take_from_bytes(bytes).map_err(|_| Unreadable::Damaged)
}

pub fn decode<T: DeserializeOwned>(version: u8, bytes: &[u8]) -> Result<T, Unreadable> {
    decode_start(version, bytes).map(|(value, _)| value)
}

/// The value, and the bytes that follow it.
pub fn decode_start<T: DeserializeOwned>(
    version: u8,
    bytes: &[u8],
) -> Result<(T, &[u8]), Unreadable> {
    match bytes.split_first() {
        Some((&own, body)) if own == version => take(body),
        Some((&own, _)) if own > version => Err(Unreadable::Later),
        _ => Err(Unreadable::Damaged),
    }
}
