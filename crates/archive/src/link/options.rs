//! The fields that may follow the pattern of any link.

use life::{Label, LabelError, Point};
use percent_encoding::percent_decode_str;

use super::{LinkError, Opened};
use crate::OptionError;

/// The parts between the `&`s, decoded.
pub(super) fn fields(text: &str) -> impl Iterator<Item = String> {
    let filled = text.split('&').filter(|field| !field.is_empty());
    filled.map(|field| percent_decode_str(field).decode_utf8_lossy().into_owned())
}

/// An option takes the place of whatever the pattern itself has asked for.
pub(super) fn apply(field: &str, opened: &mut Opened) -> Result<(), LinkError> {
    let about = &mut opened.reading.document.about;
    match field.split_once('=') {
        Some(("name", name)) => name.clone_into(&mut about.name),
        Some(("label", _)) if about.labels.len() >= Label::MOST => Err(LabelError::TooMany)?,
        Some(("label", value)) => {
            let expected = "a column, a row and a text, as in label=4,-2,eater";
            let (cell, text) =
                placed(value).ok_or(OptionError::WrongValue("label".to_owned(), expected))?;
            about.labels.push(Label::new(cell, text)?);
        }
        Some((name, value)) => opened.figure.set(name, Some(value))?,
        None => opened.figure.set(field, None)?,
    }
    Ok(())
}

fn placed(value: &str) -> Option<(Point, &str)> {
    let mut parts = value.splitn(3, ',');
    let mut number = || parts.next()?.trim().parse().ok();
    Some((Point::new(number()?, number()?), parts.next()?))
}

/// An option's name is a word. Cells have other signs, or begin with the `x =` of a header.
pub(super) fn is_like_one(field: &str) -> bool {
    let name = field.split('=').next().unwrap_or_default();
    name.len() > 1 && name.bytes().all(|it| it.is_ascii_alphabetic())
}
