//! Frames as video has them: a plane of brightness, and two of colour at half the size (I420).
//!
//! A browser would do this itself, but by a formula of its own choosing, which the file would not
//! name. Players then guess it, and show other colours than the board's.

use pictures::Container;

/// The formula that is usual with the container's codec: its name in WebCodecs, and the weights of
/// red and blue.
pub fn formula(container: Container) -> (&'static str, [f32; 2]) {
    match container {
        Container::Mp4 => ("bt709", [0.2126, 0.0722]),
        Container::WebM => ("smpte170m", [0.299, 0.114]),
    }
}

/// Brightness from 16 to 235, and then blueness and redness from 16 to 240.
pub fn convert(colour: [u8; 3], container: Container) -> [u8; 3] {
    let (_, [of_red, of_blue]) = formula(container);
    let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
    let brightness = of_red * red + (1.0 - of_red - of_blue) * green + of_blue * blue;
    let excess =
        |channel: f32, weight: f32| 128.0 + 112.0 * (channel - brightness) / (1.0 - weight);
    [
        16.0 + 219.0 * brightness,
        excess(blue, of_blue),
        excess(red, of_red),
    ]
    .map(|it| it.round() as u8)
}

/// `pixels` are indices into a palette of [converted](convert) colours, in rows of an even `width`.
pub fn planes(pixels: &[u8], width: usize, palette: &[[u8; 3]]) -> Vec<u8> {
    let value = |index: u8, plane: usize| palette[usize::from(index)][plane];
    let mut planes = Vec::from_iter(pixels.iter().map(|&index| value(index, 0)));
    for plane in [1, 2] {
        for rows in pixels.chunks(2 * width) {
            let (upper, lower) = rows.split_at(width);
            let squares = std::iter::zip(upper.as_chunks().0, lower.as_chunks().0);
            planes.extend(squares.map(|(&[a, b], &[c, d])| {
                let of = |index| u16::from(value(index, plane));
                ((of(a) + of(b) + of(c) + of(d) + 2) / 4) as u8
            }));
        }
    }
    planes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn red_has_the_values_of_the_standards() {
        assert_eq!(convert([255, 0, 0], Container::Mp4), [63, 102, 240]);
        assert_eq!(convert([255, 0, 0], Container::WebM), [81, 90, 240]);
    }

    #[test]
    fn colour_is_averaged_over_squares_of_four() {
        let palette = [[1, 0, 100], [2, 40, 0]];
        assert_eq!(planes(&[0, 1, 1, 1], 2, &palette), [1, 2, 2, 2, 30, 25]);
    }
}
