//! Buttons, forms and dialogs. They know nothing of Life, nor of the editor.

mod buttons;
mod choices;
mod form;
mod list;
mod markup;
mod name_field;
mod setback;
mod sheet;
mod text_field;
mod wait;

pub use buttons::{Button, Icon, icon_button, text_button};
pub use choices::{Checkbox, Radios};
pub use form::{Form, Number};
pub use list::list;
pub use markup::{alert, group, live, paragraph, text};
pub use name_field::name_field;
pub use setback::setback;
pub use sheet::Sheet;
pub use text_field::text_field;
pub use wait::Wait;
