//! The pattern that a subcommand works on.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};
use life::format::{self, MAX_TEXT_BYTES, Reading};
use life::{Board, Grid, Pattern, Rule};

use crate::terminal::Meter;

#[derive(clap::Args)]
pub struct Input {
    /// RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode, gzipped or not; - is standard input
    file: PathBuf,
    /// A rule and grid to use in place of the file's, such as B36/S23 or B3/S23:T100,80
    #[arg(short, long)]
    rule: Option<String>,
}

impl Input {
    pub fn read(&self) -> Result<Reading> {
        let rule: Option<Rule> = self.rule.as_deref().map(str::parse).transpose()?;
        let bytes = (self.bytes()).with_context(|| format!("cannot read {}", self.name()))?;
        let meter = Meter::new();
        let mut reading = format::read(&bytes, &mut |done| meter.show(done.into(), "Reading"))
            .with_context(|| self.name())?;
        if let Some(rule) = rule {
            let board = &mut reading.document.board;
            move_into(rule.grid(), &mut board.pattern);
            let changed = board.with_rule(rule);
            reading.warnings.extend(loss(board, &changed));
            *board = changed;
        }
        Ok(reading)
    }

    fn is_standard_input(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    fn name(&self) -> String {
        if self.is_standard_input() {
            "standard input".into()
        } else {
            self.file.display().to_string()
        }
    }

    /// Up to one byte more than the reader accepts, so that an endless stream is refused.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let stream: Box<dyn Read> = if self.is_standard_input() {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        (stream.take(MAX_TEXT_BYTES as u64 + 1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A pattern that sticks out of a grid goes to its middle, since a command cannot pan or drag.
fn move_into(grid: Grid, pattern: &mut Pattern) {
    if let Some(bounds) = pattern.bounds().filter(|&it| !grid.area().encloses(it)) {
        *pattern = pattern.shifted(-bounds.centre());
    }
}

fn loss(before: &Board, after: &Board) -> Option<String> {
    let (had, has) = (before.pattern.population(), after.pattern.population());
    let rule = &after.rule;
    (has < had).then(|| {
        let dropped = had - has;
        format!("Cells that the states or the grid of {rule} cannot hold were dropped: {dropped} of them.")
    })
}
