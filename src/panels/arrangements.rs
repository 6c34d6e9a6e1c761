//! The arrangements of neighbours that an isotropic rule tells apart, as pictures to toggle.

use editor::Input;
use leptos::prelude::*;
use life::rule::{Arrangement, CENTRE, Condition, Neighbourhood, Notation};

use super::block::Block;
use crate::state::{Board, send};
use crate::widgets::{Button, group, live, paragraph};

#[component]
pub fn Arrangements() -> AnyView {
    let rule = expect_context::<Board>().rule;
    let is_open = RwSignal::new(false);
    let is_isotropic = Memo::new(move |_| rule.read().notation() == Notation::Isotropic);
    Effect::new(move || is_open.update(|is_open| *is_open |= is_isotropic.get()));
    let offered_for = Memo::new(move |_| {
        let rule = rule.read();
        rule.has_arrangements().then(|| rule.neighbourhood())
    });

    live(move || {
        let neighbourhood = offered_for.get()?;
        let toggle = Button::toggle("quiet", move || is_open.get())
            .view("Arrangements of neighbours".into_any(), move || {
                is_open.update(|it| *it = !*it)
            });
        let tables = live(move || {
            let both = || {
                vec![
                    table("Birth", Condition::Birth, neighbourhood),
                    table("Survival", Condition::Survival, neighbourhood),
                ]
            };
            is_open.get().then(|| group("stack", both()))
        });
        Some(group("stack arrangements", vec![toggle, tables]))
    })
}

fn table(event: &'static str, condition: Condition, neighbourhood: Neighbourhood) -> AnyView {
    let rule = expect_context::<Board>().rule;
    let picture = |count: u8, arrangement: Arrangement| {
        let name = format!("{count}{}", arrangement.letter);
        let button = Button {
            tooltip: Some(format!("{event} with {name}").into()),
            ..Button::toggle("icon-only", move || {
                rule.read().transitions().get(arrangement.block)
            })
        };
        let seen = neighbourhood.mask() | CENTRE;
        let block = view! { <Block living=arrangement.block seen /> }.into_any();
        button.view(vec![block, name.into_any()].into_any(), move || {
            let toggled = rule.get_untracked().toggled_arrangement(arrangement);
            send(Input::SetRule(toggled.map_err(|error| error.to_string())));
        })
    };
    let row = |count| {
        let pictures =
            Arrangement::all(neighbourhood, condition, count).map(|it| picture(count, it));
        let pictures = Vec::from_iter(pictures);
        (!pictures.is_empty()).then(|| group("pictures", pictures))
    };
    let heading = paragraph("soft", format!("{event}, in any turn or reflection"));
    group(
        "stack",
        [heading]
            .into_iter()
            .chain((1..8).filter_map(row))
            .collect(),
    )
}
