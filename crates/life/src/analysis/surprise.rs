//! Picking a random rule that is worth watching.
//!
//! Nearly all random rules die out, freeze or explode at once. So each is tried on a small soup,
//! and thrown away unless that is still changing, at about its own size, some time later. The trial
//! spells every rule as a range rule, which runs without a circuit being found for it first.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::engine::flat_engine;
use crate::{Board, Generation, Pattern, Point, Rect, Rule};

/// The generations between a trial's looks at the cells, and the number of looks.
const STRIDE: Generation = 20;
const LOOKS: Generation = 8;

/// How many lively rules are tried on the board's own cells, if those have at most so many leaves.
const TRIES_ON_BOARD: usize = 12;
const MOST_LEAVES: f64 = 50.0;

/// Another rule for a board, on the same grid, under which a soup neither dies nor explodes at
/// once. If the board is small, one is preferred under which its own cells do neither.
///
/// ```
/// let board = life::Board::default();
/// assert_ne!(life::analysis::surprising_rule(&board, 1), board.rule);
/// ```
pub fn surprising_rule(board: &Board, seed: u64) -> Rule {
    let mut random = RandomRules(Xoshiro256PlusPlus::seed_from_u64(seed));
    let (size, grid) = (board.pattern.size(), board.rule.grid());
    let is_small = size.cells > 0.0 && size.leaves <= MOST_LEAVES;
    let mut tries = 0;
    loop {
        let rule = random.lively_rule().with_grid(grid);
        if rule == board.rule || rule.grid() != grid {
            continue;
        }
        tries += 1;
        let bounds = 1.0..=500.0 + 10.0 * size.cells;
        if !is_small
            || tries == TRIES_ON_BOARD
            || stays_lively(&board.with_rule(rule.clone()), bounds)
        {
            return rule;
        }
    }
}

/// Whether the population keeps within the bounds, and the cells are not at rest in the end.
fn stays_lively(board: &Board, bounds: RangeInclusive<f64>) -> bool {
    let mut engine = flat_engine(&board.rule);
    let is_loaded = engine.load(board, usize::MAX).is_ok();
    let mut cells_after = |generations| {
        let outcome = engine.advance(board.generation + generations, u32::MAX, usize::MAX);
        outcome.map_or(Pattern::EMPTY, |_| engine.snapshot())
    };
    is_loaded
        && (1..=LOOKS).all(|look| bounds.contains(&cells_after(look * STRIDE).root().weight()))
        && cells_after(LOOKS * STRIDE) != cells_after(LOOKS * STRIDE + 4)
}

struct RandomRules(Xoshiro256PlusPlus);

impl RandomRules {
    fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.0.next_u32() % (most - least + 1)
    }

    /// Life-like as often as not, and otherwise with fading cells or a longer range.
    fn lively_rule(&mut self) -> Rule {
        let family = self.between(0, 3);
        loop {
            let [usual, ranged] = match family {
                0 => self.larger_than_life(),
                1 => self.life_like(6),
                _ => self.life_like(2),
            };
            let (Ok(rule), Ok(trial)) = (usual.parse(), ranged.parse::<Rule>()) else {
                continue;
            };
            let side = 40 + 8 * i128::from(trial.range());
            let soup = Board {
                pattern: Pattern::random(
                    Rect::new(Point::ORIGIN, side, side),
                    0.4,
                    self.0.next_u64(),
                ),
                rule: trial,
                generation: 0,
            };
            let cells = soup.pattern.root().weight();
            if stays_lively(&soup, cells / 6.0..=2.0 * cells) {
                return rule;
            }
        }
    }

    /// A rule of range 1 in its usual spelling, and as a range rule.
    fn life_like(&mut self, most_states: u32) -> [String; 2] {
        let states = self.between(most_states.min(3), most_states);
        // Birth on fewer than two neighbours always explodes.
        let [birth, survival] = [2, 0].map(|least| {
            let (mut digits, mut list) = (String::new(), String::new());
            for count in ('0'..='8').skip(least).filter(|_| self.between(0, 4) < 2) {
                list.extend((!digits.is_empty()).then_some(','));
                list.push(count);
                digits.push(count);
            }
            (digits, list)
        });
        [
            format!("{}/{}/{states}", survival.0, birth.0),
            format!("R1,C{states},S{},B{}", survival.1, birth.1),
        ]
    }

    /// A range rule, twice, as its usual spelling serves for the trial too. The spaceships known as
    /// bugs are found where the sums are from about a fifth to a half of the cells in range.
    fn larger_than_life(&mut self) -> [String; 2] {
        let range = self.between(2, 7);
        let cells = (2 * range + 1).pow(2);
        let mut sum = |least, most| self.between(cells * least / 100, cells * most / 100);
        let (b1, b2, s1, s2) = (sum(22, 32), sum(33, 42), sum(20, 36), sum(40, 56));
        let spelling = format!("{range},{b1},{b2},{s1},{s2}");
        [spelling.clone(), spelling]
    }
}
