//! The files of `../shared/cases`, against their `expected.tsv`.

use std::fs;

use crate::{advanced, at_origin, board, decode_body, refusal, shared};

/// The table gives each cause in its own words; these are the words that a message shares with it.
const CAUSES: [(&str, &[&str]); 12] = [
    ("cut short", &["gzip", "cut short"]),
    ("node 3", &["line 4", "node 3", "not defined"]),
    ("Sunflower", &["Sunflower", "unknown"]),
    ("B39/S23", &["B39/S23"]),
    ("Codd", &["Codd"]),
    (":K0,20", &[":K0,20", "grid"]),
    ("run count", &["run count", "too large"]),
    ("state 5", &["state 5"]),
    ("character", &["line 2", "unexpected character"]),
    ("no pattern", &["no pattern found"]),
    ("not a pattern", &["not a pattern file"]),
    ("empty", &["empty"]),
];

#[test]
fn every_case_is_read_or_refused_as_the_table_says() {
    let Some(cases) = shared("cases") else { return };
    let table = fs::read_to_string(cases.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let [file, outcome, generations, population, cells, cause] = fields[..] else {
            panic!("not a row: {row}");
        };
        println!("{file}");
        let bytes = fs::read(cases.join(file)).unwrap();
        if outcome == "reads" {
            let end = advanced(&board(bytes), generations.parse().unwrap());
            assert_eq!(end.population().to_string(), population);
            assert_eq!(at_origin(&end.life()), decode_body(cells));
        } else {
            let message = refusal(bytes);
            let wanted = CAUSES.iter().filter(|(key, _)| cause.contains(key));
            for word in wanted.flat_map(|(_, words)| *words) {
                assert!(message.contains(word), "{message}");
            }
        }
    }
}
