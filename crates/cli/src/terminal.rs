//! All that the command shows: reports on standard output, messages and progress on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

pub fn print(report: &(impl Display + Serialize), as_json: bool) -> Result<()> {
    write(&render(report, as_json)?)
}

/// Shows a report on standard error, for when standard output carries a board.
pub fn print_aside(report: &(impl Display + Serialize), as_json: bool) -> Result<()> {
    write_aside(&render(report, as_json)?);
    Ok(())
}

/// Puts text on standard error. If that is closed there is nowhere to say so, and `eprint!` would
/// panic.
fn write_aside(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

fn render(report: &(impl Display + Serialize), as_json: bool) -> Result<String> {
    let text = if as_json {
        serde_json::to_string(report)?
    } else {
        report.to_string()
    };
    Ok(text + "\n")
}

/// Puts text on standard output.
pub fn write(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        // Whoever closed the pipe has all that they wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot print the result"),
    }
}

/// Shows an error or a warning.
pub fn tell(message: &str) {
    write_aside(&format!("lifeboard: {}\n", life::printable(message)));
}

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        tell(&format!("warning: {warning}"));
    }
}

/// A progress bar that shows only on a terminal, only once a job has lasted, and until it is dropped.
pub struct Meter(ProgressBar);

impl Meter {
    const STEPS: u64 = 10_000;
    const DELAY: Duration = Duration::from_millis(200);

    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}")
            .expect("the template is valid");
        let bar = ProgressBar::new(Self::STEPS).with_style(style);
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, fraction: f64, label: impl Display) {
        if self.0.elapsed() >= Self::DELAY {
            self.0.set_message(label.to_string());
            self.0.set_position((fraction * Self::STEPS as f64) as u64);
        }
    }
}
