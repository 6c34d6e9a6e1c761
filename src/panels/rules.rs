//! The Rules panel: what Life is, and the laws of the rule in force, each with a picture.

use editor::grids;
use leptos::prelude::*;
use life::analysis::cell_states;
use life::rule::CENTRE;
use life::{Grid, Rule};

use super::block::Block;
use super::laws::{self, Law};
use super::range_laws;
use super::rule_editor::RuleEditor;
use super::rule_table;
use crate::state::Board;
use crate::widgets::{Icon, live, paragraph};

#[component]
pub fn RulesPanel() -> impl IntoView {
    let rule = expect_context::<Board>().rule;

    let description = live(move || {
        let rule = rule.get();
        if let Some(tree) = rule.tree() {
            return Some(rule_table::description(&rule, tree));
        }
        let neighbours = rule.neighbourhood().mask();
        let laws = match rule.as_range() {
            Some(ranged) => range_laws::items(ranged),
            None => (laws::laws(&rule).into_iter())
                .map(|law| view! { <LawItem law neighbours /> }.into_any())
                .collect(),
        };
        let edge = grids::edge(rule.grid()).map(str::to_owned);
        let notes = laws::notes(&rule).into_iter().chain(edge);
        let description = view! {
            <p class="introduction">{introduction(&rule)}</p>
            <ol class="laws stack">{laws}</ol>
            {notes.map(|note| paragraph("soft", note)).collect_view()}
        };
        Some(description.into_any())
    });

    view! {
        <section class="stack">{description}</section>
        <RuleEditor />
    }
}

fn introduction(rule: &Rule) -> String {
    let plain = rule.with_grid(Grid::default());
    let opening = if plain == Rule::default() {
        "The Game of Life, invented by John Conway in 1970, plays itself.".to_owned()
    } else {
        let name = rule.name().map_or_else(|| plain.to_string(), str::to_owned);
        format!("This board follows {name}, a relative of Conway's Game of Life.")
    };
    format!(
        "{opening} {} In every generation it looks at {}, and all the cells change at once.",
        cell_states(rule),
        (rule.as_range()).map_or_else(
            || laws::neighbourhood(rule).into(),
            range_laws::neighbourhood
        )
    )
}

#[component]
fn LawItem(law: Law, neighbours: usize) -> impl IntoView {
    let after = if law.lives { CENTRE } else { 0 };
    let word = |block: usize| if block & CENTRE == 0 { "dead" } else { "alive" };
    let label = format!(
        "The middle cell is {} before and {} after",
        word(law.example),
        word(after)
    );

    view! {
        <li>
            <span class="before-and-after" role="img" aria-label=label>
                <Block living=law.example seen=neighbours | CENTRE />
                <Icon icon=icondata_lu::LuArrowRight />
                <Block living=after seen=CENTRE />
            </span>
            <p>
                <strong>{law.title}</strong>
                {law.text}
            </p>
        </li>
    }
}
