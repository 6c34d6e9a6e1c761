//! The choices that make a pattern a figure, and how a link spells them.

use std::fmt::{self, Display};
use std::str::FromStr;

use life::format::Directions;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::Colours;

/// It is written as the options that follow a link's pattern, such as `&autoplay&loop=20`. Those
/// leave out the grid lines and the view, which only a pattern's own comments can ask for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub directions: Directions,
    pub colours: Option<Colours>,
    /// Empty if there is none.
    pub caption: String,
    /// Whether a player keeps its reader from changing cells.
    pub is_locked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error(
        "“{0}” is not an option. A link may have autoplay, loop, stop, follow, speed, colours, \
         caption, lock, label and name"
    )]
    Unknown(String),
    #[error("“{0}” takes {1}")]
    WrongValue(String, &'static str),
    #[error("a caption has at most {} characters", Figure::LONGEST_CAPTION)]
    LongCaption,
}

impl From<Directions> for Figure {
    fn from(directions: Directions) -> Self {
        Self {
            directions,
            ..Self::default()
        }
    }
}

impl Figure {
    /// In characters.
    pub const LONGEST_CAPTION: usize = 300;

    /// Takes one option. `value` is what follows its `=`, if it has one.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), OptionError> {
        const GENERATIONS: &str = "a whole number of generations, from 1 up";
        const RATE: &str = "a whole number of generations a second, from 1 up";
        const COLOURS: &str = "one of Meadow, Ember, Ocean, Orchid, Sunset and Plain";
        let wrong = |expected| OptionError::WrongValue(name.to_owned(), expected);
        let switch = || value.is_none().then_some(true).ok_or(wrong("no value"));
        let (directions, text) = (&mut self.directions, value.unwrap_or_default());
        match name {
            "autoplay" => directions.autoplay = switch()?,
            "follow" => directions.follow = switch()?,
            "lock" => self.is_locked = switch()?,
            "loop" => directions.loop_after = Some(positive(text).ok_or(wrong(GENERATIONS))?),
            "stop" => directions.stop_after = Some(positive(text).ok_or(wrong(GENERATIONS))?),
            "speed" => directions.speed = Some(positive(text).ok_or(wrong(RATE))?),
            "colours" => {
                let mut all = Colours::ALL.into_iter();
                let named = all.find(|(_, name)| name.eq_ignore_ascii_case(text));
                self.colours = Some(named.ok_or(wrong(COLOURS))?.0);
            }
            "caption" if text.chars().count() > Self::LONGEST_CAPTION => {
                return Err(OptionError::LongCaption);
            }
            "caption" => self.caption = life::one_line(text),
            _ => return Err(OptionError::Unknown(life::excerpt(name))),
        }
        Ok(())
    }
}

fn positive<T: FromStr + Default + PartialOrd>(text: &str) -> Option<T> {
    text.trim().parse().ok().filter(|it| *it > T::default())
}

impl Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let directions = self.directions;
        let switches = [
            ("autoplay", directions.autoplay),
            ("follow", directions.follow),
            ("lock", self.is_locked),
        ];
        for (name, _) in switches.into_iter().filter(|(_, is_on)| *is_on) {
            write!(out, "&{name}")?;
        }
        let numbers = [
            ("loop", directions.loop_after),
            ("stop", directions.stop_after),
            ("speed", directions.speed.map(u64::from)),
        ];
        for (name, number) in numbers {
            number.map_or(Ok(()), |number| write!(out, "&{name}={number}"))?;
        }
        if let Some(colours) = self.colours {
            write!(out, "&colours={}", colours.name())?;
        }
        if !self.caption.is_empty() {
            let caption = utf8_percent_encode(&self.caption, NON_ALPHANUMERIC);
            write!(out, "&caption={caption}")?;
        }
        Ok(())
    }
}
