//! A new board: the plane, a grid of any size, or one of two presets.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use life::{Grid, Rule};

use super::dialogs::Offer;
use crate::camera::Zoom;
use crate::controls::{NumberField, Radios};
use crate::numbers::grouped;
use crate::state::{Board, Layout, Playback, Viewpoint};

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

impl Shape {
    /// `None` unless each side is a number of cells that a grid can have.
    fn grid(self, width: &str, height: &str) -> Option<Grid> {
        let side = |text: &str| text.parse().ok().filter(|side| *side > 0);
        match self {
            Self::Plane => Some(Grid::default()),
            Self::Walled => Grid::walled(side(width)?, side(height)?).ok(),
            Self::Torus => Grid::torus(side(width)?, side(height)?).ok(),
        }
    }
}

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
    let layout: Layout = expect_context();
    let shape = RwSignal::new(Shape::Plane);
    let (width, height) = (
        RwSignal::new("40".to_owned()),
        RwSignal::new("25".to_owned()),
    );
    let is_refused = RwSignal::new(false);

    let create = move |event: SubmitEvent| {
        event.prevent_default();
        match shape
            .get_untracked()
            .grid(&width.read_untracked(), &height.read_untracked())
        {
            Some(grid) => on_create.run((grid,)),
            None => return is_refused.set(true),
        }
        layout.uncover_board();
    };
    let side = move |label: &'static str, text: RwSignal<String>| {
        view! { <NumberField label least=1 most=Grid::MAX_SIDE text /> }
    };
    let limit = format!(
        "Each side is a whole number of cells, from 1 to {}.",
        grouped(Grid::MAX_SIDE)
    );

    view! {
        <form class="stack" novalidate on:submit=create>
            <Radios legend="Shape" options=SHAPES chosen=shape />
            <div class="stack" hidden=move || shape.get() == Shape::Plane>
                <div class="row">{side("Width", width)} {side("Height", height)}</div>
                <p class="soft" role=move || is_refused.get().then_some("alert")>
                    {limit}
                </p>
            </div>
            <button class="button primary">"Create"</button>
        </form>
    }
}
