//! The bars round the board, and what floats over it.

mod buttons;
mod choices;
mod counters;
mod file_inputs;
mod form;
mod go_to;
mod hint;
pub mod markup;
mod name_field;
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

pub use buttons::{ActionButton, Button, Icon, buttons, icon_button, text_button};
pub use choices::{Checkbox, Radios};
pub use file_inputs::FileInputs;
pub use form::{Form, Number};
pub use name_field::name_field;
pub use navigation::{FileButtons, Navigation};
pub use notice_area::NoticeArea;
pub use player::Player;
pub use readout::Readout;
pub use toolbar::Toolbar;
pub use transport::Transport;
pub use view_controls::ViewControls;
pub use waiting::Wait;
