//! Filling the selection at random, with a chosen density and seed.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use simulation::protocol::Edit;

use crate::browser::random_seed;
use crate::controls::NumberField;
use crate::state::{Layout, Selection};

#[component]
pub fn Fill() -> impl IntoView {
    let layout: Layout = expect_context();
    let selection: Selection = expect_context();
    let percent = RwSignal::new("40".to_owned());
    let seed = RwSignal::new((random_seed() % 1_000_000).to_string());
    let is_refused = RwSignal::new(false);

    let fill = move |event: SubmitEvent| {
        event.prevent_default();
        let whole = |text: RwSignal<String>| text.read_untracked().parse::<u32>();
        let (Ok(percent @ ..=100), Ok(seed)) = (whole(percent), whole(seed)) else {
            return is_refused.set(true);
        };
        let (density, seed) = (f64::from(percent) / 100.0, seed.into());
        selection.edit(Edit::Random { density, seed });
        layout.uncover_board();
    };

    view! {
        <form class="stack" novalidate on:submit=fill>
            <div class="row">
                <NumberField label="Density (%)" least=0 most=100 text=percent />
                <NumberField label="Seed" least=0 most=u32::MAX text=seed />
            </div>
            <p class="soft" role=move || is_refused.get().then_some("alert")>
                "The density is a whole number from 0 to 100, and the seed one from 0 to \
                 4,294,967,295. The same seed gives the same cells."
            </p>
            <button class="button primary">"Fill"</button>
        </form>
    }
}
