//! A new board: the plane, a grid of any size, or one of two presets.

use leptos::prelude::*;
use life::{Grid, Rule};

use super::dialogs::Offer;
use crate::camera::Zoom;
use crate::controls::{Form, Number, Radios};
use crate::numbers::grouped;
use crate::state::{Board, Playback, Viewpoint};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Plane,
    Walled,
    Torus,
}

const SHAPES: &[(Shape, &str)] = &[
    (Shape::Plane, "Plane with no edge"),
    (Shape::Walled, "Walled grid: everything outside is dead"),
    (Shape::Torus, "Wrap-around grid: opposite edges are joined"),
];

#[component]
pub fn NewBoard() -> impl IntoView {
    let board: Board = expect_context();
    let playback: Playback = expect_context();
    let viewpoint: Viewpoint = expect_context();

    let start = move |rule: Rule| {
        playback.pause();
        board.start_anew(rule);
    };
    let walled_life = move |side| {
        start(Rule::default().with_grid(Grid::walled(side, side).expect("presets are small")));
    };
    let red_soup = move || {
        playback.pause();
        board.begin_gesture();
        walled_life(400);
        viewpoint.change(|camera| camera.zoomed(Zoom::ONE_PIXEL, camera.middle()));
        board.is_red.set(true);
        board.randomise();
        board.end_gesture();
    };

    view! {
        <ShapeForm on_create=move |grid| start(board.rule.read_untracked().with_grid(grid)) />
        <h3>"Or start from a preset"</h3>
        <Offer
            name="Classic 30×30".to_owned()
            detail="An empty walled grid to draw on."
            on_choose=move || walled_life(30)
        />
        <Offer
            name="Random 400×400".to_owned()
            detail="Red random cells, one pixel each."
            on_choose=red_soup
        />
    }
}

#[component]
fn ShapeForm(#[prop(into)] on_create: Callback<(Grid,)>) -> impl IntoView {
    let shape = RwSignal::new(Shape::Plane);
    let width = Number::new("Width", 1..=Grid::MAX_SIDE, 40);
    let height = Number::new("Height", 1..=Grid::MAX_SIDE, 25);

    let act = Callback::new(move |()| {
        let grid = match shape.get() {
            Shape::Plane => Grid::default(),
            Shape::Walled => Grid::walled(width.get()?, height.get()?).ok()?,
            Shape::Torus => Grid::torus(width.get()?, height.get()?).ok()?,
        };
        on_create.run((grid,));
        Some(())
    });
    let hides_numbers = Signal::derive(move || shape.get() == Shape::Plane);
    let limits = format!(
        "Each side is a whole number of cells, from 1 to {}.",
        grouped(Grid::MAX_SIDE)
    );

    view! {
        <Form numbers=vec![width, height] hides_numbers limits verb="Create" act>
            <Radios legend="Shape" options=SHAPES chosen=shape />
        </Form>
    }
}
