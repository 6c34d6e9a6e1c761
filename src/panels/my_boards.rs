//! The list of stored boards.

use archive::{Summary, Thumbnail};
use icondata_lu::{LuCopy, LuPencil, LuTrash2};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use life::analysis::Picture;
use web_sys::Event;

use crate::browser::files::take_picked;
use crate::controls::markup::{alert, group, live, paragraph, specimen, text};
use crate::controls::{Button, icon_button, name_field, text_button};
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
    let rows = live(move || {
        let boards = boards.get()?;
        if boards.is_empty() {
            let note = "Boards are saved here by themselves, as soon as you draw or open one.";
            return Some(paragraph("", note.to_owned()));
        }
        let more = (boards.len() > shown.get())
            .then(|| text_button("Show more", move || *shown.write() += PAGE));
        let rows = boards.into_iter().take(shown.get());
        let rows = Vec::from_iter(rows.map(|board| row(shelf, board)));
        Some(view! { <ul class="boards">{rows}</ul> {more} }.into_any())
    });
    let undelete = move || text_button("Undo delete", move || shelf.get().undelete());

    let picker = NodeRef::<html::Input>::new();
    let pick = move || picker.get_untracked().iter().for_each(|it| it.click());
    let import = move |event: Event| {
        if let Some(file) = take_picked(&event) {
            shelf.get().import(file);
        }
    };
    let transfers = vec![
        text_button("Export all", move || shelf.get().export()),
        text_button("Import", pick),
    ];

    view! {
        {rows}
        <div class="outcome">
            <p aria-live="polite">{text(move || shelf.get().outcome.get().unwrap_or_default())}</p>
            {live(move || shelf.get().outcome.get().err().map(alert))}
            {live(move || shelf.get().can_undelete.get().then(undelete))}
        </div>
        {group("row", transfers)}
        <input id="import" type="file" hidden node_ref=picker on:change=import />
    }
    .into_any()
}

fn row(shelf: ShelfHandle, board: Shelved) -> AnyView {
    let layout: Layout = expect_context();
    let (id, is_on_screen) = (StoredValue::new(board.id), board.is_on_screen);
    let is_renaming = RwSignal::new(false);
    let (name, detail, picture) = match &board.summary {
        Ok(summary) => (
            summary.name.clone(),
            detail(summary, is_on_screen),
            picture(&summary.thumbnail),
        ),
        Err(reason) => (
            "Unreadable board".to_owned(),
            format!("Left as it is, since {reason}"),
            Picture::default(),
        ),
    };
    let title = if name.is_empty() { "Untitled" } else { &name }.to_owned();

    let tool =
        |verb, icon, press: Box<dyn Fn()>| icon_button(format!("{verb} {title}"), icon, press);
    let tools = vec![
        tool("Rename", LuPencil, Box::new(move || is_renaming.set(true))),
        tool(
            "Duplicate",
            LuCopy,
            Box::new(move || shelf.get().duplicate(id.get_value())),
        ),
        tool(
            "Delete",
            LuTrash2,
            Box::new(move || shelf.get().delete(id.get_value())),
        ),
    ];
    let open = move || {
        if !is_on_screen {
            spawn_local(shelf.get().open(id.get_value()));
        }
        layout.uncover_board();
    };
    let open = Button::new("specimen-row").view(specimen(&picture, &title, &detail), open);
    let rename = Callback::new(move |name| shelf.get().rename(id.get_value(), name));
    let field =
        live(move || (is_renaming.get()).then(|| name_field(name.clone(), is_renaming, rename)));

    view! { <li aria-current=is_on_screen.then_some("true")>{field} {open} {tools}</li> }.into_any()
}

fn detail(summary: &Summary, is_on_screen: bool) -> String {
    let when = if is_on_screen {
        "On screen".to_owned()
    } else {
        date(summary.saved_at)
    };
    format!(
        "{}, generation\u{a0}{}\n{when}",
        counted(&summary.population, "cell"),
        short(summary.generation)
    )
}

/// To the minute, as the user's language has it.
fn date(milliseconds: u64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle": "short", "timeStyle": "short"}"#);
    js_sys::Date::new(&(milliseconds as f64).into())
        .to_locale_string("default", &style.expect("the style is JSON"))
        .into()
}

/// The samples that hold any cell or, on a crowded board, those that are at least as full as usual.
fn picture(Thumbnail { side, shades }: &Thumbnail) -> Picture {
    let occupied = shades.iter().filter(|shade| **shade > 0).count();
    let total: usize = shades.iter().copied().map(usize::from).sum();
    let least = if occupied > shades.len() / 3 {
        total.div_ceil(occupied) as u8
    } else {
        1
    };
    let side = u32::from(*side).max(1);
    let shown = (0..).zip(shades).filter(|(_, shade)| **shade >= least);
    Picture {
        width: side,
        height: side,
        cells: shown.map(|(at, _)| (at % side, at / side)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_that_is_thinly_filled_all_over_shows_its_fuller_parts() {
        let shades = vec![1, 1, 2, 1];
        assert_eq!(picture(&Thumbnail { side: 2, shades }).cells, [(0, 1)]);
    }
}
