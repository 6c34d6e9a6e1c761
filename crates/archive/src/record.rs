//! A stored board, in two parts: a small [`Summary`] for lists, and its [`Contents`].

use life::geometry::{self, MAX_GENERATION};
use life::{About, Board, Document, Generation, Label, Pattern, Rule};
use serde::{Deserialize, Serialize};

use crate::saved_view::{SavedView, ViewOfFormat1};
use crate::version::{FORMAT_1, FORMAT_2, Unreadable, append, decode, decode_start, encode, take};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub document: Document,
    pub timeline: Timeline,
}

/// Enough to find every generation that the board has passed through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    /// The board as it was before it first ran, unless that is the document's.
    pub start: Option<Board>,
    /// The board after each later edit, in order. Some may lie after the document's.
    pub edits: Vec<Board>,
    /// Whether edits before the first of those have been left out.
    pub has_gap: bool,
    /// The last generation reached.
    pub end: Generation,
}

impl Timeline {
    fn boards_mut(&mut self) -> impl Iterator<Item = &mut Board> {
        self.start.iter_mut().chain(&mut self.edits)
    }
}

impl Contents {
    /// With a rule table or labels they take format 2, which does not repeat a table for every edit.
    /// A list then tells, for each board of the timeline, whether its true rule is that of the one
    /// before. Any labels come last.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut brief = self.timeline.clone();
        let mut before = self.document.board.rule.clone();
        let (mut has_table, mut repeats) = (before.tree().is_some(), Vec::new());
        for board in brief.boards_mut() {
            has_table |= board.rule.tree().is_some();
            repeats.push(board.rule == before);
            if board.rule == before {
                board.rule = Rule::default();
            } else {
                before = board.rule.clone();
            }
        }
        let (Document { board, about }, timeline) = (&self.document, &self.timeline);
        let has_labels = !about.labels.is_empty() || about.has_adopted_labels;
        let (version, timeline) = match has_table || has_labels {
            true => (FORMAT_2, &brief),
            false => (FORMAT_1, timeline),
        };
        let fields = (board, &about.name, &about.author, &about.comments, timeline);
        let mut bytes = encode(version, &fields);
        if version == FORMAT_2 {
            append(&mut bytes, &repeats);
        }
        if has_labels {
            append(&mut bytes, &(&about.labels, about.has_adopted_labels));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let version = match bytes.first() {
            Some(&FORMAT_1) => FORMAT_1,
            _ => FORMAT_2,
        };
        let ((board, name, author, comments, timeline), rest) = decode_start(version, bytes)?;
        let (repeats, rest): (Vec<bool>, &[u8]) = match version {
            FORMAT_1 => Default::default(),
            _ => take(rest)?,
        };
        let (labels, has_adopted_labels) = match rest {
            [] => Default::default(),
            _ => take(rest)?.0,
        };
        let about = About {
            name,
            author,
            comments,
            labels,
            has_adopted_labels,
        };
        let document = Document { board, about };
        let mut contents = Self { document, timeline };
        let mut before = &contents.document.board.rule;
        for (board, is_repeat) in contents.timeline.boards_mut().zip(repeats) {
            if is_repeat {
                board.rule = before.clone();
            }
            before = &board.rule;
        }
        let (board, timeline) = (&contents.document.board, &contents.timeline);
        let start = timeline.start.as_ref().unwrap_or(board);
        let boards = || [start].into_iter().chain(&timeline.edits);
        let is_sound = boards()
            .chain([board])
            .all(|board| board.is_sound() && board.generation <= timeline.end)
            && boards().is_sorted_by(|a, b| a.generation < b.generation)
            && board.generation >= start.generation
            && timeline.end <= MAX_GENERATION
            && Label::are_sound(&contents.document.about.labels);
        is_sound.then_some(contents).ok_or(Unreadable::Damaged)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary<View = SavedView> {
    /// Empty if the board has none.
    pub name: String,
    /// Milliseconds since 1970 began, UTC.
    pub saved_at: u64,
    pub view: View,
    pub generation: Generation,
    /// In decimal digits.
    pub population: String,
    pub thumbnail: Thumbnail,
}

impl Summary {
    /// What a list calls the board.
    pub fn title(&self) -> &str {
        if self.name.is_empty() {
            "Untitled"
        } else {
            &self.name
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        encode(FORMAT_2, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let summary: Self = match decode::<Summary<ViewOfFormat1>>(FORMAT_1, bytes) {
            Ok(old) => Self {
                name: old.name,
                saved_at: old.saved_at,
                view: old.view.into(),
                generation: old.generation,
                population: old.population,
                thumbnail: old.thumbnail,
            },
            Err(_) => decode(FORMAT_2, bytes)?,
        };
        let is_sound = summary.population.bytes().all(|byte| byte.is_ascii_digit());
        is_sound.then_some(summary).ok_or(Unreadable::Damaged)
    }
}

/// A whole pattern in a small square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumbnail {
    pub side: u8,
    /// Row by row: how full each sample's square is, from 0 to 255.
    #[serde(with = "serde_bytes")]
    pub shades: Vec<u8>,
}

impl Thumbnail {
    pub fn of(pattern: &Pattern) -> Self {
        let Some(bounds) = pattern.bounds() else {
            return Self::default();
        };
        let side = bounds.width().max(bounds.height()).max(6);
        let square = life::Rect::new(
            bounds.centre() - life::Point::new(side / 2, side / 2),
            side,
            side,
        );
        let view = geometry::View::of(square.grown(1 + side / 16), 64);
        let mut shades = pattern.draw(view);
        if view.scale == 0 {
            shades
                .iter_mut()
                .for_each(|state| *state = state.saturating_mul(255));
        }
        Self {
            side: view.columns as u8,
            shades,
        }
    }
}

/// The bytes of a stored board's two parts, which need not be readable to be passed on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(with = "serde_bytes")]
    pub summary: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub contents: Vec<u8>,
}

/// Stored boards in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection(pub Vec<Record>);

impl Collection {
    const SIGNATURE: &[u8] = b"Lifeboard boards\n";

    /// Whether a file claims to be one, though it may be damaged.
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(Self::SIGNATURE)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [Self::SIGNATURE, &encode(FORMAT_1, &self.0)].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        decode(
            FORMAT_1,
            bytes
                .strip_prefix(Self::SIGNATURE)
                .ok_or(Unreadable::NoCollection)?,
        )
        .map(Self)
    }
}
