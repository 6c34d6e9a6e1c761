//! The list of stored boards.

use archive::{Summary, Thumbnail};
use icondata_lu::{LuCopy, LuPencil, LuTrash2};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::browser::files::take_picked;
use crate::controls::{icon_button, text_button};
use crate::numbers::{counted, short};
use crate::state::{Layout, ShelfHandle, Shelved};

/// Making more rows at once would stall the page.
const PAGE: usize = 40;

#[component]
pub fn MyBoards() -> AnyView {
    let shelf: ShelfHandle = expect_context();
    shelf.get().outcome.set(Ok(String::new()));
    Effect::new(move || {
        shelf.get().autosave.writes.track();
        spawn_local(shelf.get().refresh());
    });
    let boards = Memo::new(move |_| shelf.get().boards.get());
    let shown = RwSignal::new(PAGE);
    let rows = move || {
        let boards = boards.get()?;
        let more = (boards.len() > shown.get())
            .then(|| text_button("Show more", "", move || *shown.write() += PAGE));
        let note = boards
            .is_empty()
            .then_some("Boards are saved here by themselves, as soon as you draw or open one.");
        let rows: Vec<_> = boards
            .into_iter()
            .take(shown.get())
            .map(|board| row(shelf, board))
            .collect();
        Some(view! { <ul class="boards">{rows}</ul> {note} {more} }.into_any())
    };

    let picker = NodeRef::<html::Input>::new();
    let import = move |event: Event| {
        if let Some(file) = take_picked(&event) {
            shelf.get().import(file);
        }
    };
    view! {
        {rows}
        <div class="outcome">
            <p aria-live="polite">{move || shelf.get().outcome.get().ok()}</p>
            {move || shelf.get().outcome.get().err().map(|reason| view! { <p role="alert">{reason}</p> })}
            {move || shelf.get().can_undelete.get().then(|| text_button("Undo delete", "", move || shelf.get().undelete()))}
        </div>
        <div class="row">
            {text_button("Export all", "", move || shelf.get().export())}
            {text_button("Import", "", move || picker.get_untracked().iter().for_each(|picker| picker.click()))}
        </div>
        <input id="import" type="file" hidden node_ref=picker on:change=import />
    }
    .into_any()
}

fn row(
    shelf: ShelfHandle,
    Shelved {
        id,
        summary,
        is_on_screen,
    }: Shelved,
) -> AnyView {
    let layout: Layout = expect_context();
    let id = StoredValue::new(id);
    let is_renaming = RwSignal::new(false);
    let (name, detail, thumbnail) = match summary {
        Ok(summary) => (
            summary.name.clone(),
            detail(&summary, is_on_screen),
            summary.thumbnail,
        ),
        Err(reason) => (
            "Unreadable board".to_owned(),
            format!("Left as it is, since {reason}"),
            Thumbnail::default(),
        ),
    };
    let title = if name.is_empty() {
        "Untitled".to_owned()
    } else {
        name.clone()
    };
    let open = move |_| {
        if !is_on_screen {
            spawn_local(shelf.get().open(id.get_value()));
        }
        layout.uncover_board();
    };
    let rename = move |name: String| shelf.get().rename(id.get_value(), name);
    view! {
        <li>
            <button type="button" class="button option" hidden=move || is_renaming.get() aria-current=is_on_screen.then_some("true") on:click=open>
                <svg class="thumbnail" viewBox=format!("0 0 {0} {0}", thumbnail.side) aria-hidden="true">
                    <path d=outline(&thumbnail) />
                </svg>
                <span>{title.clone()}</span>
                <small>{detail}</small>
            </button>
            {move || is_renaming.get().then(|| name_field(name.clone(), is_renaming, Callback::new(rename)))}
            {icon_button(format!("Rename {title}"), LuPencil, move || is_renaming.set(true))}
            {icon_button(format!("Duplicate {title}"), LuCopy, move || shelf.get().duplicate(id.get_value()))}
            {icon_button(format!("Delete {title}"), LuTrash2, move || shelf.get().delete(id.get_value()))}
        </li>
    }
    .into_any()
}

/// Enter or leaving the field keeps the new name, and Escape the old one.
fn name_field(old: String, is_renaming: RwSignal<bool>, rename: Callback<String>) -> AnyView {
    let field = NodeRef::<html::Input>::new();
    field.on_load(|field| {
        _ = field.focus();
        field.select();
    });
    let finish = move |event: &Event, is_kept: bool| {
        if is_renaming.try_get_untracked() == Some(true) {
            is_renaming.set(false);
            if is_kept {
                rename.run(event_target_value(event).trim().to_owned());
            }
        }
    };
    let press = move |event: ev::KeyboardEvent| {
        if let key @ ("Enter" | "Escape") = &*event.key() {
            event.prevent_default();
            finish(&event, key == "Enter");
        }
    };
    view! { <input class="field" aria-label="Name" maxlength="200" value=old node_ref=field on:keydown=press on:blur=move |event| finish(&event, true) /> }.into_any()
}

fn detail(summary: &Summary, is_on_screen: bool) -> String {
    let when = match is_on_screen {
        true => "On screen".to_owned(),
        false => js_sys::Date::new(&(summary.saved_at as f64).into())
            .to_locale_string("default", &JsValue::UNDEFINED)
            .into(),
    };
    format!(
        "{}, generation {}\n{when}",
        counted(&summary.population, "cell"),
        short(summary.generation)
    )
}

/// A path round the samples that hold any cell or, on a crowded board, round the fuller half.
fn outline(Thumbnail { side, shades }: &Thumbnail) -> String {
    let occupied = shades.iter().filter(|shade| **shade > 0).count();
    let total: usize = shades.iter().copied().map(usize::from).sum();
    let least = if occupied > shades.len() / 3 {
        (total / occupied) as u8
    } else {
        1
    };
    let mut path = String::new();
    for (y, row) in shades.chunks(usize::from(*side).max(1)).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| (*a >= least) == (*b >= least)) {
            if run[0] >= least {
                path += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    path
}
