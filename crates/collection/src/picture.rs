//! A wonder's picture. It is on a dark ground in both themes, as the rule tables' colours need one.

use anyhow::{Context, Result};
use life::analysis::{Framing, Wonder};
use life::engine::Runner;
use life::geometry::View;
use life::{Board, Rule};
use pictures::{Kind, Scene};

/// The most pixels along a side.
const SIDE: u32 = 240;

const GROUND: [u8; 3] = [0x10, 0x12, 0x16];
const LIVING: [u8; 3] = [0x6e, 0xf7, 0xbc];

/// As a PNG file.
pub fn of(board: Board, wonder: &Wonder) -> Result<Vec<u8>> {
    let (first, clock) = (board.pattern.bounds(), &|| 0.0);
    let mut runner = Runner::new(board);
    runner.advance(wonder.pictured_at, f64::INFINITY, clock)?;
    let board = runner.board().clone();
    let area = match wonder.framing {
        Framing::Fit => first,
        Framing::Follow => board.pattern.bounds(),
        Framing::Area(area) => Some(area),
    };
    let view = View::of(area.context("a wonder has cells")?, SIDE);
    let scene = Scene {
        labels: Default::default(),
        view,
        pitch: (SIDE / view.columns.max(view.rows)).max(1),
        colours: Vec::from_iter((0..=255).map(|it| colour(&board.rule, view, it))),
        grid_lines: None,
        edge: None,
    };
    Ok(pictures::make(
        board,
        &scene,
        Kind::Png,
        clock,
        &mut |_| {},
    )?)
}

fn colour(rule: &Rule, view: View, sample: u8) -> [u8; 3] {
    // Far out, a sample tells how full its square is, and even the emptiest must show.
    let share = match (rule.tree(), sample, view.scale) {
        (Some(tree), ..) => return tree.colour(sample),
        (_, 0, _) => 0.0,
        (_, _, 0) => 1.0,
        _ => (0.25 + (f32::from(sample) / 96.0).sqrt()).min(1.0),
    };
    [0, 1, 2]
        .map(|at| (f32::from(GROUND[at]) * (1.0 - share) + f32::from(LIVING[at]) * share) as u8)
}
