//! The kinds of task, and what each is called.

use archive::SavedView;
use life::Point;
use life::analysis::Framing;
use life::format::Format;
use pictures::{Kind, Scene};

#[derive(Clone, Debug)]
pub enum Task {
    Open {
        name: String,
        /// How to show it, if it is a wonder.
        show: Option<(Framing, u32)>,
    },
    OpenLink,
    FindTable,
    Import,
    ReadClipboard,
    Paste {
        /// Where the middle of the cells goes, if they float.
        centre: Point,
        /// Of the library's pattern, if it is a stamp.
        name: Option<String>,
    },
    Save(Format),
    /// In this format, or else in the one that suits the clipboard.
    Copy(Option<Format>),
    Share(SavedView),
    Picture(Scene, Kind),
    Preview(Scene, Kind),
    SaveGraph,
}

impl Task {
    /// What its progress is called.
    pub fn label(&self) -> String {
        match self {
            Self::Open { name, .. }
            | Self::Paste {
                name: Some(name), ..
            } => format!("Opening {name}"),
            Self::OpenLink => "Opening the link".to_owned(),
            Self::FindTable => "Finding the rule".to_owned(),
            Self::Import => "Reading the boards".to_owned(),
            Self::ReadClipboard => "Reading the clipboard".to_owned(),
            Self::Paste { .. } => "Opening the pasted text".to_owned(),
            Self::Save(format) => format!("Saving as {}", format.name()),
            Self::Copy(_) => "Copying".to_owned(),
            Self::Share(_) => "Making the link".to_owned(),
            Self::Picture(..) | Self::Preview(..) => "Making the picture".to_owned(),
            Self::SaveGraph => "Saving the graph".to_owned(),
        }
    }

    /// What cannot be done, if it fails.
    pub(super) fn aim(&self) -> String {
        match self {
            Self::Open { name, .. }
            | Self::Paste {
                name: Some(name), ..
            } => format!("open {name}"),
            Self::OpenLink => "open the link".to_owned(),
            Self::FindTable => "set the rule".to_owned(),
            Self::Import => "import the file".to_owned(),
            Self::ReadClipboard => "paste".to_owned(),
            Self::Paste { .. } => "open the pasted text".to_owned(),
            Self::Save(_) => "save the board".to_owned(),
            Self::Copy(_) => "copy the cells for other programs".to_owned(),
            Self::Share(_) => "make the link".to_owned(),
            Self::Picture(..) | Self::Preview(..) => "make the picture".to_owned(),
            Self::SaveGraph => "save the graph".to_owned(),
        }
    }
}
