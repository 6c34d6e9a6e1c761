//! Which part of the board a picture shows, and how large.

use editor::Editor;
use life::geometry::{Rect, View};
use pictures::{Kind, MAX_SIDE};

/// The samples to picture, and the side of each in pixels.
pub fn framing(editor: &Editor, kind: Kind, of_selection: bool) -> (View, u32) {
    // A picture slants hexagons itself, about the middle of the squares that it is given.
    let mut camera = editor.viewpoint.camera;
    let is_hexagonal = std::mem::take(&mut camera.is_hexagonal);
    let with_room_to_slant = |area: Rect| {
        let room = i128::from(is_hexagonal) * (area.height() / 4 + 1);
        Rect {
            left: area.left - room,
            right: area.right + room,
            ..area
        }
    };
    let (view, selection) = (
        camera.view(),
        editor.board.selection.filter(|_| of_selection),
    );
    match (selection.map(with_room_to_slant), kind) {
        (Some(area), Kind::Clip(clip)) => clip.shape.around(area),
        (Some(area), _) => {
            let view = View::of(area, MAX_SIDE / 2);
            (view, (1024 / view.columns.max(view.rows)).clamp(1, 24))
        }
        // A clip of another shape than the screen's gives up only empty space.
        (None, Kind::Clip(clip)) => {
            let middle = clip.shape.within(view.area());
            let filled = editor
                .areas_of_labels(camera.cell_size())
                .chain(editor.board.frame.bounds);
            let seen = filled.filter_map(|it| it.intersection(view.area()));
            clip.shape
                .around(seen.map(with_room_to_slant).fold(middle, Rect::union))
        }
        (None, _) => {
            let view = View {
                columns: view.columns.min(MAX_SIDE - 1),
                rows: view.rows.min(MAX_SIDE - 1),
                ..view
            };
            let most_pitch = (MAX_SIDE - 1) / view.columns.max(view.rows);
            (view, (camera.pitch().round() as u32).min(most_pitch))
        }
    }
}
