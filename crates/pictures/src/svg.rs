//! One path for each colour, in units of a sample.

use std::collections::BTreeMap;
use std::fmt::Write;

use life::Board;

use crate::Scene;
use crate::bars::bars;

pub fn svg(board: &Board, scene: &Scene) -> String {
    let (columns, rows, pitch) = (scene.view.columns, scene.view.rows, scene.pitch);
    let mut paths = BTreeMap::<u8, String>::new();
    for bar in bars(&board.pattern.draw(scene.view), columns as usize) {
        _ = write!(paths.entry(bar.sample).or_default(), "{bar}");
    }
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {columns} {rows}\" shape-rendering=\"crispEdges\">\n",
        columns * pitch,
        rows * pitch,
    );
    svg += &format!(
        "<rect width=\"{columns}\" height=\"{rows}\" fill=\"{}\"/>\n",
        hex(scene.colours[0])
    );
    for (sample, path) in paths {
        svg += &format!(
            "<path fill=\"{}\" d=\"{path}\"/>\n",
            hex(scene.colours[usize::from(sample)])
        );
    }
    if let Some(colour) = scene.grid_lines {
        let lines = (0..=columns)
            .map(|x| format!("M{x} 0V{rows}"))
            .chain((0..=rows).map(|y| format!("M0 {y}H{columns}")));
        svg += &format!(
            "<path stroke=\"{}\" stroke-width=\"{}e-3\" d=\"{}\"/>\n",
            hex(colour),
            1000 / pitch,
            lines.collect::<String>()
        );
    }
    svg + "</svg>\n"
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
