//! The outlines of areas, as SVG paths whose unit is a sample.

use std::fmt::Write;

use editor::camera::Camera;
use life::Rect;

use super::hexagons;

/// Of the parts of the areas that are in the camera's view, each grown to whole samples.
pub fn outline(areas: &[Rect], camera: Camera) -> String {
    let view = camera.view();
    let (seen, mut path) = (view.area().grown(8 << view.scale), String::new());
    let sample = |cells: i128| (cells >> view.scale) as i32;
    for area in areas.iter().filter_map(|area| area.intersection(seen)) {
        let area = area.shifted(-view.top_left);
        if hexagons::detail(camera) > 1 {
            pictures::hexagons::outline(area, &mut path);
        } else {
            let (left, top) = (sample(area.left), sample(area.top));
            let (right, bottom) = (sample(area.right - 1) + 1, sample(area.bottom - 1) + 1);
            _ = write!(path, "M{left} {top}H{right}V{bottom}H{left}z");
        }
    }
    path
}
