//! Buttons: those of the table of actions, and the rest.

use leptos::prelude::*;

use super::markup::text;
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
) -> AnyView {
    let actions: &Actions = expect_context();
    let is_dimmed = Memo::new(move |_| actions.is_dimmed(action.get()));

    view! {
        <button
            type="button"
            class=format!("button {look}")
            title=move || action.get().tooltip()
            aria-label=move || action.get().label
            aria-expanded=move || actions.is_expanded(action.get()).map(|is_open| is_open.to_string())
            aria-pressed=move || actions.is_on(action.get()).map(|is_on| is_on.to_string())
            // A button that is really disabled would drop the keyboard's focus.
            aria-disabled=move || is_dimmed.get().then_some("true")
            on:click=move |_| actions.perform(action.get_untracked())
        >
            <Icon icon=Signal::derive(move || action.get().icon) />
            <span>{text(move || action.get().label.to_owned())}</span>
        </button>
    }
    .into_any()
}

/// A button for each action.
pub fn buttons(actions: &[&'static Action], look: &'static str) -> Vec<AnyView> {
    let button = |&action| view! { <ActionButton action=Signal::stored(action) look /> }.into_any();
    actions.iter().map(button).collect()
}

/// For something that is no [`Action`], as it belongs to one dialog or one row.
#[derive(Default)]
pub struct Button {
    /// Its classes besides `button`.
    pub look: &'static str,
    /// An `icon-only` button has this for its name too.
    pub tooltip: Option<String>,
    /// The value of `aria-pressed`, if the button is one that stays pressed.
    pub pressed: Option<Signal<&'static str>>,
    pub is_disabled: Option<Signal<bool>>,
}

impl Button {
    pub fn new(look: &'static str) -> Self {
        Self {
            look,
            ..Self::default()
        }
    }

    /// One that stays pressed for as long as `is_on` holds.
    pub fn toggle(look: &'static str, is_on: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let pressed = move || if is_on() { "true" } else { "false" };
        Self {
            pressed: Some(Signal::derive(pressed)),
            ..Self::new(look)
        }
    }

    pub fn view(self, face: AnyView, press: impl Fn() + 'static) -> AnyView {
        self.markup(face, Box::new(press))
    }

    fn markup(self, face: AnyView, press: Box<dyn Fn()>) -> AnyView {
        let name = self.tooltip.clone();
        view! {
            <button
                type="button"
                class=format!("button {}", self.look)
                title=self.tooltip
                aria-label=name.filter(|_| self.look.contains("icon-only"))
                aria-pressed=move || self.pressed.map(|pressed| pressed.get())
                disabled=move || self.is_disabled.is_some_and(|is_disabled| is_disabled.get())
                on:click=move |_| press()
            >
                {face}
            </button>
        }
        .into_any()
    }
}

pub fn text_button(label: &'static str, press: impl Fn() + 'static) -> AnyView {
    Button::default().view(label.into_any(), press)
}

pub fn icon_button(name: String, icon: icondata_core::Icon, press: impl Fn() + 'static) -> AnyView {
    let button = Button {
        tooltip: Some(name),
        ..Button::new("quiet icon-only")
    };
    button.view(view! { <Icon icon /> }.into_any(), press)
}
