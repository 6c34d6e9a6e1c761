//! The side panel, which is a bottom sheet on a phone, and the dialogs.

mod dialogs;
mod fill;
mod help;
pub mod laws;
mod my_boards;
mod new_board;
mod pattern;
mod picture;
mod rule_editor;
mod rules;
mod save;
mod settings;
mod shape;
mod share;
mod sheet;

pub use dialogs::Dialogs;
use leptos::prelude::*;
use pattern::PatternPanel;
use rule_editor::RuleEditor;
use rules::RulesPanel;
use settings::SettingsPanel;
use sheet::Sheet;

use crate::actions::for_panel;
use crate::state::{Layout, Panel};
use crate::understanding::{CensusPanel, LibraryPanel};

#[component]
pub fn SidePanel() -> impl IntoView {
    let open = expect_context::<Layout>().panel;
    move || {
        let panel = open.get()?;
        let title = for_panel(panel).label;
        let body = match panel {
            Panel::Rules => RulesPanel().into_any(),
            Panel::Pattern => PatternPanel().into_any(),
            Panel::Library => LibraryPanel(),
            Panel::Census => vec![CensusPanel(), RuleEditor().into_any()].into_any(),
            Panel::Settings => SettingsPanel().into_any(),
        };
        Some(view! {
            <aside class="panel" aria-label=title>
                <Sheet title close_label="Close panel" on_close=move || open.set(None) body />
            </aside>
        })
    }
}
