//! Filling the selection at random, with a chosen density and seed.

use leptos::prelude::*;
use simulation::protocol::Edit;

use crate::browser::random_seed;
use crate::controls::{Form, Number};
use crate::state::Selection;

const LIMITS: &str = "The density is a whole number from 0 to 100, and the seed one from 0 to \
    4,294,967,295. The same seed gives the same cells.";

#[component]
pub fn Fill() -> impl IntoView {
    let selection: Selection = expect_context();
    let percent = Number::new("Density (%)", 0..=100, 40);
    let seed = Number::new("Seed", 0..=u32::MAX, (random_seed() % 1_000_000) as u32);

    let act = Callback::new(move |()| {
        selection.edit(Edit::Random {
            density: f64::from(percent.get()?) / 100.0,
            seed: seed.get()?.into(),
        });
        Some(())
    });

    view! { <Form numbers=vec![percent, seed] limits=LIMITS.to_owned() verb="Fill" act /> }
}
