//! One path for each colour, in units of a sample.

use std::collections::BTreeMap;
use std::fmt::Write;

use life::geometry::View;
use life::{Board, Rect};

use crate::bars::bars;
use crate::edge::{DASH, Edge, EdgeColours, THICKNESS};
use crate::hexagons::{self, ROW_HEIGHT};
use crate::labels::{Plate, RIM};
use crate::{Scene, escaped};

pub fn svg(board: &Board, samples: &[u8], scene: &Scene) -> String {
    let (columns, rows, pitch) = (scene.view.columns, scene.view.rows, scene.pitch);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {columns} {rows}\" shape-rendering=\"crispEdges\">\n",
        columns * pitch,
        rows * pitch,
    );
    svg += &format!(
        "<rect width=\"{columns}\" height=\"{rows}\" fill=\"{}\"/>\n",
        hex(scene.colours[0])
    );
    match scene.slant_of(board).map(|slant| slant.corner) {
        Some((x, y)) => {
            let (transform, cells) = (
                format!("matrix(1 0 -.5 {ROW_HEIGHT} {x} {y})"),
                cell_layers(board, samples, scene),
            );
            svg +=
                &format!("<g transform=\"{transform}\" shape-rendering=\"auto\">\n{cells}</g>\n");
        }
        None => svg += &cell_layers(board, samples, scene),
    }
    if !scene.labels.plates.is_empty() {
        svg += &label_layer(board, scene);
    }
    svg + "</svg>\n"
}

/// The cells, the grid lines and the edge, before any slant.
fn cell_layers(board: &Board, samples: &[u8], scene: &Scene) -> String {
    let view = scene.view_of(board);
    let are_hexagons = scene.slant_of(board).is_some_and(|slant| slant.has_shapes);
    let mut paths = BTreeMap::<u8, String>::new();
    for bar in bars(samples, view.columns as usize) {
        let path = paths.entry(bar.sample).or_default();
        match are_hexagons {
            true => hexagons::outline(bar.area(), path),
            false => _ = write!(path, "{bar}"),
        }
    }
    let mut layers = String::new();
    for (sample, path) in paths {
        let fill = hex(scene.colours[usize::from(sample)]);
        _ = writeln!(layers, "<path fill=\"{fill}\" d=\"{path}\"/>");
    }
    if let Some(stroke) = scene.grid_lines.map(hex) {
        let lines = if are_hexagons {
            honeycomb
        } else {
            square_lines
        };
        layers += &lines(view, scene.pitch, &stroke);
    }
    if let Some((edge, colours)) = scene.edge_of(board).zip(scene.edge) {
        layers += &edge_layer(&edge, colours, view, scene.pitch);
    }
    layers
}

fn square_lines(View { columns, rows, .. }: View, pitch: u32, stroke: &str) -> String {
    let down = (0..=columns).map(|x| format!("M{x} 0V{rows}"));
    let path = String::from_iter(down.chain((0..=rows).map(|y| format!("M0 {y}H{columns}"))));
    let width = 1000 / pitch;
    format!("<path stroke=\"{stroke}\" stroke-width=\"{width}e-3\" d=\"{path}\"/>\n")
}

fn honeycomb(View { columns, rows, .. }: View, pitch: u32, stroke: &str) -> String {
    let (width, path) = (6000 / pitch, hexagons::LINES);
    format!(
        "<pattern id=\"lines\" patternUnits=\"userSpaceOnUse\" viewBox=\"0 0 6 6\" width=\"1\" height=\"1\">\
         <path fill=\"none\" stroke=\"{stroke}\" stroke-width=\"{width}e-3\" d=\"{path}\"/></pattern>\n\
         <rect width=\"{columns}\" height=\"{rows}\" fill=\"url(#lines)\"/>\n"
    )
}

/// Labels are measured in pixels too.
fn label_layer(board: &Board, scene: &Scene) -> String {
    let [width, height] = [scene.view.columns, scene.view.rows].map(|it| it * scene.pitch);
    let mut layer = format!(
        "<svg viewBox=\"0 0 {width} {height}\" font-family=\"{}\" font-size=\"{}\" text-anchor=\"middle\">\n",
        Plate::FONT_FAMILY,
        Plate::FONT_SIZE,
    );
    let labels = &scene.labels;
    let [paper, rim, ink] = [labels.paper, labels.colour(RIM), labels.ink].map(hex);
    for plate in &labels.plates {
        let Some(area) = plate.place_in(scene, board) else {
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
fn edge_layer(
    edge: &Edge,
    colours: EdgeColours,
    View { columns, rows, .. }: View,
    pitch: u32,
) -> String {
    let outline = |it: Rect| {
        format!(
            "M{} {}H{}V{}H{}z",
            it.left, it.top, it.right, it.bottom, it.left
        )
    };
    let (width, height) = (columns * pitch, rows * pitch);
    let dashes = edge
        .is_dashed
        .then(|| format!(" stroke-dasharray=\"{DASH}\""));
    format!(
        "<svg width=\"{columns}\" height=\"{rows}\" viewBox=\"0 0 {width} {height}\">\n\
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
