//! `lifeboard census`: settle a pattern and count its objects.

use std::fmt::{self, Display, Formatter};

use anyhow::Result;
use life::analysis::{Outcome, Tally, census};
use serde::Serialize;

use crate::analysis::analyse;
use crate::input::Input;

pub fn execute(input: &Input) -> Result<Report> {
    Ok(match analyse(input, census)? {
        Outcome::Settled(census) => Report {
            settled: Some(census.board.generation.to_string()),
            population: Some(census.board.population().to_string()),
            objects: census.objects.into_iter().map(Row::new).collect(),
            ..Report::default()
        },
        Outcome::NotSettled { reached, growth } => Report {
            reached: Some(reached.to_string()),
            growth: growth.map(|it| it.kind.name()),
            ..Report::default()
        },
    })
}

#[derive(Default, Serialize)]
pub struct Report {
    settled: Option<String>,
    objects: Vec<Row>,
    population: Option<String>,
    reached: Option<String>,
    growth: Option<&'static str>,
}

#[derive(Serialize)]
struct Row {
    apgcode: Option<String>,
    name: Option<String>,
    count: usize,
    kind: &'static str,
    period: Option<u32>,
    population: String,
}

impl Row {
    fn new(tally: Tally) -> Self {
        Self {
            count: tally.count(),
            apgcode: tally.apgcode,
            name: tally.name,
            kind: tally.behaviour.kind.name(),
            period: tally.behaviour.period,
            population: tally.population.to_string(),
        }
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (Some(settled), Some(population)) = (&self.settled, &self.population) else {
            return match (self.growth, &self.reached) {
                (None, Some(reached)) => write!(out, "Not settled by generation {reached}."),
                (kind, _) => write!(
                    out,
                    "Not settled: it is a {}, and grows for ever.",
                    kind.unwrap_or_default()
                ),
            };
        };
        write!(
            out,
            "Settled     generation {settled}\nPopulation  {population}"
        )?;
        let names = self.objects.iter().flat_map(|row| &row.name);
        let width = names.map(String::len).fold("Name".len(), usize::max);
        if !self.objects.is_empty() {
            write!(
                out,
                "\n\n  Count  {:width$}  Kind        Period  apgcode",
                "Name"
            )?;
        }
        for Row {
            apgcode,
            name,
            count,
            kind,
            period,
            ..
        } in &self.objects
        {
            let [name, apgcode] = [name, apgcode].map(|it| it.as_deref().unwrap_or("-"));
            let period = period.unwrap_or_default();
            write!(
                out,
                "\n{count:7}  {name:width$}  {kind:10}  {period:6}  {apgcode}"
            )?;
        }
        Ok(())
    }
}
