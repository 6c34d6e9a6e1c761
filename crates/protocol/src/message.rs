//! What all messages share.

use life::{Document, Point};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The number of a request. It rises with each one, from 1, for as long as the page is open.
pub type RequestId = u64;

/// A request, or a reply to one. What the simulation says unasked, such as the frames of a run,
/// names the last request that it has carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message<Body> {
    pub request: RequestId,
    pub body: Body,
}

impl<Body> Message<Body> {
    pub fn to_bytes(&self) -> Vec<u8>
    where
        Body: Serialize,
    {
        encode(self)
    }

    /// # Panics
    ///
    /// If the bytes are not those of such a message from the same build.
    pub fn from_bytes(bytes: &[u8]) -> Self
    where
        Body: DeserializeOwned,
    {
        decode(bytes)
    }
}

/// Tells which versions of the document are one board in My boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StorageId {
    /// The request that began the board.
    pub request: RequestId,
    /// Whether these are instead the earlier versions of the board that this request replaced.
    /// They are stored apart from it, so that Undo never takes apart a board that was left.
    pub is_past: bool,
}

impl StorageId {
    pub fn begun_by(request: RequestId) -> Self {
        Self {
            request,
            is_past: false,
        }
    }
}

/// A [`Document`] that the page passes on without looking inside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackedDocument {
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Living cells under Conway's rule. It is the one kind that the page can make by itself.
    Cells(Vec<Point>),
}

impl PackedDocument {
    pub fn new(document: &Document) -> Self {
        Self::Bytes(encode(document))
    }

    pub fn unpack(&self) -> Document {
        match self {
            Self::Bytes(bytes) => decode(bytes),
            Self::Cells(cells) => {
                let mut document = Document::default();
                document.board.pattern = cells.iter().map(|&cell| (cell, 1)).collect();
                document
            }
        }
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(value).expect("messages hold only plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both sides are of one build")
}
