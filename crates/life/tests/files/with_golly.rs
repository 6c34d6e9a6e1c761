//! Golly opens what we write, and means the same by each rule and grid.

use std::fs;

use life::format::{self, Format};
use life::{Board, Document};
use proptest::prelude::*;

use crate::{advanced, at_origin, bgolly, board, random};

const GENERATIONS: u32 = 3;

fn assert_runs_alike(text: &str, format: Format, start: &Board) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("in").with_extension(format.extension());
    fs::write(&file, text).unwrap();
    let end = advanced(start, GENERATIONS);
    assert_eq!(at_origin(&end.pattern), bgolly::run(&file, &end), "{text}");
}

fn spelled_documents() -> impl Strategy<Value = (String, Document)> {
    random::rule_spelling().prop_flat_map(|rule| (Just(rule.clone()), random::document(&rule, 99)))
}

#[test]
fn golly_runs_each_spelling_as_we_do() {
    if !bgolly::is_installed() {
        return;
    }
    proptest!(ProptestConfig::with_cases(500), |((spelling, document) in spelled_documents())| {
        let text = format::write(&document, Format::Rle)?;
        let canonical = format!("rule = {}\n", document.board.rule);
        prop_assert!(text.contains(&canonical));
        let text = text.replace(&canonical, &format!("rule = {spelling}\n"));
        assert_runs_alike(&text, Format::Rle, &document.board);
    });
}

#[test]
fn golly_opens_what_we_write() {
    if !bgolly::is_installed() {
        return;
    }
    proptest!(ProptestConfig::with_cases(200), |((_, document) in spelled_documents())| {
        for format in Format::ALL {
            // Golly opens macrocell only in HashLife, which has no flashing rules.
            if format == Format::Macrocell && document.board.rule.flashes() {
                continue;
            }
            if let Ok(text) = format::write(&document, format) {
                assert_runs_alike(&text, format, &board(&text));
            }
        }
    });
}
