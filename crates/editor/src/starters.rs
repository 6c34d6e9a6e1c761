//! A few patterns that an empty board offers to begin with. They need no library and no file.

use life::Point;
use life::analysis::Entry;
use life::geometry::{Rect, View};
use protocol::{Command, PackedDocument, Reading, RequestId};

use crate::editor::Editor;
use crate::effect::Effect;
use crate::shared::Shared;
use crate::tools::Tool;

pub struct Starter {
    pub name: &'static str,
    pub line: &'static str,
    rle: &'static str,
    /// Its card shows a square of so many cells a side, for so many generations over and over.
    pub side: u32,
    generations: u32,
}

const fn starter(
    name: &'static str,
    line: &'static str,
    side: u32,
    generations: u32,
    rle: &'static str,
) -> Starter {
    Starter {
        name,
        line,
        rle,
        side,
        generations,
    }
}

pub const STARTERS: [Starter; 5] = [
    starter(
        "Glider",
        "Five cells that walk for ever.",
        9,
        12,
        "bo$2bo$3o",
    ),
    starter(
        "Glider gun",
        "It makes gliders without end.",
        38,
        90,
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o",
    ),
    starter(
        "Pulsar",
        "It beats, three steps to a beat.",
        17,
        3,
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o",
    ),
    starter(
        "R-pentomino",
        "A tiny seed, a long storm.",
        21,
        40,
        "b2o$2o$bo",
    ),
    starter(
        "Diehard",
        "It fights on, then dies out.",
        24,
        134,
        "6bo$2o$bo3b3o",
    ),
];

impl Starter {
    /// With their middle at the origin.
    pub fn cells(&self) -> Vec<Point> {
        let entry = Entry {
            cells: self.rle.to_owned(),
            ..Entry::default()
        };
        let picture = entry.picture();
        let middle = Point::new((picture.width / 2).into(), (picture.height / 2).into());
        let cells = picture.cells.into_iter();
        cells
            .map(|(x, y)| Point::new(x.into(), y.into()) - middle)
            .collect()
    }

    /// What its card shows.
    pub fn view(&self) -> View {
        let (side, half) = (i128::from(self.side), i128::from(self.side / 2));
        View::of(Rect::new(Point::new(-half, -half), side, side), self.side)
    }
}

/// The generations that the cards play.
#[derive(Default)]
pub struct Starters {
    /// For each starter so far, the samples of each generation.
    pub previews: Vec<Shared<Vec<Vec<u8>>>>,
    asked: Option<RequestId>,
}

impl Starters {
    pub(crate) fn receive(&mut self, request: RequestId, generations: Vec<Vec<u8>>) {
        if self.asked.take_if(|asked| *asked == request).is_some() {
            self.previews.push(Shared::new(generations));
        }
    }
}

impl Editor {
    pub fn offers_starters(&self) -> bool {
        self.board.frame.population == "0"
            && self.board.bounds().is_none()
            && self.tools.tool == Tool::Draw
            && !self.tools.floating.is_held
            && self.tasks.shown().is_none()
            && !self.visit.is_embedded
    }

    /// Asks for one preview at a time, so that whatever the user does comes between them.
    pub(crate) fn preview_starters(&mut self) {
        if let Some(starter) = STARTERS.get(self.starters.previews.len())
            && self.starters.asked.is_none()
            && !self.screen.wants_no_motion
            && self.offers_starters()
            && !self.is_busy()
        {
            let cells = PackedDocument::Cells(starter.cells());
            let preview = Command::Preview(cells, starter.view(), starter.generations);
            self.starters.asked = Some(self.effects.ask(preview));
        }
    }

    pub(crate) fn start(&mut self, index: usize) {
        let Some(starter) = STARTERS.get(index) else {
            return;
        };
        let reading = Reading::plain(PackedDocument::Cells(starter.cells()));
        self.stop_opening();
        self.open_reading(reading, Some(starter.name.to_owned()));
        self.board.then_runs = true;
        self.effects.push(Effect::FocusBoard);
    }
}
