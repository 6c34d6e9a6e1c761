//! Why a rule was refused.

use thiserror::Error;

use super::{Grid, RangeFault};
use crate::quote::{excerpt, printable};

/// A rule that cannot be run: what was written, and what is wrong with it.
///
/// ```
/// let error = "B39/S23".parse::<life::Rule>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "the rule “B39/S23” counts 9 neighbours, but a cell has only 8"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the rule “{rule}” {fault}")]
pub struct RuleError {
    rule: String,
    pub fault: RuleFault,
}

impl RuleError {
    pub(crate) fn new(rule: &str, fault: RuleFault) -> Self {
        let rule = excerpt(rule);
        Self { rule, fault }
    }
}

/// What is wrong with a rule. Each message continues a sentence that begins with the rule.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RuleFault {
    #[error("is empty; Conway's Life is B3/S23")]
    Empty,
    #[error("is far too long to be a rule")]
    TooLong,
    #[error(
        "is unknown; give a well-known name such as HighLife, or birth and survival counts, as in \
         B36/S23. If it is a rule table, supply its .rule file: open that first, keep it beside \
         the pattern for the command line, or put its text after the “!” of the RLE"
    )]
    Unknown,
    #[error(transparent)]
    Range(#[from] RangeFault),
    #[error("needs an even number from 0 to 254 after W, as an odd one would fill empty space")]
    WolframNumber,
    #[error("is one of Wolfram's, in which living cells cannot die")]
    WolframDeath,
    #[error("is one of Wolfram's, which cannot take History or Super")]
    WolframMarked,
    #[error("is {0} rule, and those are not supported")]
    OtherFamily(&'static str),
    #[error("needs one birth part and one survival part, as in B3/S23 or 23/3")]
    Parts,
    #[error("has “{}” where a neighbour count belongs, as in B36/S23", printable(&.0.to_string()))]
    Character(char),
    #[error("counts {count} neighbours, but a cell has only {most}")]
    Count { count: u8, most: u8 },
    #[error("has the letter “{letter}” after {count}, which names no arrangement of that many")]
    Letter { count: u8, letter: char },
    #[error(
        "has the letter “{0}”, which does not go with its neighbourhood: a rule that ends in H \
         takes o, m and p, one in V takes none, and any other takes Hensel's letters"
    )]
    ForeignLetter(char),
    #[error("needs 86, 22 or 6 base64 characters after MAP")]
    MapData,
    #[error("needs a number of states from 2 to 256 as its last part, as in B2/S345/4")]
    States,
    #[error(
        "has birth on 0 neighbours (B0), which a rule with fading cells (Generations) cannot have"
    )]
    GenerationsFromNothing,
    #[error("needs a two-state rule that does not flash (B0) before History or Super")]
    MarkedBase,
    #[error(
        "fills empty space, so it needs a grid that is bounded both ways; add one such as \
         :T100,100 to its name"
    )]
    FillsSpace,
    #[error("has a bad bounded grid: {0}")]
    Grid(#[from] GridError),
}

/// What is wrong with a bounded grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum GridError {
    #[error("after the colon come P, T, K, C or S and the size, as in :T30,20")]
    Syntax,
    #[error("a side can be at most {} cells", Grid::MAX_SIDE)]
    TooLarge,
    #[error("only a plane (P) or a torus (T) can have an infinite side, of size 0")]
    Infinite,
    #[error("a sphere is square and takes one size, as in :S30")]
    OblongSphere,
    #[error("only a Klein bottle has a twist (*), and only one, as in :K30*,20")]
    Twist,
    #[error(
        "only one side can have a shift, on a finite torus or the twisted side of a Klein bottle"
    )]
    Shift,
}
