//! The pattern that a subcommand works on.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow};
use life::format::{self, Alternative, Choice, MAX_TEXT_BYTES, ReadError, Reading, Tables};

use crate::tables;
use crate::terminal::Meter;

#[derive(clap::Args)]
pub struct Input {
    /// RLE, macrocell, Life 1.05 or 1.06, MCell, an apgcode, a picture, a list of cells, CSV, JSON or a zip; - is standard input
    file: PathBuf,
    /// A rule and grid to use in place of the file's, such as HighLife, B36/S23, WireWorld or B3/S23:T100,80
    #[arg(short, long)]
    rule: Option<String>,
    /// How to read a file that is ambiguous, such as living=x, list or, for a zip, file=2; the refusal gives the choices
    #[arg(long, value_name = "CHOICE")]
    read_as: Option<Choice>,
}

impl Input {
    pub fn read(&self) -> Result<Reading> {
        // A table is looked for beside the file or, for standard input, in the current folder.
        let tables = Tables {
            own: &|name| tables::read(&self.file.with_file_name(name)),
            opened: &[],
            collection: &tables::in_golly,
        };
        let rule = self.rule.as_ref().map(|it| tables.rule(it)).transpose()?;
        let bytes = (self.bytes()).with_context(|| format!("cannot read {}", self.name()))?;
        let meter = Meter::new();
        let choice = self.read_as.unwrap_or_default();
        let mut reading = format::read_with(&bytes, choice, tables, &mut |done| {
            meter.show(done.into(), "Reading")
        })
        .map_err(with_options)
        .with_context(|| self.name())?;
        if let Some(rule) = rule {
            reading.set_rule(rule);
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

/// The refusal, with the option that picks each reading of an ambiguous file.
fn with_options(error: ReadError) -> Error {
    let options = (error.alternatives().iter()).map(|Alternative { label, choice }| {
        let quoted = choice.to_string().replace('\'', r"'\''");
        format!("--read-as '{quoted}' ({label})")
    });
    match &*Vec::from_iter(options).join(" or ") {
        "" => error.into(),
        options => anyhow!("{error}. Add {options}"),
    }
}
