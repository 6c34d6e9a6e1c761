//! Checkboxes and radio buttons, each bound to a signal.

use leptos::prelude::*;

#[component]
pub fn Checkbox(id: &'static str, label: &'static str, checked: RwSignal<bool>) -> AnyView {
    view! {
        <label class="choice">
            <input
                id=id
                type="checkbox"
                prop:checked=move || checked.get()
                on:change=move |event| checked.set(event_target_checked(&event))
            />
            {label}
        </label>
    }
    .into_any()
}

#[component]
pub fn Radios<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: &'static [(T, &'static str)],
    chosen: RwSignal<T>,
) -> impl IntoView {
    let index = Signal::derive(move || options.iter().position(|(it, _)| *it == chosen.get()));
    let labels = options.iter().map(|(_, label)| *label).collect();
    radios(
        legend,
        labels,
        index,
        Callback::new(move |index: usize| chosen.set(options[index].0)),
    )
}

/// The markup of [`Radios`], which would otherwise be compiled again for each type.
fn radios(
    legend: &'static str,
    labels: Vec<&'static str>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> impl IntoView {
    let radio = move |(index, label)| {
        view! {
            <label class="choice">
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                {label}
            </label>
        }
    };

    view! {
        <fieldset>
            <legend>{legend}</legend>
            {labels.into_iter().enumerate().map(radio).collect_view()}
        </fieldset>
    }
}
