//! The pattern library and its data file. Nothing here needs an engine or a file reader.
//!
//! The file has one entry a line, with tabs between its fields. Lines that start `#` are comments.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::behaviour::{Behaviour, Kind};
use super::cells::{Cells, Picture};
use crate::{Generation, Grid, Point, Rule};

/// Known patterns of Conway's Life.
///
/// ```
/// use life::analysis::{Category, Library};
///
/// let line = "blinker\tyes\tJohn Conway\t1970\toscillator\t2\t0\t0\t\t3\txp2_7\t3o";
/// let library: Library = line.parse()?;
/// let blinker = &library.entries[0];
/// assert_eq!(blinker.category(), Category::Oscillator);
/// assert!(blinker.rle().ends_with("x = 3, y = 1, rule = B3/S23\n3o!\n"));
/// assert_eq!(blinker.to_string(), line);
/// assert_eq!(library.name_of("xp2_7"), Some("blinker"));
/// # Ok::<(), life::analysis::LibraryError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub entries: Vec<Entry>,
}

/// A line of the data file could not be read.
///
/// ```
/// assert_eq!("#\nblock".parse::<life::analysis::Library>().unwrap_err().line, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the pattern library is damaged")]
pub struct LibraryError {
    pub line: usize,
}

impl Library {
    /// The credit to show wherever the library is.
    pub const CREDIT: &str = "Patterns, names, discoverers and years are from Stephen Silver's Life Lexicon, updated by Dave Greene and David Bell, under CC BY-SA 3.0.";

    /// No larger pattern is compared with the entries.
    pub(super) const MAX_POPULATION: u64 = 100_000;

    /// What the object with this apgcode is usually called.
    pub fn name_of(&self, apgcode: &str) -> Option<&str> {
        let entry = self
            .naming_entries()
            .find(|it| it.apgcode.as_deref() == Some(apgcode));
        entry.map(|entry| entry.name.as_str())
    }

    /// The entries that [give their name](Entry::gives_name) to an object.
    pub(super) fn naming_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.gives_name)
    }

    /// Whether the names apply under a rule.
    pub(super) fn covers(rule: &Rule) -> bool {
        rule.with_grid(Grid::default()) == Rule::default()
    }
}

impl FromStr for Library {
    type Err = LibraryError;

    fn from_str(text: &str) -> Result<Self, LibraryError> {
        let entries = parse_lines(text, Entry::parse)?;
        Ok(Self { entries })
    }
}

/// Reads each line of a data file that is not a comment.
pub(super) fn parse_lines<T>(
    text: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Vec<T>, LibraryError> {
    let lines = (1..).zip(text.lines());
    (lines.filter(|(_, text)| !text.starts_with('#')))
        .map(|(line, text)| parse(text).ok_or(LibraryError { line }))
        .collect()
}

/// The groups that the library is listed in.
///
/// ```
/// assert_eq!(life::analysis::Category::ALL[0].label(), "Still lifes");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Category {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    /// At most 20 cells that take at least 50 generations to settle or die.
    Methuselah,
    Puffer,
    Other,
}

impl Category {
    pub const ALL: [Self; 7] = [
        Self::StillLife,
        Self::Oscillator,
        Self::Spaceship,
        Self::Gun,
        Self::Methuselah,
        Self::Puffer,
        Self::Other,
    ];

    pub const fn label(self) -> &'static str {
        match self {
            Self::StillLife => "Still lifes",
            Self::Oscillator => "Oscillators",
            Self::Spaceship => "Spaceships",
            Self::Gun => "Guns",
            Self::Methuselah => "Methuselahs",
            Self::Puffer => "Puffers",
            Self::Other => "Other",
        }
    }
}

/// One pattern, which displays as its line of the data file. See [`Library`] for an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// No two entries have the same.
    pub name: String,
    /// Whether the pattern goes by this name, and is not just an example of a term.
    pub gives_name: bool,
    pub discoverer: Option<String>,
    pub year: Option<u16>,
    pub behaviour: Behaviour,
    /// After how many generations it settles or dies, if it is not periodic from the start. An
    /// example of a term has none, as the figure would not be true of the term.
    pub lifespan: Option<Generation>,
    pub population: u64,
    pub apgcode: Option<String>,
    /// The body of an RLE file, on one line and without the `!`.
    pub cells: String,
}

impl Entry {
    /// The names of the fields of a line.
    pub const HEADING: &str = "name\tgives name\tdiscoverer\tyear\tkind\tperiod\tdx\tdy\tlifespan\tpopulation\tapgcode\tcells";

    fn parse(line: &str) -> Option<Self> {
        fn optional<T: FromStr>(field: &str) -> Option<Option<T>> {
            (!field.is_empty()).then(|| field.parse()).transpose().ok()
        }
        let mut fields = line.split('\t');
        let mut next = || fields.next();
        Some(Self {
            name: next()?.into(),
            gives_name: next()? == "yes",
            discoverer: optional(next()?)?,
            year: optional(next()?)?,
            behaviour: Behaviour {
                kind: next().and_then(|name| Kind::ALL.into_iter().find(|it| it.name() == name))?,
                period: optional(next()?)?,
                shift: (next()?.parse().ok()?, next()?.parse().ok()?),
            },
            lifespan: optional(next()?)?,
            population: next()?.parse().ok()?,
            apgcode: optional(next()?)?,
            cells: next()?.into(),
        })
    }

    pub fn category(&self) -> Category {
        match self.behaviour.kind {
            Kind::StillLife => Category::StillLife,
            Kind::Oscillator => Category::Oscillator,
            Kind::Spaceship => Category::Spaceship,
            Kind::Gun => Category::Gun,
            Kind::Puffer => Category::Puffer,
            _ if self.population <= 20 && self.lifespan >= Some(50) => Category::Methuselah,
            _ => Category::Other,
        }
    }

    pub fn picture(&self) -> Picture {
        self.living().picture()
    }

    /// A file to open or paste.
    pub fn rle(&self) -> String {
        let Picture { width, height, .. } = self.picture();
        let author = self.discoverer.as_ref().map(|it| format!("#O {it}\n"));
        let (name, author, cells) = (&self.name, author.unwrap_or_default(), &self.cells);
        format!("#N {name}\n{author}x = {width}, y = {height}, rule = B3/S23\n{cells}!\n")
    }

    pub(super) fn living(&self) -> Cells {
        let (mut at, mut living) = (Point::ORIGIN, Vec::new());
        for run in self.cells.split_inclusive(['b', 'o', '$']) {
            let count = run.trim_end_matches(['b', 'o', '$']).parse::<u16>();
            let count = count.map_or(1, i128::from);
            if run.ends_with('o') {
                living.extend((0..count).map(|i| (at + Point::new(i, 0), 1)));
            }
            at.x += count;
            if run.ends_with('$') {
                at = Point::new(0, at.y + count);
            }
        }
        Cells::in_reading_order(living)
    }
}

impl Display for Entry {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        fn optional(field: Option<impl ToString>) -> String {
            field.map(|it| it.to_string()).unwrap_or_default()
        }
        let fields: [&str; 12] = [
            &self.name,
            if self.gives_name { "yes" } else { "no" },
            &optional(self.discoverer.as_ref()),
            &optional(self.year),
            self.behaviour.kind.name(),
            &optional(self.behaviour.period),
            &self.behaviour.shift.0.to_string(),
            &self.behaviour.shift.1.to_string(),
            &optional(self.lifespan),
            &self.population.to_string(),
            &optional(self.apgcode.as_ref()),
            &self.cells,
        ];
        out.write_str(&fields.join("\t"))
    }
}
