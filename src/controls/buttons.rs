//! The small controls that the rest are made of.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use crate::actions::{Action, Actions};

#[component]
pub fn Icon(#[prop(into)] icon: Signal<icondata_core::Icon>) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=move || icon.get().data /> }
}

#[component]
pub fn ActionButton(
    #[prop(into)] action: Signal<&'static Action>,
    /// Any of `primary`, `quiet` and `icon-only`.
    #[prop(optional)]
    look: &'static str,
    /// Whether the panel that the action opens is open.
    #[prop(optional)]
    expanded: Option<Signal<bool>>,
) -> impl IntoView {
    let actions: Actions = expect_context();
    let click = move |event: MouseEvent| {
        // After a click by pointer, Enter and Space should run and step, not press this again.
        if event.detail() > 0
            && let Some(focused) = document().active_element()
        {
            let _ = focused.unchecked_into::<HtmlElement>().blur();
        }
        actions.perform(action.get_untracked());
    };

    view! {
        <button
            type="button"
            class=format!("button {look}")
            title=move || action.get().tooltip()
            aria-label=move || action.get().label
            aria-expanded=move || expanded.map(|expanded| expanded.get().to_string())
            disabled=move || !actions.is_enabled(action.get())
            on:click=click
        >
            <Icon icon=Signal::derive(move || action.get().icon) />
            <span>{move || action.get().label}</span>
        </button>
    }
}

#[component]
pub fn CloseButton(label: &'static str, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button quiet icon-only"
            title=label
            aria-label=label
            on:click=move |_| on_close.run(())
        >
            <Icon icon=icondata_lu::LuX />
        </button>
    }
}

#[component]
pub fn Checkbox(id: &'static str, label: &'static str, checked: RwSignal<bool>) -> impl IntoView {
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
