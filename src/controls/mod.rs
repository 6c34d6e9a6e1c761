//! The bars round the board, and what floats over it.

mod buttons;
mod counters;
mod file_inputs;
mod go_to;
mod navigation;
mod notice_area;
mod player;
mod readout;
mod speed_slider;
mod state_picker;
mod timeline;
mod toolbar;
mod transport;
mod view_controls;
mod waiting;

pub use buttons::{
    ActionButton, Checkbox, CloseButton, Icon, NumberField, Radios, buttons, icon_button,
    text_button,
};
pub use file_inputs::FileInputs;
pub use navigation::{FileButtons, Navigation};
pub use notice_area::NoticeArea;
pub use player::Player;
pub use readout::Readout;
pub use toolbar::Toolbar;
pub use transport::Transport;
pub use view_controls::ViewControls;
pub use waiting::Wait;
