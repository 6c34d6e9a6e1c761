//! Any rule, put into sentences with an example of each. For Life they are the classic four.

use editor::numbers::counted;
use life::Rule;
use life::analysis::possible_counts;
use life::rule::{CENTRE, Condition, Family, Neighbourhood, Table};

const WORDS: [&str; 9] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Law {
    pub title: &'static str,
    pub text: String,
    /// A block that the law applies to.
    pub example: usize,
    /// Whether its centre is living a generation later.
    pub lives: bool,
}

/// What becomes of a cell with some number of living neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Lives,
    /// It depends on how they are arranged.
    Depends,
    Dies,
}

pub fn outcome(rule: &Rule, condition: Condition, count: u8) -> Outcome {
    if rule.has_count(condition, count) {
        Outcome::Lives
    } else if example(rule, condition, count, true).is_some() {
        Outcome::Depends
    } else {
        Outcome::Dies
    }
}

/// A block with `count` living neighbours whose centre lives, or does not.
fn example(rule: &Rule, condition: Condition, count: u8, lives: bool) -> Option<usize> {
    let table = rule.transitions();
    let neighbours = rule.neighbourhood().mask();
    // An odd stride visits every block, and comes to scattered ones first.
    (0..Table::LEN)
        .map(|step| step * 171 % Table::LEN)
        .find(|block| {
            block & !neighbours == condition.centre()
                && (block & neighbours).count_ones() == u32::from(count)
                && table.get(*block) == lives
        })
}

pub fn laws(rule: &Rule) -> Vec<Law> {
    use Condition::{Birth, Survival};
    if rule.neighbourhood() == Neighbourhood::RowAbove {
        return wolframs_laws(rule);
    }
    let (survivals, births) = (
        possible_counts(rule, Survival),
        possible_counts(rule, Birth),
    );

    let mut laws = Vec::new();
    let mut add = |title, text: String, condition, count, lives| {
        let example = example(rule, condition, count, lives);
        laws.extend(example.map(|example| Law {
            title,
            text,
            example,
            lives,
        }));
    };
    let living_cell = |counts: &str, fate| format!("A living cell with {counts} {fate}.");

    if let (Some(&fewest), Some(&greatest)) = (survivals.first(), survivals.last()) {
        if fewest > 0 {
            let counts = match fewest {
                1 => "no living neighbours".to_owned(),
                _ => format!("fewer than {}", neighbours(fewest)),
            };
            add(
                "Loneliness",
                living_cell(&counts, "dies"),
                Survival,
                fewest - 1,
                false,
            );
        }
        let counts = list(rule, Survival, &survivals);
        add(
            "Survival",
            living_cell(&counts, "lives on"),
            Survival,
            fewest,
            true,
        );
        let gaps: Vec<_> = (fewest..greatest)
            .filter(|count| !survivals.contains(count))
            .collect();
        if let Some(&gap) = gaps.first() {
            let counts = list(rule, Survival, &gaps);
            add("Death", living_cell(&counts, "dies"), Survival, gap, false);
        }
        let counts = format!("more than {}", neighbours(greatest));
        add(
            "Overcrowding",
            living_cell(&counts, "dies"),
            Survival,
            greatest + 1,
            false,
        );
    } else {
        let text = "A living cell dies, however many neighbours it has.".to_owned();
        add("Death", text, Survival, 2, false);
    }
    match births.first() {
        Some(&count) => {
            let text = format!("A dead cell with {} is born.", list(rule, Birth, &births));
            add("Birth", text, Birth, count, true);
        }
        None => add(
            "No birth",
            "A dead cell stays dead.".to_owned(),
            Birth,
            3,
            false,
        ),
    }
    laws
}

/// One law for survival, and one for each way to be born.
fn wolframs_laws(rule: &Rule) -> Vec<Law> {
    const ABOVE: [&str; 7] = [
        "only the right one is",
        "only the middle one is",
        "all but the left one are",
        "only the left one is",
        "all but the middle one are",
        "all but the right one are",
        "all are",
    ];
    let law = |title, text, example| Law {
        title,
        text,
        example,
        lives: rule.transitions().get(example),
    };
    let births = (1..).zip(ABOVE).map(|(row, which)| {
        let text = format!("A dead cell is born if, of the three above it, {which} living.");
        law("Birth", text, row << 6)
    });
    let mut laws = vec![law(
        "Survival",
        "A living cell never dies.".to_owned(),
        CENTRE,
    )];
    laws.extend(births.filter(|birth| birth.lives));
    laws
}

fn neighbours(count: u8) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} living neighbour{plural}", WORDS[usize::from(count)])
}

/// `exactly three living neighbours`, `two*, three or four living neighbours`.
fn list(rule: &Rule, condition: Condition, counts: &[u8]) -> String {
    let word = |&count: &u8| {
        let star = if outcome(rule, condition, count) == Outcome::Depends {
            "*"
        } else {
            ""
        };
        format!("{}{star}", WORDS[usize::from(count)])
    };
    let words: Vec<_> = counts.iter().map(word).collect();
    let plural = if counts == [1] { "" } else { "s" };
    match words.as_slice() {
        [others @ .., last] if !others.is_empty() => {
            format!("{} or {last} living neighbours", others.join(", "))
        }
        _ => format!("exactly {} living neighbour{plural}", words.concat()),
    }
}

/// Which cells are neighbours.
pub fn neighbourhood(rule: &Rule) -> &'static str {
    match rule.neighbourhood() {
        Neighbourhood::Moore => "its eight neighbours",
        Neighbourhood::VonNeumann => "the four neighbours that share a side with it",
        Neighbourhood::Hexagonal => "its six neighbours, all but the north-east and south-west",
        Neighbourhood::RowAbove => "the three cells above it",
    }
}

/// What the laws leave unsaid.
pub fn notes(rule: &Rule) -> Vec<String> {
    let mut notes = Vec::new();
    let depends =
        |condition| (0..=8).any(|count| outcome(rule, condition, count) == Outcome::Depends);
    if rule.neighbourhood() == Neighbourhood::RowAbove {
        notes.push(
            "Start with cells in one row. Each new row is then the next generation of the one \
             above, so the board shows the history of a world of one dimension."
                .to_owned(),
        );
    } else if depends(Condition::Birth) || depends(Condition::Survival) {
        notes.push("* Only when they are arranged in certain ways.".to_owned());
    }
    match rule.family() {
        Family::TwoState | Family::Table => {}
        Family::Generations => notes.push(format!(
            "A cell that dies fades for {}, in colour. Until it has gone, it is no one's \
             neighbour and cannot be born.",
            counted(rule.states() - 2, "generation"),
        )),
        Family::History | Family::Super => notes.push(
            "Colours are marks: blue shows where life has been. A grey cell never changes, and \
             kills its living neighbours."
                .to_owned(),
        ),
    }
    if rule.family() == Family::Super {
        notes.push(
            "A newborn cell takes the colour that its parents share, from state 9 on. The even \
             states from 14 on are labels, which never count as living."
                .to_owned(),
        );
    }
    if rule.has_b0() {
        notes.push(
            "Empty space comes alive under this rule, so the board shows the cells that differ \
             from it."
                .to_owned(),
        );
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(rule: &str) -> Vec<String> {
        laws(&rule.parse().unwrap())
            .into_iter()
            .map(|law| law.text)
            .collect()
    }

    #[test]
    fn life_has_its_four_laws() {
        assert_eq!(
            texts("B3/S23"),
            [
                "A living cell with fewer than two living neighbours dies.",
                "A living cell with two or three living neighbours lives on.",
                "A living cell with more than three living neighbours dies.",
                "A dead cell with exactly three living neighbours is born.",
            ]
        );
    }

    #[test]
    fn each_of_lifes_examples_shows_its_law() {
        let shown = |law: &Law| {
            let neighbours = (law.example & !CENTRE).count_ones();
            (law.example & CENTRE != 0, neighbours, law.lives)
        };
        assert_eq!(
            laws(&Rule::default()).iter().map(shown).collect::<Vec<_>>(),
            [
                (true, 1, false),
                (true, 2, true),
                (true, 4, false),
                (false, 3, true)
            ]
        );
    }

    #[test]
    fn a_rule_has_only_the_laws_that_can_apply() {
        assert_eq!(
            texts("B2/S"),
            [
                "A living cell dies, however many neighbours it has.",
                "A dead cell with exactly two living neighbours is born.",
            ]
        );
        assert_eq!(
            texts("B/S024V"),
            [
                "A living cell with zero, two or four living neighbours lives on.",
                "A living cell with one or three living neighbours dies.",
                "A dead cell stays dead.",
            ]
        );
    }

    #[test]
    fn wolframs_rules_have_a_law_for_each_row_that_gives_birth() {
        assert_eq!(
            texts("W18"),
            [
                "A living cell never dies.",
                "A dead cell is born if, of the three above it, only the right one is living.",
                "A dead cell is born if, of the three above it, only the left one is living.",
            ]
        );
        assert_eq!(laws(&"W16".parse().unwrap())[1].example, 0b100_000_000);
    }

    #[test]
    fn fewer_than_one_is_none() {
        assert_eq!(
            texts("B3/S12")[0],
            "A living cell with no living neighbours dies."
        );
    }

    #[test]
    fn a_count_that_depends_on_the_arrangement_is_starred() {
        let survival = "A living cell with two*, three or four* living neighbours lives on.";
        assert_eq!(texts("B3/S2-i34q")[1], survival);
    }

    #[test]
    fn b0_rules_are_told_as_written_and_not_as_stored() {
        let birth = "A dead cell with zero or three living neighbours is born.";
        assert_eq!(texts("B03/S23").last().unwrap(), birth);
        assert_eq!(texts("B03/S238").last().unwrap(), birth);
    }
}
