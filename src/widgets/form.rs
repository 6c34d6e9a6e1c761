//! The form of a dialog: some choices, some whole numbers, and the button that acts on them.

use std::ops::RangeInclusive;

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

/// A field for a whole number.
#[derive(Clone, Copy)]
pub struct Number {
    label: &'static str,
    least: u32,
    most: u32,
    text: RwSignal<String>,
}

impl Number {
    pub fn new(label: &'static str, range: RangeInclusive<u32>, at_first: u32) -> Self {
        Self {
            label,
            least: *range.start(),
            most: *range.end(),
            text: RwSignal::new(at_first.to_string()),
        }
    }

    /// `None` unless the field holds a number of its range.
    pub fn get(self) -> Option<u32> {
        let number = self.text.read().parse().ok()?;
        (self.least..=self.most).contains(&number).then_some(number)
    }

    fn field(self) -> AnyView {
        view! {
            <label class="labelled">
                {self.label}
                <input
                    class="field"
                    type="number"
                    min=self.least
                    max=self.most
                    value=self.text.get_untracked()
                    on:input=move |event| self.text.set(event_target_value(&event))
                />
            </label>
        }
        .into_any()
    }
}

#[component]
pub fn Form(
    numbers: Vec<Number>,
    /// Whether the choices leave the numbers with no use.
    #[prop(optional, into)]
    hides_numbers: Signal<bool>,
    /// What the numbers may be. It becomes the refusal if one is not.
    limits: String,
    verb: &'static str,
    /// Gives `None` if a number that it needs is wrong.
    act: Callback<(), Option<()>>,
    /// Whether the button has to wait for something.
    #[prop(optional, into)]
    is_waiting: Signal<bool>,
    /// The choices.
    #[prop(optional)]
    children: Option<Children>,
) -> AnyView {
    let is_refused = RwSignal::new(false);
    // So that Enter accepts the dialog as it stands.
    let button = NodeRef::<html::Button>::new();
    button.on_load(|button| _ = button.focus());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if untrack(|| act.run(())).is_none() {
            is_refused.set(true);
        }
    };

    view! {
        <form class="stack" novalidate on:submit=submit>
            {children.map(|children| children())}
            <div class="stack" hidden=move || hides_numbers.get()>
                <div class="row">{Vec::from_iter(numbers.into_iter().map(Number::field))}</div>
                <p class="soft" role=move || is_refused.get().then_some("alert")>{limits}</p>
            </div>
            <button class="button primary" node_ref=button aria-disabled=move || is_waiting.get().then_some("true")>{verb}</button>
        </form>
    }
    .into_any()
}
