//! One path for each colour, in units of a sample.

use std::collections::BTreeMap;

use life::Board;

use crate::Scene;

pub fn svg(board: &Board, scene: &Scene) -> String {
    let (columns, rows, pitch) = (scene.view.columns, scene.view.rows, scene.pitch);
    let mut paths = BTreeMap::<u8, String>::new();
    for (y, row) in board
        .pattern
        .draw(scene.view)
        .chunks(columns as usize)
        .enumerate()
    {
        let mut x = 0;
        for run in row.chunk_by(u8::eq) {
            if run[0] != 0 {
                *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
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
