//! The whole page, and what it tells the browser about itself.

use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};

use crate::bars::{
    FileInputs, Navigation, NoticeArea, Player, PrintedCaption, Readout, Starters, Toolbar,
    Transport, ViewControls,
};
use crate::board::BoardView;
use crate::host::site;
use crate::panels::{Dialogs, IconLayer, InspectorCard, PanelsDownload, Projector, SidePanel};
use crate::state::{self, mirror};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    state::provide();
    crate::actions::listen();
    let theme = mirror(|editor| editor.theme().id());
    let about = mirror(|editor| editor.board.about.clone());
    let plain_title = document().title();
    let title = move || match &*about.read().name {
        "" => plain_title.clone(),
        name => format!("{name} – Lifeboard"),
    };

    view! {
        <Title text=title />
        <Html attr:data-theme=move || theme.get() />
        {if site::is_embedded() { Player().into_any() } else { Shell().into_any() }}
    }
}

#[component]
fn Shell() -> impl IntoView {
    // Until there is something to do it to, a small screen leaves out what can be done later.
    let is_new = mirror(|editor| {
        let frame = &editor.board.frame;
        frame.bounds.is_none() && !frame.can_undo && !frame.can_redo
    });
    let is_projecting = mirror(|editor| editor.layout.is_projecting);
    view! {
        <div class="shell" class:new=move || is_new.get() class:projecting=move || is_projecting.get()>
            <Navigation />
            <main class="stage">
                <BoardView icons=IconLayer() />
                <div class="cover place top" />
                <div class="cover place bottom" />
                <div class="over-board">
                    <Toolbar />
                    <NoticeArea />
                    <PanelsDownload />
                </div>
                <Starters />
                <InspectorCard />
                <Readout />
                <ViewControls />
                <FileInputs />
            </main>
            <Transport />
            <SidePanel />
            <Projector />
            <PrintedCaption />
        </div>
        <Dialogs />
    }
}
