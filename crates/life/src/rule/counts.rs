//! One half of a B/S rule, such as `23` or `2-i34q`: neighbour counts, perhaps with letters.

use std::fmt::{self, Write};

use super::{Condition, Neighbourhood, Rule, RuleFault, Table, hensel};

/// The arrangements of neighbours that `text` lists, as a table that ignores the centre.
pub(super) fn parse(text: &str, neighbourhood: Neighbourhood) -> Result<Table, RuleFault> {
    let mut listed = [false; Table::LEN];
    let mut rest = text;
    while let Some(digit) = rest.chars().next() {
        let count = digit.to_digit(10).ok_or(RuleFault::Character(digit))? as u8;
        let most = neighbourhood.size();
        if count > most {
            return Err(RuleFault::Count { count, most });
        }
        let after = &rest[1..];
        rest = after.trim_start_matches(|next: char| !next.is_ascii_digit());
        let qualifier = &after[..after.len() - rest.len()];
        let (letters, all_but) = match qualifier.strip_prefix('-') {
            Some(letters) if !letters.is_empty() => (letters, true),
            _ => (qualifier, qualifier.is_empty()),
        };
        let named = arrangements(count, letters)?;
        if !letters.is_empty() && neighbourhood != Neighbourhood::Moore {
            return Err(RuleFault::LettersOffMoore);
        }
        for (index, listed) in listed.iter_mut().enumerate() {
            *listed |= neighbourhood.count(index) == count && named[index] != all_but;
        }
    }
    Ok(Table::from_fn(|index| listed[index & neighbourhood.mask()]))
}

fn arrangements(count: u8, letters: &str) -> Result<[bool; Table::LEN], RuleFault> {
    let mut named = [false; Table::LEN];
    for letter in letters.chars() {
        if !hensel::is_letter(letter) {
            return Err(RuleFault::Character(letter));
        }
        let (_, shape) = hensel::letters(count)
            .find(|&(known, _)| known == letter)
            .ok_or(RuleFault::Letter { count, letter })?;
        hensel::symmetries(shape).for_each(|image| named[image] = true);
    }
    Ok(named)
}

/// Writes one half of a rule that is not a MAP, with as few letters as will do.
pub(super) fn write(out: &mut impl Write, rule: &Rule, condition: Condition) -> fmt::Result {
    for count in 0..=rule.neighbourhood.size() {
        if rule.has_count(condition, count) {
            write!(out, "{count}")?;
        } else if rule.neighbourhood == Neighbourhood::Moore {
            let letters = |lives: bool| -> String {
                hensel::letters(count)
                    .filter(|(_, shape)| rule.transitions.get(shape | condition.centre()) == lives)
                    .map(|(letter, _)| letter)
                    .collect()
            };
            let (kept, left_out) = (letters(true), letters(false));
            if kept.len() > left_out.len() + 1 {
                write!(out, "{count}-{left_out}")?;
            } else if !kept.is_empty() {
                write!(out, "{count}{kept}")?;
            }
        }
    }
    Ok(())
}
