//! What `identify` and `census` share.

use anyhow::Result;
use life::Board;
use life::analysis::{Library, Refusal};

use crate::input::Input;
use crate::terminal::{self, Meter};

const LIBRARY: &str = include_str!("../../../assets/library.tsv");

type Analysis<T> = fn(&Board, &Library, &mut dyn FnMut(f32)) -> Result<T, Refusal>;

/// Reads the input and analyses it, with a progress bar.
pub fn analyse<T>(input: &Input, analysis: Analysis<T>) -> Result<T> {
    let reading = input.read()?;
    let meter = Meter::new();
    let mut progress = |used: f32| meter.show(used.into(), "Budget used");
    let result = analysis(&reading.document.board, &LIBRARY.parse()?, &mut progress)?;
    terminal::warn(&reading.warnings);
    Ok(result)
}
