//! The graph as a line to draw, with few enough points to go in every frame.

use serde::{Deserialize, Serialize};

use super::graph::Graph;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scale {
    Linear,
    /// Of one more than the population, so that an empty board is at the bottom.
    Logarithmic,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    /// From left to right. Both coordinates run up to [`Plot::SIDE`], and y runs upwards.
    pub line: Vec<(u32, u32)>,
    /// The population at the top, in decimal digits.
    pub peak: String,
    /// Whether generations that were leapt over are still being measured.
    pub is_filling: bool,
}

impl Plot {
    pub const SIDE: u32 = 10_000;

    /// Of the points in a column this wide, only the lowest and the highest are kept.
    const COLUMN: u32 = 16;

    pub(super) fn new(graph: &Graph, scale: Scale, is_filling: bool) -> Self {
        let Some(peak) = (graph.samples()).max_by(|a, b| a.population.total_cmp(&b.population))
        else {
            return Self::default();
        };
        let height = |population: f64| match scale {
            Scale::Linear => population,
            Scale::Logarithmic => population.ln_1p(),
        };
        let (span, side) = (graph.span(), f64::from(Self::SIDE));
        let across = side / (span.end - span.start).max(1) as f64;
        let up = side / height(peak.population.max(1.0));
        let points = Vec::from_iter(graph.samples().map(|sample| {
            let x = (sample.generation - span.start) as f64 * across;
            let y = height(sample.population) * up;
            (x.round() as u32, y.round() as u32)
        }));

        let mut line = Vec::new();
        for column in points.chunk_by(|a, b| a.0 / Self::COLUMN == b.0 / Self::COLUMN) {
            let lowest = column.iter().min_by_key(|(_, y)| y);
            let highest = column.iter().max_by_key(|(_, y)| y);
            line.extend(lowest.min(highest).into_iter().chain(lowest.max(highest)));
        }
        line.dedup();
        Self {
            line,
            peak: peak.digits(),
            is_filling,
        }
    }
}
