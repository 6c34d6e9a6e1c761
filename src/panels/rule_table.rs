//! What the Rules panel says of a rule table: its states, each with its colour.

use editor::{Input, Setting, grids};
use leptos::prelude::*;
use life::format::Icons;
use life::rule::Tree;
use life::{Grid, Rule};

use crate::state::{mirror, send};
use crate::widgets::{Checkbox, paragraph};

/// The best-known tables, each with the name that finds it. The first three are built in, and the
/// others are in Golly's collection.
pub const WELL_KNOWN_TABLES: [(&str, &str); 8] = [
    ("WireWorld", "WireWorld"),
    ("Langton's Ant", "Langtons-Ant"),
    ("Von Neumann's 29 States", "JvN29"),
    ("Langton's Loops", "Langtons-Loops"),
    ("Byl's Loop", "Byl-Loop"),
    ("Evoloop", "Evoloop"),
    ("Codd's 8 States", "Codd"),
    ("HPP Lattice Gas", "HPP"),
];

pub fn description(rule: &Rule, tree: &Tree) -> AnyView {
    let neighbours = (0..9).filter(|&place| tree.reads(place)).count() - 1;
    let introduction = format!(
        "This board follows the rule table {}. In every generation, each cell's own state and \
         those of its {neighbours} neighbours decide which of these states it is in next.",
        rule.with_grid(Grid::default())
    );
    let item = |state: u16| {
        let [red, green, blue] = tree.colour(state as u8);
        let colour = format!("rgb({red} {green} {blue})");
        let label = rule.state_label(state as u8);
        view! {
            <li>
                <i style:background-color=colour />
                {label}
            </li>
        }
    };
    let switch = |_| {
        let (checked, set) = (mirror(|it| it.settings.icons), |is_on| {
            send(Input::Setting(Setting::Icons(is_on)))
        });
        view! { <Checkbox id="icons" label="Show icons on large cells" checked on_change=set /> }
    };
    view! {
        <p>{introduction}</p>
        <ul class="states" aria-label="States">{(0..rule.states()).map(item).collect_view()}</ul>
        {Icons::of(tree).map(switch)}
        {grids::edge(rule.grid()).map(|note| paragraph("soft", note.to_owned()))}
    }
    .into_any()
}
