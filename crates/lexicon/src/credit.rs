//! Picking the discoverer and the year out of a definition.
//!
//! A definition may tell of several patterns, and no credit is better than a wrong one. So it must
//! tell of one discovery only, in a sentence that is about the pattern drawn.

use std::sync::LazyLock;

use regex::Regex;

const VERB: &str = r"\b(?i:found|discovered|constructed|built)";
const PERSON: &str = r"[A-Z]\pL+(?: [A-Z]\.)?(?: (?:de |van )?[A-Z][\pL'-]+){0,2}";

fn regex(source: &str) -> Regex {
    Regex::new(source).expect("the expression is valid")
}

static DISCOVERY: LazyLock<Regex> =
    LazyLock::new(|| regex(&format!("{VERB} (?:independently )?(?:by|in|on) ")));
static FINDER: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(
        r"^{VERB} (?:independently )?(?:(?:in|on) [\w ]*\d{{4}},? )?by ({PERSON}(?:(?:,|,? and) {PERSON})*)"
    ))
});
static MONTH: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r", (?:January|February|March|April|May|June|July|August|September|October|November|December)$",
    )
});
static YEAR: LazyLock<Regex> = LazyLock::new(|| regex(r"\b(?:19[6-9]|20[01])\d\b"));
static FULL_STOP: LazyLock<Regex> = LazyLock::new(|| regex(r"[^A-Z]\.\)?(?: |$)"));
static ABOUT_THE_DIAGRAM: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(?:$|It was|This)|following|below"));
static VAGUE_DATE: LazyLock<Regex> = LazyLock::new(|| regex(r"before|later than|by \d| or \d"));

/// Who found a pattern, and when.
#[derive(Default)]
pub struct Credit {
    pub discoverer: Option<String>,
    pub year: Option<u16>,
}

impl Credit {
    pub fn find(definition: &str) -> Self {
        let [discovery] = Vec::from_iter(DISCOVERY.find_iter(definition))[..] else {
            return Self::default();
        };
        let (before, after) = definition.split_at(discovery.start());
        if let Some(stop) = FULL_STOP.find_iter(before).last()
            && !ABOUT_THE_DIAGRAM.is_match(&before[stop.end()..])
        {
            return Self::default();
        }
        let claim = &after[..FULL_STOP.find(after).map_or(after.len(), |stop| stop.end())];
        let finder = FINDER.captures(claim).filter(|it| !it[1].ends_with("'s"));
        let year = YEAR.find(claim).filter(|_| !VAGUE_DATE.is_match(claim));
        Self {
            discoverer: finder.map(|it| full_name(&MONTH.replace(&it[1], ""))),
            year: year.and_then(|year| year.as_str().parse().ok()),
        }
    }
}

fn full_name(name: &str) -> String {
    match name {
        "Conway" => "John Conway".into(),
        _ => name.into(),
    }
}
