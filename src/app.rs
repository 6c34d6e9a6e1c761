//! The whole page, and what it tells the browser about itself.

use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};

use crate::actions::Actions;
use crate::board::BoardView;
use crate::browser::site;
use crate::controls::{
    FileInputs, Navigation, NoticeArea, Player, Readout, Toolbar, Transport, ViewControls,
};
use crate::panels::{Dialogs, SidePanel};
use crate::state::{self, Board, Settings};
use crate::understanding::{InspectorCard, Starters};

const DESCRIPTION: &str = "Conway's Game of Life on a plane with no edge. \
    Draw a few cells or open a pattern, and watch it run, to any generation.";

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    state::provide();
    Actions::provide();
    let board: Board = expect_context();
    let settings: Settings = expect_context();

    let title = move || match board.name() {
        Some(name) => format!("{name} – Lifeboard"),
        None => "Lifeboard – Conway's Game of Life".to_owned(),
    };

    view! {
        <Title text=title />
        <Meta name="description" content=DESCRIPTION />
        <Html attr:data-theme=move || settings.theme.get().id() />
        {if site::is_embedded() { Player().into_any() } else { Shell().into_any() }}
    }
}

#[component]
fn Shell() -> impl IntoView {
    view! {
        <div class="shell">
            <Navigation />
            <main class="stage">
                <BoardView />
                <div class="over-board">
                    <Toolbar />
                    <NoticeArea />
                </div>
                <Starters />
                <InspectorCard />
                <Readout />
                <ViewControls />
                <FileInputs />
            </main>
            <Transport />
            <SidePanel />
        </div>
        <Dialogs />
    }
}
