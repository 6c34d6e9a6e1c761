//! The bars round the board, and what floats over it.

mod buttons;
mod counters;
mod file_inputs;
mod go_to;
mod navigation;
mod notice_area;
mod speed_slider;
mod transport;
mod view_controls;
mod waiting;

pub use buttons::{ActionButton, Checkbox, CloseButton, Icon, Radios};
pub use file_inputs::FileInputs;
pub use navigation::{FileButtons, Navigation};
pub use notice_area::NoticeArea;
pub use transport::Transport;
pub use view_controls::ViewControls;
