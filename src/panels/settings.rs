//! The Settings panel.

use leptos::prelude::*;

use crate::controls::{Checkbox, Radios};
use crate::state::{Settings, Theme};

const THEMES: &[(Theme, &str)] = &[
    (Theme::System, "Follow the system"),
    (Theme::Light, "Light"),
    (Theme::Dark, "Dark"),
    (Theme::Red, "Red"),
];

const BUDGETS: &[(u64, &str)] = &[
    (64, "64 MB"),
    (256, "256 MB"),
    (1024, "1 GB"),
    (2048, "2 GB"),
];

#[component]
pub fn SettingsPanel() -> impl IntoView {
    let settings: Settings = expect_context();

    view! {
        <section>
            <Radios legend="Theme" options=THEMES chosen=settings.theme />
        </section>
        <section>
            <h3>"Drawing"</h3>
            <Checkbox
                id="draw-in-a-run"
                label="Allow drawing while it runs"
                checked=settings.draw_in_a_run
            />
        </section>
        <section>
            <h3>"Keys"</h3>
            <Checkbox
                id="character-keys"
                label="Single-character shortcuts"
                checked=settings.character_keys
            />
        </section>
        <section>
            <Radios legend="Memory budget" options=BUDGETS chosen=settings.megabytes />
            <p class="soft">
                "With too little, a large pattern runs more slowly, or stops and keeps the board."
            </p>
        </section>
    }
}
