//! `LABEL X Y ZOOM "text"`, whose coordinates count from the top left of the file's pattern.

use super::words::{self, Word, quoted};
use crate::{About, Label, LabelError, Point};

/// LifeViewer draws a label at its normal size at this zoom, and fades it out far from that.
const WRITTEN_ZOOM: u32 = 8;

struct Command<'a> {
    words: &'a [Word<'a>],
    /// Its cell is as the file has it.
    label: Result<Label, LabelError>,
}

fn commands<'a>(words: &'a [Word<'a>]) -> impl Iterator<Item = Command<'a>> {
    let mut count = 0;
    (0..words.len()).filter_map(move |at| {
        let [keyword, x, y, zoom, next, ..] = &words[at..] else {
            return None;
        };
        keyword.is("LABEL").then(|| zoom.number())??;
        let words = words.get(at..at + 5 + usize::from(next.is("FIXED")))?;
        let cell = Point::new(x.coordinate()?, y.coordinate()?);
        let mut label = Label::new(cell, &words.last()?.unquoted()?);
        count += usize::from(label.is_ok());
        if count > Label::MOST {
            label = Err(LabelError::TooMany);
        }
        Some(Command { words, label })
    })
}

/// Makes labels of the commands, and gives a warning if that leaves any out.
pub(in crate::format) fn adopt_labels(about: &mut About, origin: Point) -> Option<String> {
    let mut fault = None;
    for Command { label, .. } in commands(&words::of_scripts(&about.comments)) {
        match label.and_then(|it| Label::new(origin + it.cell, &it.text)) {
            Ok(label) => about.labels.push(label),
            Err(LabelError::Empty) => {}
            Err(error) => _ = fault.get_or_insert(error),
        }
    }
    about.has_adopted_labels = !about.labels.is_empty();
    fault.map(|fault| format!("Not all of the file's labels are shown: {fault}."))
}

/// The comments, with a command for each of the board's labels. One that came from a command stays
/// in its place, as the commands before it may give its colour and its size.
pub(in crate::format) fn comments_with_labels(about: &About, origin: Point) -> Vec<String> {
    let words = words::of_scripts(&about.comments);
    let (mut unwritten, mut changes) = (Vec::from_iter(&about.labels), Vec::new());
    for Command { words, label } in commands(&words).filter(|_| about.has_adopted_labels) {
        let Ok(Label { cell, text }) = label else {
            continue;
        };
        match unwritten.iter().position(|label| label.text == text) {
            Some(at) => {
                let now = unwritten.remove(at).cell - origin;
                let moves = [(&words[1], now.x), (&words[2], now.y)].into_iter();
                let moves = moves.filter(|_| now != cell);
                changes.extend(moves.map(|(word, to)| (word, to.to_string())));
            }
            None => changes.extend(words.iter().map(|word| (word, String::new()))),
        }
    }
    let mut comments = words::replaced(&about.comments, changes);
    comments.extend(unwritten.into_iter().map(|label| {
        let (Point { x, y }, text) = (label.cell - origin, quoted(&label.text));
        format!("[[ LABEL {x} {y} {WRITTEN_ZOOM} {text} ]]")
    }));
    comments
}
