//! `lifeboard run`: take a pattern to a later generation.

use std::fmt::{self, Display, Formatter};
use std::mem::ManuallyDrop;
use std::time::Instant;

use anyhow::{Context, Result};
use life::engine::{Progress, Runner};
use life::format::Reading;
use life::generation::{self, GenerationError};
use life::printable;
use life::{Board, Document, Generation};
use serde::Serialize;

use crate::input::Input;
use crate::output::Destination;
use crate::terminal::{self, Meter};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How many generations to run, on from the file's own, such as 1000, 1e6 or 2^40; a run stops when no life remains
    #[arg(short, long, value_name = "N", default_value_t = 0, value_parser = generations)]
    generations: Generation,
    #[command(flatten)]
    pub destination: Destination,
    /// The memory that the run may take
    #[arg(long, value_name = "MB", default_value_t = Runner::DEFAULT_BUDGET >> 20)]
    memory: usize,
}

/// A number that is too large is well formed, so it is left for the run to refuse as a limit.
fn generations(text: &str) -> Result<Generation, GenerationError> {
    match generation::parse(text, 0) {
        Err(GenerationError::TooFar) => Ok(Generation::MAX),
        parsed => parsed,
    }
}

pub fn execute(arguments: &Arguments) -> Result<Report> {
    let output = arguments.destination.output()?;
    let Reading {
        mut document,
        mut warnings,
        ..
    } = arguments.input.read()?;
    document.board = advance(document.board, arguments)?;
    if let Some(output) = output {
        warnings.extend(output.save(&document)?);
    }
    terminal::warn(&warnings);
    // Freeing a large tree node by node is slow, and the process is about to end.
    Ok(Report::new(&ManuallyDrop::new(document), warnings))
}

fn advance(board: Board, arguments: &Arguments) -> Result<Board> {
    const MILLISECONDS_BETWEEN_UPDATES: f64 = 100.0;
    let start = board.generation;
    let target = start.saturating_add(arguments.generations);
    let mut runner = Runner::new(board);
    runner.set_budget(arguments.memory.saturating_mul(1 << 20));
    let (meter, began) = (Meter::new(), Instant::now());
    let clock = || began.elapsed().as_secs_f64() * 1000.0;
    while Progress::Working
        == runner
            .advance(target, clock() + MILLISECONDS_BETWEEN_UPDATES, &clock)
            .with_context(|| format!("stopped at generation {}", runner.board().generation))?
    {
        let reached = runner.generation();
        let fraction = (reached - start) as f64 / arguments.generations as f64;
        meter.show(fraction, format_args!("Generation {reached}"));
    }
    Ok(runner.board().clone())
}

/// The board at the end of a run.
#[derive(Serialize)]
pub struct Report {
    generation: String,
    population: String,
    rule: String,
    extinct: bool,
    bounds: Option<Bounds>,
    name: Option<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Bounds {
    x: String,
    y: String,
    width: String,
    height: String,
}

impl Report {
    fn new(Document { board, about }: &Document, warnings: Vec<String>) -> Self {
        let life = board.life();
        Self {
            generation: board.generation.to_string(),
            population: life.population().to_string(),
            rule: board.rule.to_string(),
            extinct: life.is_empty(),
            bounds: life.bounds().map(|bounds| Bounds {
                x: bounds.left.to_string(),
                y: bounds.top.to_string(),
                width: bounds.width().to_string(),
                height: bounds.height().to_string(),
            }),
            name: Some(about.name.clone()).filter(|name| !name.is_empty()),
            warnings,
        }
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(name) = &self.name {
            writeln!(out, "Name        {}", printable(name))?;
        }
        writeln!(out, "Rule        {}", self.rule)?;
        writeln!(out, "Generation  {}", self.generation)?;
        writeln!(out, "Population  {}", self.population)?;
        match &self.bounds {
            Some(it) => write!(
                out,
                "Bounds      {}×{} at {},{}",
                it.width, it.height, it.x, it.y
            ),
            None => write!(out, "No life remains."),
        }
    }
}
