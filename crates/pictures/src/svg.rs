//! One path for each colour, in units of a sample.

use std::collections::BTreeMap;
use std::fmt::Write;

use life::{Board, Rect};

use crate::bars::bars;
use crate::edge::{DASH, Edge, EdgeColours, THICKNESS};
use crate::labels::{Plate, RIM};
use crate::{Scene, escaped};

pub fn svg(board: &Board, samples: &[u8], scene: &Scene) -> String {
    let (columns, rows, pitch) = (scene.view.columns, scene.view.rows, scene.pitch);
    let mut paths = BTreeMap::<u8, String>::new();
    for bar in bars(samples, columns as usize) {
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
    if let Some((edge, colours)) = scene.edge_of(board).zip(scene.edge) {
        svg += &edge_layer(&edge, colours, scene);
    }
    if !scene.labels.plates.is_empty() {
        svg += &label_layer(scene);
    }
    svg + "</svg>\n"
}

/// Labels are measured in pixels too.
fn label_layer(scene: &Scene) -> String {
    let [width, height] = [scene.view.columns, scene.view.rows].map(|it| it * scene.pitch);
    let mut layer = format!(
        "<svg viewBox=\"0 0 {width} {height}\" font-family=\"{}\" font-size=\"{}\" text-anchor=\"middle\">\n",
        Plate::FONT_FAMILY,
        Plate::FONT_SIZE,
    );
    let labels = &scene.labels;
    let [paper, rim, ink] = [labels.paper, labels.colour(RIM), labels.ink].map(hex);
    for plate in &labels.plates {
        let Some(area) = plate.place_in(scene) else {
            continue;
        };
        let (left, top, middle) = (area.left, area.top, area.centre().x);
        let (width, height) = (area.width() - 1, area.height() - 1);
        _ = writeln!(
            layer,
            "<rect x=\"{left}.5\" y=\"{top}.5\" width=\"{width}\" height=\"{height}\" fill=\"{paper}\" stroke=\"{rim}\"/>"
        );
        for (line, baseline) in plate.baselines() {
            let (y, line) = (top + i128::from(baseline), escaped(line));
            _ = writeln!(
                layer,
                "<text x=\"{middle}\" y=\"{y}\" fill=\"{ink}\">{line}</text>"
            );
        }
    }
    layer + "</svg>\n"
}

/// An edge is measured in pixels, so it has a viewport of its own.
fn edge_layer(edge: &Edge, colours: EdgeColours, scene: &Scene) -> String {
    let outline = |it: Rect| {
        format!(
            "M{} {}H{}V{}H{}z",
            it.left, it.top, it.right, it.bottom, it.left
        )
    };
    let [width, height] = [scene.view.columns, scene.view.rows].map(|it| it * scene.pitch);
    let dashes = edge
        .is_dashed
        .then(|| format!(" stroke-dasharray=\"{DASH}\""));
    format!(
        "<svg viewBox=\"0 0 {width} {height}\">\n\
         <path fill=\"{}\" fill-rule=\"evenodd\" d=\"M0 0H{width}V{height}H0z{}\"/>\n\
         <path fill=\"none\" stroke=\"{}\" stroke-width=\"{THICKNESS}\"{} d=\"{}\"/>\n</svg>\n",
        hex(colours.outside),
        outline(edge.grid),
        hex(colours.line),
        dashes.unwrap_or_default(),
        outline(edge.inside.grown(THICKNESS / 2)),
    )
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
