//! The Library panel.

use std::sync::Arc;

use leptos::prelude::*;
use life::analysis::{Category, Entry, Library};

use super::list::list;
use super::markup::{button, group, live, paragraph, specimen};
use super::wording;
use crate::controls::Icon;
use crate::numbers::counted;
use crate::state::{Catalogue, Files, Layout, Stock};

const LICENCE: &str = "https://creativecommons.org/licenses/by-sa/3.0/";

#[component]
pub fn LibraryPanel() -> AnyView {
    let catalogue: Catalogue = expect_context();
    catalogue.fetch();

    let filters = [None].into_iter().chain(Category::ALL.map(Some));
    let filters = group("filters", filters.map(|it| filter(catalogue, it)).collect());
    let contents = live(move || {
        Some(match catalogue.stock.get() {
            Stock::Ready(entries) => results(catalogue.matches(entries)),
            Stock::Failed => failure(catalogue),
            _ => view! { <progress aria-label="Fetching the library" /> }.into_any(),
        })
    });

    view! {
        <input
            class="field"
            type="search"
            aria-label="Search the library"
            placeholder="Name, discoverer, year or p30"
            value=catalogue.search.get_untracked()
            on:input=move |event| catalogue.search.set(event_target_value(&event))
        />
        {filters}
        {contents}
        <p class="credit soft">
            {Library::CREDIT} " " <a href=LICENCE target="_blank" rel="noreferrer">"Licence"</a>
        </p>
    }
    .into_any()
}

fn filter(catalogue: Catalogue, category: Option<Category>) -> AnyView {
    view! {
        <button
            type="button"
            class="button quiet"
            aria-pressed=move || (catalogue.category.get() == category).to_string()
            on:click=move |_| catalogue.category.set(category)
        >
            {category.map_or("All", Category::label)}
        </button>
    }
    .into_any()
}

fn failure(catalogue: Catalogue) -> AnyView {
    let (text, retry) = ("The library could not be fetched.", "Try again");
    let fetch = Box::new(move || catalogue.fetch());
    let retry = button("button", None, retry.into_any(), fetch);
    group("stack", vec![paragraph("", text.to_owned()), retry])
}

fn results(entries: Vec<&'static Entry>) -> AnyView {
    let count = match entries.len() {
        0 => "No pattern matches.".to_owned(),
        count => counted(count, "pattern") + " from Stephen Silver's Life Lexicon",
    };
    let rows = list(
        "Patterns",
        entries.len(),
        Arc::new(move |at| row(entries[at])),
    );
    group("results", vec![paragraph("credit soft", count), rows])
}

fn row(entry: &'static Entry) -> AnyView {
    let files: Files = expect_context();
    let layout: Layout = expect_context();
    let offer = |class, verb, content, is_stamp| {
        let choose = move || {
            files.open_entry(entry, is_stamp);
            layout.uncover_board();
        };
        button(
            class,
            Some(format!("{verb} {}", entry.name)),
            content,
            Box::new(choose),
        )
    };
    let picture = specimen(&entry.picture(), &entry.name, &wording::entry(entry));
    let stamp = view! {
        <Icon icon=icondata_lu::LuStamp />
        <b class="unseen-text">{format!("Stamp {}", entry.name)}</b>
    }
    .into_any();
    let buttons = vec![
        offer("button quiet specimen-row", "Open", picture, false),
        offer("button quiet icon-only", "Stamp", stamp, true),
    ];
    view! { <li>{buttons}</li> }.into_any()
}
