//! Reads a generation as people type it. No float is involved, so every digit counts.

use crate::geometry::{Generation, MAX_GENERATION};

/// Why a text names no generation.
///
/// ```
/// use life::generation::{self, GenerationError};
///
/// assert_eq!(generation::parse("2^121", 0), Err(GenerationError::TooFar));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerationError {
    #[error("That is not a generation. Try 1000, 1e12, 2^64 or +500.")]
    Unreadable,
    #[error("A generation is a whole number.")]
    Fractional,
    #[error("That is too far. The last generation is 2^120, about 1.3e36.")]
    TooFar,
}

use GenerationError::{Fractional, TooFar, Unreadable};

/// The generation that `text` names. With a `+` in front, it counts on from `now`.
///
/// ```
/// assert_eq!(life::generation::parse("1e6", 7), Ok(1_000_000));
/// assert_eq!(life::generation::parse("+2^10", 7), Ok(1031));
/// ```
pub fn parse(text: &str, now: Generation) -> Result<Generation, GenerationError> {
    let text = text.trim();
    let (start, text) = text.strip_prefix('+').map_or((0, text), |rest| (now, rest));
    let count = if let Some((base, exponent)) = text.split_once('^') {
        power(whole(base)?, whole(exponent)?)?
    } else {
        scientific(text)?
    };
    start
        .checked_add(count)
        .filter(|generation| *generation <= MAX_GENERATION)
        .ok_or(TooFar)
}

/// `1500`, `15e2` or `1.5e3`.
fn scientific(text: &str) -> Result<u128, GenerationError> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = whole(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let Some((units, decimals)) = mantissa.split_once('.') else {
        return whole(mantissa)?
            .checked_mul(power(10, exponent)?)
            .ok_or(TooFar);
    };
    // In much of the world `1.000` is a thousand, so without an exponent it is never read as one.
    let digits = whole(&format!("{units}{decimals}"))?;
    let places = decimals.matches(|it: char| it.is_ascii_digit()).count();
    let zeros = exponent.checked_sub(places as u128).ok_or(Fractional)?;
    digits.checked_mul(power(10, zeros)?).ok_or(TooFar)
}

fn power(base: u128, exponent: u128) -> Result<u128, GenerationError> {
    let exponent = exponent.try_into().map_err(|_| TooFar)?;
    base.checked_pow(exponent).ok_or(TooFar)
}

/// Digits, perhaps in groups of three.
fn whole(text: &str) -> Result<u128, GenerationError> {
    let groups: Vec<_> = text.trim().split([',', '_', ' ']).collect();
    let well_grouped = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    if !well_grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Unreadable);
    }
    digits.parse().map_err(|_| TooFar)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_exact() {
        for (text, generation) in [
            ("0", 0),
            (" 1000000 ", 1_000_000),
            ("1,000,000", 1_000_000),
            ("1 000 000", 1_000_000),
            ("1e12", 1_000_000_000_000),
            ("1E+3", 1000),
            ("2.5e6", 2_500_000),
            ("2.5 e6", 2_500_000),
            ("1.234 567e9", 1_234_567_000),
            ("1e30", 1_000_000_000_000_000_000_000_000_000_000),
            ("2^64", 18_446_744_073_709_551_616),
            ("2 ^ 120", MAX_GENERATION),
            ("9007199254740993", 9_007_199_254_740_993),
            ("+500", 507),
            ("+ 2^10", 1031),
        ] {
            assert_eq!(parse(text, 7), Ok(generation), "{text}");
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in [
            "", "+", "soon", "-5", "1,5", "1e", "2^", "2^3^4", "1e-3", "٣",
        ] {
            assert_eq!(parse(text, 0), Err(Unreadable), "{text}");
        }
    }

    #[test]
    fn a_fraction_is_refused_rather_than_rounded() {
        for text in ["1.5", "1.000", "1.234e2"] {
            assert_eq!(parse(text, 0), Err(Fractional), "{text}");
        }
    }

    #[test]
    fn nothing_past_the_last_generation_wraps() {
        for text in [
            "2^121",
            "2^128",
            "1e99",
            "9^99999999999",
            "+2^120",
            &"9".repeat(50),
        ] {
            assert_eq!(parse(text, 1), Err(TooFar), "{text}");
        }
    }
}
