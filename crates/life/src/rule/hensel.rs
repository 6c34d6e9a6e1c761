//! Hensel's letters, which name the arrangements of neighbours up to rotation and reflection.

use super::table::{CENTRE, E, N, NE, NW, Neighbourhood, S, SE, SW, W};

/// One arrangement for each letter, for 1 to 4 living neighbours, in alphabetical order.
const SHAPES: [&[(char, usize)]; 5] = [
    &[],
    &[('c', NE), ('e', N)],
    &[
        ('a', N | NE),
        ('c', NE | SE),
        ('e', N | E),
        ('i', N | S),
        ('k', N | SE),
        ('n', NE | SW),
    ],
    &[
        ('a', N | NE | E),
        ('c', NE | SE | SW),
        ('e', N | E | S),
        ('i', N | NE | NW),
        ('j', N | NE | W),
        ('k', N | E | SW),
        ('n', N | NE | SE),
        ('q', N | NE | SW),
        ('r', N | NE | S),
        ('y', N | SE | SW),
    ],
    &[
        ('a', N | NE | E | SE),
        ('c', NE | SE | SW | NW),
        ('e', N | E | S | W),
        ('i', N | NE | SE | S),
        ('j', N | NE | S | W),
        ('k', N | NE | SE | W),
        ('n', N | NE | SE | NW),
        ('q', N | NE | E | SW),
        ('r', N | NE | E | S),
        ('t', N | NE | S | NW),
        ('w', N | NE | SW | W),
        ('y', N | NE | SE | SW),
        ('z', N | NE | S | SW),
    ],
];

/// The neighbours, clockwise.
const RING: [usize; 8] = [N, NE, E, SE, S, SW, W, NW];

/// Whether any count has this letter.
pub(super) fn is_letter(letter: char) -> bool {
    letters(4).any(|(known, _)| known == letter)
}

/// The letters for `count` living neighbours, each with one arrangement that it names. Above 4, a
/// letter names the complement of what it does for `8 - count`.
pub(super) fn letters(count: u8) -> impl Iterator<Item = (char, usize)> {
    let (row, flip) = match count {
        0..=4 => (count, 0),
        _ => (8 - count, Neighbourhood::Moore.mask()),
    };
    SHAPES[usize::from(row)]
        .iter()
        .map(move |&(letter, shape)| (letter, shape ^ flip))
}

/// The eight rotations and reflections of a table index.
pub(super) fn symmetries(index: usize) -> impl Iterator<Item = usize> {
    (0..8).map(move |symmetry| {
        let turn = symmetry & 6;
        let mirrored = symmetry & 1 == 1;
        (0..8)
            .filter(|&place| index & RING[place] != 0)
            .map(|place| RING[(turn + if mirrored { 8 - place } else { place }) % 8])
            .fold(index & CENTRE, |image, bit| image | bit)
    })
}
