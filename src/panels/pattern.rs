//! The Pattern panel: what is on the board.

use editor::grids;
use editor::{Input, Shared};
use icondata_lu::LuPencil;
use leptos::prelude::*;
use life::format::without_commands;
use life::{About, Grid, Label};

use crate::state::{Board, mirror, send};
use crate::widgets::{group, icon_button, live, name_field, paragraph};

/// Laying out more characters of comments than this would stall the page. Saving keeps them all.
const LONGEST_COMMENTS: usize = 50_000;

#[component]
pub fn PatternPanel() -> impl IntoView {
    let board: Board = expect_context();
    let about = mirror(|editor| editor.board.about.clone());

    let facts = live(move || {
        let facts = [
            ("Author", about.read().author.clone()),
            (
                "Rule",
                board.rule.read().with_grid(Grid::default()).to_string(),
            ),
            ("Grid", grids::name(board.rule.read().grid())),
        ];
        let known = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
        let rows = known.map(|(term, fact)| view! { <dt>{term}</dt><dd>{fact}</dd> }.into_any());
        Some(Vec::from_iter(rows).into_any())
    });
    let comments = live(move || {
        let mut text = without_commands(&about.read().comments).join("\n");
        if let Some((end, _)) = text.char_indices().nth(LONGEST_COMMENTS) {
            text.replace_range(end.., "…");
        }
        (!text.is_empty()).then(|| {
            view! {
                <div class="comments" role="note" aria-label="Comments" tabindex="0">
                    {text}
                </div>
            }
            .into_any()
        })
    });

    view! {
        <section class="stack">
            <dl class="facts">
                <dt>"Name"</dt>
                <dd class="name"><Name about /></dd>
                {facts}
            </dl>
            {comments}
            {live(move || labels(&about.get().labels))}
        </section>
    }
}

/// Here a label can be reached even if it is out of view, or lies under another.
fn labels(labels: &[Label]) -> Option<AnyView> {
    let row = |label: &Label| {
        let (name, own) = (format!("Change the label {}", label.text), label.clone());
        let pencil = icon_button(name, LuPencil, move || send(Input::WriteLabel(own.clone())));
        group("outcome", vec![paragraph("", label.text.clone()), pencil])
    };
    let rows = Vec::from_iter(labels.iter().map(row));
    (!rows.is_empty())
        .then(|| view! { <div class="label-list"><h3>"Labels"</h3>{rows}</div> }.into_any())
}

#[component]
fn Name(about: ReadSignal<Shared<About>>) -> AnyView {
    let is_renaming = RwSignal::new(false);
    let name = Memo::new(move |_| Some(about.read().name.clone()).filter(|name| !name.is_empty()));
    let rename = Callback::new(|name| send(Input::Rename(name)));

    live(move || {
        Some(if is_renaming.get() {
            name_field(name.get().unwrap_or_default(), is_renaming, rename)
        } else {
            let pencil = icon_button("Change the name".to_owned(), LuPencil, move || {
                is_renaming.set(true)
            });
            vec![
                name.get().unwrap_or("Untitled".to_owned()).into_any(),
                pencil,
            ]
            .into_any()
        })
    })
}
