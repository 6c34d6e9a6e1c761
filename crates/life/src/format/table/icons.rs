//! The small pictures that a table's `@ICONS` gives its states.
//!
//! They change nothing that a rule does, so a [`Tree`] does not hold them. Whoever draws them reads
//! them from the tree's source. As in Golly, a part of the section that makes no sense is passed over.

use rustc_hash::FxHashMap;

use super::section;
use crate::format::source::lines;
use crate::rule::{Neighbourhood, Tree};

type Rgb = [u8; 3];

/// The sides that Golly knows. Only the largest set of a file is used, and it is scaled.
const SIDES: [usize; 3] = [7, 15, 31];

/// An icon for each state but 0.
///
/// ```
/// use life::format::{Icons, Tables};
///
/// let rule = Tables::default().rule("WireWorld")?;
/// let tree = rule.tree().unwrap();
/// let copper = Icons::of(tree).unwrap().pixels(3, 9);
/// assert_eq!((copper[0], copper[40]), (tree.colour(0), tree.colour(3)));
/// # Ok::<(), life::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Icons {
    side: usize,
    /// The icons of the states from 1 on, one below the other, in the colours that they show in.
    pixels: Vec<Rgb>,
}

/// Icons as a file gives them, one below the other. The last serves all further states.
struct Sheet {
    side: usize,
    pixels: Vec<Rgb>,
}

impl Icons {
    /// `None` if the table has none, or is hexagonal: its cells are then no squares to draw in.
    pub fn of(tree: &Tree) -> Option<Self> {
        (tree.neighbourhood() != Neighbourhood::Hexagonal).then_some(())?;
        let sheet = match tree.source() {
            Some(file) => read(section(file, "@ICONS")?, tree.states())?,
            None => built_in(tree)?,
        };
        let ground = tree.colour(0);
        let is_grey = sheet.pixels.iter().all(|[r, g, b]| r == g && g == b);
        let icons = Vec::from_iter(sheet.pixels.chunks_exact(sheet.side * sheet.side));
        let mut pixels = Vec::new();
        for state in 1..tree.states() {
            let icon = icons.get(state - 1).or(icons.last())?;
            pixels.extend(icon.iter().map(|&pixel| match pixel {
                [0, 0, 0] => ground,
                [grey, ..] if is_grey => mixed(ground, tree.colour(state as u8), grey),
                _ => pixel,
            }));
        }
        let side = sheet.side;
        Some(Self { side, pixels })
    }

    /// A state's icon, scaled to `side` rows of `side` pixels. It is empty if the state has none.
    pub fn pixels(&self, state: u8, side: usize) -> Vec<Rgb> {
        let mut icons = self.pixels.chunks(self.side * self.side);
        let Some(icon) = (usize::from(state).checked_sub(1)).and_then(|at| icons.nth(at)) else {
            return Vec::new();
        };
        let covered = |at: usize| at * self.side / side..((at + 1) * self.side).div_ceil(side);
        let average = |at: usize| {
            let (mut sum, mut count) = ([0; 3], 0);
            for y in covered(at / side) {
                for pixel in &icon[y * self.side..][covered(at % side)] {
                    sum = std::array::from_fn(|i| sum[i] + usize::from(pixel[i]));
                    count += 1;
                }
            }
            sum.map(|channel| (channel / count) as u8)
        };
        (0..side * side).map(average).collect()
    }
}

/// From `ground` at a `share` of 0 to `ink` at 255.
fn mixed(ground: Rgb, ink: Rgb, share: u8) -> Rgb {
    let part = |channel: u8, share: u8| u16::from(channel) * u16::from(share);
    std::array::from_fn(|i| ((part(ground[i], !share) + part(ink[i], share)) / 255) as u8)
}

fn read(section: &str, states: usize) -> Option<Sheet> {
    let shapes = lines(section).find_map(|line| match line.trim() {
        "circles" => Some(vec![CIRCLE]),
        "diamonds" => Some(vec![DIAMOND]),
        "hexagons" => Some(vec![HEXAGON]),
        "triangles" if states == 4 => Some(TRIANGLES.to_vec()),
        _ => None,
    });
    let sheets = section.split("XPM").skip(1).filter_map(read_xpm);
    (shapes.as_deref().map(drawn)).or_else(|| sheets.max_by_key(|sheet| sheet.side))
}

/// Its quoted lines are the sizes, the colours and then the rows of pixels.
fn read_xpm(block: &str) -> Option<Sheet> {
    let mut quoted = lines(block).filter_map(|it| it.trim().strip_prefix('"')?.split('"').next());
    let sizes = quoted
        .next()?
        .split_whitespace()
        .map_while(|it| it.parse().ok());
    let [side, height, colours, width @ 1..=2] = Vec::<usize>::from_iter(sizes.take(4))[..] else {
        return None;
    };
    let colour = |line| {
        let (symbol, definition) = str::split_at_checked(line, width)?;
        Some((symbol.as_bytes(), read_colour(definition)?))
    };
    let colours: FxHashMap<_, _> = quoted.by_ref().take(colours).filter_map(colour).collect();
    SIDES.contains(&side).then_some(())?;
    let mut pixels = Vec::new();
    for row in quoted.take(height) {
        let symbols = row.as_bytes().get(..side * width)?.chunks(width);
        pixels.extend(symbols.map(|symbol| colours.get(symbol).copied().unwrap_or_default()));
    }
    (pixels.len() >= side * side).then_some(Sheet { side, pixels })
}

/// From `c #RRGGBB`, or the same with four digits for each channel.
fn read_colour(definition: &str) -> Option<Rgb> {
    let digits = definition.split_once('#')?.1.trim();
    let channel =
        |i: usize| u8::from_str_radix(digits.get(i * digits.len() / 3..)?.get(..2)?, 16).ok();
    Some([channel(0)?, channel(1)?, channel(2)?])
}

/// Whether a point is inside. Both of its coordinates run from -15 to 15, rightwards and downwards.
type Shape = fn(i32, i32) -> bool;

const SQUARE: Shape = |_, _| true;
const CIRCLE: Shape = |x, y| x * x + y * y <= 14 * 15;
const DIAMOND: Shape = |x, y| x.abs() + y.abs() <= 15;
/// It lacks the two corners at which a cell of a hexagonal rule has no neighbour.
const HEXAGON: Shape = |x, y| (x - y).abs() <= 16;
const TRIANGLES: [Shape; 3] = [|x, y| x < y, |x, y| x > y, |x, y| x != y];

const NORTH: Shape = |x, y| is_in_arrow(-y, x);
const EAST: Shape = is_in_arrow;
const SOUTH: Shape = |x, y| is_in_arrow(y, x);
const WEST: Shape = |x, y| is_in_arrow(-x, y);

fn is_in_arrow(ahead: i32, aside: i32) -> bool {
    aside.abs() <= if ahead < 0 { 5 } else { 15 - ahead }
}

fn drawn(shapes: &[Shape]) -> Sheet {
    let points = || (-15..=15).flat_map(|y| (-15..=15).map(move |x| (x, y)));
    let pixels =
        |shape: &Shape| Vec::from_iter(points().map(|(x, y)| [255 * u8::from(shape(x, y)); 3]));
    Sheet {
        side: 31,
        pixels: shapes.iter().flat_map(pixels).collect(),
    }
}

fn built_in(tree: &Tree) -> Option<Sheet> {
    Some(drawn(&match &*tree.name {
        "WireWorld" => vec![CIRCLE],
        "Langtons-Ant" => [&[SQUARE], &[NORTH, EAST, SOUTH, WEST].repeat(2)[..]].concat(),
        "JvN29" => [
            &[CIRCLE; 8],
            &[EAST, NORTH, WEST, SOUTH].repeat(4)[..],
            &[DIAMOND],
        ]
        .concat(),
        _ => return None,
    }))
}
