//! Searching the library by the words that its rows show.

use super::library::{Category, Entry, Library};

/// What a newcomer should see before the rest.
const CLASSICS: [&str; 12] = [
    "glider",
    "LWSS",
    "Gosper glider gun",
    "pulsar",
    "pentadecathlon",
    "blinker",
    "block",
    "beehive",
    "R-pentomino",
    "acorn",
    "diehard",
    "puffer train",
];

/// The Lexicon has these under their initials.
const LONG_NAMES: [(&str, &str); 3] = [
    ("LWSS", "lightweight"),
    ("MWSS", "middleweight"),
    ("HWSS", "heavyweight"),
];

/// The endings of plurals, each with that of its singular.
const PLURALS: [(&str, &str); 5] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
];

impl Library {
    /// The entries that have every word of a query, the best match first. A word may be singular,
    /// plural or possessive, and may be of the name, the [summary](Entry::summary) or the
    /// [credit](Entry::credit). An apgcode, and a period such as `p30`, are words too.
    ///
    /// ```
    /// let line = "blinker\tyes\tJohn Conway\t1970\toscillator\t2\t0\t0\t\t3\txp2_7\t3o";
    /// let library: life::analysis::Library = line.parse()?;
    /// assert_eq!(library.search("Conway's period 2 oscillators", None).len(), 1);
    /// assert!(library.search("period 1970", None).is_empty());
    /// # Ok::<(), life::analysis::LibraryError>(())
    /// ```
    pub fn search(&self, query: &str, category: Option<Category>) -> Vec<&Entry> {
        let query = words(query);
        let is_in_category = |entry: &&Entry| category.is_none_or(|it| it == entry.category());
        let entries = self.entries.iter().filter(is_in_category);
        let mut found = Vec::from_iter(entries.filter_map(|it| Some((rank(it, &query)?, it))));
        found.sort_by_key(|&(rank, _)| rank);
        Vec::from_iter(found.into_iter().map(|(_, entry)| entry))
    }
}

/// Whether each word of a query is a word of the text, or the start of one.
pub(super) fn has_words(text: &str, query: &str) -> bool {
    let text = words(text);
    let has = |word: &String| (text.iter()).any(|own| is_same(own, word) || own.starts_with(word));
    words(query).iter().all(has)
}

/// Lower is better, and earlier fields count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_another_name: bool,
    /// How far the words are from being whole words of the row.
    looseness: usize,
    is_obscure: bool,
    starts_otherwise: bool,
    /// Names like `44P5H2V0` would sort first, but they tell a newcomer nothing.
    is_code: bool,
}

fn rank(entry: &Entry, query: &[String]) -> Option<Rank> {
    let row = Row::of(entry);
    let (mut looseness, mut rest) = (0, query);
    while let [word, others @ ..] = rest {
        let number = others.first().and_then(|next| next.parse::<u32>().ok());
        if is_same(word, "period") && number.is_some() {
            if entry.behaviour.period != number {
                return None;
            }
            rest = &others[1..];
        } else {
            looseness += row.looseness(word)?;
            rest = others;
        }
    }
    let is_name = row.name.len() == query.len()
        && (row.name.iter().zip(query)).all(|(own, word)| is_same(own, word));
    Some(Rank {
        is_another_name: !is_name,
        looseness,
        is_obscure: !CLASSICS.contains(&entry.name.as_str()),
        starts_otherwise: !row.name.join(" ").starts_with(&query.join(" ")),
        is_code: !entry.name.starts_with(|c: char| c.is_ascii_alphabetic()),
    })
}

/// The words that an entry is found by.
struct Row {
    name: Vec<String>,
    facts: Vec<String>,
}

impl Row {
    fn of(entry: &Entry) -> Self {
        let mut facts = words(&format!("{} {}", entry.summary(), entry.credit()));
        let long_name = LONG_NAMES.iter().find(|(short, _)| entry.name == *short);
        facts.extend(long_name.map(|(_, long)| long.to_string()));
        facts.extend(entry.behaviour.period.map(|period| format!("p{period}")));
        facts.extend(entry.apgcode.clone());
        let name = words(&entry.name);
        Self { name, facts }
    }

    /// 0 for a whole word, 1 for the start of one, and 2 for any other part of one.
    fn looseness(&self, word: &str) -> Option<usize> {
        let all = || self.name.iter().chain(&self.facts);
        // A part of a figure is another figure, so only a name's figures are searched in parts.
        let is_plain = |own: &&String| own.chars().all(char::is_alphabetic);
        let divisible = || self.name.iter().chain(self.facts.iter().filter(is_plain));
        let has_part = |has: fn(&str, &str) -> bool| divisible().any(|own| has(own, word));
        let tests = [
            all().any(|own| is_same(own, word)),
            has_part(|own, word| own.starts_with(word)),
            has_part(|own, word| own.contains(word)),
        ];
        tests.into_iter().position(|is_met| is_met)
    }
}

/// Whether two words are the same, but for one being the plural of the other.
fn is_same(a: &str, b: &str) -> bool {
    let is_plural_of = |plural: &str, singular: &str| {
        PLURALS.iter().any(|(many, one)| {
            let stem = plural.strip_suffix(many).filter(|stem| stem.len() > 1);
            stem.is_some() && stem == singular.strip_suffix(one)
        })
    };
    a == b || is_plural_of(a, b) || is_plural_of(b, a)
}

/// The words of a text in lower case, without possessives, punctuation or the commas of numbers.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'").replace('ö', "o");
    let word = |piece: &str| {
        let piece = piece.trim_matches(|c: char| !c.is_alphanumeric());
        let piece = piece.strip_suffix("'s").unwrap_or(piece);
        piece.replace([',', '(', ')', '\''], "")
    };
    let pieces = text.split(|c: char| c.is_whitespace() || c == '-');
    Vec::from_iter(pieces.map(word).filter(|word| !word.is_empty()))
}
