//! The one message that shows over the board, until it is dismissed or the board changes.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Refusal,
}

#[derive(Clone, Copy)]
pub struct Notices {
    pub current: RwSignal<Option<(Tone, String)>>,
    /// For screen readers alone: what anyone else can see on the board.
    pub announcement: RwSignal<String>,
}

impl Notices {
    pub fn new() -> Self {
        Self {
            current: RwSignal::new(None),
            announcement: RwSignal::default(),
        }
    }

    pub fn tell(self, news: impl ToString) {
        self.show(Tone::News, &news.to_string());
    }

    pub fn refuse(self, reason: impl ToString) {
        self.show(Tone::Refusal, &reason.to_string());
    }

    pub fn announce(self, text: String) {
        self.announcement.set(text);
    }

    pub fn clear(self) {
        self.current.maybe_update(|notice| notice.take().is_some());
    }

    fn show(self, tone: Tone, text: &str) {
        self.current.set(Some((tone, sentence(text))));
    }
}

/// Errors are written in lower case and without a full stop, so that they can be joined.
pub fn sentence(text: &str) -> String {
    let mut sentence = text.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !sentence.ends_with('.') {
        sentence.push('.');
    }
    sentence
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_becomes_a_sentence_and_a_sentence_stays_one() {
        assert_eq!(sentence("line 3 is empty"), "Line 3 is empty.");
        assert_eq!(sentence("“x” is unknown."), "“x” is unknown.");
    }
}
