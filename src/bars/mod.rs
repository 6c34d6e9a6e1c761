//! The bars round the board, and what floats over it.

mod counters;
mod file_inputs;
mod go_to;
mod graph;
mod hint;
mod navigation;
mod notice_area;
mod player;
mod printed_caption;
mod readout;
mod speed_slider;
mod starters;
mod state_picker;
mod timeline;
mod toolbar;
mod transport;
mod view_controls;

pub use file_inputs::FileInputs;
pub use navigation::Navigation;
pub use notice_area::NoticeArea;
pub use player::Player;
pub use printed_caption::PrintedCaption;
pub use readout::Readout;
pub use starters::Starters;
pub use toolbar::Toolbar;
pub use transport::Transport;
pub use view_controls::ViewControls;
