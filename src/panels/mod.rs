//! The side panel, which is a bottom sheet on a phone, the dialogs, and the Inspector's card.

mod arrangements;
mod block;
mod census;
mod collection;
mod deferred;
mod dialogs;
mod embed;
mod facts;
mod fill;
mod framing;
mod help;
mod inspector;
mod label;
mod laws;
mod library;
mod my_boards;
mod new_board;
mod offer;
mod pattern;
mod picture;
mod preview;
mod projector;
mod range_laws;
mod rule_editor;
mod rule_table;
mod rules;
mod save;
mod scene;
mod settings;
mod share;
mod side_panel;
mod text;

pub use deferred::{Dialogs, IconLayer, InspectorCard, PanelsDownload, Projector, SidePanel};
