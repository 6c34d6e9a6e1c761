//! Identifies objects and takes censuses, one at a time.

use life::analysis::Library;
use simulation::study::{Answer, Study};
use worker::page;

fn main() {
    let library: Library = include_str!("../../../../assets/library.tsv")
        .parse()
        .expect("a test reads the same file");
    worker::serve(move |Study { question, document }| {
        let board = document.unpack().board;
        let progress = &mut |done| page::send(&Answer::Progress(done));
        let answer = question.answer(&board, &library, progress);
        page::send(&answer.unwrap_or_else(|refusal| Answer::Refused(refusal.to_string())));
    });
}
