//! Preferences, which outlast any one board.

use archive::Colours;
use protocol::Command;

use crate::editor::Editor;
use crate::effect::{Effect, Note};

const THEME: Note = Note::Site("theme");
const GRID_LINES: Note = Note::Site("grid-lines");
const ICONS: Note = Note::Site("icons");
const DRAW_IN_A_RUN: Note = Note::Site("draw-in-a-run");
const CHARACTER_KEYS: Note = Note::Site("character-keys");
const COLOURS: Note = Note::Site("colours");
const MEGABYTES: Note = Note::Site("megabytes");

/// In CSS pixels. A smaller cell shows its state best by its colour alone.
const SMALLEST_ICON: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    /// Red cells, on a light or dark board as the system has it.
    Red,
}

impl Theme {
    /// Its name in the style sheets, and as it is stored.
    pub fn id(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Red => "red",
        }
    }
}

/// A new value for one of the [`Settings`].
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Theme(Theme),
    GridLines(bool),
    Icons(bool),
    DrawInARun(bool),
    CharacterKeys(bool),
    Megabytes(u64),
    Colours(Colours),
}

pub struct Settings {
    pub theme: Theme,
    /// A pattern's comments may ask for other than what was last chosen, for that board alone.
    pub grid_lines: bool,
    chosen_grid_lines: bool,
    /// Whether a rule table's states are drawn with its icons.
    pub icons: bool,
    pub draw_in_a_run: bool,
    /// Whether letters, digits and signs are shortcuts without Ctrl.
    pub character_keys: bool,
    /// The simulation's memory budget.
    pub megabytes: u64,
    /// For new boards.
    colours: Colours,
    /// What the board on screen was stored or shared with, if it was.
    pub(crate) colours_of_board: Option<Colours>,
}

impl Settings {
    /// Each starts as it was last set in any tab. A modest device has little memory to spare.
    pub(crate) fn new(is_modest: bool, notes: &dyn Fn(Note) -> Option<String>) -> Self {
        let switch = |note| notes(note)?.parse().ok();
        let (theme, colours) = (notes(THEME), notes(COLOURS));
        let is_chosen = |(_, name): &(Colours, &str)| colours.as_deref() == Some(name);
        let grid_lines = switch(GRID_LINES).unwrap_or(true);
        Self {
            colours: Colours::ALL
                .into_iter()
                .find(is_chosen)
                .unwrap_or_default()
                .0,
            colours_of_board: None,
            theme: [Theme::Light, Theme::Dark, Theme::Red]
                .into_iter()
                .find(|it| theme.as_deref() == Some(it.id()))
                .unwrap_or(Theme::System),
            grid_lines,
            chosen_grid_lines: grid_lines,
            icons: switch(ICONS).unwrap_or(true),
            draw_in_a_run: switch(DRAW_IN_A_RUN).unwrap_or(false),
            character_keys: switch(CHARACTER_KEYS).unwrap_or(true),
            megabytes: (notes(MEGABYTES).and_then(|text| text.parse().ok()))
                .unwrap_or(if is_modest { 256 } else { 1024 }),
        }
    }

    /// Another board is taking the place of the one on screen.
    pub(crate) fn forget_board(&mut self) {
        (self.colours_of_board, self.grid_lines) = (None, self.chosen_grid_lines);
    }
}

impl Editor {
    /// The one in force. Paper is always light.
    pub fn theme(&self) -> Theme {
        match self.is_printing {
            true => Theme::Light,
            false => self.settings.theme,
        }
    }

    /// Whether a rule table's icons, if it has any, are to be drawn.
    pub fn shows_icons(&self) -> bool {
        self.settings.icons
            && self.board.frame.rule.tree().is_some()
            && self.viewpoint.camera.cell_size() >= SMALLEST_ICON
    }

    pub fn chosen_colours(&self) -> Colours {
        (self.settings.colours_of_board).unwrap_or(self.settings.colours)
    }

    pub fn is_red(&self) -> bool {
        self.board.frame.is_red || self.settings.theme == Theme::Red
    }

    /// Those that the board is drawn in.
    pub fn colours(&self) -> Colours {
        match self.is_red() || self.screen.wants_no_motion || self.screen.forces_colours {
            true => Colours::Plain,
            false => self.chosen_colours(),
        }
    }

    pub(crate) fn change_setting(&mut self, setting: Setting) {
        fn set<T: ToString>(held: &mut T, value: T, note: Note) -> Effect {
            *held = value;
            Effect::Remember(note, held.to_string())
        }
        let settings = &mut self.settings;
        let remember = match setting {
            Setting::Theme(theme) => {
                settings.theme = theme;
                Effect::Remember(THEME, theme.id().to_owned())
            }
            Setting::Colours(colours) => {
                (settings.colours, settings.colours_of_board) = (colours, None);
                Effect::Remember(COLOURS, colours.name().to_owned())
            }
            Setting::GridLines(is_on) => {
                settings.grid_lines = is_on;
                set(&mut settings.chosen_grid_lines, is_on, GRID_LINES)
            }
            Setting::Icons(is_on) => set(&mut settings.icons, is_on, ICONS),
            Setting::DrawInARun(is_on) => set(&mut settings.draw_in_a_run, is_on, DRAW_IN_A_RUN),
            Setting::CharacterKeys(is_on) => {
                set(&mut settings.character_keys, is_on, CHARACTER_KEYS)
            }
            Setting::Megabytes(megabytes) => set(&mut settings.megabytes, megabytes, MEGABYTES),
        };
        if !self.visit.is_embedded {
            self.effects.push(remember);
        }
        self.notices.offers_drawing = false;
        if let Setting::Megabytes(_) = setting {
            self.send_budget();
        }
    }

    pub(crate) fn send_budget(&mut self) {
        let bytes = self.settings.megabytes << 20;
        self.effects.ask(Command::SetBudget(bytes));
    }
}
