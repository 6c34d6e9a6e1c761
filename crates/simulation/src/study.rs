//! The messages between the page and the analysis worker, which answers one question at a time. To
//! cancel is to terminate it.

use life::analysis::{self, Behaviour, Identity, Library, Outcome, Refusal, Tally};
use life::{Board, Generation, Point, Rect};
use serde::{Deserialize, Serialize};

use crate::protocol::PackedDocument;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    pub question: Question,
    /// It holds at least the cells in [`Question::area`].
    pub document: PackedDocument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// What is the object at or beside this cell?
    ObjectAt(Point),
    /// What are the cells in this rectangle, taken together?
    ObjectIn(Rect),
    Census,
}

/// Anything but `Progress` ends the study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The share of the budget that has been used.
    Progress(f32),
    /// `None` if there are no cells there.
    Object(Option<Box<Identity>>),
    Settled(Ash),
    NotSettled {
        reached: Generation,
        growth: Option<Behaviour>,
    },
    Refused(String),
}

/// A census without its board, which the page has no use for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ash {
    pub generation: Generation,
    pub objects: Vec<Tally>,
    pub csv: String,
}

impl Question {
    /// The part of the board that the answer depends on.
    pub fn area(self) -> Rect {
        match self {
            Self::ObjectAt(cell) => Rect::new(cell, 1, 1).grown(analysis::POINTING_RADIUS),
            Self::ObjectIn(area) => area,
            Self::Census => Rect::PLANE,
        }
    }

    pub fn answer(
        self,
        board: &Board,
        library: &Library,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Answer, Refusal> {
        let object = |identity: Option<Identity>| Answer::Object(identity.map(Box::new));
        Ok(match self {
            Self::ObjectAt(cell) => object(analysis::identify_at(board, cell, library, progress)?),
            Self::ObjectIn(_) if board.is_extinct() => object(None),
            Self::ObjectIn(_) => object(Some(analysis::identify(board, library, progress)?)),
            Self::Census => match analysis::census(board, library, progress)? {
                Outcome::NotSettled { reached, growth } => Answer::NotSettled { reached, growth },
                Outcome::Settled(census) => Answer::Settled(Ash {
                    generation: census.board.generation,
                    csv: census.to_csv(),
                    objects: census.objects,
                }),
            },
        })
    }
}
