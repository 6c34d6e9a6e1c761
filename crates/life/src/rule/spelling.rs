//! Rules as text: every spelling in, and Golly's own spelling out.
//!
//! A rule is read from the outside in: the grid, then `History` or `Super`, then the base rule.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::table::CENTRE;
use super::{Condition, Family, Grid, Kind, Neighbourhood, Rule, RuleError, RuleFault, Table};
use super::{counts, foreign, map, named, range, wolfram};

const MARKED_FAMILIES: [(&str, Family, u16); 2] = [
    ("History", Family::History, 7),
    ("Super", Family::Super, 26),
];

/// The limit for a rule, and again for its grid. They are measured apart so that a rule that was
/// accepted can still be read once it has been put on a grid.
const LONGEST_SPELLING: usize = 1000;

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let mut parts = text.trim().splitn(2, ':');
        if parts.any(|part| part.len() > LONGEST_SPELLING) {
            return Err(RuleError::new(text.trim(), RuleFault::TooLong));
        }
        let compact: String = text.split_whitespace().collect();
        parse(&compact).map_err(|fault| RuleError::new(text.trim(), fault))
    }
}

fn parse(text: &str) -> Result<Rule, RuleFault> {
    let (name, grid) = match text.split_once(':') {
        Some((name, grid)) => (name, Some(grid)),
        None => (text, None),
    };
    let rule =
        parse_unbounded(name).map_err(|fault| foreign::diagnose(name, &fault).unwrap_or(fault))?;
    let grid = grid.map_or(Ok(Grid::default()), str::parse)?;
    rule.with_grid(grid).checked()
}

fn parse_unbounded(text: &str) -> Result<Rule, RuleFault> {
    for (suffix, family, states) in MARKED_FAMILIES {
        if let Some(base) = strip_suffix(text, suffix) {
            let base = parse_base(base, true)?;
            if base.as_range().is_some() {
                return Err(RuleFault::Range(range::RangeFault::Marked));
            }
            if base.family != Family::TwoState {
                return Err(RuleFault::MarkedBase);
            }
            if base.neighbourhood == Neighbourhood::RowAbove {
                return Err(RuleFault::WolframMarked);
            }
            return Ok(Rule {
                family,
                states,
                ..base
            });
        }
    }
    parse_base(text, false)
}

fn strip_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(rest)
}

/// A name, or a two-state, Generations, range or Wolfram rule. It `is_marked` if `History` or
/// `Super` followed it.
fn parse_base(text: &str, is_marked: bool) -> Result<Rule, RuleFault> {
    if let Some(known) = named::find(text) {
        return parse_unbounded(known.spelling);
    }
    if range::is_meant(text) {
        return Ok(Rule::of_range(text.parse()?));
    }
    if let Some(digits) = wolfram::digits(text) {
        return wolfram::parse(digits);
    }
    let lower = text.to_ascii_lowercase();
    if lower.starts_with("map") {
        let (data, neighbourhood, states) = map::split(&text[3..])?;
        let transitions = map::decode(data, neighbourhood, is_marked || states.is_some())?;
        let rule = Rule {
            is_map: true,
            ..Rule::two_state(transitions, neighbourhood)
        };
        return with_states(rule, states);
    }
    let lower = lower.replace('_', "/");
    let (body, neighbourhood) = [Neighbourhood::Hexagonal, Neighbourhood::VonNeumann]
        .into_iter()
        .find_map(|shape| Some((strip_suffix(&lower, shape.suffix())?, shape)))
        .unwrap_or((&lower, Neighbourhood::Moore));
    let (birth, survival, states) = split_parts(body)?;
    let birth = counts::parse(birth, neighbourhood)?;
    let survival = counts::parse(survival, neighbourhood)?;
    let transitions = Table::from_fn(|index| match index & CENTRE {
        0 => birth.get(index),
        _ => survival.get(index),
    });
    with_states(Rule::two_state(transitions, neighbourhood), states)
}

/// The birth counts, the survival counts and the number of states of a lower-case rule.
fn split_parts(text: &str) -> Result<(&str, &str, Option<&str>), RuleFault> {
    // A part ends at a slash, and also where the next one's letter begins, as in `g4b2s345`.
    let mut parts = Vec::new();
    for mut rest in text.split('/') {
        while let Some(start) = rest.bytes().skip(1).position(|next| b"bs".contains(&next)) {
            let (part, after) = rest.split_at(start + 1);
            parts.push(part);
            rest = after;
        }
        parts.push(rest);
    }
    let states = match parts[..] {
        [first, _, ..] if first.starts_with('g') => Some(parts.remove(0)),
        [_, _, last] if !last.starts_with(['b', 's']) => parts.pop(),
        _ => None,
    };
    let (birth, survival) = match parts[..] {
        [only] if only.starts_with('b') => (only, ""),
        [only] if only.starts_with('s') => ("", only),
        [first, second] if first.starts_with('b') || second.starts_with('s') => (first, second),
        [first, second] => (second, first),
        _ => return Err(RuleFault::Parts),
    };
    if birth.starts_with('s') || survival.starts_with('b') {
        return Err(RuleFault::Parts);
    }
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    Ok((birth, survival, states))
}

fn with_states(rule: Rule, states: Option<&str>) -> Result<Rule, RuleFault> {
    let Some(states) = states else {
        return Ok(rule);
    };
    match states.strip_prefix(['c', 'g']).unwrap_or(states).parse() {
        Ok(2) if rule.transitions().get(0) => Err(RuleFault::GenerationsFromNothing),
        Ok(2) => Ok(rule),
        Ok(states @ 3..=256) => Ok(Rule {
            family: Family::Generations,
            states,
            ..rule
        }),
        _ => Err(RuleFault::States),
    }
}

impl Display for Rule {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match &self.kind {
            Kind::Block(_) => self.write_block(out)?,
            Kind::Tree(tree) => out.write_str(&tree.name)?,
            Kind::Range(rule) => rule.fmt(out)?,
        }
        if self.grid.is_bounded() {
            write!(out, ":{}", self.grid)?;
        }
        Ok(())
    }
}

impl Rule {
    /// Spells a rule of [`Kind::Block`], without its grid.
    fn write_block(&self, out: &mut Formatter) -> fmt::Result {
        let generations = self.family == Family::Generations;
        let marked = MARKED_FAMILIES
            .iter()
            .find(|(_, family, _)| *family == self.family);
        if self.is_map {
            let data = map::encode(self.transitions(), self.neighbourhood, self.states > 2);
            write!(out, "MAP{data}")?;
        } else if self.neighbourhood == Neighbourhood::RowAbove {
            write!(out, "W{}", wolfram::number(self.transitions()))?;
        } else if generations {
            counts::write(out, self, Condition::Survival)?;
            out.write_str("/")?;
            counts::write(out, self, Condition::Birth)?;
        } else if marked.is_some() && self.transitions() == Rule::default().transitions() {
            out.write_str("Life")?;
        } else {
            out.write_str("B")?;
            counts::write(out, self, Condition::Birth)?;
            out.write_str("/S")?;
            counts::write(out, self, Condition::Survival)?;
        }
        if generations {
            write!(out, "/{}", self.states)?;
        }
        if !self.is_map {
            out.write_str(self.neighbourhood.suffix())?;
        }
        if let Some((suffix, ..)) = marked {
            out.write_str(suffix)?;
        }
        Ok(())
    }
}
