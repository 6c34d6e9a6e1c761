//! What Embed offers, and the code that it gives.

use archive::Figure;
use life::Point;
use life::format::Directions;
use pictures::escaped;
use protocol::Cycle;

use crate::editor::Editor;

/// `address` is the site's, and `fragment` that of a link to the board.
pub fn player_address(address: &str, fragment: &str, figure: &Figure) -> String {
    format!("{address}?embed#{fragment}{figure}")
}

/// The HTML that puts a player in a page. Its title is the pattern's name, if it has one.
pub fn embed_code(player_address: &str, name: &str) -> String {
    let title = escaped(if name.is_empty() {
        "Game of Life"
    } else {
        name
    });
    format!(
        r#"<iframe src="{player_address}" title="{title}" width="480" height="360" loading="lazy" style="max-width: 100%; border: 0"></iframe>"#
    )
}

impl Editor {
    /// The choices that Embed starts with: any that the board came with, and otherwise a figure that
    /// plays by itself, keeps a spaceship in view, and cannot be changed by a stray click.
    pub fn suggested_figure(&self, cycle: Option<Cycle>) -> Figure {
        let is_spaceship = cycle.is_some_and(|cycle| cycle.shift != Point::ORIGIN);
        let own = self.figure().filter(|it| **it != Figure::default());
        let mut figure = own.cloned().unwrap_or(Figure {
            directions: Directions {
                autoplay: true,
                follow: is_spaceship,
                ..Directions::default()
            },
            is_locked: true,
            ..Figure::default()
        });
        figure.directions.follow |= self.viewpoint.follows;
        figure.directions.speed = self.playback.speed.rate();
        figure.colours = Some(self.chosen_colours());
        figure
    }
}
