use life::Rule;
use life::rule::WELL_KNOWN;
use proptest::prelude::*;

use crate::rule;

#[test]
fn every_spelling_is_shown_as_golly_shows_it() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "B3/S23",
            &["Life", "LIFE", " b3 / s23 ", "23/3/2", "Life:T0"],
        ),
        (
            "B36/S23",
            &["b36s23", "S23/B36", "s32b63", "23/36", "B36_S23", "B36/23"],
        ),
        ("B3/S23", &["Conway’s Life", "conways-life", "Game of Life"]),
        ("B3678/S34678:T9,9", &["Day and Night:T9", "DayNight:T9"]),
        ("B36/S23History", &["HighLifeHistory"]),
        ("B2/S", &["/2", "B2", "b2s", "S/B2"]),
        ("B/S23", &["23/", "S23"]),
        ("B2/S013V", &["b2s013v", "013/2V"]),
        ("B2/S34H", &["b2/s43h"]),
        ("B2-a/S12", &["B2cekin/S12", "B2-A/S1ce2", "12/2-a"]),
        ("B3/S2ae3", &["B3/S2ea3", "B3/S2-cikn3", "B3/S2a32e"]),
        (
            "345/2/4",
            &["B2/S345/4", "B2/S345/C4", "B2/S345/G4", "g4b2s345"],
        ),
        ("34/2/4H", &["B2/S34/C4H", "g4b2s34h"]),
        ("2c/2e/256", &["B2e/S2c/C256"]),
        ("LifeHistory", &["lifehistory", "B3/S23History"]),
        ("LifeSuper:P9,8", &["23/3super:p9,8"]),
        ("B2/S34HHistory", &["b2s34hhistory"]),
        ("B2o/S2m34H", &["b2os2m34h", "B2-mp/S2m3omp4H", "2m34/2oH"]),
        ("B2-p3m/S2p3o4mH", &["B2om3m/S2p3o4-opH"]),
        ("2m34/2o/5H", &["g5b2os2m34h"]),
        ("W30", &["w30", "W030", "Rule 30"]),
        ("W254:T9,9", &["w254:t9"]),
        ("W0", &[]),
        (
            "R5,C0,M1,S34..58,B34..45,NM",
            &["r5,c2,m1,s34..58,b34..45,nm", "5, 34, 45, 34, 58", "Bugs"],
        ),
        ("R3,C4,M0,S9..9,B9..12,N+", &[]),
        ("R2,C2,S4,6-9,B7-8,11", &["r2,c0,s9,4,6-8,7,b11,8,7,nm"]),
        ("R2,C2,S,B,N@5b6d3aH", &["R2,C1,S,B,N@5B6D3Ah"]),
        ("R1,C3,S4,B5,NW1212a2121,021", &[]),
        (
            "R5,C2,S,B1:T10,30",
            &["R5,C2,S,B1:T0,30", "R5,C2,S,B1:t9,30"],
        ),
        ("MAPFmgAaA", &["mapFmgAaA==", "MAPFmgAaB"]),
        ("MAPFm/AaA/3", &["MAPFm/AaA==/3"]),
        ("B3/S23:T30,30", &["B3/S23:t30", "B3/S23:T30+30,30"]),
        ("B3/S23:K30,20*", &["B3/S23:K30,20"]),
        ("B3/S23:K30*+1,20", &["B3/S23:K30*-6,20"]),
        ("B3/S23:K31*,20", &["B3/S23:K31*+1,20"]),
        ("B3/S23:S12", &["B3/S23:s12"]),
        ("B3/S23:P2000000000,0", &[]),
    ];
    for (canonical, others) in spellings {
        for spelling in others.iter().chain([canonical]) {
            assert_eq!(rule(spelling).to_string(), *canonical, "{spelling}");
            assert_eq!(rule(spelling), rule(canonical), "{spelling}");
        }
    }
}

#[test]
fn a_wrong_rule_is_refused_by_name_and_with_the_reason() {
    for (spelling, reason) in [
        ("", "empty"),
        ("B39/S23", "counts 9"),
        ("B5/S2V", "only 4"),
        ("B2/S7H", "only 6"),
        ("B2z/S", "letter “z” after 2"),
        ("B3/S8c", "letter “c” after 8"),
        ("B2-/S", "“-”"),
        ("B2a/S1V", "V takes none"),
        ("B2a/S1H", "H takes o, m and p"),
        ("B2o/S2m34", "ends in H"),
        ("B1o/S2H", "letter “o” after 1"),
        ("B3/S2,3", "“,”"),
        ("B3/B23", "one birth part"),
        ("233", "one birth part"),
        ("345/2/1", "2 to 256"),
        ("345/2/257", "2 to 256"),
        ("345/02/4", "B0"),
        ("B03/S23History", "does not flash"),
        ("345/2/4Super", "two-state"),
        ("MAPabc", "86, 22 or 6"),
        ("MAPabc!ef", "86, 22 or 6"),
        ("R5,C0,M1,S34..58,B34..45", "Larger than Life"),
        ("R5,C0,M2,S34..58,B34..45,NM", "Larger than Life"),
        ("R5,C2,S33-,B34", "Larger than Life"),
        ("R5,C2,B34,S33", "Larger than Life"),
        ("5,34,45,34,x", "Larger than Life"),
        ("R0,C2,S,B", "range from 1 to 500"),
        ("R501,C2,S,B", "range from 1 to 500"),
        ("99999999999999999999,1,2,3,4", "range from 1 to 500"),
        ("R51,C2,S,B,NG", "range from 1 to 50"),
        ("R1,C257,S,B", "up to 256"),
        ("R2,C2,S25,B3", "survival counts from 0 to 24"),
        ("R2,C0,M1,S0..9,B3..3,NM", "survival counts from 1 to 25"),
        ("R2,C0,M0,S1..9,B3..13,NN", "birth counts from 0 to 12"),
        ("R2,C2,S5-4,B3", "lower end first"),
        ("R2,C3,S4,B0", "B0"),
        ("R2,C2,S4,B3,NQ", "neighbourhood after N"),
        ("R2,C2,S4,B3,NL", "triangular"),
        ("R1,C2,S4,B3,N@ffL", "triangular"),
        ("R2,C2,S4,B3,N@ff", "6 hexadecimal digits"),
        ("R1,C2,S4,B3,NW1111", "9 hexadecimal digits"),
        ("R1,C3,S4,B3,NW111101111,01", "3 hexadecimal digits"),
        ("R2,C2,S4,B3History", "cannot take History"),
        ("W23", "even number"),
        ("W256", "0 to 254"),
        ("W30History", "cannot take History"),
        ("WireWorld", "rule table"),
        ("Banks-I", "rule table"),
        ("Sunflower:T8", "unknown"),
        ("B4/S345L", "triangular"),
        ("B13/S2HT", "tripod"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("B13/S012|B3/S23", "alternating"),
        ("B3/S23Investigator", "Investigator"),
        ("3D5..7/6", "three-dimensional"),
        ("B3S23F0K4L1", "BSFKL"),
        ("B3/S23:", "after the colon"),
        ("B3/S23:Q8", "after the colon"),
        ("B3/S23:T8,", "after the colon"),
        ("B3/S23:T-8", "after the colon"),
        ("B3/S23:T2000000001", "at most 2000000000"),
        ("B3/S23:K0,20", "infinite"),
        ("B3/S23:S0", "infinite"),
        ("B3/S23:S3,4", "square"),
        ("B3/S23:K4*,4*", "twist"),
        ("B3/S23:T4*,4", "twist"),
        ("B3/S23:T4+1,4+1", "shift"),
        ("B3/S23:T0,4+1", "shift"),
        ("B3/S23:P4+1,4", "shift"),
        ("B3/S23:C4+1,4", "shift"),
        ("B3/S23:K4*,4+1", "shift"),
    ] {
        let message = spelling.parse::<Rule>().unwrap_err().to_string();
        assert!(message.contains(&format!("“{spelling}”")), "{message}");
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn an_endless_rule_is_refused_in_a_short_message() {
    let spelling = format!("B{}/S", "3".repeat(5000));
    let message = spelling.parse::<Rule>().unwrap_err().to_string();
    assert!(message.contains("too long") && message.len() < 120);
}

#[test]
fn well_known_rules_are_recognised_in_return() {
    for known in WELL_KNOWN {
        assert_eq!(rule(known.name).name(), Some(known.name));
        assert_eq!(rule(&known.name.to_uppercase()), known.rule());
    }
    assert_eq!(rule("B1/S1").name(), None);
    assert_eq!(rule("R5,C2,S33-57,B34-45").name(), Some("Bosco's Rule"));
    assert_eq!(rule("R4,C2,S40-80,B41-80").name(), Some("Majority"));
    assert_eq!(rule("R5,C2,S34-58,B34-45").name(), None);
}

#[test]
fn a_rule_that_is_nearly_too_long_can_be_stored_with_a_grid() {
    let weighted = rule(&format!(
        "R15,C2,S200-300,400-450,B250-300,NW{}",
        "1".repeat(961)
    ));
    let on_torus = weighted.with_grid("T100,100".parse().unwrap());
    let stored = postcard::to_vec(&on_torus).unwrap();
    assert_eq!(postcard::from_bytes(&stored), Ok(on_torus));
}

#[test]
fn stored_data_cannot_hold_an_invalid_rule() {
    let stored = |text: &str| postcard::from_bytes::<Rule>(&postcard::to_vec(text).unwrap());
    assert_eq!(stored("345/2/4:T9,8"), Ok(rule("345/2/4:T9,8")));
    assert!(stored("345/2/999").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn whatever_is_accepted_is_shown_in_a_spelling_of_the_same_rule(
        text in "(MAP|[gBW])?[0-8acezomp/SHé-]{0,7}(History)?(:[PTKCSé][0-9]{1,2}[*]?([+-][0-9])?(,[0-9][*]?)?)?"
    ) {
        if let Ok(parsed) = text.parse::<Rule>() {
            prop_assert_eq!(rule(&parsed.to_string()), parsed);
        }
    }
}
