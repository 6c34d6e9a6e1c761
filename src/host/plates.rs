//! Labels as a picture needs them. The browser draws their letters, so any alphabet will do.

use life::Label;
use pictures::Plate;

use super::letters::{opacities, sheet};

/// In pixels, as on the board.
const WIDEST: u32 = 208;
/// A picture that is narrower than this cuts its labels off.
const NARROWEST: u32 = 60;

/// `room` is the width of the picture, in pixels.
pub fn plate_of(label: &Label, room: u32) -> Option<Plate> {
    let font = format!("{}px {}", Plate::FONT_SIZE, Plate::FONT_FAMILY);
    let ruler = sheet(1, 1, &font)?;
    let width_of = |text: &str| {
        ruler
            .measure_text(text)
            .map_or(0, |it| it.width().ceil() as u32)
            + 2 * Plate::MARGIN
    };
    let lines = wrapped(&label.text, |line| {
        width_of(line) <= room.clamp(NARROWEST, WIDEST)
    });
    let mut plate = Plate {
        cell: label.cell,
        width: lines.iter().map(|line| width_of(line)).max()?,
        lines,
        coverage: Vec::new(),
    };
    let context = sheet(plate.width, plate.height(), &font)?;
    context.set_text_align("center");
    for (line, baseline) in plate.baselines() {
        context
            .fill_text(line, f64::from(plate.width) / 2.0, baseline.into())
            .ok()?;
    }
    plate.coverage = opacities(&context, plate.width, plate.height())?;
    Some(plate)
}

/// Breaks a text into lines that fit: at spaces, and within a word only if that fills a line alone.
fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for sign in text.chars() {
        line.push(sign);
        if !fits(&line) {
            let end = line.rfind(' ').unwrap_or(line.len() - sign.len_utf8());
            let rest = line.split_off(end).trim_start().to_owned();
            lines.push(std::mem::replace(&mut line, rest));
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_within_a_word_only_if_it_is_too_long() {
        let lines = |text| wrapped(text, |line| line.chars().count() <= 9);
        assert_eq!(
            lines("this eats the glider"),
            ["this eats", "the", "glider"]
        );
        assert_eq!(lines("a péntadecathlon"), ["a", "péntadeca", "thlon"]);
    }
}
