//! Reading and writing pattern files.

mod ambiguity;
mod bundles;
mod homemade;
mod icons;
mod limits;
mod mcell;
mod random_boards;
mod reading;
mod refusals;
mod scripts;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod writing;

use support::{at_origin, board, random, read, refusal, try_read};

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = flate2::read::GzEncoder::new(bytes.as_ref(), flate2::Compression::fast());
    std::io::copy(&mut encoder, &mut packed).unwrap();
    packed
}
