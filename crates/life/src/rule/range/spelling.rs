//! Range rules as text. All three of these are Bosco's Rule:
//!
//! ```text
//! R5,C0,M1,S34..58,B34..45,NM     Larger than Life, as MCell spells it; M1 counts the middle
//! 5,34,45,34,58                   Kellie Evans's range, birth and survival
//! R5,C2,S33-57,B34-45             HROT, with lists of sums, which leave the middle out
//! ```
//!
//! As in Golly, the second is written back as the first, and the others keep their form.
//!
//! This code is in the site's first download, so its functions are marked as cold, which has them
//! built for size.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

use super::shape::cells;
use super::{RangeRule, Shape, Sums};

/// The sums of a Gaussian shape grow with the fourth power of its range.
const MAX_GAUSSIAN_RANGE: i32 = 50;

/// What is wrong with a range rule. Each message continues a sentence that begins with the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RangeFault {
    #[error(
        "is not spelled as a Larger than Life rule is, as in R5,C0,M1,S34..58,B34..45,NM or \
         R5,C2,S33-57,B34-45"
    )]
    Syntax,
    #[error("needs a range from 1 to {0}")]
    Range(i32),
    #[error("needs a number of states up to 256 after C")]
    States,
    #[error("needs {0} counts from {1} to {2}, each interval with its lower end first")]
    Sums(&'static str, i32, i32),
    #[error("needs a neighbourhood after N: one of M N C 2 B D + X * # H A 3 G @ W")]
    Shape,
    #[error("is a triangular rule, and those are not supported")]
    Triangular,
    #[error("is a Larger than Life rule, which cannot take History or Super")]
    Marked,
    #[error("needs {0} hexadecimal digits for {1}")]
    Digits(i32, &'static str),
}

/// Whether text without spaces or a grid is meant for a range rule.
pub fn is_meant(text: &str) -> bool {
    let commas = text.bytes().filter(|&it| it == b',').count();
    match text.as_bytes() {
        [b'r' | b'R', b'0'..=b'9', ..] => commas > 0,
        [b'0'..=b'9', ..] => commas == 4,
        _ => false,
    }
}

impl FromStr for RangeRule {
    type Err = RangeFault;

    #[cold]
    #[inline(never)]
    fn from_str(text: &str) -> Result<Self, RangeFault> {
        let mut text = Unread(text.as_bytes());
        let mut rule = Self {
            range: 0,
            states: 2,
            shape: Shape::Moore,
            counts_middle: None,
            birth: Vec::new(),
            survival: Vec::new(),
            digits: Vec::new(),
            multipliers: Vec::new(),
            asks_for_hexagons: false,
        };
        if text.skip("R") {
            rule.read_fields(&mut text)?;
        } else {
            (rule.range, rule.counts_middle) = (text.number("")?, Some(true));
            rule.birth.push(text.number(",")?..=text.number(",")?);
            rule.survival.push(text.number(",")?..=text.number(",")?);
        }
        if !text.0.is_empty() {
            return Err(RangeFault::Syntax);
        }
        rule.checked()
    }
}

impl RangeRule {
    /// Reads what follows the `R`.
    #[cold]
    fn read_fields(&mut self, text: &mut Unread) -> Result<(), RangeFault> {
        self.range = text.number("")?;
        self.states = match text.number(",C")? {
            states @ ..=256 => states.max(2) as u16,
            _ => return Err(RangeFault::States),
        };
        let counts_middle = text.skip(",M1");
        if counts_middle || text.skip(",M0") {
            self.counts_middle = Some(counts_middle);
            self.survival.push(text.number(",S")?..=text.number("..")?);
            self.birth.push(text.number(",B")?..=text.number("..")?);
        } else {
            (self.survival, self.birth) = (text.list(",S")?, text.list(",B")?);
        }
        if text.skip(",N") {
            self.read_shape(text)
        } else if self.counts_middle.is_some() {
            Err(RangeFault::Syntax)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn read_shape(&mut self, text: &mut Unread) -> Result<(), RangeFault> {
        let shape = Shape::ALL.iter().find(|&&it| text.skip([it as u8]));
        if matches!(shape, Some(Shape::Custom | Shape::Weighted)) {
            self.digits = text.hexadecimal_digits();
            if shape == Some(&Shape::Weighted) && text.skip(",") {
                self.multipliers = text.hexadecimal_digits();
                if self.multipliers.len() != usize::from(self.states) {
                    return Err(RangeFault::Digits(self.states.into(), "its states"));
                }
            }
            self.asks_for_hexagons = text.skip("H");
        }
        if text.skip("L") {
            return Err(RangeFault::Triangular);
        }
        self.shape = *shape.ok_or(RangeFault::Shape)?;
        Ok(())
    }

    /// Refuses what is out of bounds, and puts the sums in order.
    #[cold]
    fn checked(mut self) -> Result<Self, RangeFault> {
        let longest = match self.shape {
            Shape::Gaussian => MAX_GAUSSIAN_RANGE,
            _ => Self::MAX_RANGE,
        };
        if !(1..=longest).contains(&self.range) {
            return Err(RangeFault::Range(longest));
        }
        let (cells, digits) = (cells(self.range), self.digits.len() as i32);
        if self.shape == Shape::Custom && digits != cells / 4 {
            return Err(RangeFault::Digits(cells / 4, "its neighbourhood"));
        }
        if self.shape == Shape::Weighted && digits != cells && digits != 2 * cells {
            return Err(RangeFault::Digits(cells, "its weights, or twice as many"));
        }
        let greatest = *self.possible_sums().end();
        let middle = i32::from(self.counts_middle == Some(true) && !self.is_weighted());
        self.survival = in_order(&self.survival, "survival", middle, greatest)?;
        self.birth = in_order(&self.birth, "birth", 0, greatest)?;
        Ok(self)
    }
}

/// The same sums as rising intervals with gaps between them, if all lie within the bounds.
#[cold]
fn in_order(
    written: &Sums,
    name: &'static str,
    least: i32,
    greatest: i32,
) -> Result<Vec<RangeInclusive<i32>>, RangeFault> {
    let mut ordered: Vec<RangeInclusive<i32>> = Vec::new();
    for interval in written {
        let (mut low, mut high) = (*interval.start(), *interval.end());
        if low < least || high < low || greatest < high {
            return Err(RangeFault::Sums(name, least, greatest));
        }
        let place = ordered.iter().filter(|it| it.end() + 1 < low).count();
        while ordered.get(place).is_some_and(|it| *it.start() <= high + 1) {
            let joined = ordered.remove(place);
            (low, high) = (low.min(*joined.start()), high.max(*joined.end()));
        }
        ordered.insert(place, low..=high);
    }
    Ok(ordered)
}

/// What is left of a spelling.
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    /// Goes past `word`, in either case, if it comes next.
    fn skip(&mut self, word: impl AsRef<[u8]>) -> bool {
        let split = self.0.split_at_checked(word.as_ref().len());
        let found = split.filter(|(start, _)| start.eq_ignore_ascii_case(word.as_ref()));
        found.inspect(|(_, rest)| self.0 = rest).is_some()
    }

    fn digit(&mut self, radix: u32) -> Option<u8> {
        let (&first, rest) = self.0.split_first()?;
        let digit = char::from(first).to_digit(radix)?;
        self.0 = rest;
        Some(digit as u8)
    }

    /// Goes past `label` and a number, or past neither. A vast number is read as `i32::MAX`.
    #[cold]
    #[inline(never)]
    fn number(&mut self, label: &str) -> Result<i32, RangeFault> {
        let mut ahead = Unread(self.0);
        let first = ahead.skip(label).then(|| ahead.digit(10)).flatten();
        let mut number = i32::from(first.ok_or(RangeFault::Syntax)?);
        while let Some(digit) = ahead.digit(10) {
            number = number.saturating_mul(10).saturating_add(digit.into());
        }
        self.0 = ahead.0;
        Ok(number)
    }

    /// Goes past `label` and a list such as `2,5-9`, which may be empty.
    #[cold]
    fn list(&mut self, label: &str) -> Result<Vec<RangeInclusive<i32>>, RangeFault> {
        if !self.skip(label) {
            return Err(RangeFault::Syntax);
        }
        let mut list = Vec::new();
        while let Ok(low) = self.number(if list.is_empty() { "" } else { "," }) {
            list.push(low..=self.number("-").unwrap_or(low));
        }
        Ok(list)
    }

    fn hexadecimal_digits(&mut self) -> Vec<u8> {
        let mut digits = Vec::new();
        while let Some(digit) = self.digit(16) {
            digits.push(digit);
        }
        digits
    }
}

impl Display for RangeRule {
    #[cold]
    #[inline(never)]
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let is_hrot = self.counts_middle.is_none();
        let states = if is_hrot || self.states > 2 {
            self.states
        } else {
            0
        };
        write!(out, "R{},C{states}", self.range)?;
        if let Some(counts_middle) = self.counts_middle {
            write!(out, ",M{}", u8::from(counts_middle))?;
        }
        for (label, sums) in [(",S", &self.survival), (",B", &self.birth)] {
            out.write_str(label)?;
            for (index, interval) in sums.iter().enumerate() {
                let (low, high) = (interval.start(), interval.end());
                write!(out, "{}{low}", if index == 0 { "" } else { "," })?;
                if !is_hrot || low < high {
                    write!(out, "{}{high}", if is_hrot { "-" } else { ".." })?;
                }
            }
        }
        if !is_hrot || self.shape != Shape::Moore {
            write!(out, ",N{}", self.shape.letter())?;
        }
        for (label, digits) in [("", &self.digits), (",", &self.multipliers)] {
            for (index, digit) in digits.iter().enumerate() {
                write!(out, "{}{digit:x}", if index == 0 { label } else { "" })?;
            }
        }
        out.write_str(if self.asks_for_hexagons { "H" } else { "" })
    }
}
