//! The `lifeboard` command. Each subcommand is a module that returns a report, which is printed
//! for people or as JSON.

mod input;
mod output;
mod run;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Conway's Game of Life and its relatives.
#[derive(Parser)]
#[command(name = "lifeboard", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON, with large numbers as decimal strings
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Run a pattern, and report or save the result
    Run(run::Arguments),
}

fn main() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn execute(Arguments { command, json }: Arguments) -> Result<()> {
    match command {
        Command::Run(arguments) => terminal::print(&run::execute(&arguments)?, json),
    }
}
