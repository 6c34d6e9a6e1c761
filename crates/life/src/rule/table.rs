//! A cell and its neighbours as nine bits, and truth tables over them.
//!
//! ```text
//! NW N NE      256 128 64
//!  W C E        32  16  8
//! SW S SE        4   2  1
//! ```

pub(super) const NW: usize = 256;
pub(super) const N: usize = 128;
pub(super) const NE: usize = 64;
pub(super) const W: usize = 32;
/// The middle cell's bit in an index of a [`Table`].
pub const CENTRE: usize = 16;
pub(super) const E: usize = 8;
pub(super) const SW: usize = 4;
pub(super) const S: usize = 2;
pub(super) const SE: usize = 1;

/// Whether a cell is living in the next generation, for each of the 512 ways to fill its 3×3 block.
///
/// ```
/// let life = life::Rule::default().table(0);
/// assert!(life.get(0b111_000_000)); // three living cells above a dead one
/// assert!(!life.get(0b000_010_000)); // a living cell alone
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table([u64; 8]);

impl Table {
    /// How many entries a table has.
    pub const LEN: usize = 512;

    /// The table whose entry `index` is `lives(index)`.
    pub fn from_fn(mut lives: impl FnMut(usize) -> bool) -> Self {
        let mut words = [0; 8];
        for index in 0..Self::LEN {
            words[index / 64] |= u64::from(lives(index)) << (index % 64);
        }
        Self(words)
    }

    /// The bits of `index`, highest first, are the cells NW N NE W C E SW S SE.
    pub const fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// The table that gives the opposite answers.
    pub(super) fn with_output_inverted(self) -> Self {
        Self(self.0.map(|word| !word))
    }

    /// The table that takes dead cells for living ones: entry `i` moves to `511 - i`.
    pub(super) fn with_input_inverted(mut self) -> Self {
        self.0.reverse();
        Self(self.0.map(u64::reverse_bits))
    }
}

/// Which of the eight cells round a cell are its neighbours.
///
/// ```
/// use life::rule::{Neighbourhood, Rule};
///
/// let rule: Rule = "B2/S34H".parse()?;
/// assert_eq!(rule.neighbourhood(), Neighbourhood::Hexagonal);
/// assert_eq!(rule.neighbourhood().size(), 6);
/// # Ok::<(), life::rule::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Neighbourhood {
    /// All eight.
    Moore,
    /// All but north-east and south-west.
    Hexagonal,
    /// North, east, south and west.
    VonNeumann,
    /// North-west, north and north-east, as in Wolfram's rules.
    RowAbove,
}

impl Neighbourhood {
    /// The neighbours, as bits of an index into a [`Table`].
    pub const fn mask(self) -> usize {
        match self {
            Self::Moore => NW | N | NE | W | E | SW | S | SE,
            Self::Hexagonal => NW | N | W | E | S | SE,
            Self::VonNeumann => N | W | E | S,
            Self::RowAbove => NW | N | NE,
        }
    }

    /// How many neighbours a cell has.
    pub const fn size(self) -> u8 {
        self.count(usize::MAX)
    }

    /// How many neighbours are living in this entry of a table.
    pub(super) const fn count(self, index: usize) -> u8 {
        (index & self.mask()).count_ones() as u8
    }

    pub(super) const fn suffix(self) -> &'static str {
        match self {
            Self::Moore | Self::RowAbove => "",
            Self::Hexagonal => "H",
            Self::VonNeumann => "V",
        }
    }
}

/// The two halves of a rule: when a dead cell is born, and when a living cell survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Condition {
    Birth,
    Survival,
}

impl Condition {
    /// The centre cell's bit in the entries that this half of a rule decides.
    pub const fn centre(self) -> usize {
        match self {
            Self::Birth => 0,
            Self::Survival => CENTRE,
        }
    }
}
