//! Rules and grids: how they are spelled, and what they mean.

mod grids;
mod meanings;
mod spellings;

fn rule(spelling: &str) -> life::Rule {
    spelling.parse().unwrap_or_else(|error| panic!("{error}"))
}
