//! The small controls that the rest are made of.

use leptos::prelude::*;

use crate::actions::{Action, Actions};

#[component]
pub fn Icon(#[prop(into)] icon: Signal<icondata_core::Icon>) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=move || icon.get().data /> }.into_any()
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
) -> AnyView {
    let actions: Actions = expect_context();
    let is_dimmed = Memo::new(move |_| actions.is_dimmed(action.get()));

    view! {
        <button
            type="button"
            class=format!("button {look}")
            title=move || action.get().tooltip()
            aria-label=move || action.get().label
            aria-expanded=move || expanded.map(|expanded| expanded.get().to_string())
            aria-pressed=move || actions.is_on(action.get()).map(|is_on| is_on.to_string())
            // A button that is really disabled would drop the keyboard's focus.
            aria-disabled=move || is_dimmed.get().then_some("true")
            on:click=move |_| actions.perform(action.get_untracked())
        >
            <Icon icon=Signal::derive(move || action.get().icon) />
            <span>{move || action.get().label}</span>
        </button>
    }
    .into_any()
}

/// A button for each action.
pub fn buttons(actions: &[&'static Action], look: &'static str) -> Vec<AnyView> {
    let button = |&action| view! { <ActionButton action=Signal::stored(action) look /> }.into_any();
    actions.iter().map(button).collect()
}

#[component]
pub fn NumberField(label: &'static str, least: u32, most: u32, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="labelled">
            {label}
            <input
                class="field"
                type="number"
                min=least
                max=most
                value=text.get_untracked()
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// For something that is no [`Action`], as it belongs to one dialog or one row.
pub fn text_button(label: &'static str, look: &'static str, press: impl Fn() + 'static) -> AnyView {
    plain_button(look, None, label.into_any(), Box::new(press))
}

pub fn icon_button(name: String, icon: icondata_core::Icon, press: impl Fn() + 'static) -> AnyView {
    plain_button(
        "quiet icon-only",
        Some(name),
        view! { <Icon icon /> }.into_any(),
        Box::new(press),
    )
}

fn plain_button(
    look: &'static str,
    name: Option<String>,
    face: AnyView,
    press: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <button type="button" class=format!("button {look}") title=name.clone() aria-label=name on:click=move |_| press()>
            {face}
        </button>
    }
    .into_any()
}

#[component]
pub fn CloseButton(label: &'static str, #[prop(into)] on_close: Callback<()>) -> AnyView {
    icon_button(label.to_owned(), icondata_lu::LuX, move || on_close.run(()))
}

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
