use life::rule::{Arrangement, Condition, Neighbourhood, Notation, StateSet};
use life::{Board, Point};

use crate::rule;

/// The index into a table of a 3×3 picture.
fn block(picture: &str) -> usize {
    let cells = picture.chars().filter(|mark| *mark != ' ');
    cells.fold(0, |high, mark| high << 1 | usize::from(mark == 'O'))
}

#[test]
fn hexagonal_and_von_neumann_rules_ignore_their_corners() {
    let (hexagonal, von_neumann) = (rule("B1/SH").table(0), rule("B1/SV").table(0));
    assert!(hexagonal.get(block("O.O ... O..")));
    assert!(!hexagonal.get(block("..O ... ...")));
    assert!(von_neumann.get(block("OOO ... O.O")));
    assert!(!von_neumann.get(block("O.. ... ...")));
}

#[test]
fn the_letters_of_a_count_share_out_its_arrangements() {
    let letters = ["ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];
    for count in 1..=7usize {
        let tables: Vec<_> = (letters[count.min(8 - count) - 1].chars())
            .map(|letter| rule(&format!("B{count}{letter}/S")).table(0))
            .collect();
        for index in 0..512usize {
            let is_birth = index & 16 == 0 && index.count_ones() as usize == count;
            let claims = tables.iter().filter(|table| table.get(index)).count();
            assert_eq!(claims, usize::from(is_birth), "{index:09b}");
        }
    }
}

#[test]
fn the_map_of_life_from_gollys_help_is_life() {
    let map = rule(
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA",
    );
    assert_eq!(map.table(0), rule("B3/S23").table(0));
    assert_eq!(map.notation(), Notation::Map);
}

#[test]
fn a_flashing_rule_alternates_between_two_rules_without_b0() {
    let flashing = rule("B03/S23");
    assert!(flashing.flashes());
    assert_eq!(flashing.table(0), rule("B1245678/S0145678").table(0));
    assert_eq!(flashing.table(7), rule("B56/S58").table(0));
    assert!(!rule("B0/S4V").flashes());
}

#[test]
fn a_dying_cell_ages_through_every_state_and_cannot_be_reborn_on_the_way() {
    let rule = rule("/2/256");
    assert_eq!(rule.next_state(1, false, StateSet::EMPTY), 2);
    assert_eq!(rule.next_state(254, true, StateSet::EMPTY), 255);
    assert_eq!(rule.next_state(255, true, StateSet::EMPTY), 0);
    assert!(!rule.is_living(3));
}

#[test]
fn super_marks_never_change_which_cells_live() {
    let rule = rule("LifeSuper");
    for state in (0..26).filter(|&state| state != 6) {
        for (lives, boundary) in [(false, false), (false, true), (true, false), (true, true)] {
            let is_killed = boundary && (state % 2 == 1 || state == 8 || state >= 13);
            let around = StateSet::of(if boundary { &[6, 15] } else { &[15] });
            let next = rule.next_state(state, lives, around);
            assert_eq!(rule.is_living(next), lives && !is_killed, "{state}");
            assert!(next < 26 && next != 6, "{state}");
        }
    }
    assert_eq!(rule.next_state(6, true, StateSet::of(&[6])), 6);
}

#[test]
fn toggling_a_count_keeps_the_rest_of_the_rule() {
    let toggled = |text, condition, count| rule(text).toggled(condition, count);
    assert_eq!(
        toggled("34/2/4H:T9,9", Condition::Survival, 3),
        Ok(rule("4/2/4H:T9,9"))
    );
    assert_eq!(toggled("B2a/S1e", Condition::Birth, 2), Ok(rule("B2/S1e")));
    assert!(toggled("345/2/4", Condition::Birth, 0).is_err());
}

#[test]
fn toggling_keeps_a_rule_one_of_wolframs() {
    let toggled = |condition, count| rule("W30").toggled(condition, count);
    assert_eq!(toggled(Condition::Birth, 3), Ok(rule("W158")));
    assert!(toggled(Condition::Birth, 0).is_err());
    assert!(toggled(Condition::Survival, 2).is_err());
}

#[test]
fn a_hexagonal_arrangement_is_toggled_in_all_its_turns() {
    let mut all = Arrangement::all(Neighbourhood::Hexagonal, Condition::Survival, 4);
    let meta = all.find(|it| it.letter == 'm').unwrap();
    assert_eq!(
        rule("B2/S34H").toggled_arrangement(meta),
        Ok(rule("B2/S34-mH"))
    );
}

#[test]
fn only_whole_counts_are_listed() {
    let tlife = rule("B3/S2-i34q");
    let counts = (0..=8).filter(|&count| tlife.has_count(Condition::Survival, count));
    assert_eq!(Vec::from_iter(counts), [3]);
    assert_eq!(tlife.notation(), Notation::Isotropic);
    assert_eq!(rule("B2ceaikn/S").notation(), Notation::Totalistic);
    assert_eq!(rule("B2/S34H").notation(), Notation::Totalistic);
}

#[test]
fn a_change_of_rule_keeps_living_cells_and_the_states_that_mean_the_same() {
    for (old, new, expected) in [
        ("LifeSuper", "LifeHistory", [1, 2, 3, 0, 1]),
        ("LifeSuper", "B3/S23", [1, 0, 1, 0, 1]),
        ("LifeSuper", "/2/20", [1, 0, 1, 0, 1]),
        ("/2/20", "/2/4", [1, 2, 3, 0, 0]),
        ("/2/20", "LifeSuper", [1, 0, 0, 0, 0]),
        ("/2/20", "/2/20:P6,1", [1, 2, 3, 8, 9]),
        ("/2/20", "/2/20:P3,1", [0, 2, 3, 8, 0]),
    ] {
        let row = |states: [u8; 5]| (-2..).map(|x| Point::new(x, 0)).zip(states).collect();
        let board = Board {
            pattern: row([1, 2, 3, 8, 9]),
            rule: rule(old),
            generation: 0,
        };
        assert_eq!(board.with_rule(rule(new)).pattern, row(expected), "{new}");
    }
}
